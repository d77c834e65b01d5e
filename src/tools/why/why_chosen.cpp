// The part of Explainer that says why it chose an actor, a point, its target or a branch.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "runtime/perception/memory.hpp"
#include "tools/common/world_access.hpp"
#include "tools/why/explainer.hpp"
#include "tools/why/expression.hpp"
#include "tools/why/readings.hpp"

namespace skulk::tools {
namespace {

/// Oldest first. `tick_of(record)` is `never` for a part that is to be left out.
template <class TickOf>
std::vector<std::uint32_t> latest_parts(const History& history, std::size_t most, const TickOf& tick_of) {
  std::vector<std::uint32_t> parts;
  for (std::uint32_t part = 0; part < history.map()->parts().size(); ++part) {
    if (tick_of(history.record(part)) != never) parts.push_back(part);
  }
  std::ranges::stable_sort(parts, {}, [&](std::uint32_t part) { return tick_of(history.record(part)); });
  parts.erase(parts.begin(), parts.end() - static_cast<std::ptrdiff_t>(std::min(parts.size(), most)));
  return parts;
}

}  // namespace

void Explainer::describe_choices() {
  constexpr std::size_t most_choices = 3;
  const auto tick_of = [](const History::PartRecord& record) { return record.choice ? record.choice->tick() : never; };
  for (const std::uint32_t part : latest_parts(history_, most_choices, tick_of)) describe_choice(part, 0);
}

void Explainer::describe_choice(std::uint32_t part, std::uint32_t depth) {
  const std::optional<Choice>& choice = history_.record(part).choice;
  if (!choice) return;
  add(Topic::choice, depth, fmt::format("at {}, {} {}", moment(choice->tick()), map()[part].label, choice->outcome()),
      map()[part].sources[0], choice->tick());
  for (std::string& line : choice->lines()) add(Topic::choice, depth + 1, std::move(line));
}

void Explainer::describe_deeds() {
  constexpr std::size_t most_deeds = 4;
  const auto tick_of = [](const History::PartRecord& record) { return record.deed ? record.deed->tick : never; };
  for (const std::uint32_t part : latest_parts(history_, most_deeds, tick_of)) describe_deed(part, 0);
}

void Explainer::describe_deed(std::uint32_t part, std::uint32_t depth) {
  const std::optional<History::Deed>& deed = history_.record(part).deed;
  if (!deed) return;
  add(Topic::choice, depth, fmt::format("at {}, {} {}", moment(deed->tick), map()[part].label, deed->text),
      map()[part].sources[0], deed->tick);
  for (const HistoryEntry& cause : deed->causes)
    add(Topic::cause, depth + 1, "because " + cause.text, cause.source, cause.tick);
}

void Explainer::describe_refusals() {
  constexpr std::size_t most_refusals = 6;
  const Tick last_think = sim_.state.brain_states[slot_].last_think;
  const auto tick_of = [&](const History::PartRecord& record) {
    if (!record.refusal || !(is_director() || (record.lacks_token && record.refusal->tick == last_think))) return never;
    const auto tells_it = [&record](const Remark& remark) { return remark.text.ends_with(record.refusal->text); };
    return std::ranges::any_of(explanation_.remarks, tells_it) ? never : record.refusal->tick;
  };
  for (const std::uint32_t part : latest_parts(history_, most_refusals, tick_of)) {
    if (const std::optional<HistoryEntry>& refusal = history_.record(part).refusal) {
      add(Topic::obstacle, 0, fmt::format("at {}, not {}: {}", moment(refusal->tick), map()[part].label, refusal->text),
          refusal->source, refusal->tick);
    }
  }
}

void Explainer::describe_targeting() {
  const brain::Brain& brain = map().brain();
  if (!brain.has_targeting) return;
  const brain::Scope scope = peek_at(world_, slot_, brain.expressions);
  const ActorId target = scope.perception().target;
  if (target && scope.perception().by_hand != 0)
    return add(Topic::choice, 0, "Its target was set by hand, so its `targeting` does not count.");
  Choice choice(now_, !brain.prefers_highest);
  std::vector<std::string> unreachable;
  float least_cost = infinity;
  float target_cost = infinity;
  for (const Contact& contact : contacts_of(world_, slot_)) {
    if (!sim_.state.is_alive(contact.other) ||
        !perception::is_hostile(sim_.state, sim_.setup, slot_, contact.other.index))
      continue;
    const brain::Place it = scope.place_of(contact.other);
    const brain::Scope about = scope.about(it);
    if (brain.target_where != none && !about.holds(brain.target_where)) {
      choice.consider(world_, about, brain::Candidacy::ruled_out, brain.target_where, 0);
      continue;
    }
    const float cost = brain.target_score == none
                           ? distance(scope.body().position, contact.at)
                           : about.number(brain.target_score) * (brain.prefers_highest ? -1.0F : 1.0F);
    choice.consider(world_, about, brain::Candidacy::scored, brain.target_score, cost);
    if (contact.unreachable_until > now_) {
      unreachable.push_back(actor_text(world_, contact.other));
      continue;
    }
    least_cost = lesser(cost, least_cost);
    if (contact.other == target) target_cost = cost;
  }
  std::vector<std::string> lines = choice.lines();
  if (lines.empty()) return;
  const std::string rule = brain.target_score == none
                               ? ", the nearest of those that it senses best"
                               : fmt::format(", by the {} {}", brain.prefers_highest ? "highest" : "lowest",
                                             code_text(scope, brain.target_score));
  add(Topic::choice, 0,
      fmt::format("Its `targeting` gives it {}{}:", target ? actor_text(world_, target) : "no target", rule));
  for (std::string& line : lines) add(Topic::choice, 1, std::move(line));
  if (!unreachable.empty())
    add(Topic::choice, 1, fmt::format("it found no path to {}, who therefore came last", fmt::join(unreachable, ", ")));
  if (brain.target_score != none && least_cost < target_cost && target_cost < infinity)
    add(Topic::choice, 1, "it keeps its target until a think finds another that is better by a tenth");
}

}  // namespace skulk::tools
