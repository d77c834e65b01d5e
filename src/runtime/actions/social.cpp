// Signals, noises, and the choice of target.
#include "runtime/actions/families.hpp"
#include "runtime/actions/sensing.hpp"
#include "runtime/perception/memory.hpp"

namespace skulk::actions {
namespace {

namespace send {
constexpr Param params[] = {
    {"signal", ParamType::signal, "Its name, for `got`.", "", "", true},
    {.name = "to",
     .type = ParamType::actor,
     .help = "`allies` (the rest of its team), `squad` (the rest of that), `seen` (every hostile actor that it sees) "
             "or one actor.",
     .fallback = "allies",
     .keywords = "allies seen squad"},
    {"within", ParamType::number, "How far it carries. Without it, any distance.", "m"},
    {.name = "share", .type = ParamType::keyword, .help = "Pass on what it knows of its target.", .keywords = "target"},
    {"amount", ParamType::number, "A number for the receiver's `signal.amount`.", "", "0", false, -1e30F, 1e30F},
};
constexpr std::size_t signal = param_index(params, "signal");
constexpr std::size_t to = param_index(params, "to");
constexpr std::size_t within = param_index(params, "within");
constexpr std::size_t share = param_index(params, "share");
constexpr std::size_t amount = param_index(params, "amount");
constexpr std::uint32_t to_seen = keyword_index(params[to], "seen");
constexpr std::uint32_t to_squad = keyword_index(params[to], "squad");
constexpr std::uint32_t share_target = keyword_index(params[share], "target");

Progress start(Context& context) {
  Request request{.type = Request::Type::signal,
                  .share_target = context.choice(share) == share_target,
                  .word = context.text(signal)};
  if (context.has(to)) {
    request.other = context.actor(to);
  } else {
    request.audience = context.choice(to) == to_seen    ? Request::Audience::seen
                       : context.choice(to) == to_squad ? Request::Audience::squad
                                                        : Request::Audience::allies;
  }
  request.range = context.has(within) && !context.kind().is_bodiless ? context.number(within) : infinity;
  request.amount = context.number(amount);
  context.request(request);
  return success();
}

constexpr Action action{
    .name = "send",
    .help = "Send a signal. Those who get it think on the next tick, or a few later if they are thousands.",
    .params = params,
    .shorthand = "signal",
    .instant = true,
    .start = start,
    .needs_all_seen =
        [](std::span<const brain::BoundArgument> given) { return given[to].code == none && given[to].word == to_seen; },
};
}  // namespace send

namespace noise {
constexpr Param params[] = {
    {"range", ParamType::number, "How far it carries in the open.", "m", "10"},
    {"at", ParamType::place,
     "Where it sounds, as a thrown stone does. Anyone may hear it there, and none learns who made it."},
};
constexpr std::size_t range = param_index(params, "range");
constexpr std::size_t at = param_index(params, "at");

Progress start(Context& context) {
  const Place place = context.has(at) ? context.place(at) : Place{context.body().position, {}, true};
  if (!place.known) return failure(word::lost);
  const ActorId source = context.has(at) ? ActorId{} : context.state.id(context.slot);
  context.request(
      {.type = Request::Type::noise, .other = source, .range = context.number(range), .point = place.point});
  return success();
}

constexpr Action action{
    .name = "noise",
    .help = "Make a sound. Hostile actors hear it within both its range and their own, or half of that through a wall.",
    .params = params,
    .shorthand = "range",
    .instant = true,
    .start = start,
};
}  // namespace noise

namespace target {
constexpr Param params[] = {{"who", ParamType::actor, "Any other living actor.", "", "", true}};
constexpr std::size_t who = param_index(params, "who");

Progress start(Context& context) {
  const ActorId other = context.actor(who);
  if (!context.state.is_alive(other) || other.index == context.slot) return failure(word::lost);
  perception::take_target(context.own(), other);
  return success();
}

constexpr Action action{
    .name = "target",
    .help = "Take that target, and know where it is, until `forget` or its end. Fails if it is gone.",
    .params = params,
    .shorthand = "who",
    .instant = true,
    .start = start,
};
}  // namespace target

namespace forget {
Progress start(Context& context) {
  perception::forget_target(context.own());
  choose_target_again(context);
  return success();
}

constexpr Action action{
    .name = "forget",
    .help = "Drop the target, and where it was. One that is still in sight is taken up again at once.",
    .instant = true,
    .start = start,
};
}  // namespace forget

constexpr Action social_family[] = {send::action, noise::action, target::action, forget::action};

}  // namespace

std::span<const Action> social_actions() { return social_family; }

}  // namespace skulk::actions
