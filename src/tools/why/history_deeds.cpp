// The part of History that follows held shots, spawns, what a director sets, and plans.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>
#include <utility>

#include "runtime/state/obstacles.hpp"
#include "runtime/state/stats.hpp"
#include "tools/common/json.hpp"
#include "tools/common/level_words.hpp"
#include "tools/common/world_access.hpp"
#include "tools/why/expression.hpp"
#include "tools/why/history.hpp"
#include "tools/why/readings.hpp"
#include "tools/why/refusals.hpp"

namespace skulk::tools {
namespace {

/// In the tick that is under way.
std::vector<PendingSpawn> spawns_asked_for(const Simulation& sim, ActorId actor) {
  std::vector<PendingSpawn> rows;
  const auto take = [&](const Outbox& outbox) {
    for (const PendingSpawn& row : outbox.spawns) {
      if (row.by == actor) rows.push_back(row);
    }
  };
  std::ranges::for_each(sim.outboxes(), take);
  take(sim.own_outbox);
  return rows;
}

/// For the rows of one action.
std::string spawns_text(const Simulation& sim, std::span<const PendingSpawn> rows) {
  std::vector<std::string> shares;
  for (const PendingSpawn& row : rows)
    shares.push_back(fmt::format("{} {}", row.count, sim.setup.kinds[row.kind].name));
  const PendingSpawn& first = rows.front();
  return fmt::format("spawned {} {} {}{}", fmt::join(shares, " and "),
                     first.scatter > 0 ? "within " + short_number(first.scatter, 1) + " m of" : "at",
                     point_text(first.at, sim.setup.flat),
                     first.squad != none ? ", for the squad " + sim.data.scene.squads[first.squad].name : "");
}

std::string assignment_text(const brain::NodeDef& def, bool flat) {
  std::vector<std::string> names;
  names.reserve(def.arguments.size());
  for (const brain::Binding& each : def.arguments)
    names.push_back(each.target ? expression_text(*each.target, flat) : each.name);
  return fmt::format("changed `{}`", fmt::join(names, "`, `"));
}

}  // namespace

void History::add_deed(std::uint32_t part, std::string text) {
  Deed deed{now_, std::move(text)};
  for (std::uint32_t link = part; link != none; link = (*map_)[link].parent)
    deed.causes.insert(deed.causes.begin(), records_[link].causes.begin(), records_[link].causes.end());
  records_[part].deed = std::move(deed);
}

void History::note_spawn(const brain::Scope& scope, std::uint32_t part, bool has_failed) {
  const Simulation& sim = simulation_of(*world_);
  const std::vector<PendingSpawn> all = spawns_asked_for(sim, actor_);
  const std::span<const PendingSpawn> own = std::span(all).subspan(std::min(spawns_before_, all.size()));
  std::string text = own.empty() ? "made nobody" : spawns_text(sim, own);
  if (has_failed) {
    records_[part].failure = spawn_refusal(scope, *map_->leaf_of(part));
    text += (own.empty() ? ": " : ", and no more: ") + records_[part].failure;
  }
  add_deed(part, std::move(text));
}

void History::note_deed(const brain::Scope& scope, const brain::TraceEvent& event, std::uint32_t part) {
  using Type = brain::TraceEvent::Type;
  const brain::Action* action = map_->leaf_of(part)->action;
  if (action == nullptr) return;
  PartRecord& record = records_[part];
  if (event.type == Type::considered && event.candidacy == brain::Candidacy::in_the_line_of_fire) {
    record.failure = actor_text(*world_, scope.it->actor) + " was in the line of fire";
    record.deed = Deed{now_, "held its fire: " + record.failure};
  } else if (event.type == Type::started) {
    if (action->attacks) record.deed.reset();
    if (action->spawns) spawns_before_ = spawns_asked_for(simulation_of(*world_), actor_).size();
  } else if (action->spawns && (event.type == Type::succeeded || event.type == Type::failed)) {
    note_spawn(scope, part, event.type == Type::failed);
  } else if (event.type == Type::failed && map_->leaf_of(part)->uses_body && !action->attacks) {
    const std::uint32_t barrier = barrier_of(scope.state, scope.slot);
    if (barrier != none && scope.state.order(scope.slot).status == Order::State::blocked)
      record.failure = barrier_words(*world_, barrier) + " was in its way";
  } else if (action->assigns && event.type == Type::succeeded && is_bodiless(scope.state, scope.setup, scope.slot)) {
    add_deed(part, assignment_text(*map_->brain().origins[event.node], scope.setup.flat));
  }
}

PlanRecord& History::plan_of(std::uint32_t part) {
  std::optional<PlanRecord>& plan = records_[part].plan;
  return plan ? *plan : plan.emplace();
}

void History::note_plan(const brain::Scope& scope, const brain::TraceEvent& event, std::uint32_t part) {
  using Type = brain::TraceEvent::Type;
  const Part& node = (*map_)[part];
  if (node.node == event.node && map_->is_plan(node.parent)) note_plan_step(scope, event, part);
  if (node.bare != event.node || !map_->is_plan(part)) return;
  PlanRecord& plan = plan_of(part);
  if (event.type == Type::started) {
    plan.note_start();
  } else if (event.type == Type::no_plan) {
    plan.note_no_plan(now_, event.index != 0);
  } else if (event.type == Type::unmet) {
    plan.note_unmet(*world_, scope, *map_->brain().origins[event.node], none, event.code);
  } else if (event.type == Type::judged && event.value == 0 && plan.has_run_out()) {
    plan.note_setback("its steps were done, but the goal's " + condition_results_[event.code].text);
  }
}

void History::note_plan_step(const brain::Scope& scope, const brain::TraceEvent& event, std::uint32_t part) {
  using Type = brain::TraceEvent::Type;
  const Part& step = (*map_)[part];
  PartRecord& record = records_[part];
  PlanRecord& plan = plan_of(step.parent);
  const bool is_next = plan.next_step() == step.index;
  if (event.type == Type::planned) {
    plan.note_planned(now_, step.index, event);
  } else if (event.type == Type::unmet && step.node != step.bare) {
    plan.note_unmet(*world_, scope, *map_->brain().origins[(*map_)[step.parent].bare], step.index, event.code);
  } else if (event.type == Type::resting) {
    plan.note_unusable(
        now_, step.index,
        fmt::format("had {}, and was resting for {} s more", record.failure_text(), short_number(event.value)));
  } else if (event.type == Type::cooling) {
    plan.note_unusable(now_, step.index, fmt::format("had {} s of its `cooldown` to go", short_number(event.value)));
  } else if (event.type == Type::scored && event.value == infinity) {
    plan.note_unusable(now_, step.index, "had an infinite `cost`" + readings_text(*world_, scope, event.code));
  }
  const bool is_refused =
      event.type == Type::no_token || event.type == Type::cooling || (event.type == Type::judged && event.value == 0);
  if (!is_next) return;
  if (event.type == Type::started) {
    plan.note_step_start();
  } else if (event.type == Type::succeeded) {
    plan.note_step_success();
  } else if (event.type == Type::failed || event.type == Type::interrupted) {
    plan.note_setback(step_name(step) + " " + record.ending);
  } else if (is_refused && record.refusal && !map_->is_running(part, scope.memory())) {
    plan.note_setback(step_name(step) + " could not start: " + record.refusal->text);
  }
}

}  // namespace skulk::tools
