#include "tools/why/readings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>

#include "author/scene/words.hpp"
#include "runtime/brain/queries.hpp"
#include "tools/common/json.hpp"
#include "tools/why/expression.hpp"
#include "tools/why/values.hpp"

namespace skulk::tools {
namespace {

constexpr std::size_t most_named_of_set = 3;

std::string value_text(const World& world, const brain::Scope& scope, brain::CodeId code) {
  switch (scope.expressions.codes[code].type) {
    case ValueType::number: return std::isinf(scope.number(code)) ? "infinite" : short_number(scope.number(code));
    case ValueType::boolean: return scope.holds(code) ? "true" : "false";
    case ValueType::text: return fmt::format("'{}'", scope.setup.texts.value(scope.text(code), scope.state.texts));
    case ValueType::actor: return actor_text(world, scope.actor(code));
    case ValueType::point:
      return scope.place(code).known ? point_text(scope.place(code).point, scope.setup.flat) : "not set";
    case ValueType::points: break;
  }
  return fmt::format("{} points", scope.point_count(code));
}

/// The nearest of those whom a `count` or `any` found, or who broke an `all`, as "for a and b". Else empty.
std::string deciders_text(const World& world, const brain::Scope& scope, const brain::Code& step) {
  if (step.builtin == nullptr || !step.builtin->ranges_over_set()) return {};
  const bool wanted = step.builtin->name != "all";
  std::vector<std::pair<float, Slot>> found;
  scope.queries.each_in_set(scope, std::bit_cast<ActorSet>(step.a), scope.number(step.b), [&](Slot other, float away) {
    const brain::Place it = scope.place_of(scope.state.id(other));
    if (scope.about(it).holds(step.c) == wanted) found.emplace_back(away, other);
  });
  if (found.empty()) return {};
  std::ranges::sort(found);
  std::vector<std::string> names;
  for (const auto& [away, other] : std::span(found).first(std::min(found.size(), most_named_of_set)))
    names.push_back(actor_text(world, scope.state.id(other)));
  if (found.size() > names.size()) names.push_back(fmt::format("{} more", found.size() - names.size()));
  return "for " + scene::listed({names.begin(), names.end()}, "and");
}

/// Whether the values of its operands say more than its own.
bool shows_operands(const brain::Code& step) {
  using brain::Op;
  if (const brain::Builtin* builtin = step.builtin) {
    const bool is_arithmetic = builtin->is_operator() && !builtin->is_member() && builtin->name != "[]";
    return is_arithmetic || builtin->calculate != nullptr || step.op == Op::random;
  }
  return step.op == Op::same_text || step.op == Op::same_actor || step.op == Op::same_place ||
         step.op == Op::coordinates;
}

bool reads_the_world(const brain::Code& step) {
  using brain::Op;
  if (step.builtin != nullptr) return step.builtin->name != "nobody";
  return step.op == Op::variable || step.op == Op::global || step.op == Op::squad || step.op == Op::member ||
         step.op == Op::entry || step.op == Op::global_entry;
}

void collect_values(const World& world, const brain::Scope& scope, brain::CodeId code,
                    std::vector<std::string>& values) {
  using brain::Op;
  const brain::Code& step = scope.expressions.codes[code];
  const brain::Expr* origin = scope.expressions.origins[code];
  std::string value;
  if (step.op == Op::in_state) {
    value = fmt::format("state was '{}'", scope.setup.texts[brain::innermost_state(scope.brain(), scope.memory())]);
  } else if (step.op == Op::choose) {
    collect_values(world, scope, step.a, values);
    collect_values(world, scope, scope.holds(step.a) ? step.b : step.c, values);
  } else if (shows_operands(step)) {
    for (const brain::CodeId operand : {step.a, step.b, step.c}) {
      if (operand != none) collect_values(world, scope, operand, values);
    }
  } else if (reads_the_world(step) && origin != nullptr) {
    value = expression_text(*origin, scope.setup.flat) + " was " + value_text(world, scope, code);
    if (const std::string deciders = deciders_text(world, scope, step); !deciders.empty()) value += " " + deciders;
  }
  if (!value.empty() && std::find(values.begin(), values.end(), value) == values.end()) values.push_back(value);
}

}  // namespace

std::string code_text(const brain::Scope& scope, brain::CodeId code) {
  const brain::Expr* origin = scope.expressions.origins[code];
  return "`" + (origin != nullptr ? expression_text(*origin, scope.setup.flat) : "it") + "`";
}

std::string readings_text(const World& world, const brain::Scope& scope, brain::CodeId code) {
  const brain::Code& step = scope.expressions.codes[code];
  std::vector<std::string> values;
  if (shows_operands(step) || !reads_the_world(step)) {
    collect_values(world, scope, code, values);
  } else if (step.op == brain::Op::threatened) {
    if (std::string threat = threat_text(world, scope.slot); !threat.empty()) values.push_back(std::move(threat));
  } else if (std::string deciders = deciders_text(world, scope, step); !deciders.empty()) {
    values.push_back(std::move(deciders));
  }
  return values.empty() ? "" : fmt::format(" ({})", fmt::join(values, ", "));
}

std::string condition_text(const World& world, const brain::Scope& scope, brain::CodeId code, bool holds) {
  const bool saw = scope.expressions.codes[code].op == brain::Op::sees && holds;
  const std::string readings =
      saw ? fmt::format(" (it saw {}, {} m away)", actor_text(world, scope.perception().target),
                        short_number(scope.distance_to_target(), 1))
          : readings_text(world, scope, code);
  return fmt::format("{} {}{}", code_text(scope, code), holds ? "held" : "did not hold", readings);
}

}  // namespace skulk::tools
