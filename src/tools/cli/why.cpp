#include "tools/why/why.hpp"

#include <fmt/format.h>

#include <map>

#include "author/files/text.hpp"
#include "author/scene/report.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/recording_input.hpp"
#include "tools/common/wording.hpp"

namespace skulk::cli {
namespace {

class WhyCommand : public Command {
  Help help() const override {
    return {"why",
            "Ask an actor of a recording why it does something, or why not",
            "Replays up to the moment, and tells what the actor is doing, the states and nodes that led there with "
            "their lines in the scene, the conditions that fired, and whom it sees.\n"
            "--not takes a state, an action, a node's `name`, a reused brain, the name of a cue, event or strike, or "
            "the number of a line.",
            {"skulk why bug.recording --actor guard --at 12.5",
             "skulk why bug.recording --actor 'alien#3' --at 8 --not flee",
             "skulk why bug.recording --actor guard --at 12.5 --sees player"}};
  }

  void declare(Options& options) override {
    options.argument("RECORDING", "What 'skulk run --record', a failed test, a playtest or a game wrote", path_);
    options.text("--actor", "NAME", "Whom to ask", actor_);
    options.require("--actor");
    moment_.declare(options);
    options.text("--not", "NAME", "Ask what is in the way of this state or node", not_);
    options.text("--sees", "NAME", "Ask whether it sees this actor, or what prevents it", sees_);
    options.json(json_);
  }

  Exit run() override {
    moment_.check();
    if (!not_.empty() && !sees_.empty()) wrong_usage("give either --not or --sees");
    Replay replay = open_recording(path_);
    const tools::Explanation explanation = ask(replay, moment_.tick_in(replay, path_));
    tools::Json json;
    if (json_) tools::write_json(json, explanation, replay.world().pack());
    print(json_ ? json.end_line().str() : tools::to_text(explanation, replay.world().pack()));
    return Exit::done;
  }

  tools::Explanation ask(Replay& replay, std::uint32_t tick) const {
    // Further back, the causes of what is running now are seldom worth the wait.
    constexpr std::uint32_t seconds_back = 600;
    const ActorId actor = find(replay, tick, actor_, sees_.empty());
    if (!sees_.empty()) return tools::explain_sight(replay.world(), actor, find(replay, tick, sees_, false));
    Progress progress("Replaying");
    const tools::History history =
        must(tools::read_history(replay, actor, tick, seconds_back * replay.world().pack().tick_rate(),
                                 [&](double done) { progress.update(done); }));
    return not_.empty() ? tools::explain(replay.world(), history)
                        : must(tools::explain_not(replay.world(), history, not_));
  }

  /// Leaves the replay at `tick` if the actor is there then.
  static ActorId find(Replay& replay, std::uint32_t tick, const std::string& name, bool may_be_gone) {
    if (replay.tick() != tick) must(replay.seek(tick));
    if (const Result<ActorId> found = replay.world().find(name)) return *found;

    std::map<std::string, std::pair<ActorId, std::uint32_t>> arrivals;
    must(replay.seek(replay.first_tick()));
    const auto note = [&](ActorId actor) { arrivals.try_emplace(replay.world().name(actor), actor, replay.tick()); };
    for (const ActorId actor : must(replay.world().actors())) note(actor);
    while (replay.tick() < replay.last_tick() && !arrivals.contains(name)) {
      must(replay.step());
      for (const Event& event : replay.world().events()) {
        if (event.type == EventType::spawned) note(event.actor);
      }
    }
    const Pack& pack = replay.world().pack();
    if (const auto known = arrivals.find(name); known != arrivals.end()) {
      const auto [actor, arrival] = known->second;
      if (arrival > tick)
        fail(tools::printable(fmt::format("{} is not there until {}", name, tools::seconds_text(arrival, pack))));
      if (!may_be_gone) fail(tools::printable(fmt::format("{} is gone by {}", name, tools::seconds_text(tick, pack))));
      return actor;
    }
    const scene::Words names = scene::keys_of(arrivals);
    const std::string nearest =
        arrivals.contains(name + "#1") ? name + "#1" : std::string(scene::nearest_name(name, names));
    const std::string hint = !nearest.empty()                     ? "; did you mean " + in_quotes(nearest) + "?"
                             : names.empty() || names.size() > 12 ? ""
                                                                  : "; it has " + scene::listed(names, "and");
    fail(tools::printable("the recording has no actor " + in_quotes(name) + hint));
  }

  std::string path_;
  std::string actor_;
  MomentInput moment_;
  std::string not_;
  std::string sees_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> why_command() { return std::make_unique<WhyCommand>(); }

}  // namespace skulk::cli
