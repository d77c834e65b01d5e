#include <fmt/format.h>

#include "tools/cli/commands.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/level_input.hpp"
#include "tools/cli/points.hpp"
#include "tools/common/islands.hpp"
#include "tools/common/json.hpp"
#include "tools/common/wording.hpp"

namespace skulk::cli {
namespace {

class BakeCommand : public Command {
  Help help() const override {
    return {"bake",
            "Show where a body can walk on a level",
            "Reads a level as a scene's `level` would, and measures its walkable mesh. An island is a part that cannot "
            "be left on foot. Use it to try --solid and the like before writing a scene; 'skulk cook' keeps a bake.",
            {"skulk bake farm.tmx --radius 0.4 --picture farm.png", "skulk bake town.tmx --solid Walls --gaps Water",
             "skulk bake castle.obj --scale 0.01 --up z --json"}};
  }

  void declare(Options& options) override {
    level_.declare(options);
    options.json(json_);
    level_.declare_rest(options);
  }

  Exit run() override {
    level_.read();
    level_.bake();
    const std::vector<double> islands = tools::find_islands(level_.mesh()).areas;
    double area = 0;
    for (const double island : islands) area += island;
    std::string figures =
        fmt::format("{} m\xc2\xb2 walkable at radius {}, in {} and {}", tools::short_number(area, 1),
                    tools::short_number(level_.mesh().radius(), 3),
                    tools::counted(level_.mesh().polygon_count(), "polygon"), tools::counted(islands.size(), "island"));
    if (islands.size() > 1) figures += fmt::format("; the largest has {:.0f}%", 100 * islands[0] / area);
    level_.write_picture({.caption = figures, .mesh = true});
    print(json_ ? json_text(area, islands) : plain_text(figures));
    return Exit::done;
  }

  std::string plain_text(const std::string& figures) const {
    const nav::Ground& ground = level_.data().ground;
    std::string text = fmt::format("{}: {} level from {} to {}\n{}\n", level_.path(), ground.flat ? "2D" : "3D",
                                   point_text(ground.low, ground.flat), point_text(ground.high, ground.flat), figures);
    if (level_.geometry() != nullptr && !level_.geometry()->marks.empty()) {
      constexpr std::size_t most_named = 8;
      const auto& marks = level_.geometry()->marks;
      text += tools::counted(marks.size(), "mark");
      for (std::size_t i = 0; i < marks.size() && i < most_named; ++i) {
        text += (i == 0 ? ": " : ", ") + tools::printable(marks[i].name);
      }
      text += marks.size() > most_named ? ", ...\n" : "\n";
    }
    return level_.picture().empty() ? text : text + "Wrote " + level_.picture() + '\n';
  }

  std::string json_text(double area, const std::vector<double>& islands) const {
    const nav::Ground& ground = level_.data().ground;
    tools::Json json;
    const auto point = [&](Point at) { json.point(to_level_form(at, ground.flat), !ground.flat); };
    json.begin_object().key("area").number(area, 3).key("polygons").whole(level_.mesh().polygon_count());
    json.key("islands").whole(islands.size()).key("largest_island").number(islands.empty() ? 0 : islands[0], 3);
    json.key("radius").number(level_.mesh().radius()).key("is_3d").boolean(!ground.flat).key("bounds").begin_array();
    point(ground.low);
    point(ground.high);
    json.end_array().key("marks").begin_array();
    if (level_.geometry() != nullptr) {
      for (const level::Mark& mark : level_.geometry()->marks) {
        json.begin_object().key("name").text(mark.name).key("pos");
        point(mark.at);
        json.end_object();
      }
    }
    return json.end_array().end_object().end_line().str();
  }

  LevelInput level_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> bake_command() { return std::make_unique<BakeCommand>(); }

}  // namespace skulk::cli
