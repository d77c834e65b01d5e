#include "runtime/brain/builtins.hpp"

namespace skulk::brain {
namespace {

constexpr ValueType a_number = ValueType::number;
constexpr ValueType a_boolean = ValueType::boolean;

constexpr Builtin builtin_table[] = {
    {"+", Op::add, a_number, "nn", "The sum."},
    {"-", Op::subtract, a_number, "nn", "The difference."},
    {"*", Op::multiply, a_number, "nn", "The product."},
    {"/", Op::divide, a_number, "nn", "The quotient. Division by zero gives zero."},
    {"negate", Op::negate, a_number, "n", "The number with its sign changed."},
    {"<", Op::less, a_boolean, "nn", "Less than."},
    {"<=", Op::at_most, a_boolean, "nn", "At most."},
    {">", Op::greater, a_boolean, "nn", "Greater than."},
    {">=", Op::at_least, a_boolean, "nn", "At least."},
    {"==", Op::equal, a_boolean, "==", "Equal."},
    {"!=", Op::unequal, a_boolean, "==", "Not equal."},
    {"and", Op::both, a_boolean, "bb", "Both hold."},
    {"or", Op::either, a_boolean, "bb", "At least one holds."},
    {"not", Op::opposite, a_boolean, "b", "It does not hold."},
    {"min", Op::min, a_number, "nn", "The smaller number."},
    {"max", Op::max, a_number, "nn", "The larger number."},
    {"clamp", Op::clamp, a_number, "nnn", "The first number, kept between the second and the third."},
    {"abs", Op::abs, a_number, "n", "The number without its sign."},
    {"random", Op::random, a_number, "nn", "A new random number between the two, from the actor's own stream."},
    {"distance_to", Op::distance_to, a_number, "p",
     "Metres to a place, in a straight line; infinite if it is not set."},
    {"got", Op::got, a_boolean, "s",
     "Whether that signal has come since the last think. Several of one name come one a tick, in the order of their "
     "sending. `hurt` is built in."},
    {"is_open", Op::is_open, a_boolean, "g", "Whether that gate is open."},
    {"is_set", Op::is_set, a_boolean, "p", "Whether a place is known: a point was given, or the actor is alive."},
    {"any", Op::any, a_boolean, "b", "In a spawner's `while`: whether it holds for one of the spawner's actors."},
    {"all", Op::all, a_boolean, "b", "In a spawner's `while`: whether it holds for all of the spawner's actors."},
    {"count", Op::count, a_number, "b", "In a spawner's `while`: for how many of the spawner's actors it holds."},
    {"sees", Op::sees, a_boolean, "", "Whether it sees its target."},
    {"hears", Op::hears, a_boolean, "", "Whether it has heard a noise in the last half second."},
    {"knows", Op::knows, a_boolean, "", "Whether it has a target."},
    {"visibility", Op::visibility, a_number, "", "How much of the target's body is in the open, from 0 to 1."},
    {"watched", Op::watched, a_boolean, "", "Whether a hostile actor sees it."},
    {"distance", Op::distance, a_number, "",
     "Metres to the target, or to where it was last known to be; infinite without one. It ignores a reversal of under "
     "0.1 m, so that a target on the very edge of a range causes no flapping."},
    {"health", Op::health, a_number, "", "Its health; infinite for a kind without."},
    {"max_health", Op::max_health, a_number, "", "Its full health."},
    {"state", Op::state, ValueType::text, "",
     "The innermost state that it is in. `state == 'NAME'` holds for that state at any depth."},
    {"time_in_state", Op::time_in_state, a_number, "", "Seconds since the enclosing machine entered its state."},
    {"dt", Op::dt, a_number, "", "Seconds since the last think."},
    {"signal.amount", Op::signal_amount, a_number, "",
     "The amount of the signal that `got` has just found, or else of the latest to come. For `hurt`, the damage."},
    {"patrol_radius", Op::patrol_radius, a_number, "", "That of the spawner that made it; 0 without one."},
    {"speed", Op::speed, a_number, "", "Metres a second that it is really travelling."},
    {"self", Op::self, ValueType::actor, "", "The actor itself."},
    {"target", Op::target, ValueType::actor, "", "Its target. As a place: where it believes the target to be."},
    {"sender", Op::sender, ValueType::actor, "",
     "Who sent the signal that `got` has just found, or else the latest to come."},
    {"last_known", Op::last_known, ValueType::point, "", "Where the target, or a noise, was last known to be."},
    {"home", Op::home, ValueType::point, "", "Where it spawned."},
    {"link_end", Op::link_end, ValueType::point, "", "The far end of the link that it is crossing, if any."},
};

}  // namespace

std::span<const Builtin> builtins() { return builtin_table; }

const Builtin* find_builtin(std::string_view name) {
  for (const Builtin& builtin : builtin_table) {
    if (builtin.name == name) return &builtin;
  }
  return nullptr;
}

}  // namespace skulk::brain
