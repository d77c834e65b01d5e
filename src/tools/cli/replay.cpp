#include "skulk/replay.hpp"

#include <fmt/format.h>

#include "tools/cli/commands.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/files.hpp"
#include "tools/cli/outputs.hpp"
#include "tools/cli/recording_input.hpp"
#include "tools/cli/run_outputs.hpp"
#include "tools/common/wording.hpp"

namespace skulk::cli {
namespace {

class ReplayCommand : public Command {
  Help help() const override {
    return {"replay",
            "Check a recording, or look at a moment of it",
            "Runs the recording again and compares the hashes in it. If they differ, it names the first tick, actor "
            "and field that do, and the exit status is 1.\n"
            "With --at or --tick it goes to that moment instead and checks nothing. A picture or a trace covers the "
            "time up to there.",
            {"skulk replay bug.recording", "skulk replay bug.recording --at 12.5 --picture moment.png",
             "skulk replay bug.recording --tick 750 --save moment.save"}};
  }

  void declare(Options& options) override {
    options.argument("RECORDING", "What 'skulk run --record', or a game, wrote", path_);
    moment_.declare(options);
    run_outputs_.declare(options);
    options.json(json_);
  }

  Exit run() override {
    moment_.check();
    check_outputs(run_outputs_.outputs(), {path_});
    Replay replay = open_recording(path_);
    const std::uint32_t goal = moment_.tick_in(replay, path_);
    if (checks()) divergence_ = must(replay.verify());
    play(replay, goal);
    run_outputs_.end(replay.world(),
                     fmt::format("{} at {} (tick {})", tools::counted(must(replay.world().actors()).size(), "actor"),
                                 tools::seconds_text(goal, replay.world().pack()), goal));
    print(json_ ? json_text(replay) : plain_text(replay));
    if (divergence_) fail(path_ + " does not replay as recorded: " + divergence_text(replay));
    return Exit::done;
  }

  bool checks() const { return !moment_.is_given(); }

  void play(Replay& replay, std::uint32_t goal) {
    const Interruption interruption;
    Progress progress("Replaying");
    const std::uint32_t start = run_outputs_.needs_history() ? replay.first_tick() : goal;
    must(replay.seek(start));
    run_outputs_.begin(replay.world(), {.title = short_name(path_)});
    while (replay.tick() < goal) {
      interruption.check();
      must(replay.step());
      run_outputs_.observe(replay.world());
      progress.update(static_cast<double>(replay.tick() - start) / (goal - start));
    }
  }

  std::string divergence_text(const Replay& replay) const {
    std::string text = fmt::format("it first differs at tick {} ({})", divergence_->tick,
                                   tools::seconds_text(divergence_->tick, replay.world().pack()));
    if (!divergence_->field.empty()) text += ", in the field " + divergence_->field;
    if (!divergence_->actor.empty()) text += (divergence_->field.empty() ? ", in " : " of ") + divergence_->actor;
    return tools::printable(text);
  }

  std::string plain_text(const Replay& replay) const {
    const World& world = replay.world();
    return fmt::format("{} goes {}.\n{}At {} (tick {}): {}, state hash {}.\n{}", path_, span_text(replay),
                       checks() && !divergence_ ? "Every hash matches.\n" : "",
                       tools::seconds_text(replay.tick(), world.pack()), replay.tick(),
                       tools::counted(must(world.actors()).size(), "actor"), tools::hash_text(world.hash()),
                       run_outputs_.written_text());
  }

  std::string json_text(const Replay& replay) const {
    tools::Json json;
    RunOutputs::write_state(json.begin_object(), replay.world());
    json.key("first_tick").whole(replay.first_tick()).key("last_tick").whole(replay.last_tick());
    json.key("whole").boolean(replay.is_whole()).key("exact").boolean(replay.is_exact());
    if (checks()) json.key("matches").boolean(!divergence_);
    if (divergence_) {
      json.key("divergence").begin_object().key("tick").whole(divergence_->tick);
      json.key("actor").text_or_null(divergence_->actor).key("field").text_or_null(divergence_->field).end_object();
    }
    return json.end_object().end_line().str();
  }

  std::string path_;
  MomentInput moment_;
  bool json_ = false;
  RunOutputs run_outputs_;
  std::optional<Divergence> divergence_;
};

}  // namespace

std::unique_ptr<Command> replay_command() { return std::make_unique<ReplayCommand>(); }

}  // namespace skulk::cli
