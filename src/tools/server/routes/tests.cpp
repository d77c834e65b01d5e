// Starts and stops the scene's tests or the playtester, and opens their results.
#include "tools/server/routes/route.hpp"

namespace skulk::server {
namespace {

Result<TestReport> get_test_report(Session& session, const Empty& /*request*/) {
  if (!session.files) return no_scene();
  return session.test_runs.report();
}

Result<TestReport> start_tests(Session& session, const Empty& request) {
  if (session.files) session.test_runs.start_tests(session.def.scene);
  return get_test_report(session, request);
}

Result<TestReport> start_playtest(Session& session, const Empty& request) {
  if (session.files) session.test_runs.start_playtest(session.def.scene);
  return get_test_report(session, request);
}

Result<TestReport> stop_tests(Session& session, const Empty& request) {
  session.test_runs.stop();
  return get_test_report(session, request);
}

struct OpenResultRequest {
  std::optional<std::uint32_t> index;  ///< Into `TestReport::results`. Without it, the scene is shown again.
  SKULK_MESSAGE(OpenResultRequest, index)
};

/// Returns the actor to select.
Result<ActorId> open_result(Session& session, const OpenResultRequest& request) {
  if (!request.index) {
    session.hide_result();
    return ActorId{};
  }
  if (const Status shown = session.show_result(*request.index); !shown) return shown.error();
  return session.shown_result()->actor;
}

}  // namespace

std::vector<Route> test_routes() {
  return {route("test_report", get_test_report), route("start_tests", start_tests),
          route("start_playtest", start_playtest), route("stop_tests", stop_tests), route("open_result", open_result)};
}

}  // namespace skulk::server
