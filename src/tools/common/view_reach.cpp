#include "tools/common/view_reach.hpp"

#include "runtime/base/trig.hpp"
#include "runtime/perception/sight.hpp"
#include "runtime/state/stats.hpp"

namespace skulk::tools {

std::vector<ViewRay> view_rays(const Simulation& sim, Slot slot, std::size_t cone, int steps) {
  const Body& body = sim.state.body(slot);
  const Kind& kind = sim.setup.kinds[body.kind];
  const Point eye = perception::eye_of(sim.state, sim.setup, slot);
  const Cone& view = cones_of(sim.state, sim.setup, slot)[cone];
  const float range = lesser(view.range, max_coordinate);
  std::vector<ViewRay> rays;
  rays.reserve(static_cast<std::size_t>(steps) + 1);
  for (int i = 0; i <= steps; ++i) {
    const float degrees = view.fov * (static_cast<float>(i) / static_cast<float>(steps) - 0.5F);
    const Vec2 way = rotated(body.facing, direction_of(degrees));
    const Point end = lifted(eye.ground() + way * range, eye.h);
    const float share = kind.sight.through_walls ? 1 : sim.services.occluders.first_hit(eye, end, sim.state.gates_open);
    rays.push_back({way, range * share});
  }
  return rays;
}

}  // namespace skulk::tools
