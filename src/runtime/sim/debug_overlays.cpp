#include "runtime/sim/debug_overlays.hpp"

#include <algorithm>
#include <utility>

#include "runtime/brain/think.hpp"
#include "runtime/state/tracking.hpp"

namespace skulk {
namespace {

namespace ink {
constexpr Color floor{70, 160, 220, 40};
constexpr Color wall{40, 110, 170, 200};
constexpr Color open_gate{70, 180, 100};
constexpr Color closed_gate{220, 70, 60};
constexpr Color area{170, 130, 70};
constexpr Color link{60, 170, 190};
constexpr Color body{230, 230, 240};
constexpr Color calm_arc{226, 178, 36, 200};
constexpr Color alert_arc{226, 58, 48, 220};
constexpr Color awareness{240, 120, 24};
constexpr Color path{60, 130, 230, 170};
constexpr Color spawn_point{200, 60, 160};
constexpr Color patrol{60, 170, 110, 200};
constexpr Color trigger{200, 60, 160, 140};
constexpr Color projectile{250, 200, 60};
constexpr Color blast{226, 58, 48, 140};
}  // namespace ink

void draw_mesh(const nav::Mesh& mesh, DebugShapes& shapes) {
  for (std::uint32_t polygon = 0; polygon < mesh.polygon_count(); ++polygon) {
    const std::uint32_t count = mesh.has(polygon) ? mesh.corner_count(polygon) : 0;
    for (std::uint32_t i = 0; i < count; ++i) {
      const Point from = mesh.corner(polygon, i);
      const Point to = mesh.corner(polygon, (i + 1) % count);
      if (i > 0 && i + 1 < count) shapes.triangle(mesh.corner(polygon, 0), from, to, ink::floor);
      shapes.line(from, to, mesh.edges_of(polygon)[i].neighbour == none ? ink::wall : ink::floor);
    }
  }
  for (const nav::Jump& jump : mesh.jumps()) {
    if (jump.link == Waypoint::leap && jump.allowed) shapes.line(jump.from.point, jump.to.point, ink::link);
  }
}

void draw_region(const Simulation& sim, const nav::Region& region, Color color, DebugShapes& shapes) {
  if (region.outline.empty()) return;
  const nav::Ground& ground = sim.navigator.ground;
  const Point probe = lifted(region.outline[0], clamp(region.bottom, ground.low.h, ground.high.h));
  const nav::Terrain terrain{&ground.meshes[0]};
  const float h = sim.setup.flat ? 0 : nav::nearest(terrain, probe, infinity).point.h;
  Vec2 last = region.outline.back();
  for (const Vec2 next : region.outline) shapes.line(lifted(std::exchange(last, next), h), lifted(next, h), color);
}

void draw_features(const Simulation& sim, DebugShapes& shapes) {
  const nav::Features& features = sim.navigator.ground.features;
  for (std::size_t i = 0; i < features.gates.size(); ++i) {
    draw_region(sim, features.gates[i].region, sim.state.gates_open[i] != 0 ? ink::open_gate : ink::closed_gate,
                shapes);
  }
  for (const nav::Area& area : features.areas) {
    for (const nav::Region& region : area.regions) draw_region(sim, region, ink::area, shapes);
  }
  const auto draw_link = [&](const auto& link) {
    shapes.line(link.from, link.to, ink::link);
    shapes.circle(link.from, 0.2F, ink::link);
    if (link.both_ways) shapes.circle(link.to, 0.2F, ink::link);
  };
  if (sim.live_level != nullptr) {
    std::ranges::for_each(sim.live_level->alterations().links, draw_link);
  } else {
    std::ranges::for_each(features.links, draw_link);
  }
  for (const ObstacleRow& obstacle : sim.state.obstacles) {
    for (std::uint32_t i = 0; i < obstacle.count; ++i) {
      const auto corner = [&](std::uint32_t k, float up) { return lifted(obstacle.corner(k), obstacle.at.h + up); };
      shapes.line(corner(i, 0), corner(i + 1, 0), ink::closed_gate);
      if (sim.setup.flat) continue;
      shapes.line(corner(i, 0), corner(i, obstacle.height), ink::closed_gate);
      shapes.line(corner(i, obstacle.height), corner(i + 1, obstacle.height), ink::closed_gate);
    }
  }
  for (const Disc& disc : sim.state.discs) shapes.circle(disc.centre, disc.radius, ink::closed_gate);
  // An arrow for the stream whose turn it is.
  for (const Doorway& doorway : sim.state.doorways) {
    const auto at = [&](float along, float aside) {
      return lifted(doorway.centre.ground() + rotated({along, aside}, doorway.way), doorway.centre.h);
    };
    const float tip = doorway.half_length;
    for (const Point end : {at(-tip, 0), at(tip - 0.3F, 0.2F), at(tip - 0.3F, -0.2F)})
      shapes.line(end, at(tip, 0), doorway.clears != 0 ? ink::closed_gate : ink::open_gate);
  }
}

void draw_spawner(const SpawnerDef& spawner, DebugShapes& shapes) {
  shapes.circle(spawner.at, 0.5F, ink::spawn_point);
  shapes.cross(spawner.at, 0.35F, ink::spawn_point);
  if (spawner.patrol_radius > 0 && in_bounds(spawner.patrol_radius))
    shapes.circle(spawner.at, spawner.patrol_radius, ink::patrol);
  if (in_bounds(spawner.trigger_radius)) shapes.circle(spawner.at, spawner.trigger_radius, ink::trigger);
}

void draw_route(const Simulation& sim, Slot slot, DebugShapes& shapes) {
  const Body& body = sim.state.body(slot);
  const Order& order = sim.state.order(slot);
  const Travel& travel = sim.state.travel(slot);
  if (order.mode == Order::Mode::rest || order.mode == Order::Mode::turn || body.is(Body::steered)) return;
  if (order.mode != Order::Mode::path || body.is(Body::ghost))
    return shapes.line(body.position, order.goal.point, ink::path);
  const nav::Mesh& mesh = sim.navigator.mesh(body.mesh);
  Point last = body.position;
  for (std::uint32_t i = travel.next; i < travel.count; ++i) {
    const Waypoint& waypoint = sim.state.routes[slot].waypoints[i];
    const Point next =
        waypoint.polygon < mesh.polygon_count() ? mesh.locate(waypoint.polygon, waypoint.at).point : last;
    shapes.line(std::exchange(last, next), next, ink::path);
  }
}

void draw_sight(const Simulation& sim, Slot slot, DebugShapes& shapes) {
  const Body& body = sim.state.body(slot);
  const Kind& kind = sim.setup.kinds[body.kind];
  const Color color = sim.state.perceptions[slot].visibility > 0 ? ink::alert_arc : ink::calm_arc;
  for (const Cone& cone : cones_of(sim.state, sim.setup, slot))
    shapes.sector(body.position, body.facing, lesser(cone.range, max_coordinate), cone.fov, color);
  // A dial round the body, which fills from its front.
  const float awareness = kind.sight.notice > 0 ? awareness_of(sim.state, sim.setup, slot, {}) : 0;
  if (awareness <= 0) return;
  const float radius = body.radius + 0.4F;
  shapes.circle(body.position, radius, ink::body);
  shapes.sector(body.position, body.facing, radius, 360 * awareness, ink::awareness);
}

void draw_projectile(const Projectile& projectile, DebugShapes& shapes) {
  shapes.circle(projectile.at, greater(projectile.radius, 0.05F), ink::projectile);
  shapes.line(projectile.at, projectile.after(-lesser(0.05F * projectile.speed, 1.5F)), ink::projectile);
  if (projectile.blast > 0)
    shapes.circle(projectile.gravity > 0 ? projectile.after(greater(projectile.left, 0)) : projectile.at,
                  projectile.blast, ink::blast);
}

bool includes(Overlay overlays, Overlay one) { return (overlays | one) == overlays; }

void draw_actor(Simulation& sim, Slot slot, Overlay overlays, bool with_previews, DebugShapes& shapes) {
  const Body& body = sim.state.body(slot);
  const Kind& kind = sim.setup.kinds[body.kind];
  if (kind.is_bodiless) return;
  if (includes(overlays, Overlay::bodies)) {
    shapes.circle(body.position, body.radius, ink::body);
    shapes.line(body.position, lifted(body.position.ground() + body.facing * (1.5F * body.radius), body.position.h),
                ink::body);
  }
  if (includes(overlays, Overlay::labels)) {
    const brain::Brain& brain = sim.data.brains[sim.state.brain_states[slot].brain];
    const std::string_view state = sim.setup.texts[brain::innermost_state(brain, sim.scope(slot).memory())];
    const Point above =
        lifted(body.position.ground(), body.position.h + kind.body.height * sim.state.identities[slot].scale);
    shapes.text(above, name_of(sim, sim.state.id(slot)) + (state.empty() ? "" : ": ") + std::string(state), ink::body);
  }
  if (sim.state.identities[slot].life != Life::alive) return;
  if (includes(overlays, Overlay::sight) && kind.sight.range > 0) draw_sight(sim, slot, shapes);
  if (includes(overlays, Overlay::paths)) draw_route(sim, slot, shapes);
  if (includes(overlays, Overlay::actions))
    brain::draw_actions(sim.environment(sim.own_outbox), slot, shapes, with_previews);
}

}  // namespace

void draw_world(Simulation& sim, DebugShapes& shapes, Overlay overlays, ActorId only) {
  const bool has_one = sim.state.exists(only);
  if (includes(overlays, Overlay::mesh))
    draw_mesh(sim.navigator.mesh(has_one ? sim.state.body(only.index).mesh : 0), shapes);
  if (includes(overlays, Overlay::features)) draw_features(sim, shapes);
  if (includes(overlays, Overlay::spawners)) {
    for (const SpawnerDef& spawner : sim.data.scene.spawners) draw_spawner(spawner, shapes);
  }
  for (const Projectile& projectile : sim.state.projectiles) {
    if (includes(overlays, Overlay::projectiles) && (!only || projectile.owner == only))
      draw_projectile(projectile, shapes);
  }
  if (has_one) draw_actor(sim, only.index, overlays, true, shapes);
  if (only) return;
  for (const Slot slot : sim.state.living) draw_actor(sim, slot, overlays, false, shapes);
}

}  // namespace skulk
