#include <fmt/format.h>

#include "author/scene/manual/manual.hpp"
#include "runtime/base/file.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/files.hpp"
#include "tools/common/wording.hpp"

namespace skulk::cli {
namespace {

constexpr std::string_view first_scene = R"(# yaml-language-server: $schema=skulk.schema.json
skulk: 1

level:
  grid: |  # '#' is wall and '.' is floor; a tile is 1 m
    ....................
    ....................
    ........#...........
    ........#...........
    ........#...........
    ........#...........
    ........#...........
    ........#...........

kinds:
  player: {team: players}

  guard:
    body: {speed: 2}
    sight: {range: 8, fov: 120, memory: 3}
    brain:
      machine:
        states:
          patrol:
            do: {patrol: {points: [[12, 6], [18, 6]]}}
            go: [{to: hunt, if: sees}]
          hunt:
            do: [{chase: {speed: 4, stop_at: 1}}, {emit: caught, if: distance < 1.5}, {wait: 1}]
            go: [{to: patrol, if: not knows}]

actors:
  - {name: guard, kind: guard, at: [18, 6], facing: 180}
  - name: player
    kind: player
    at: [3, 6]
    brain: [{wait: 2}, {move_to: [12, 2]}, idle]

tests:
  the guard catches a player who walks in:
    seconds: 20
    expect:
      - in_order: [{seen: player}, {state: hunt}, {emit: caught}]
        actor: guard

  the wall hides the player:
    change: {actors.player.brain: idle, actors.player.at: [7, 6]}
    expect:
      - never: {state: hunt}
)";

class NewCommand : public Command {
  Help help() const override {
    return {"new",
            "Start a scene: a guard, a player and two tests",
            "Writes scene.yaml, and the schema that editors complete it with. It makes the folder if there is none, "
            "and never replaces a file.",
            {"skulk new castle", "skulk test castle/scene.yaml"}};
  }

  void declare(Options& options) override { options.argument("FOLDER", "Where to write", folder_); }

  Exit run() override {
    const std::string prefix = folder_.ends_with('/') ? folder_ : folder_ + "/";
    const std::string scene_path = prefix + "scene.yaml";
    if (is_taken(scene_path)) fail(scene_path + " is already there; name another folder");
    must(make_folder(folder_));
    if (!is_taken(prefix + "skulk.schema.json")) must(write_file(prefix + "skulk.schema.json", scene::json_schema()));
    must(write_file(scene_path, first_scene));
    print(fmt::format("Wrote {0}. Try:\n  skulk run {1} --seconds 10 --picture run.png\n  skulk test {1}\n",
                      tools::printable(scene_path), tools::shell_word(scene_path)));
    return Exit::done;
  }

  std::string folder_;
};

}  // namespace

std::unique_ptr<Command> new_command() { return std::make_unique<NewCommand>(); }

}  // namespace skulk::cli
