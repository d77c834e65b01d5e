// The part of Explainer that speaks of closed gates, obstacles and jumps.
#include <fmt/format.h>

#include "runtime/motion/route.hpp"
#include "runtime/state/obstacles.hpp"
#include "tools/common/json.hpp"
#include "tools/common/level_now.hpp"
#include "tools/common/level_words.hpp"
#include "tools/why/explainer.hpp"
#include "tools/why/expression.hpp"

namespace skulk::tools {

std::string Explainer::barrier_text(std::uint32_t barrier) const {
  const float toll = sim_.setup.kinds[sim_.state.identities[slot_].kind].passes.of(barrier);
  return barrier_words(world_, barrier) +
         (toll < infinity ? fmt::format(", which counts as {} m", short_number(toll)) : ", which it does not pass");
}

void Explainer::describe_leap() {
  const auto& route = sim_.state.routes[slot_];
  const bool flies = sim_.setup.kinds[sim_.state.identities[slot_].kind].body.flies;
  add(Topic::obstacle, 0,
      fmt::format("It is {} from {} to {}{}.", flies ? "flying across" : "in mid-jump",
                  point_text(route.take_off, sim_.setup.flat), point_text(route.landing.point, sim_.setup.flat),
                  route.ticket != 0 ? ", and waits for the game to say that it has landed" : ""));
}

void Explainer::describe_way() {
  const State& state = sim_.state;
  if (is_obstacle(sim_, slot_)) return add(Topic::sense, 0, "It is an obstacle: a part of the level while it lives.");
  if (state.travel(slot_).is(Travel::crossing) && state.routes[slot_].link == Waypoint::leap) describe_leap();
  const std::uint32_t stopper = barrier_of(state, slot_);
  if (stopper != none) add(Topic::obstacle, 0, "It has been stopped by " + barrier_text(stopper) + ".");
  const std::uint32_t ahead = motion::is_on_a_path(state, slot_) ? motion::barrier_ahead(state, slot_) : none;
  if (ahead == stopper || !is_closed(state, ahead)) return;
  const Vec2 place = motion::route_ahead(state, slot_).end()[-2].at;
  add(Topic::obstacle, 0,
      fmt::format("Its route leads to {}; it will stop at {}.", barrier_text(ahead),
                  point_text(lifted(place, state.body(slot_).position.h), sim_.setup.flat)));
}

}  // namespace skulk::tools
