#include "author/scene/parts/lint.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "author/files/text.hpp"
#include "author/scene/parts/finished_branches.hpp"
#include "author/scene/parts/lint_plans.hpp"
#include "runtime/actions/catalogue.hpp"
#include "runtime/brain/builtins.hpp"
#include "runtime/brain/composite.hpp"

namespace skulk::scene {
namespace {

using brain::NodeDef;
using brain::NodeType;

/// Whether, once started, only its modifiers or an interruption can end it.
bool runs_until_stopped(const NodeDef& node);

bool never_ends(const NodeDef& node) {
  return runs_until_stopped(node) && !node.start_if && !node.run_while && !node.timeout && !node.cooldown &&
         !node.at_most;
}

bool runs_until_stopped(const NodeDef& node) {
  if (node.type == NodeType::wrap) return !node.children.empty() && never_ends(node.children[0]);
  if (const brain::Action* action = actions::action_of(node)) return action->never_ends;
  const brain::Composite* composite = brain::composite_of(node.type);
  return composite != nullptr && composite->never_ends;
}

void lint_children(Report& report, const NodeDef& node, const brain::Composite& composite) {
  using Advances = brain::Composite::Advances;
  const auto warn = [&](const NodeDef& at, std::string message) {
    report.warning(report.document().place_of(at.source), std::move(message));
  };
  const std::vector<NodeDef>& children = node.children;
  for (std::size_t i = 1; i < children.size(); ++i) {
    if (composite.advances == Advances::on_success && runs_until_stopped(children[i - 1])) {
      return warn(children[i], "this never runs, as the node before it never succeeds; `wait` does, after its time");
    }
    if (composite.advances == Advances::on_failure && never_ends(children[i - 1])) {
      return warn(children[i], "this never runs, as the node before it has no condition and never ends");
    }
  }
  const auto has_weight = [](const NodeDef& child) { return child.weight.has_value(); };
  if (composite.weight.required && std::none_of(children.begin(), children.end(), has_weight)) {
    warn(node, fmt::format("no child of this `{}` has a `{}`", composite.name, composite.weight.name));
  }
}

void lint_state(Report& report, const brain::StateDef& state) {
  const auto warn = [&](brain::Source at, std::string message) {
    report.warning(report.document().place_of(at), std::move(message));
  };
  if (!state.next.empty() && !state.run.empty() && never_ends(state.run[0])) {
    warn(state.source, "`next` never comes, as this state's `do` never ends; use `go`, or give it a `timeout`");
  }
  for (const brain::TransitionDef& go : state.go) {
    if (go.to == state.name) warn(go.source, "a `go` to the current state is always ignored");
  }
}

void lint_branches(Report& report, const std::optional<NodeDef>& root) {
  for (const FinishedBranch& finished : root ? finished_branches(*root) : std::vector<FinishedBranch>()) {
    report.warning(
        report.document().place_of(finished.branch->source),
        fmt::format("once this branch has succeeded it does not run again{}, as the branch on line {} keeps "
                    "the `parallel` from ending; give it `repeat: forever`, or end it with `idle`",
                    finished.is_fatal ? " and the actor stands for good" : "", finished.endless->source.line));
  }
}

/// Calls `visit` with every part of every expression of the brains and spawners, and with where its node is.
template <class Visit>
void each_expression(const SceneDef& scene, const Visit& visit) {
  const auto walk = [&visit](const auto& self, const brain::Expr& expr, brain::Source source) -> void {
    visit(expr, source);
    for (const brain::Expr& operand : expr.operands) self(self, operand, source);
  };
  const auto walk_any = [&walk](const std::optional<brain::Expr>& expr, brain::Source source) {
    if (expr) walk(walk, *expr, source);
  };
  each_node(scene, [&](const NodeDef& node) {
    for (const auto* modifier : {&node.start_if, &node.run_while, &node.cooldown, &node.at_most, &node.timeout,
                                 &node.repeat, &node.weight, &node.goal})
      walk_any(*modifier, node.source);
    for (const brain::Binding& argument : node.arguments) {
      walk(walk, argument.value, node.source);
      walk_any(argument.target, node.source);
    }
    for (const brain::Binding& given : node.gives) walk(walk, given.value, node.source);
    for (const brain::RuleDef& rule : node.rules) walk_any(rule.condition, rule.source);
    for (const brain::TransitionDef& go : node.go) walk_any(go.condition, go.source);
    for (const brain::StateDef& state : node.states) {
      for (const brain::TransitionDef& go : state.go) walk_any(go.condition, go.source);
    }
  });
  for (const SpawnerDef& spawner : scene.spawners) walk_any(spawner.run_while, spawner.source);
}

/// As in `it.state == 'flee'`, which can be checked only once all brains are known.
void lint_states_of_others(Report& report, const SceneDef& scene) {
  NameSet states;
  each_node(scene, [&states](const NodeDef& node) {
    for (const brain::StateDef& state : node.states) states.insert(state.name);
  });
  each_expression(scene, [&](const brain::Expr& expr, brain::Source source) {
    if (!brain::is_builtin(expr, brain::Op::equal) && !brain::is_builtin(expr, brain::Op::unequal)) return;
    const brain::Expr& subject = expr.operands[0];
    const brain::Expr& name = expr.operands[1];
    if (subject.form != brain::Expr::Form::builtin || subject.text != ".state") return;
    if (name.form != brain::Expr::Form::literal || name.text.empty() || states.contains(name.text)) return;
    report.unknown(report.document().place_of(source), "no brain has the state " + in_quotes(name.text), name.text,
                   Words(states.begin(), states.end()), Severity::warning);
  });
}

/// The game may send or receive any signal. So warn only if a signal that is never sent is spelled almost like one that
/// is never awaited.
void lint_signals(Report& report, const SceneDef& scene) {
  const ByName<brain::Source> awaited = signals_awaited(scene);
  NameSet sent;
  for (const KindDef& kind : scene.kinds) {
    for (const StrikeDef& strike : kind.traits.strikes) {
      if (!strike.signal.empty()) sent.insert(strike.signal);
    }
  }
  each_node(scene, [&](const NodeDef& node) {
    const brain::Expr* signal = actions::argument_of(node, brain::ParamType::signal);
    if (signal == nullptr) return;
    sent.insert(signal->text);
    if (signal->text == "hurt") {
      report.warning(report.document().place_of(node.source),
                     "sending `hurt` takes no health, and only makes `got(hurt)` hold; a `strike` does damage");
    }
  });
  Words never_awaited{"hurt"};
  std::copy_if(sent.begin(), sent.end(), std::back_inserter(never_awaited),
               [&](const std::string& name) { return !awaited.contains(name); });
  for (const auto& [name, source] : awaited) {
    if (sent.contains(name) || name == "hurt") continue;
    const Place place = report.document().place_of(source);
    if (!report.spend(place, never_awaited.size())) return;
    // `hunt` and `hurl` are real words, and not typos of `hurt`.
    const std::string_view near = nearest_name(name, never_awaited);
    if (near.empty() || (near == "hurt" && !std::is_permutation(name.begin(), name.end(), near.begin(), near.end())))
      continue;
    report.warning(place, "nothing in the scene sends the signal " + in_quotes(name), near);
  }
}

}  // namespace

ByName<brain::Source> signals_awaited(const SceneDef& scene) {
  ByName<brain::Source> awaited;
  each_expression(scene, [&awaited](const brain::Expr& expr, brain::Source source) {
    if (brain::is_builtin(expr, brain::Op::got)) awaited.emplace(expr.operands[0].text, source);
  });
  return awaited;
}

void lint_brains(Report& report, const Draft& draft) {
  each_node(draft.def, [&](const NodeDef& node) {
    if (const brain::Composite* composite = brain::composite_of(node.type)) lint_children(report, node, *composite);
    for (const brain::StateDef& state : node.states) lint_state(report, state);
    if (node.type == NodeType::action && !node.children.empty() && never_ends(node.children[0])) {
      report.warning(report.document().place_of(node.children[0].source),
                     "this never ends, so the actor stays at its first point; `wait` ends after its time");
    }
  });
  for (const KindDef& kind : draft.def.kinds) lint_branches(report, kind.brain);
  for (const ActorDef& actor : draft.def.actors) lint_branches(report, actor.brain);
  lint_signals(report, draft.def);
  lint_plans(report, draft.def);
  lint_states_of_others(report, draft.def);
}

}  // namespace skulk::scene
