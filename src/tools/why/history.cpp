#include "tools/why/history.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "tools/common/json.hpp"
#include "tools/common/world_access.hpp"
#include "tools/why/readings.hpp"
#include "tools/why/refusals.hpp"

namespace skulk::tools {
namespace {

constexpr const char* was_interrupted = "was interrupted";
constexpr const char* left_with_machine = "was left with its machine";

}  // namespace

void History::attach(const World& world) {
  world_ = &world;
  const Simulation& sim = simulation_of(world);
  set_tracer(world, this);
  since_ = now_ = sim.state.now();
  follow(sim);
}

void History::detach(const World& world) { set_tracer(world, nullptr); }

void History::follow(const Simulation& sim) {
  const bool went_back = sim.state.now() < now_;
  now_ = sim.state.now();
  // The pack that has removed an actor may know neither its name nor its brain.
  if (sim.state.life(actor_) == Life::free || (map_ && !went_back && !sim.state.exists(actor_))) return;
  const std::uint32_t index = sim.state.brain_states[actor_.index].brain;
  if (map_ && &map_->brain() == &sim.data.brains[index] && !went_back) return;
  if (map_) since_ = now_;
  pack_ = sim.pack;
  map_.emplace(sim.data, index);
  name_ = name_of(sim, actor_);
  records_.assign(map_->parts().size(), {});
  condition_results_.clear();
  events_ = {};
}

std::vector<std::uint32_t> History::last_parts() const {
  std::vector<std::uint32_t> parts;
  if (records_.empty() || records_[0].ended_at == never) return parts;
  const Tick end = records_[0].ended_at;
  for (std::uint32_t part = 0; part < records_.size(); ++part) {
    const PartRecord& record = records_[part];
    const std::uint32_t parent = (*map_)[part].parent;
    if (record.ended_at != end || (parent != none && std::ranges::count(parts, parent) == 0)) continue;
    if (record.started_at == end || record.ending == was_interrupted || record.ending == left_with_machine)
      parts.push_back(part);
  }
  return parts;
}

const History::ConditionResult* History::condition_result(brain::CodeId code) const {
  const auto found = condition_results_.find(code);
  return found != condition_results_.end() ? &found->second : nullptr;
}

void History::on_event(const brain::Scope& scope, const brain::Brain& /*brain*/, const brain::TraceEvent& event) {
  using Type = brain::TraceEvent::Type;
  if (scope.state.id(scope.slot) != actor_) return;
  follow(simulation_of(*world_));
  if (!map_ || event.type == Type::began) return;
  const std::uint32_t part = map_->part_of(event.node);
  const bool is_outermost = (*map_)[part].node == event.node;
  const brain::NodeDef& def = *map_->brain().origins[event.node];
  const auto refuse = [&](std::string text, std::optional<brain::Source> modifier = {}) {
    records_[part].refusal = HistoryEntry{now_, std::move(text), modifier.value_or(def.source)};
    records_[part].lacks_token = event.type == Type::no_token;
  };
  if ((*map_)[part].bare == event.node && map_->makes_choice(part)) note_choice(scope, event, part);
  if ((*map_)[part].bare == event.node && map_->leaf_of(part) != nullptr) note_deed(scope, event, part);
  switch (event.type) {
    case Type::started:
      if (is_outermost) note_start(part, now_);
      break;
    case Type::succeeded:
    case Type::interrupted:
      if (is_outermost) note_end(part, now_, event.type == Type::succeeded ? "succeeded" : was_interrupted);
      break;
    case Type::failed:
      if (is_outermost) note_failure(part);
      break;
    case Type::timed_out: note_end(part, now_, "ran into its `timeout`"); break;
    case Type::judged: note_condition(scope, event, part); break;
    case Type::cooling:
      refuse(fmt::format("its `cooldown` had {} s to go", short_number(event.value)), def.cooldown_source);
      break;
    case Type::no_token: refuse(token_refusal(*world_, scope, event.node), def.at_most_source); break;
    case Type::resting:
      refuse(fmt::format("it had {}, and was resting for {} s more", records_[part].failure_text(),
                         short_number(event.value)));
      break;
    case Type::scored: records_[part].score = event.value; break;
    case Type::entered: note_entry(event, now_); break;
    case Type::considered:
    case Type::planned:
    case Type::no_plan:
    case Type::unmet:
    case Type::began: break;
  }
  note_plan(scope, event, part);
}

void History::note_failure(std::uint32_t part) {
  PartRecord& record = records_[part];
  for (const std::uint32_t child : (*map_)[part].children) {
    if (!record.plan && records_[child].ended_at == now_ && !records_[child].failure.empty())
      record.failure = records_[child].failure;
  }
  if (record.plan && record.plan->tick() == now_ && record.plan->steps().empty())
    record.failure = "there was no plan: " + record.plan->obstacles(*map_, part).back().text;
  note_end(part, now_, record.failure_text());
}

void History::note_condition(const brain::Scope& scope, const brain::TraceEvent& event, std::uint32_t part) {
  const bool holds = event.value != 0;
  const ConditionResult& evaluated =
      condition_results_[event.code] = {now_, holds, condition_text(*world_, scope, event.code, holds)};
  const brain::Brain& brain = map_->brain();
  const brain::Node& node = brain.nodes[event.node];
  if (holds || node.type != brain::Node::Type::decorator) return;
  const brain::NodeDef& def = *brain.origins[event.node];
  const bool is_while = brain.decorators[node.detail].run_while == event.code;
  const std::string text = (is_while ? "its `while` " : "its `if` ") + evaluated.text;
  if (map_->is_running(part, scope.memory())) note_end(part, now_, "ended because " + text);
  records_[part].refusal = HistoryEntry{now_, text, (is_while ? def.while_source : def.if_source).value_or(def.source)};
  records_[part].lacks_token = false;
}

void History::note_choice(const brain::Scope& scope, const brain::TraceEvent& event, std::uint32_t part) {
  using Type = brain::TraceEvent::Type;
  PartRecord& record = records_[part];
  if (event.type == Type::started) record.is_yet_to_choose = true;
  if (event.type != Type::considered && event.type != Type::failed) return;
  const bool is_retry = event.type == Type::considered && (!record.choice || record.choice->tick() != now_);
  if (std::exchange(record.is_yet_to_choose, false) || is_retry)
    record.choice.emplace(now_, index_by_name((*map_)[part].definition->arguments, "lowest") != none);
  if (event.type == Type::considered && record.choice)
    record.choice->consider(*world_, scope, event.candidacy, event.code, event.value);
}

void History::add_cause(std::uint32_t part, brain::CodeId code, const std::string& prefix, brain::Source source) {
  if (const ConditionResult* evaluated = condition_result(code))
    records_[part].causes.push_back({evaluated->tick, prefix + evaluated->text, source});
}

void History::note_start(std::uint32_t part, Tick now) {
  PartRecord& record = records_[part];
  ++record.starts;
  record.started_at = now;
  record.ended_at = never;
  record.causes.clear();
  record.refusal.reset();
  record.failure.clear();
  const Part& started = (*map_)[part];
  if (started.is_state()) return;
  const brain::Brain& brain = map_->brain();
  if (started.role == Part::Role::then || started.role == Part::Role::otherwise) {
    const brain::NodeId rules = (*map_)[started.parent].bare;
    add_cause(part, brain.rules[brain.nodes[rules].detail + started.index].condition, "the rule's ",
              brain.origins[rules]->rules[started.index].source);
  }
  for (brain::NodeId node = started.node; node != started.bare; node = brain.nodes[node].children) {
    const brain::Decorator& decorator = brain.decorators[brain.nodes[node].detail];
    const brain::NodeDef& def = *brain.origins[node];
    add_cause(part, decorator.start_if, "", def.if_source.value_or(def.source));
    add_cause(part, decorator.run_while, "", def.while_source.value_or(def.source));
  }
  if (started.role == Part::Role::child) {
    if (const auto explain_start = map_->composite_of(started.parent)->explain_start)
      record.causes.push_back({now, explain_start(short_number(record.score.value_or(0)))});
  }
  add_earlier_refusals(part, now);
}

/// A lower branch, or an `else`, runs because of what kept those before it from running.
void History::add_earlier_refusals(std::uint32_t part, Tick now) {
  const Part& started = (*map_)[part];
  const bool is_else = started.role == Part::Role::otherwise;
  if (!is_else && started.role != Part::Role::child) return;
  if (!is_else && map_->composite_of(started.parent)->advances != brain::Composite::Advances::on_failure) return;
  for (const std::uint32_t rival : (*map_)[started.parent].children) {
    if (rival == part) break;
    const PartRecord& record = records_[rival];
    const Part& other = (*map_)[rival];
    if (is_else && other.index != started.index) continue;
    if (record.refusal && record.refusal->tick == now) {
      records_[part].causes.push_back(
          {now, fmt::format("{} could not run: {}", other.label, record.refusal->text), record.refusal->source});
    } else if (record.ended_at == now && !is_else) {
      records_[part].causes.push_back({now, other.label + " " + record.ending, other.sources[0]});
    }
  }
}

void History::note_end(std::uint32_t part, Tick now, std::string ending) {
  // The first ending is the one that says why.
  if (records_[part].ended_at != never) return;
  records_[part].ended_at = now;
  records_[part].ending = std::move(ending);
  if (map_->composite_of(part) != &brain::composites::machine) return;
  for (const std::uint32_t state : (*map_)[part].children) {
    if (records_[state].starts > 0) note_end(state, now, left_with_machine);
  }
}

void History::note_entry(const brain::TraceEvent& event, Tick now) {
  const std::uint32_t part = map_->state_part(event.node, event.index);
  const std::uint32_t machine = (*map_)[part].parent;
  const brain::Brain& brain = map_->brain();
  const brain::Machine& built = brain.machines[brain.nodes[event.node].detail];
  const Simulation& sim = simulation_of(*world_);
  const brain::MachineState* old =
      brain::state_of(brain, sim.state.memory.data() + sim.state.brain_states[actor_.index].memory, built);
  // After a reload a machine starts in the state that it was in, and may leave that at once.
  const bool may_start_here = event.code == none && (event.index == built.start || old == &built.states[event.index]);
  const bool is_fresh = old == nullptr || (records_[machine].started_at == now && may_start_here);
  const std::uint32_t from =
      is_fresh ? none : map_->state_part(event.node, static_cast<std::uint32_t>(old - built.states.data()));
  if (from != none) note_end(from, now, "was left for " + (*map_)[part].names[0]);
  note_start(part, now);
  if (from == none) {
    records_[part].causes.push_back(
        {now, event.index == built.start ? "the machine starts there" : "the machine resumed there"});
    return;
  }
  const std::string coming = ", in " + (*map_)[from].label;
  for (const brain::Transition& go : old->go) {
    if (go.to != event.index || go.condition != event.code) continue;
    const ConditionResult* evaluated = condition_result(go.condition);
    records_[part].causes.push_back(
        {now, (evaluated != nullptr ? evaluated->text : "a `go` without `if` leads here") + coming, go.origin->source});
    return;
  }
  const bool failed =
      old->on_fail == event.index && old->run != none && records_[map_->part_of(old->run)].ending != "succeeded";
  const std::string ended = old->run != none ? (*map_)[map_->part_of(old->run)].label : "nothing";
  records_[part].causes.push_back({now,
                                   fmt::format("{} had {}{}, whose `{}` leads here", ended, failed ? "failed" : "ended",
                                               coming, failed ? "on_fail" : "next"),
                                   (*map_)[from].sources[0]});
}

void History::observe(const World& world) {
  follow(simulation_of(world));
  events_.observe(world, actor_);
}

Result<History> read_history(Replay& replay, ActorId actor, std::uint32_t tick, std::uint32_t look_back,
                             const std::function<void(double)>& progress) {
  // Puts the previous tracer back, also when `progress` throws.
  struct RestoreTracer {
    const World& world;
    brain::Tracer* own;
    ~RestoreTracer() { set_tracer(world, own); }
  };
  if (tick < replay.first_tick() || tick > replay.last_tick()) return replay.seek(tick).error();
  const RestoreTracer restore{replay.world(), set_tracer(replay.world(), nullptr)};
  const std::uint32_t start = tick - std::min(look_back, tick - replay.first_tick());
  if (const Status sought = replay.seek(start); !sought) return sought.error();
  History history(actor);
  history.attach(replay.world());
  while (replay.tick() < tick) {
    if (const Status stepped = replay.step(); !stepped) return stepped.error();
    history.observe(replay.world());
    if (progress) progress(static_cast<double>(replay.tick() - start) / (tick - start));
  }
  return history;
}

}  // namespace skulk::tools
