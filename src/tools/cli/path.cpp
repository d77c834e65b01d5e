#include <fmt/format.h>

#include "tools/cli/commands.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/level_input.hpp"
#include "tools/cli/points.hpp"
#include "tools/common/json.hpp"
#include "tools/common/router.hpp"
#include "tools/common/wording.hpp"

namespace skulk::cli {
namespace {

using tools::Route;

class PathCommand : public Command {
  Help help() const override {
    return {"path",
            "Find the shortest path between two points of a level",
            "A point is X,Y on a 2D level and X,Y,Z, with y up, on a 3D one. One that is too near a wall for the body "
            "moves to where the body fits; one inside a wall is unreachable. A path is whole, or there is none. "
            "Unreachable is an answer, with exit status 0.",
            {"skulk path arena.map --radius 0.4 --from 3.5,3.5 --to 40,42",
             "skulk path castle.obj --from 0,0,0 --to 12,3,-8 --picture way.png",
             "skulk path arena.map --radius 0 --queries pairs.txt --json"}};
  }

  void declare(Options& options) override {
    level_.declare(options);
    options.add("--from", "POINT", "The start",
                [this](const std::string& given) { from_ = read_coordinates("--from", given); });
    options.add("--to", "POINT", "The goal",
                [this](const std::string& given) { to_ = read_coordinates("--to", given); });
    options.text("--queries", "FILE", "Many paths: a start and a goal on each line, as numbers split by spaces",
                 queries_);
    options.flag("--json", "Print a line of JSON for each path, and nothing else", json_);
    level_.declare_rest(options);
  }

  Exit run() override {
    if (queries_.empty() ? from_.empty() || to_.empty() : !from_.empty() || !to_.empty()) {
      wrong_usage("give either --from and --to, or --queries");
    }
    level_.read();
    const bool flat = level_.flat();
    const std::vector<Query> queries =
        queries_.empty() ? std::vector<Query>{{to_point("--from", from_, flat), to_point("--to", to_, flat)}}
                         : read_queries(queries_, flat);
    if (queries.empty()) print_warning(queries_ + " holds no queries");
    level_.bake();
    const std::vector<Route> routes = find_routes(queries);
    if (!level_.picture().empty()) level_.write_picture(picture_of(queries, routes));
    for (const Route& route : routes) print(json_ ? json_text(route) : plain_text(route));
    return Exit::done;
  }

  std::vector<Route> find_routes(const std::vector<Query>& queries) const {
    tools::Router router(level_.data(), level_.mesh());
    Progress progress("Finding paths");
    std::vector<Route> routes;
    for (const Query& query : queries) {
      routes.push_back(router.find(query.from, query.to));
      progress.update(static_cast<double>(routes.size()) / static_cast<double>(queries.size()));
    }
    return routes;
  }

  static std::string_view why_unreachable(const Route& route) {
    switch (route.status) {
      case Route::Status::bad_start: return "the body cannot stand at the start";
      case Route::Status::bad_goal: return "the body cannot stand at the goal";
      case Route::Status::no_way:
      case Route::Status::complete: break;
    }
    return "no way that the body fits leads from the start to the goal";
  }

  std::string plain_text(const Route& route) const {
    if (route.points.empty()) return fmt::format("unreachable: {}\n", why_unreachable(route));
    std::string text = fmt::format("complete, {} m:", tools::short_number(route.length));
    for (const Point point : route.points) text += ' ' + point_text(point, level_.flat());
    return text + '\n';
  }

  std::string json_text(const Route& route) const {
    tools::Json json;
    json.begin_object().key("status").text(route.points.empty() ? "unreachable" : "complete");
    json.key("length").number(route.points.empty() ? infinity : route.length).key("points").begin_array();
    for (const Point point : route.points) json.point(to_level_form(point, level_.flat()), !level_.flat());
    json.end_array();
    if (route.points.empty()) json.key("reason").text(why_unreachable(route));
    return json.end_object().end_line().str();
  }

  tools::PictureDef picture_of(const std::vector<Query>& queries, const std::vector<Route>& routes) const {
    const bool flat = level_.flat();
    tools::PictureDef def;
    for (const Route& route : routes) {
      if (route.points.empty()) continue;
      def.routes.emplace_back();
      for (const Point point : route.points) def.routes.back().push_back(to_level_form(point, flat));
    }
    if (routes.size() == 1) {
      def.spots = {{to_level_form(queries[0].from, flat), "from"}, {to_level_form(queries[0].to, flat), "to"}};
      def.caption = def.routes.empty() ? plain_text(routes[0]) : tools::short_number(routes[0].length) + " m";
    } else {
      def.caption = fmt::format("{}; {} unreachable", tools::counted(def.routes.size(), "path"),
                                tools::with_commas(routes.size() - def.routes.size()));
    }
    return def;
  }

  LevelInput level_;
  std::vector<float> from_;
  std::vector<float> to_;
  std::string queries_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> path_command() { return std::make_unique<PathCommand>(); }

}  // namespace skulk::cli
