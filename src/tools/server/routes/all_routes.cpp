#include "tools/server/routes/route.hpp"

namespace skulk::server {

const std::vector<Route>& all_routes() {
  static const std::vector<Route> all = [] {
    std::vector<Route> routes;
    for (const std::vector<Route>& part :
         {status_routes(), file_routes(), analysis_routes(), language_routes(), level_routes(), brain_routes(),
          frame_routes(), history_routes(), why_routes(), breakpoint_routes(), profile_routes(), test_routes()}) {
      routes.insert(routes.end(), part.begin(), part.end());
    }
    return routes;
  }();
  return all;
}

}  // namespace skulk::server
