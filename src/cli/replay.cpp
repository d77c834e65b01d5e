#include "skulk/replay.hpp"

#include <fmt/core.h>

#include <cmath>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/watcher.hpp"
#include "inspect/wording.hpp"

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
    options.number("--at", "SECONDS", "Go to this time (the end)", at_, 0, 1e9);
    options.whole("--tick", "N", "Go to this tick", tick_, 0, none);
    watcher_.declare(options);
    options.json(json_);
  }

  Exit run() override {
    if (at_ && tick_) wrong_usage("give either --at or --tick");
    check_outputs(watcher_.outputs(), {path_});
    Replay replay = must(Replay::load_file(path_));
    if (!replay.is_whole()) {
      print_warning(fmt::format("{} was cut off; it holds up to tick {}", path_, replay.last_tick()));
    }
    if (!replay.is_exact()) {
      print_warning(path_ + " was made by a skulk that simulates differently; between its snapshots it may not match");
    }
    const std::uint32_t goal = goal_in(replay);
    if (checks()) divergence_ = must(replay.verify());
    play(replay, goal);
    watcher_.end(replay.world(),
                 {.title = short_name(path_),
                  .caption = fmt::format("{} at {} (tick {})", inspect::counted(replay.world().poses().size(), "actor"),
                                         inspect::seconds_text(goal, replay.world().pack()), goal)});
    print(json_ ? json_text(replay) : plain_text(replay));
    if (divergence_) fail(path_ + " does not replay as recorded: " + divergence_text(replay));
    return Exit::done;
  }

  bool checks() const { return !at_ && !tick_; }

  std::uint32_t goal_in(const Replay& replay) const {
    const double goal = at_ ? std::round(*at_ * replay.world().pack().tick_rate()) : tick_.value_or(replay.last_tick());
    if (goal < replay.first_tick() || goal > replay.last_tick()) {
      fail(fmt::format("{} does not hold that moment: it goes {}", path_, span_text(replay)));
    }
    return static_cast<std::uint32_t>(goal);
  }

  void play(Replay& replay, std::uint32_t goal) {
    const Interruption interruption;
    Progress progress("Replaying");
    const std::uint32_t start = watcher_.needs_history() ? replay.first_tick() : goal;
    must(replay.seek(start));
    watcher_.begin(replay.world());
    while (replay.tick() < goal) {
      interruption.check();
      must(replay.step());
      watcher_.observe(replay.world());
      progress.update(static_cast<double>(replay.tick() - start) / (goal - start));
    }
  }

  static std::string span_text(const Replay& replay) {
    const Pack& pack = replay.world().pack();
    return fmt::format("from {} to {} (ticks {} to {})", inspect::seconds_text(replay.first_tick(), pack),
                       inspect::seconds_text(replay.last_tick(), pack), replay.first_tick(), replay.last_tick());
  }

  std::string divergence_text(const Replay& replay) const {
    std::string text = fmt::format("it first differs at tick {} ({})", divergence_->tick,
                                   inspect::seconds_text(divergence_->tick, replay.world().pack()));
    if (!divergence_->field.empty()) text += ", in the field " + divergence_->field;
    if (!divergence_->actor.empty()) text += (divergence_->field.empty() ? ", in " : " of ") + divergence_->actor;
    return inspect::printable(text);
  }

  std::string plain_text(const Replay& replay) const {
    const World& world = replay.world();
    return fmt::format("{} goes {}.\n{}At {} (tick {}): {}, state hash {}.\n{}", path_, span_text(replay),
                       checks() && !divergence_ ? "Every hash matches.\n" : "",
                       inspect::seconds_text(replay.tick(), world.pack()), replay.tick(),
                       inspect::counted(world.poses().size(), "actor"), inspect::hash_text(world.hash()),
                       watcher_.written_text());
  }

  std::string json_text(const Replay& replay) const {
    inspect::Json json;
    Watcher::write_state(json.begin_object(), replay.world());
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
  std::optional<double> at_;
  std::optional<std::uint32_t> tick_;
  bool json_ = false;
  Watcher watcher_;
  std::optional<Divergence> divergence_;
};

}  // namespace

std::unique_ptr<Command> replay_command() { return std::make_unique<ReplayCommand>(); }

}  // namespace skulk::cli
