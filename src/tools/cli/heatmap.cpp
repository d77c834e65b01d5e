#include "tools/heatmap/heatmap.hpp"

#include <fmt/format.h>

#include "runtime/base/file.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/files.hpp"
#include "tools/cli/outputs.hpp"
#include "tools/cli/recording_input.hpp"
#include "tools/common/wording.hpp"

namespace skulk::cli {
namespace {

class HeatmapCommand : public Command {
  Help help() const override {
    return {
        "heatmap",
        "Map where players went and looked, over many recordings",
        "Draws where a team's actors spent their time, where they looked, and where they were spotted and died, "
        "with a panel for each floor. Ranks the scene's marks by their time in view, as a table and as CSV.",
        {"skulk heatmap sessions/*.recording", "skulk heatmap night.recording --team enemies --cell 0.5 -o patrols"}};
  }

  void declare(Options& options) override {
    options.arguments("RECORDING", "Recordings of one level", paths_);
    options.text("--team", "NAME", "Whose actors to follow (players)", options_.team);
    options.number("--cell", "METRES", "The side of a cell (1, or more on a vast level)", options_.cell, 0.1, 1000);
    options.number("--range", "METRES", "How far they see (each kind's own, else 20)", options_.range, 0.1, 10000);
    options.number("--fov", "DEGREES", "Their whole field of view (each kind's own, else 90)", options_.fov, 1, 360);
    options.text("-o,--output", "FOLDER", "Where the pictures and the CSV go (skulk-heatmap)", folder_);
    options.json(json_);
  }

  Exit run() override {
    must(make_folder(folder_));
    const std::string csv = folder_ + "/marks.csv";
    std::vector<std::string> files;
    files.reserve(tools::heat_layer_names.size() + 1);
    for (const std::string_view name : tools::heat_layer_names)
      files.push_back(fmt::format("{}/{}.png", folder_, name));
    files.push_back(csv);
    check_outputs(files, paths_);

    tools::Heatmap map(options_);
    const World world = must(World::create(read_all(map)));
    if (map.seconds() <= 0)
      fail(tools::printable(fmt::format("no actor of the team '{}' is alive in any recording", options_.team)));
    const std::string summary = fmt::format("{} s of the team '{}', from {}", tools::short_number(map.seconds(), 1),
                                            options_.team, tools::counted(paths_.size(), "recording"));
    constexpr std::array titles{"Where they spent their time", "Where they looked", "Where they were spotted",
                                "Where they died"};
    for (std::size_t layer = 0; layer < titles.size(); ++layer) {
      tools::PictureDef def{
          .title = titles[layer], .heat = map.heat(static_cast<tools::HeatLayer>(layer)), .actors = false};
      def.caption = summary + (def.heat.cells.empty() ? ". It never happened." : "");
      must(tools::write_picture(files[layer], world, def));
    }
    must(write_file(csv, map.ranking_csv()));

    tools::Json json;
    if (json_) map.write_json(json.begin_object());
    print(json_ ? json.end_object().end_line().str()
                : fmt::format("{}\n\n{}\nWrote time.png, looked.png, spotted.png, died.png and marks.csv in {}\n",
                              tools::printable(summary), map.ranking_text(), tools::printable(folder_)));
    return Exit::done;
  }

  /// Returns the first recording's pack.
  Pack read_all(tools::Heatmap& map) const {
    std::optional<Pack> first;
    Progress progress("Replaying");
    for (std::size_t i = 0; i < paths_.size(); ++i) {
      Replay replay = open_recording(paths_[i]);
      if (!first) first = replay.world().pack();
      const Status added = map.add(replay, [&](double done) {
        progress.update((static_cast<double>(i) + done) / static_cast<double>(paths_.size()));
      });
      if (!added) fail(tools::printable(paths_[i] + ": " + added.error().message));
    }
    return *first;
  }

  std::vector<std::string> paths_;
  tools::HeatmapOptions options_;
  std::string folder_ = "skulk-heatmap";
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> heatmap_command() { return std::make_unique<HeatmapCommand>(); }

}  // namespace skulk::cli
