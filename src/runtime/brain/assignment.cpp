#include "runtime/brain/assignment.hpp"

#include <array>
#include <bit>

#include "runtime/state/relations.hpp"

namespace skulk::brain {
namespace {

/// `fill(blackboard, offset)` writes the value.
template <class Fill>
void write_variable(const Context& context, const Code& target, Fill fill) {
  if (target.op == Op::variable) return fill(context.blackboard(), target.a);
  SKULK_ASSERT(target.op == Op::global);
  std::array<std::uint32_t, 1 + 3 * limits::points> words;
  fill(Blackboard(words.data()), 0);
  const std::uint32_t count = Variable::words_for(target.type, target.type == ValueType::points ? words[0] : 0);
  for (std::uint32_t i = 0; i < count; ++i) context.outbox().global_writes.push_back({target.a + i, words[i]});
}

bool is_entry(const Code& target) { return target.op == Op::entry || target.op == Op::global_entry; }

void write_entry(const Context& context, const Code& target, float value, bool adds) {
  const ActorId other = context.scope().actor(target.b);
  if (target.op == Op::entry) return set_relation(context.own(), context.outbox(), target.a, other, value, adds);
  context.request(
      {.type = Request::Type::world_relation, .adds = adds, .other = other, .word = target.a, .amount = value});
}

}  // namespace

void assign(const Context& context, CodeId target, CodeId value) {
  const Scope& scope = context.scope();
  const Code& variable = scope.expressions.codes[target];
  if (is_entry(variable)) return write_entry(context, variable, scope.number(value), false);
  write_variable(context, variable, [&](Blackboard words, std::uint32_t offset) {
    scope.store(words, variable.type, offset, variable.b, value);
  });
}

void add_to(const Context& context, CodeId target, float amount) {
  const Code& variable = context.scope().expressions.codes[target];
  if (is_entry(variable)) return write_entry(context, variable, amount, true);
  if (variable.op == Op::variable) return context.blackboard().add_number(variable.a, amount);
  context.outbox().global_writes.push_back({variable.a, std::bit_cast<std::uint32_t>(amount), true});
}

void assign_point(const Context& context, CodeId target, Point value) {
  write_variable(context, context.scope().expressions.codes[target],
                 [value](Blackboard words, std::uint32_t offset) { words.set_point(offset, value); });
}

void assign_actor(const Context& context, CodeId target, ActorId value) {
  write_variable(context, context.scope().expressions.codes[target],
                 [value](Blackboard words, std::uint32_t offset) { words.set_actor(offset, value); });
}

}  // namespace skulk::brain
