#include "tools/picture/view_cones.hpp"

#include <algorithm>

#include "runtime/state/stats.hpp"
#include "tools/common/view_reach.hpp"
#include "tools/common/world_access.hpp"
#include "tools/picture/style.hpp"

namespace skulk::tools {
namespace {

std::vector<Vec2> cone_outline(const Simulation& sim, Slot slot, std::size_t cone) {
  constexpr float rays_per_degree = 1.6F;
  const Body& body = sim.state.body(slot);
  const float fov = cones_of(sim.state, sim.setup, slot)[cone].fov;
  std::vector<Vec2> outline;
  if (fov < 360) outline.push_back(body.position.ground());
  for (const ViewRay& ray : view_rays(sim, slot, cone, static_cast<int>(greater(fov * rays_per_degree, 24))))
    outline.push_back(body.position.ground() + ray.way * ray.metres);
  return outline;
}

}  // namespace

std::vector<ViewCone> find_view_cones(const World& world, std::span<const ActorId> actors) {
  const Simulation& sim = simulation_of(world);
  std::vector<ViewCone> views;
  for (const ActorId actor : actors) {
    if (!sim.state.is_alive(actor)) continue;
    const Body& body = sim.state.body(actor.index);
    const bool holds_target = sim.state.perceptions[actor.index].visibility > 0;
    for (std::size_t cone = 0; cone < sim.setup.kinds[body.kind].cones.size(); ++cone) {
      views.push_back({body.position, cone_outline(sim, actor.index, cone),
                       with_alpha(holds_target ? style::alert_view : style::calm_view, 44), holds_target});
    }
  }
  std::stable_partition(views.begin(), views.end(), [](const ViewCone& view) { return !view.holds_target; });
  return views;
}

void draw_view_cones(const Panel& panel, std::span<const ViewCone> views) {
  for (const ViewCone& view : views) {
    if (panel.shows(view.feet)) panel.drawing.fill(panel.place_all(view.outline), view.fill);
  }
  // With many view cones, their edges would hide the trails.
  constexpr std::size_t most_outlined = 12;
  if (views.size() > most_outlined) return;
  for (const ViewCone& view : views) {
    if (panel.shows(view.feet)) panel.drawing.outline(panel.place_all(view.outline), 0.8F, with_alpha(view.fill, 130));
  }
}

void add_view_cone_legend(Legend& legend, std::span<const ViewCone> views) {
  if (views.empty()) return;
  legend.heading("View");
  const auto sample = [](const ViewCone& view) { return mixed(style::floor, with_alpha(view.fill, 255), 0.35F); };
  if (!views.front().holds_target) legend.patch("no target in it", sample(views.front()));
  if (views.back().holds_target) legend.patch("target in it", sample(views.back()));
}

}  // namespace skulk::tools
