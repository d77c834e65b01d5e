#include "tools/server/event_words.hpp"

#include <fmt/format.h>

#include "tools/common/json.hpp"

namespace skulk::server {
namespace {

std::string name_or_gone(const std::string& name) { return name.empty() ? "one that is gone" : name; }

std::string impact_place(const EventLog::Entry& event) {
  const std::string place = event.other              ? "on " + name_or_gone(event.whom)
                            : event.detail == "wall" ? "on a wall"
                                                     : "at the end of its flight";
  return event.amount > 0 ? place + ", with a blast of " + tools::short_number(event.amount) + " m" : place;
}

std::string_view ending_verb(Outcome outcome) {
  return outcome == Outcome::success ? "finished" : outcome == Outcome::failure ? "failed at" : "broke off";
}

}  // namespace

EventWords words_of(const EventLog::Entry& event) {
  const std::string who = name_or_gone(event.who);
  const std::string whom = name_or_gone(event.whom);
  const std::string amount = tools::short_number(event.amount);
  const std::string& name = event.name;
  const std::string reason = event.detail.empty() ? "" : " (" + event.detail + ")";
  const auto towards = [&](const char* word) { return event.other ? fmt::format(" {} {}", word, whom) : ""; };
  switch (event.type) {
    case EventType::spawned: return {who, "appeared"};
    case EventType::despawned: return {who, "was removed", event.detail == "died" ? "after its death" : ""};
    case EventType::state: return {who, "entered", name + (event.detail.empty() ? "" : " from " + event.detail)};
    case EventType::seen: return {who, "saw", whom};
    case EventType::lost: return {who, "lost sight of", whom};
    case EventType::heard: return {who, "heard", event.other ? whom : "a noise"};
    case EventType::noticed: return {who, "noticed", whom};
    case EventType::start: return {who, "started", name};
    case EventType::done: return {who, std::string(ending_verb(event.outcome)), name + reason};
    case EventType::emit: return {who, "emitted", name};
    case EventType::cue: return {who, "gave the cue", name};
    case EventType::strike: return {who, "wound up", name + towards("against")};
    case EventType::hit: return {who, "hit", fmt::format("{} with {} for {}", whom, name, amount)};
    case EventType::healed: return {who, "healed", (event.other == event.actor ? "itself" : whom) + " by " + amount};
    case EventType::died: return event.other ? EventWords{who, "was killed by", whom} : EventWords{who, "died"};
    case EventType::shot: return {who, "shot", name + towards("at")};
    case EventType::impact: return {name + " of " + who, "ended", impact_place(event)};
    case EventType::refused: return {who, "found no room for", amount + " of " + name};
    case EventType::jump: return {who, "jumped", event.detail};
    case EventType::call: return {who, "called", name};
    case EventType::cancel: return {who, "cancelled", name};
    case EventType::recovered: return {who, "was brought back", "into the level"};
    case EventType::wave: return {name, "began", "wave " + amount};
    case EventType::cleared: return {fmt::format("wave {} of {}", amount, name), "was cleared"};
    case EventType::recording_ended: return {"the recording", "ended", event.detail};
  }
  return {who, "had an event", "that this skulk does not know"};
}

}  // namespace skulk::server
