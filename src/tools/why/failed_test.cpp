#include "tools/why/failed_test.hpp"

#include "tools/why/why.hpp"

namespace skulk::tools {
namespace {

/// The events that a failed expectation was waiting for.
std::vector<scene::EventPattern> awaited_events(const scene::Scenario& scenario, const Unmet& unmet) {
  std::vector<scene::EventPattern> events;
  for (const scene::Expectation& expectation : scenario.expectations) {
    if (expectation.source != unmet.source || expectation.form != scene::Expectation::Form::eventually) continue;
    for (const scene::Condition& step : expectation.steps) {
      if (step.event) events.push_back(*step.event);
    }
  }
  return events;
}

std::string indented(const std::string& lines) {
  std::string text;
  for (const char byte : lines)
    text += text.empty() || text.back() == '\n' ? std::string("  ") + byte : std::string(1, byte);
  return text;
}

}  // namespace

Result<std::string> record_and_explain(const std::string& path, const scene::Scenario& scenario,
                                       const Verdict& verdict) {
  const Unmet& unmet = verdict.unmet[0];
  std::optional<Status> recording;
  Result<World> world = replay_scenario(scenario, verdict.failed_seeds[0], unmet.tick, [&](World& now) {
    if (!recording) recording = now.record(path);
  });
  if (!world) return world.error();
  if (const Status stopped = *recording ? world->stop_recording() : *recording; !stopped) return stopped.error();
  Result<Replay> replay = Replay::load_file(path);
  if (!replay) return replay.error();

  std::string text;
  for (const ActorId actor : unmet.actors) {
    const Result<History> history = read_history(*replay, actor, replay->last_tick());
    if (!history) return history.error();
    const World& then = replay->world();
    text += to_text(explain(then, *history), then.pack());
    if (!then.info(actor)) continue;
    for (const scene::EventPattern& event : awaited_events(scenario, unmet)) {
      if (event.type == EventType::seen || event.type == EventType::noticed) {
        if (const auto other = then.find(event.other.name); other && *other != actor)
          text += to_text(explain_sight(then, actor, *other), then.pack());
      } else if (const Result<Explanation> obstacle = explain_not(then, *history, event.name)) {
        text += to_text(*obstacle, then.pack());
      }
    }
  }
  return indented(text);
}

}  // namespace skulk::tools
