#include "tools/playtest/brain_monitor.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "author/scene/parts/finished_branches.hpp"
#include "tools/common/level_words.hpp"
#include "tools/common/world_access.hpp"
#include "tools/why/expression.hpp"

namespace skulk::tools {
namespace {

// docs/playtesting.md states these.
constexpr std::uint32_t flapping_switches = 8;
constexpr float flapping_stay = 1;
constexpr float real_move_seconds = 0.4F;
constexpr std::uint32_t futile_failures = 5;
constexpr float futile_seconds = 2;
constexpr std::uint32_t handled_failures = 3;
constexpr float barred_seconds = 10;
constexpr float starved_seconds = 15;
constexpr float dead_seconds = 2;
constexpr float held_seconds = 15;
constexpr float held_radius = 1;
/// A longer pause between held shots starts the time again.
constexpr float held_pause = 5;

bool chooses(const BrainMap& map, std::uint32_t part) {
  const brain::Composite* composite = map.composite_of(part);
  return composite != nullptr &&
         (composite->reconsiders || composite->advances == brain::Composite::Advances::on_failure);
}

std::string child_labels(const BrainMap& map, std::uint32_t part, std::uint64_t bits) {
  std::vector<std::string> labels;
  const std::vector<std::uint32_t>& children = map[part].children;
  for (std::size_t i = 0; i < children.size(); ++i) {
    if ((bits >> (i % 64) & 1) != 0) labels.push_back(map[children[i]].label);
  }
  return fmt::format("{}", fmt::join(labels, " and "));
}

}  // namespace

BrainMonitor::BrainMonitor(FindingLog& log)
    : log_(log), brain_samples_(log.plan.maps.size()), part_samples_(log.plan.first_part.back()) {
  set_tracer(log.world, this);
  for (const BrainMap& map : log.plan.maps) {
    if (map.parts().empty()) continue;
    for (const scene::FinishedBranch& spent : scene::finished_branches(*map[0].definition)) {
      if (spent.is_fatal) last_branches_.insert(spent.branch);
    }
  }
}

BrainMonitor::BrainRow& BrainMonitor::row_of(Slot slot) {
  BrainRow& row = rows_[log_.sim.state.id(slot)];
  row.parts.resize(log_.map_of(slot).parts().size());
  return row;
}

PartStats& BrainMonitor::stats_of(Slot slot, std::uint32_t part) {
  return log_.stats.parts[log_.plan.first_part[log_.sim.state.brain_states[slot].brain] + part];
}

/// `none` unless the node is a decorator with `at_most`.
std::uint32_t BrainMonitor::token_key(const BrainMap& map, brain::NodeId node) const {
  const brain::Brain& brain = map.brain();
  if (brain.nodes[node].type != brain::Node::Type::decorator) return none;
  const brain::Decorator& decorator = brain.decorators[brain.nodes[node].detail];
  for (const brain::TokenSite& site : brain.tokens) {
    if (decorator.at_most != none && site.offset == decorator.token) return site.key;
  }
  return none;
}

void BrainMonitor::on_event(const brain::Scope& scope, const brain::Brain& /*brain*/, const brain::TraceEvent& event) {
  using Type = brain::TraceEvent::Type;
  const Slot slot = scope.slot;
  if (event.type == Type::began || event.type == Type::judged || log_.is_player(slot)) return;
  if (event.type == Type::considered) {
    if (event.candidacy == brain::Candidacy::in_the_line_of_fire) row_of(slot).in_line_of_fire = scope.it->actor;
    return;
  }
  const BrainMap& map = log_.map_of(slot);
  const std::uint32_t part =
      event.type == Type::entered ? map.state_part(event.node, event.index) : map.part_of(event.node);
  const bool is_action = map[part].bare == event.node && map.leaf_of(part) != nullptr;
  switch (event.type) {
    case Type::started:
    case Type::entered:
      if (const std::uint32_t key = token_key(map, event.node); key != none) token_taken_at_[key] = log_.now();
      if (map[part].node == event.node) ++stats_of(slot, part).starts;
      row_of(slot).parts[part].started_at = log_.now();
      if (changed_.empty() || changed_.back().index != slot) changed_.push_back(scope.state.id(slot));
      break;
    case Type::succeeded:
    case Type::interrupted:
      if (is_action) note_work(slot, part, event.type == Type::succeeded);
      if (event.type == Type::succeeded && map[part].node == event.node &&
          last_branches_.contains(map[part].definition))
        row_of(slot).spent = {part, log_.now()};
      break;
    case Type::failed:
      if (is_action) failures_.push_back({scope.state.id(slot), part});
      break;
    case Type::no_token: note_wait(slot, event.node); break;
    case Type::planned:
      if (event.index == 0) ++stats_of(slot, map[part].parent).works;
      break;
    case Type::no_plan: note_no_plan(slot, part, event.index == 1); break;
    case Type::began:
    case Type::judged:
    case Type::cooling:
    case Type::resting:
    case Type::timed_out:
    case Type::considered:
    case Type::unmet:
    case Type::scored: break;
  }
}

void BrainMonitor::note_work(Slot slot, std::uint32_t part, bool succeeded) {
  const BrainMap& map = log_.map_of(slot);
  BrainRow& row = row_of(slot);
  PartRow& action = row.parts[part];
  const bool took_a_while = log_.has_passed(real_move_seconds, action.started_at);
  if (!succeeded && !took_a_while) return;
  ++stats_of(slot, part).works;
  action.failures = action.futile = 0;
  action.held_since = never;
  if (succeeded) action.stops = 0;
  const brain::Leaf& leaf = *map.leaf_of(part);
  const bool is_timed = leaf.action == nullptr || !leaf.uses_body || leaf.action->attacks;
  if (!took_a_while && !(is_timed && log_.now() > action.started_at + 1)) return;
  row.achieved_at = log_.now();
  // It is not flapping if a branch finishes its work and another starts, however soon.
  for (std::uint32_t outer = part; succeeded && outer != none; outer = map[outer].parent) row.parts[outer].switches = 0;
}

/// Tokens are shared fairly, so a long queue is no fault; a token that nobody gives back is.
void BrainMonitor::note_wait(Slot slot, brain::NodeId node) {
  const BrainMap& map = log_.map_of(slot);
  const std::uint32_t part = map.part_of(node);
  PartRow& row = row_of(slot).parts[part];
  if (row.waiting_since == never || log_.has_passed(3, row.asked_at)) row.waiting_since = log_.now();
  row.asked_at = log_.now();
  const Tick since = std::max(row.waiting_since, token_taken_at_[token_key(map, node)]);
  if (row.started_at != never || !log_.has_passed(starved_seconds, since)) return;
  row.waiting_since = never;
  log_.note_actor({FindingKind::starved}, slot, part,
                  fmt::format("never gets its turn at {}: in {} s of waiting, nobody gave one back", map[part].label,
                              starved_seconds));
}

/// To have no plan now and then is how a `fallback` learns that it must do something else.
void BrainMonitor::note_no_plan(Slot slot, std::uint32_t part, bool met_limit) {
  const std::string& label = log_.map_of(slot)[part].label;
  log_.note_actor({.kind = FindingKind::keeps_failing, .detail = "no_plan", .is_handled = !met_limit}, slot, part,
                  met_limit ? fmt::format("gives up at {}, as its search meets the limit; use fewer steps, or "
                                          "variables that take fewer values",
                                          label)
                            : fmt::format("finds no plan at {}, and none was found in any run", label));
}

void BrainMonitor::check_held_shot(Slot slot, std::uint32_t part) {
  BrainRow& row = row_of(slot);
  PartRow& strike = row.parts[part];
  const Point here = log_.sim.state.body(slot).position;
  if (strike.held_since == never || log_.has_passed(held_pause, strike.held_at) ||
      distance(here, strike.held_place) > held_radius) {
    strike.held_since = log_.now();
    strike.held_place = here;
  }
  strike.held_at = log_.now();
  if (!log_.has_passed(held_seconds, strike.held_since)) return;
  strike.held_since = never;
  const ActorRef ally = log_.actor_ref(row.in_line_of_fire);
  log_.note_actor({.kind = FindingKind::blocked, .detail = "shot"}, slot, part,
                  fmt::format("has held its fire at {} for {} s without moving, as {} is in the line of fire",
                              log_.map_of(slot)[part].label, held_seconds, ally.name),
                  ally);
}

/// To be stopped is how a brain learns of a barrier. It is a fault only while that does not give way.
void BrainMonitor::check_barrier(Slot slot, std::uint32_t part) {
  PartRow& row = row_of(slot).parts[part];
  if (barriers_.has_given_way(row.stop)) row.failures = row.futile = row.stops = 0;
  row.stop = barriers_.stop_of(slot);
  if (row.stops++ == 0) row.stopped_since = log_.now();
  if (row.stops < futile_failures || !log_.has_passed(barred_seconds, row.stopped_since)) return;
  log_.note_actor(
      {.kind = FindingKind::keeps_failing, .detail = "blocked"}, slot, part,
      fmt::format("keeps failing at {}, as `blocked`: {} times in {}, and nothing is done about {}",
                  log_.map_of(slot)[part].label, row.stops, time_text(log_.now() - row.stopped_since, log_.sim.setup),
                  barrier_words(log_.world, row.stop.barrier)));
  row.stops = 0;
}

void BrainMonitor::check_failure(Slot slot, std::uint32_t part) {
  const BrainMap& map = log_.map_of(slot);
  BrainRow& row = row_of(slot);
  const brain::Leaf& leaf = *map.leaf_of(part);
  const std::string_view reason = row.reasons[log_.sim.setup.texts[leaf.name]];
  // Being stuck is a finding of its own, and failing without a target, or anyone to pick, is how a `fallback` tests for
  // one.
  const bool goes_to_a_place = leaf.action != nullptr && leaf.action->goes_to_a_place;
  if (reason.empty() || reason == "stuck" || reason == "nobody" || (reason == "lost" && !goes_to_a_place)) return;
  // A full `pool` is a cap that the scene chose, and skulk's own limits have their monitor.
  if (leaf.action != nullptr && reason == "no_room") return;
  if (leaf.action != nullptr && leaf.action->attacks && reason == "blocked") return check_held_shot(slot, part);
  if (reason == "blocked" && log_.sim.state.routes[slot].barrier != none) check_barrier(slot, part);

  PartRow& failing = row.parts[part];
  if (failing.futile == 0 || row.achieved_at >= failing.futile_since) {
    failing.futile = 0;
    failing.futile_since = log_.now();
  }
  const bool is_futile = ++failing.futile >= futile_failures && log_.has_passed(futile_seconds, failing.futile_since) &&
                         reason != "lost" && reason != "no_point";
  if (++failing.failures != handled_failures && !is_futile) return;
  const std::string words =
      is_futile ? fmt::format("keeps failing at {}, as `{}`: {} times in {}, with nothing else done", map[part].label,
                              reason, failing.futile, time_text(log_.now() - failing.futile_since, log_.sim.setup))
                : fmt::format("keeps failing at {}, as `{}`, and it never worked in any run", map[part].label, reason);
  if (is_futile) failing.futile = 0;
  log_.note_actor({.kind = FindingKind::keeps_failing, .detail = std::string(reason), .is_handled = !is_futile}, slot,
                  part, words);
}

void BrainMonitor::check_choice(Slot slot, std::uint32_t part) {
  const BrainMap& map = log_.map_of(slot);
  const std::uint32_t* memory = memory_of(log_.world, slot);
  std::uint64_t chosen = 0;
  for (std::size_t i = 0; i < map[part].children.size(); ++i) {
    if (map.is_running(map[part].children[i], memory)) chosen |= std::uint64_t{1} << (i % 64);
  }
  PartRow& row = row_of(slot).parts[part];
  if (chosen == 0 || chosen == row.chosen) return;
  const std::uint64_t changed = chosen ^ row.chosen;
  if (row.chosen == 0 || log_.has_passed(flapping_stay, row.chosen_at)) row.switches = 0;
  if (row.switches == 0) row.switching_since = log_.now();
  row.chosen = chosen;
  row.chosen_at = log_.now();
  if (++row.switches <= flapping_switches) return;
  row.switches = 0;
  log_.note_actor({FindingKind::flapping}, slot, part,
                  fmt::format("flaps between {}: {} switches in {}", child_labels(map, part, changed),
                              flapping_switches, time_text(log_.now() - row.switching_since, log_.sim.setup)));
}

void BrainMonitor::check_spent_branch(Slot slot) {
  auto& [part, ended_at] = row_of(slot).spent;
  if (part == none || !log_.has_passed(dead_seconds, ended_at)) return;
  const BrainMap& map = log_.map_of(slot);
  const std::uint32_t* memory = memory_of(log_.world, slot);
  const std::vector<std::uint32_t>& branches = map[map[part].parent].children;
  const auto goes_on = [&](std::uint32_t branch) {
    return last_branches_.contains(map[branch].definition) && map.is_running(branch, memory);
  };
  if (map.is_running(map[part].parent, memory) && std::none_of(branches.begin(), branches.end(), goes_on)) {
    log_.note_actor({FindingKind::dead_brain}, slot, part,
                    fmt::format("will never act again: {} has ended, and another branch keeps the `parallel` from "
                                "starting anew",
                                map[part].label));
  }
  part = none;
}

void BrainMonitor::sample_time() {
  const State& state = log_.sim.state;
  for (const Slot slot : state.living) {
    if (state.identities[slot].life != Life::alive || log_.is_player(slot)) continue;
    const std::uint32_t brain = state.brain_states[slot].brain;
    const BrainMap& map = log_.plan.maps[brain];
    const std::uint32_t* memory = memory_of(log_.world, slot);
    ++brain_samples_[brain];
    if (!last_branches_.empty()) check_spent_branch(slot);
    for (std::uint32_t part = 0; part < map.parts().size(); ++part) {
      if (map.is_running(part, memory)) ++part_samples_[log_.plan.first_part[brain] + part];
    }
  }
}

void BrainMonitor::observe() {
  barriers_.observe();
  const State& state = log_.sim.state;
  for (const Event& event : log_.world.events()) {
    if (event.outcome == Outcome::failure && state.is_alive(event.actor))
      rows_[event.actor].reasons[event.name] = event.detail;
  }
  for (const Failure& failure : failures_) {
    if (state.is_alive(failure.actor)) check_failure(failure.actor.index, failure.part);
  }
  for (const ActorId actor : changed_) {
    const BrainMap& map = log_.map_of(actor.index);
    for (std::uint32_t part = 0; state.is_alive(actor) && part < map.parts().size(); ++part) {
      if (chooses(map, part)) check_choice(actor.index, part);
    }
  }
  failures_.clear();
  changed_.clear();
  // One tick more than `poll_interval`, so that the samples are not in step with the brains' thinking.
  if (log_.now() % (log_.sim.setup.poll_interval + 1) == 1) sample_time();
}

void BrainMonitor::finish() {
  const std::vector<std::uint32_t>& first_part = log_.plan.first_part;
  for (std::size_t brain = 0; brain < brain_samples_.size(); ++brain) {
    for (std::uint32_t part = first_part[brain]; brain_samples_[brain] > 0 && part < first_part[brain + 1]; ++part) {
      log_.stats.parts[part].share.add(100.0 * part_samples_[part] / brain_samples_[brain]);
    }
  }
}

}  // namespace skulk::tools
