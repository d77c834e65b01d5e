#include "tools/common/host_physics.hpp"
#include "tools/common/world_access.hpp"

#include <algorithm>
#include "runtime/motion/pushes.hpp"

namespace skulk::tools {

Status step_as_host(World& world) {
  const Simulation& sim = simulation_of(world);
  const auto is_hosted = [](const Kind& kind) { return kind.body.by_host; };
  if (std::none_of(sim.setup.kinds.begin(), sim.setup.kinds.end(), is_hosted)) return world.step();
  for (const Slot slot : sim.state.living) {
    const Body& body = sim.state.body(slot);
    if (!body.is(Body::by_host)) continue;
    const Vec2 step = motion::wished_velocity(sim.state, slot) * sim.setup.dt;
    const Location from = step != Vec2{} ? sim.navigator.footing(slot) : Location{};
    if (!from) continue;
    const bool ignores_walls = body.is(Body::ghost) || sim.state.travel(slot).is(Travel::crossing);
    const Point to = ignores_walls
                         ? lifted(body.position.ground() + step, body.position.h)
                         : nav::slide(sim.navigator.terrain(body), from, from.point.ground() + step).end.point;
    static_cast<void>(world.set_position(sim.state.id(slot), to_level_form(to, sim.setup.flat)));
  }
  return world.step();
}

}  // namespace skulk::tools
