#include "runtime/actions/sensing.hpp"

#include "runtime/brain/queries.hpp"
#include "runtime/perception/memory.hpp"
#include "runtime/state/tracking.hpp"

namespace skulk::actions {

perception::ActionRays rays_of(const Context& context) {
  return {context.state,    context.setup,   context.services.occluders, context.outbox(), context.slot,
          context.serial(), context.must_end};
}

Point eye_at(const State& state, const Setup& setup, const Place& place) {
  return place.actor ? perception::eye_of(state, setup, place.actor.index)
                     : lifted(place.point.ground(), place.point.h + (setup.flat ? 0 : 1.6F));
}

void choose_target_again(const Context& context) {
  if (context.kind().has_targeting) return context.scope().queries.choose_target(context.scope());
  perception::choose_target(context.own(), context.setup, context.state.contacts_of(context.slot));
}

bool skip_unreachable_target(const Context& context) {
  const ActorId target = context.perception().target;
  perception::note_unreachable_target(context.own(), context.setup);
  choose_target_again(context);
  return context.perception().target != target;
}

Place sensed_place(const Context& context, std::size_t param) {
  const Place place = context.place(param);
  const State& state = context.state;
  const Perception& own = context.perception();
  if (!place.actor || distance_squared(place.point, own.last_known) <= square(unnoticed_move)) return place;
  const SightDef& sight = context.kind().sight;
  const bool relies_on_eyes = context.is_target(param) && own.by_hand == 0 && !sight.track && !sight.through_walls;
  // The game's answer would come no sooner than the next look.
  if (!relies_on_eyes || state.world().host_sight != 0) return place;
  const bool is_open = perception::is_in_the_open(state, context.setup, context.services.occluders,
                                                  perception::eye_of(state, context.setup, context.slot),
                                                  perception::silhouette_of(state, context.setup, place.actor.index));
  return is_open ? place : Place{own.last_known, {}, true};
}

bool has_in_sight(const Context& context, ActorId other) {
  const Perception& own = context.perception();
  return other && other == own.target && own.visibility > 0 && !context.kind().sight.through_walls;
}

std::optional<bool> is_in_the_open(const Context& context, const Place& place) {
  const perception::ActionRays rays = rays_of(context);
  if (const auto answer = rays.answer(0)) return answer->is_open;
  perception::Silhouette body{place.point, 0, perception::height_of(context.state, context.setup, context.slot)};
  if (place.actor) body = perception::silhouette_of(context.state, context.setup, place.actor.index);
  return rays.ask(0, perception::eye_of(context.state, context.setup, context.slot), body, place.actor);
}

}  // namespace skulk::actions
