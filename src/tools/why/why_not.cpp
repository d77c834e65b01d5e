// The part of Explainer that says what is in the way of a state or node.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <tuple>

#include "tools/common/world_access.hpp"
#include "tools/why/explainer.hpp"
#include "tools/why/expression.hpp"
#include "tools/why/readings.hpp"

namespace skulk::tools {

std::uint32_t Explainer::running_child(std::uint32_t part) const {
  const std::vector<std::uint32_t>& children = map()[part].children;
  const auto found =
      std::find_if(children.begin(), children.end(), [this](std::uint32_t child) { return runs(child); });
  return found != children.end() ? *found : none;
}

std::uint32_t Explainer::outermost_idle(std::uint32_t part) const {
  while (map()[part].parent != none && !runs(map()[part].parent)) part = map()[part].parent;
  return part;
}

std::string Explainer::describe_not(std::uint32_t part) {
  const std::uint32_t outer = outermost_idle(part);
  std::vector<std::uint32_t> chain{part};
  while (chain.back() != outer) chain.push_back(map()[chain.back()].parent);
  const Part& asked = map()[part];
  add(Topic::obstacle, 0, "not " + asked.label, asked.sources[0]);
  if (outer != part)
    add(Topic::obstacle, 1, "it lies in " + map()[outer].label + ", which is not running", map()[outer].sources[0]);
  const std::vector<HistoryEntry> found = obstacles(outer);
  for (const HistoryEntry& obstacle : found) {
    add(Topic::obstacle, outer != part ? 2 : 1,
        obstacle.text + (obstacle.tick + sim_.setup.tick_rate < now_ ? ", at " + moment(obstacle.tick) : ""),
        obstacle.source, obstacle.tick);
  }
  for (auto inner = chain.rbegin() + 1; inner != chain.rend(); ++inner) {
    for (const HistoryEntry& next : failing_conditions(*inner)) {
      add(Topic::obstacle, 1, fmt::format("{} would be refused too: {}", map()[*inner].label, next.text), next.source,
          next.tick);
    }
  }
  const History::PartRecord& record = history_.record(part);
  if (record.ended_at != never) {
    add(Topic::history, 1, fmt::format("it last ran until {}, when it {}", moment(record.ended_at), record.ending), {},
        record.ended_at);
  } else {
    add(Topic::history, 1,
        history_.since() == 0 ? "it has never run" : "it has not run since " + moment(history_.since()));
  }
  describe_choice(part, 1);
  describe_deed(part, 1);
  describe_plan(part, 1);
  return fmt::format("is not {} {}: {}{}", asked.is_state() ? "in" : "running", asked.label,
                     outer != part ? "it lies in " + map()[outer].label + ", and " : "", found[0].text);
}

std::vector<HistoryEntry> Explainer::obstacles(std::uint32_t part) const {
  std::vector<HistoryEntry> found;
  switch (map()[part].role) {
    case Part::Role::state: return state_obstacles(part);
    case Part::Role::enter: return {{now_, "it runs only as its state is entered"}};
    case Part::Role::exit: return {{now_, "it runs only as its state is left"}};
    case Part::Role::then:
    case Part::Role::otherwise: found = rule_obstacles(part); break;
    case Part::Role::child:
      found = map().is_plan(map()[part].parent) ? step_obstacles(part) : sibling_obstacles(part);
      break;
    case Part::Role::stand_in:
      if (sim_.state.world().stand_ins == 0) return {{now_, "the game itself plays that action"}};
      break;
    case Part::Role::pause:
      found.push_back({now_, "it runs only when " + map()[map()[part].parent].label + " has come to a point"});
      break;
    case Part::Role::root:
    case Part::Role::run: break;
  }
  for (HistoryEntry& own : own_obstacles(part)) found.push_back(std::move(own));
  if (!found.empty()) return found;
  const History::PartRecord& record = history_.record(part);
  if (record.ended_at != never)
    return {{record.ended_at, "it " + record.ending + ", and can start again on a later think"}};
  return {{now_, "no think has come to it yet"}};
}

std::vector<HistoryEntry> Explainer::state_obstacles(std::uint32_t part) const {
  const Part& wanted = map()[part];
  const std::uint32_t current = running_child(wanted.parent);
  if (current == none) return {{now_, "its machine has yet to enter a state"}};
  const brain::MachineState& state = map().state_of(current);
  const std::string& from = map()[current].label;
  std::vector<HistoryEntry> found;
  for (const brain::Transition& go : state.go) {
    if (go.to != wanted.index) continue;
    const History::ConditionResult* evaluated = history_.condition_result(go.condition);
    const bool is_fresh =
        evaluated != nullptr && !evaluated->holds &&
        (history_.record(current).starts == 0 || evaluated->tick > history_.record(current).started_at);
    found.push_back(
        {is_fresh ? evaluated->tick : now_,
         is_fresh ? fmt::format("in {}, {}", from, evaluated->text) : "it has not thought since it entered " + from,
         go.origin->source});
  }
  const std::string action = state.run != none ? map()[map().part_of(state.run)].label : "its `do`";
  if (state.next == wanted.index)
    found.push_back(
        {now_, fmt::format("it comes after {}, whose {} has not ended", from, action), map()[current].sources[0]});
  if (state.on_fail == wanted.index)
    found.push_back({now_, fmt::format("it comes when {} fails, in {}", action, from), map()[current].sources[0]});
  if (!found.empty()) return found;

  std::vector<std::string> ways;
  for (const std::uint32_t other : map()[wanted.parent].children) {
    const brain::MachineState& way = map().state_of(other);
    const bool leads =
        way.next == wanted.index || way.on_fail == wanted.index ||
        std::any_of(way.go.begin(), way.go.end(), [&](const brain::Transition& go) { return go.to == wanted.index; });
    if (leads && other != part) ways.push_back(map()[other].names[0]);
  }
  return {{now_,
           fmt::format("no transition leads there from {}, {}", from,
                       ways.empty() ? "or from any other" : fmt::format("only from {}", fmt::join(ways, ", "))),
           map()[current].sources[0]}};
}

std::vector<HistoryEntry> Explainer::rule_obstacles(std::uint32_t part) const {
  const Part& branch = map()[part];
  const brain::Brain& brain = map().brain();
  const brain::NodeId rules = map()[branch.parent].bare;
  const brain::Rule& rule = brain.rules[brain.nodes[rules].detail + branch.index];
  const brain::Source source = brain.origins[rules]->rules[branch.index].source;
  const History::ConditionResult* evaluated = history_.condition_result(rule.condition);
  const bool holds = evaluated == nullptr || evaluated->holds;
  if (branch.role == Part::Role::then) {
    if (holds) return {};
    return {{evaluated->tick, "the rule's " + evaluated->text, source}};
  }
  if (!holds || rule.then == none || history_.record(map().part_of(rule.then)).refusal) return {};
  return {{now_,
           "it is the `else` of a rule whose " + (evaluated != nullptr ? evaluated->text : "`then` has no condition"),
           source}};
}

std::vector<HistoryEntry> Explainer::sibling_obstacles(std::uint32_t part) const {
  const Part& child = map()[part];
  const std::uint32_t rival = running_child(child.parent);
  if (rival == none) return {};
  const Part& other = map()[rival];
  const History::PartRecord& record = history_.record(part);
  const brain::Composite& parent = *map().composite_of(child.parent);
  std::string text = parent.explain_idle({
      .sibling = other.label,
      .sibling_is_earlier = other.index < child.index,
      .is_conditional = map().brain().nodes[child.node].conditional,
      .was_refused = record.refusal && record.refusal->tick == sim_.state.brain_states[slot_].last_think,
      .weight = short_number(record.score.value_or(0)),
      .sibling_weight = short_number(history_.record(rival).score.value_or(0)),
  });
  if (text.empty()) return {};
  // If the children run in parallel, the cause is that this child has ended, and not its sibling.
  if (parent.runs_all_at_once) return {{record.ended_at != never ? record.ended_at : now_, std::move(text)}};
  return {{now_, std::move(text), other.sources[0]}};
}

std::vector<HistoryEntry> Explainer::own_obstacles(std::uint32_t part) const {
  const History::PartRecord& record = history_.record(part);
  const std::uint32_t parent = map()[part].parent;
  const bool refused_in_last_think =
      record.refusal && record.refusal->tick == sim_.state.brain_states[slot_].last_think;
  const std::uint32_t rival = parent != none ? running_child(parent) : none;
  const brain::Composite* composite = parent != none ? map().composite_of(parent) : nullptr;
  // A fallback tries each child once, so an old refusal is still the cause.
  const bool tries_once =
      composite != nullptr && composite->advances == brain::Composite::Advances::on_failure && !composite->reconsiders;
  const bool was_passed = record.refusal && rival != none && tries_once && map()[rival].index > map()[part].index;
  if (!refused_in_last_think && !was_passed) return failing_conditions(part);
  return {*record.refusal};
}

std::vector<HistoryEntry> Explainer::failing_conditions(std::uint32_t part) const {
  const brain::Brain& brain = map().brain();
  const brain::Scope scope = peek_at(world_, slot_, brain.expressions);
  std::vector<HistoryEntry> found;
  for (brain::NodeId node = map()[part].node; node != map()[part].bare; node = brain.nodes[node].children) {
    const brain::Decorator& decorator = brain.decorators[brain.nodes[node].detail];
    const brain::NodeDef& def = *brain.origins[node];
    for (const auto& [key, code, source] : {std::tuple("if", decorator.start_if, def.if_source),
                                            std::tuple("while", decorator.run_while, def.while_source)}) {
      if (code == none || scope.holds(code)) continue;
      found.push_back({now_, fmt::format("its `{}` {}", key, condition_text(world_, scope, code, false)),
                       source.value_or(def.source)});
    }
    const Tick ready_at = decorator.cooldown != none ? memory_[brain.kept_at + brain.nodes[node].kept] : 0;
    if (ready_at > now_)
      found.push_back({now_, fmt::format("its `cooldown` had {} to go", moment(ready_at - now_)),
                       def.cooldown_source.value_or(def.source)});
  }
  return found;
}

}  // namespace skulk::tools
