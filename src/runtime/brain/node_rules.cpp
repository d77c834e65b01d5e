// A list of condition-action rules.
#include "runtime/brain/brain_builder.hpp"
#include "runtime/brain/interpreter.hpp"

namespace skulk::brain {
namespace {
namespace rules_node {

Space build(BrainBuilder& builder, NodeId id, const NodeDef& def, Space end) {
  const auto first = static_cast<std::uint32_t>(builder.brain.rules.size());
  const auto count = static_cast<std::uint32_t>(def.rules.size());
  builder.brain.rules.resize(first + count);
  for (std::uint32_t i = 0; i < count; ++i) {
    const Space space = end;
    Rule rule{builder.expressions.compile(def.rules[i].condition, ValueType::boolean)};
    rule.then = builder.build_optional(def.rules[i].then, space, end);
    rule.otherwise = builder.build_optional(def.rules[i].otherwise, space, end);
    builder.context.expect(rule.then != none, "a rule without `then` in the brain of", builder.traits.name);
    builder.brain.rules[first + i] = rule;
  }
  builder.store_composite(id, {.child_count = count, .detail = first}, def);
  return end;
}

void run_rule(Interpreter& interpreter, NodeId id, const Rule& rule) {
  // A branch that was running and has ended makes the rule be judged once more, so that no think is lost.
  for (bool again = true; again && !interpreter.is_leaving();) {
    if (!interpreter.is_running(rule.then) && interpreter.puts_off(rule.condition)) return;
    const bool holds = interpreter.judge(id, rule.condition);
    if (holds && interpreter.is_running(rule.then)) {
      again = interpreter.tick(rule.then) != Run::running;
    } else if (const Verdict verdict = holds ? interpreter.admit(rule.then) : Verdict::no; verdict == Verdict::yes) {
      interpreter.interrupt(rule.otherwise);
      interpreter.start(rule.then);
      again = false;
    } else if (verdict == Verdict::undecided && !interpreter.is_running(rule.otherwise)) {
      again = false;
    } else {
      interpreter.interrupt(rule.then);
      again = interpreter.is_running(rule.otherwise);
      if (rule.otherwise != none && interpreter.tick(rule.otherwise) == Run::running) again = false;
    }
  }
}

std::span<const Rule> rules_of(const Brain& brain, const Node& node) {
  return std::span(brain.rules).subspan(node.detail, node.child_count);
}

Run run(Interpreter& interpreter, const Node& node, NodeId id, bool /*fresh*/) {
  for (const Rule& rule : rules_of(interpreter.brain(), node)) run_rule(interpreter, id, rule);
  return Run::running;
}

void interrupt(Interpreter& interpreter, NodeId id) {
  for (const Rule& rule : rules_of(interpreter.brain(), interpreter.brain().nodes[id])) {
    interpreter.interrupt(rule.then);
    interpreter.interrupt(rule.otherwise);
  }
}

}  // namespace rules_node
}  // namespace

constinit const Composite composites::rules{
    .name = "rules",
    .help = "Decisions that are all judged on every think and run side by side. It never ends.",
    .content = Composite::Content::rules,
    .reconsiders = true,
    .never_ends = true,
    .build = rules_node::build,
    .run = rules_node::run,
    .interrupt = rules_node::interrupt,
    .explain_idle = no_explanation,
};

}  // namespace skulk::brain
