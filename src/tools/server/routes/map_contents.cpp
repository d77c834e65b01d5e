#include "tools/server/routes/map_contents.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "runtime/base/trig.hpp"
#include "tools/common/view_reach.hpp"
#include "tools/common/world_access.hpp"

namespace skulk::server {
namespace {

/// In a world with more actors, there are no labels, and only the selected actor's paths are drawn.
constexpr std::size_t most_detailed = 150;
/// In a world with more actors, only the selected actor's view is cut by walls.
constexpr std::size_t most_view_cones = 60;
constexpr int view_cone_steps = 72;

/// Keeps each line once: all who sweep together draw the same map.
class LineCollector final : public DebugDraw {
 public:
  LineCollector(std::vector<DebugLine>& lines, bool flat) : lines_(lines), flat_(flat) {}

  void line(Vec3 from, Vec3 to, Color color) override {
    const Point start = from_level_form(from, flat_);
    const Point end = from_level_form(to, flat_);
    const std::uint32_t rgba =
        std::uint32_t{color.r} << 24U | std::uint32_t{color.g} << 16U | std::uint32_t{color.b} << 8U | color.a;
    if (drawn_.emplace(start.x, start.y, start.h, end.x, end.y, rgba).second)
      lines_.push_back({start.x, start.y, start.h, end.x, end.y, rgba});
  }
  void triangle(Vec3 /*a*/, Vec3 /*b*/, Vec3 /*c*/, Color /*color*/) override {}
  void text(Vec3 /*at*/, std::string_view /*text*/, Color /*color*/) override {}

 private:
  std::vector<DebugLine>& lines_;
  bool flat_;
  std::set<std::tuple<float, float, float, float, float, std::uint32_t>> drawn_;
};

}  // namespace

Columns<ActorBody> bodies_of(const World& world) {
  const Simulation& sim = tools::simulation_of(world);
  Columns<ActorBody> bodies;
  bodies.rows.reserve(sim.state.living.size());
  for (const Slot slot : sim.state.living) {
    const Body& body = sim.state.body(slot);
    const Identity& identity = sim.state.identities[slot];
    const float most_health = sim.setup.kinds[identity.kind].health.max;
    // The page shows 0 as dead, so a living actor's health must not round to 0.
    const float share = std::isfinite(most_health) ? std::max(identity.health / most_health, 0.01F) : 1;
    bodies.rows.push_back({.id = sim.state.id(slot),
                           .kind = identity.kind,
                           .x = body.position.x,
                           .y = body.position.y,
                           .h = body.position.h,
                           .facing = degrees_of(body.facing),
                           .radius = body.radius,
                           .sees = sim.state.perceptions[slot].visibility > 0,
                           .health = identity.life == Life::alive ? share : 0,
                           .awareness = tools::awareness_meter(world, slot)});
  }
  return bodies;
}

std::vector<ActorLabel> labels_of(const World& world) {
  const State& state = tools::simulation_of(world).state;
  std::vector<ActorLabel> labels;
  if (state.living.size() > most_detailed) return labels;
  for (const Slot slot : state.living) {
    const Result<ActorInfo> info = world.info(state.id(slot));
    const std::string_view activity = !info ? "" : info->state.empty() ? info->action : info->state;
    labels.push_back({world.name(state.id(slot)), std::string(activity)});
  }
  return labels;
}

ViewCones view_cones_of(const World& world, ActorId selected) {
  const Simulation& sim = tools::simulation_of(world);
  ViewCones cones;
  for (const Slot slot : sim.state.living) {
    const Body& body = sim.state.body(slot);
    const Kind& kind = sim.setup.kinds[body.kind];
    if (kind.sight.range <= 0 || kind.sight.through_walls) continue;
    if (sim.state.living.size() > most_view_cones && sim.state.id(slot) != selected) continue;
    auto& reaches = cones[std::to_string(number_of(sim.state.id(slot)))];
    reaches.resize(kind.cones.size());
    for (std::size_t cone = 0; cone < kind.cones.size(); ++cone) {
      for (const tools::ViewRay& ray : tools::view_rays(sim, slot, cone, view_cone_steps))
        reaches[cone].emplace_back(ray.metres);
    }
  }
  return cones;
}

Columns<DebugLine> debug_lines_of(const World& world, Overlay overlays, ActorId selected) {
  const Simulation& sim = tools::simulation_of(world);
  const bool is_crowded = sim.state.living.size() > most_detailed;
  if (is_crowded && !sim.state.exists(selected)) {
    overlays = static_cast<Overlay>(static_cast<std::uint32_t>(overlays) &
                                    static_cast<std::uint32_t>(Overlay::features | Overlay::spawners));
  }
  Columns<DebugLine> lines;
  LineCollector collector(lines.rows, sim.setup.flat);
  world.draw(collector, overlays, is_crowded ? selected : ActorId{});
  // Scored points are drawn only for an actor that is drawn alone.
  if (!is_crowded && selected && (overlays | Overlay::actions) == overlays)
    world.draw(collector, Overlay::actions, selected);
  return lines;
}

}  // namespace skulk::server
