#include "runtime/brain/assignment.hpp"

#include <array>
#include <bit>

#include "runtime/brain/queries.hpp"
#include "runtime/state/relations.hpp"

namespace skulk::brain {
namespace {

/// To a global, or to a variable of the actor's squad if it is in one. `offset` counts from that variable.
void write_shared(const Context& context, const Code& target, SharedWrite write) {
  write.offset += target.a;
  if (target.op == Op::squad) {
    const std::uint32_t squad = context.scope().queries.squads(context.scope()).squad_of(context.slot);
    if (squad == none) return;
    write.offset += squad * context.setup.squad_words;
    write.is_squads = true;
  }
  context.outbox().shared_writes.push_back(write);
}

/// `fill(blackboard, offset)` writes the value.
template <class Fill>
void write_variable(const Context& context, const Code& target, Fill fill) {
  if (target.op == Op::variable) return fill(context.blackboard(), target.a);

  std::array<std::uint32_t, 1 + 3 * limits::points> words;
  fill(Blackboard(words.data()), 0);
  const std::uint32_t count = Variable::words_for(target.type, target.type == ValueType::points ? words[0] : 0);
  for (std::uint32_t i = 0; i < count; ++i) write_shared(context, target, {i, words[i]});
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
  write_shared(context, variable, {0, std::bit_cast<std::uint32_t>(amount), true});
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
