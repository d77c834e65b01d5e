#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <thread>

#include "runtime/pack/internals.hpp"
#include "runtime/state/limits.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/files.hpp"
#include "tools/cli/outputs.hpp"
#include "tools/cli/run_outputs.hpp"
#include "tools/cli/scene_input.hpp"
#include "tools/common/host_physics.hpp"
#include "tools/common/threads.hpp"
#include "tools/common/wording.hpp"

namespace skulk::cli {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

std::string time_text(Milliseconds time) {
  return tools::short_number(time.count(), time.count() < 0.1 ? 4 : 2) + " ms";
}

/// Threads are faster only for many actors.
std::uint32_t usual_threads(const Pack& pack) {
  std::uint64_t actors = 0;
  for (const ActorDef& entry : Internals::scene(pack).actors) actors += entry.count;
  const std::uint64_t cores = std::clamp(std::thread::hardware_concurrency(), 1U, 16U);
  return static_cast<std::uint32_t>(std::clamp<std::uint64_t>(actors / 1000, 1, cores));
}

class RunCommand : public Command {
  Help help() const override {
    return {"run",
            "Simulate a scene, and tell what happened",
            "Runs as fast as it can, without a window. The game's own actions are played by their stand-ins. One scene "
            "and seed always give the same result, whatever the number of threads.",
            {"skulk run scene.yaml --seconds 30 --picture run.png",
             "skulk run scene.yaml --seconds 10 --trace run.jsonl --poses 6",
             "skulk run scene.yaml --seconds 60 --save minute.save",
             "skulk run scene.yaml --seconds 5 --load minute.save --record bug.recording"}};
  }

  void declare(Options& options) override {
    options.argument("SCENE", "A scene, or a pack that 'skulk cook' made", path_);
    options.number("--seconds", "S", "How much time to simulate", seconds_, 0, 1e9);
    options.require("--seconds");
    options.seed(seed_);
    options.whole("--threads", "N", "How many threads to use (one for every 1,000 actors, up to the cores)", threads_,
                  1, 256);
    run_outputs_.declare(options);
    options.text("--load", "FILE", "Go on from a save, with its seed and tick, for S more seconds", load_);
    options.text("--record", "FILE", "Write a recording for 'skulk replay'", record_);
    declare_overrides(options, overrides_);
    options.json(json_);
  }

  Exit run() override {
    check_files({path_});
    const OpenScene scene = open_scene(path_, overrides_);
    check_files(with_images(scene.files, scene.geometry.get()));
    if (!scene.pack.has_level()) fail(path_ + " has no `level` to run on");
    WorldDef def;
    def.seed = seed_.value_or(def.seed);
    def.threads = tools::usable_threads(threads_.value_or(usual_threads(scene.pack)));
    def.stand_ins = true;
    World world = must(World::create(scene.pack, def));
    if (!load_.empty()) load(world);

    const double ticks = std::round(seconds_ * scene.pack.tick_rate());
    if (ticks > none - world.tick()) {
      wrong_usage("--seconds is too long: this world ends after " +
                  tools::seconds_text(none - world.tick(), scene.pack));
    }
    first_tick_ = world.tick();
    simulate(world, scene.geometry.get(), static_cast<std::uint32_t>(ticks));
    const std::string origin = load_.empty() ? fmt::format("seed {}", def.seed) : "from " + short_name(load_);
    run_outputs_.end(world, fmt::format("{} after {}, {}", tools::counted(must(world.actors()).size(), "actor"),
                                        tools::seconds_text(world.tick(), scene.pack), origin));
    print(json_ ? json_text(world) : plain_text(world, origin));
    return Exit::done;
  }

  void check_files(const std::vector<std::string>& inputs) const {
    std::vector<std::string> outputs = run_outputs_.outputs();
    outputs.push_back(record_);
    check_outputs(outputs, inputs);
    // Only a new save may take the old one's place.
    std::erase(outputs, run_outputs_.save_path());
    if (!load_.empty()) check_outputs(outputs, {load_});
  }

  void load(World& world) {
    if (seed_) print_warning("--seed does nothing with --load: the save holds its own");
    auto report = world.load(must(read_file(load_, limits::file_bytes)));
    if (!report) fail(load_ + ": " + report.error().message);
    if (!report->exact) print_note(load_ + " is from another version of the scene or of skulk, so actions start again");
    for (const std::string& loss : report->losses) print_warning(tools::printable(loss));
    report_ = *std::move(report);
  }

  void simulate(World& world, const level::Geometry* geometry, std::uint32_t ticks) {
    const Interruption interruption;
    Progress progress("Running");
    run_outputs_.begin(world, {.title = short_name(path_), .geometry = geometry});
    if (!record_.empty()) must(world.record(record_));
    for (std::uint32_t done = 0; done < ticks; ++done) {
      interruption.check();
      const auto began = std::chrono::steady_clock::now();
      must(tools::step_as_host(world));
      const Milliseconds took = std::chrono::steady_clock::now() - began;
      stepping_ += took;
      if (took > worst_) {
        worst_ = took;
        worst_tick_ = world.tick();
      }
      run_outputs_.observe(world);
      if (!record_.empty() && !world.events().empty() && world.events().back().type == EventType::recording_ended)
        break;
      progress.update(static_cast<double>(done) / ticks);
    }
    if (!record_.empty()) must(world.stop_recording());
  }

  std::string plain_text(const World& world, const std::string& origin) const {
    const std::uint32_t ticks = world.tick() - first_tick_;
    std::string text = fmt::format("Ran {} for {} ({}), {}.\n\n{}\nState hash {}", path_,
                                   tools::seconds_text(ticks, world.pack()), tools::counted(ticks, "tick"), origin,
                                   run_outputs_.summary().text(world), tools::hash_text(world.hash()));
    if (ticks > 0) {
      text += fmt::format("; a tick took {}, and the worst {}, at {}", time_text(stepping_ / ticks), time_text(worst_),
                          tools::seconds_text(worst_tick_, world.pack()));
    }
    return text + ".\n" + run_outputs_.written_text() + (record_.empty() ? "" : "Wrote " + record_ + '\n');
  }

  std::string json_text(const World& world) const {
    tools::Json json;
    RunOutputs::write_state(json.begin_object(), world);
    run_outputs_.summary().write(json, world);
    if (report_) {
      json.key("load").begin_object().key("tick").whole(first_tick_).key("exact").boolean(report_->exact);
      json.key("losses").begin_array();
      for (const std::string& loss : report_->losses) json.text(loss);
      json.end_array().end_object();
    }
    return json.end_object().end_line().str();
  }

  std::string path_;
  std::vector<scene::Override> overrides_;
  double seconds_ = 0;
  std::optional<std::uint64_t> seed_;
  std::optional<std::uint32_t> threads_;
  std::string load_;
  std::string record_;
  bool json_ = false;
  RunOutputs run_outputs_;
  std::optional<LoadReport> report_;
  std::uint32_t first_tick_ = 0;
  Milliseconds stepping_{};
  Milliseconds worst_{};
  std::uint32_t worst_tick_ = 0;
};

}  // namespace

std::unique_ptr<Command> run_command() { return std::make_unique<RunCommand>(); }

}  // namespace skulk::cli
