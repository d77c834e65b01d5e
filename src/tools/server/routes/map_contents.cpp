#include "tools/server/routes/map_contents.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/base/trig.hpp"
#include "tools/common/world_access.hpp"

namespace skulk::server {
namespace {

/// In a world with more actors, there are no labels, and only the selected actor's paths are drawn.
constexpr std::size_t most_detailed = 150;
/// In a world with more actors, only the selected actor's view is cut by walls.
constexpr std::size_t most_view_cones = 60;
constexpr int view_cone_steps = 72;

class LineCollector final : public DebugDraw {
 public:
  LineCollector(std::vector<DebugLine>& lines, bool flat) : lines_(lines), flat_(flat) {}

  void line(Vec3 from, Vec3 to, Color color) override {
    const Point start = from_level_form(from, flat_);
    const Point end = from_level_form(to, flat_);
    const std::uint32_t rgb = std::uint32_t{color.r} << 16U | std::uint32_t{color.g} << 8U | color.b;
    lines_.push_back({start.x, start.y, start.h, end.x, end.y, rgb});
  }
  void triangle(Vec3 /*a*/, Vec3 /*b*/, Vec3 /*c*/, Color /*color*/) override {}
  void text(Vec3 /*at*/, std::string_view /*text*/, Color /*color*/) override {}

 private:
  std::vector<DebugLine>& lines_;
  bool flat_;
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
                           .health = identity.life == Life::alive ? share : 0});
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
    const float eye_height = sim.setup.flat ? 0 : 0.9F * kind.body.height * sim.state.identities[slot].scale;
    const Point eye = lifted(body.position.ground(), body.position.h + eye_height);
    std::vector<Rounded<2>>& ranges = cones[std::to_string(number_of(sim.state.id(slot)))];
    for (int i = 0; i <= view_cone_steps; ++i) {
      const Vec2 way =
          rotated(body.facing, direction_of(kind.sight.fov * (static_cast<float>(i) / view_cone_steps - 0.5F)));
      const Point end = lifted(eye.ground() + way * kind.sight.range, eye.h);
      ranges.emplace_back(kind.sight.range * sim.data.level->occluders.first_hit(eye, end, sim.state.gates_open));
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
  return lines;
}

}  // namespace skulk::server
