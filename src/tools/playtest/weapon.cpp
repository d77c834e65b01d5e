#include "tools/playtest/weapon.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <string>

#include "runtime/actions/catalogue.hpp"

namespace skulk::tools {
namespace {

bool reads_key(const brain::Expr& expr) {
  if (expr.form == brain::Expr::Form::builtin && expr.text == "got")
    return !expr.operands.empty() && expr.operands[0].text == action_key;
  return std::ranges::any_of(expr.operands, reads_key);
}

bool depends_on_key(const std::optional<brain::Expr>& condition) { return condition && reads_key(*condition); }

/// The states that the key leads to, and those that follow them by `next`.
std::set<std::string> keyed_states(const brain::NodeDef& machine) {
  std::set<std::string> names;
  const auto add = [&](const std::vector<brain::TransitionDef>& transitions) {
    for (const brain::TransitionDef& transition : transitions) {
      std::uint32_t state = depends_on_key(transition.condition) ? index_by_name(machine.states, transition.to) : none;
      while (state != none && names.insert(machine.states[state].name).second)
        state = index_by_name(machine.states, machine.states[state].next);
    }
  };
  add(machine.go);
  for (const brain::StateDef& state : machine.states) add(state.go);
  return names;
}

/// Adds the attacks that wait for the key. `is_keyed` if the node itself does, by what is around it.
void find_keyed_attacks(const Kind& kind, const brain::NodeDef& node, bool is_keyed, Weapon& weapon) {
  is_keyed = is_keyed || depends_on_key(node.start_if) || depends_on_key(node.run_while) || depends_on_key(node.weight);
  if (is_keyed && node.type == brain::NodeType::action) {
    const brain::Expr* strike = actions::argument_of(node, brain::ParamType::strike);
    if (strike != nullptr) weapon.strikes.push_back(index_by_name(kind.strikes, strike->text));
    if (strike != nullptr || node.what == "damage") weapon.use = Weapon::Use::key_signal;
  }
  const auto look_in = [&](const std::vector<brain::NodeDef>& nodes, bool are_keyed) {
    for (const brain::NodeDef& each : nodes) {
      find_keyed_attacks(kind, each, are_keyed, weapon);
      // What follows a wait for the key waits for it too.
      are_keyed = are_keyed || std::ranges::any_of(each.arguments, reads_key, &brain::Binding::value);
    }
  };
  look_in(node.children, is_keyed);
  for (const brain::RuleDef& rule : node.rules) {
    look_in(rule.then, is_keyed || depends_on_key(rule.condition));
    look_in(rule.otherwise, is_keyed);
  }
  const std::set<std::string> states = keyed_states(node);
  for (const brain::StateDef& state : node.states) {
    look_in(state.enter, is_keyed || states.contains(state.name));
    look_in(state.run, is_keyed || states.contains(state.name));
  }
}

}  // namespace

Weapon weapon_of(const PackData& data, const BrainMap& map) {
  const Kind& kind = data.setup.kinds[map.brain().kind];
  Weapon weapon;
  if (!map.parts().empty()) find_keyed_attacks(kind, *map[0].definition, false, weapon);
  std::ranges::sort(weapon.strikes);
  weapon.strikes.erase(std::unique(weapon.strikes.begin(), weapon.strikes.end()), weapon.strikes.end());
  if (weapon.use == Weapon::Use::key_signal || kind.strikes.empty()) return weapon;
  weapon.use = Weapon::Use::host_call;
  for (std::uint32_t strike = 0; strike < kind.strikes.size(); ++strike) weapon.strikes.push_back(strike);
  return weapon;
}

}  // namespace skulk::tools
