#include "tools/server/routes/map_contents.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "runtime/base/trig.hpp"
#include "runtime/state/stats.hpp"
#include "tools/common/level_now.hpp"
#include "tools/common/view_reach.hpp"
#include "tools/common/world_access.hpp"
#include "tools/server/routes/conditions.hpp"

namespace skulk::server {
namespace {

/// In a world with more actors, there are no labels, and paths and view cones are of the selected actor alone.
constexpr std::size_t most_detailed = 150;
/// In a world with more actors, only the views of the selected actor and the player are cut by walls.
constexpr std::size_t most_view_cones = 60;
constexpr int view_cone_steps = 72;
constexpr Color link_that_is_off{130, 138, 152, 150};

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
    if (is_bodiless(sim.state, sim.setup, slot)) continue;
    const Body& body = sim.state.body(slot);
    const Identity& identity = sim.state.identities[slot];
    const float most_health = max_health_of(sim.state, sim.setup, slot);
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
  const Simulation& sim = tools::simulation_of(world);
  const State& state = sim.state;
  std::vector<ActorLabel> labels;
  if (state.living.size() > most_detailed) return labels;
  for (const Slot slot : state.living) {
    if (is_bodiless(state, sim.setup, slot)) continue;
    const Result<ActorInfo> info = world.info(state.id(slot));
    const std::string_view activity = !info ? "" : info->state.empty() ? info->action : info->state;
    labels.push_back({world.name(state.id(slot)), std::string(activity)});
  }
  return labels;
}

ViewCones view_cones_of(const World& world, ActorId selected, ActorId player) {
  const Simulation& sim = tools::simulation_of(world);
  ViewCones cones;
  for (const Slot slot : sim.state.living) {
    const ActorId actor = sim.state.id(slot);
    const bool is_main = actor == selected || actor == player;
    const Kind& kind = sim.setup.kinds[sim.state.body(slot).kind];
    if (kind.sight.range <= 0 || kind.is_bodiless || (sim.state.living.size() > most_detailed && !is_main)) continue;
    std::vector<ViewCone>& own = cones[std::to_string(number_of(actor))];
    for (const Cone& cone : cones_of(sim.state, sim.setup, slot)) {
      own.push_back({lesser(cone.range, max_coordinate), cone.fov});
      if (kind.sight.through_walls || (sim.state.living.size() > most_view_cones && !is_main)) continue;
      for (const tools::ViewRay& ray : tools::view_rays(sim, slot, own.size() - 1, view_cone_steps))
        own.back().reaches.emplace_back(ray.metres);
    }
  }
  return cones;
}

std::vector<ObstacleShape> obstacles_of(const World& world) {
  std::vector<ObstacleShape> shapes;
  for (const ObstacleRow& row : tools::simulation_of(world).state.obstacles) {
    if (row.count == 0) continue;
    shapes.push_back({row.owner, row.is_body != 0, row.stops_eyes != 0, row.at.h, row.at.h + row.height});
    for (const Vec2 corner : tools::outline_of(row))
      shapes.back().corners.insert(shapes.back().corners.end(), {corner.x, corner.y});
  }
  return shapes;
}

Columns<ProjectileBody> projectiles_of(const World& world) {
  constexpr float tail_seconds = 0.06F;
  const Simulation& sim = tools::simulation_of(world);
  Columns<ProjectileBody> bodies;
  bodies.rows.reserve(sim.state.projectiles.size());
  for (const Projectile& each : sim.state.projectiles) {
    const Vec2 tail =
        each.way * (-each.speed * lesser(tail_seconds, sim.setup.seconds(sim.state.now() - each.shot_at)));
    bodies.rows.push_back({each.kind, each.at.x, each.at.y, each.at.h, tail.x, tail.y, each.radius});
  }
  return bodies;
}

Columns<ImpactMark> impacts_of(const World& world, const EventLog& log, std::uint32_t tick) {
  constexpr std::size_t most_marks = 500;
  constexpr float fade_seconds = 0.4F;
  const Simulation& sim = tools::simulation_of(world);
  Columns<ImpactMark> marks;
  for (const Projectile& each : sim.state.projectiles) {
    if (each.blast <= 0 || each.gravity <= 0 || marks.rows.size() == most_marks) continue;
    const Point end = each.after(greater(each.left, 0));
    marks.rows.push_back({end.x, end.y, end.h, each.blast, -1});
  }
  const std::size_t coming = marks.rows.size();
  auto past = std::ranges::upper_bound(log.impacts(), tick, {}, &EventLog::Impact::tick);
  while (past != log.impacts().begin() && marks.rows.size() < coming + most_marks) {
    const EventLog::Impact& impact = *--past;
    const float age = sim.setup.seconds(tick - impact.tick) / fade_seconds;
    if (age >= 1) break;
    marks.rows.push_back({impact.at.x, impact.at.y, impact.at.h, impact.blast, age});
  }
  return marks;
}

std::string_view name_of_effect(EffectType type) {
  switch (type) {
    case EffectType::strike: return "strike";
    case EffectType::hit: return "hit";
    case EffectType::heal: return "heal";
    case EffectType::noise: return "noise";
  }
  return {};
}

Columns<EffectMark> effects_of(const World& world, const EventLog& log, std::uint32_t tick) {
  constexpr std::size_t most_marks = 200;
  constexpr std::ptrdiff_t most_looked_at = 5000;
  const Simulation& sim = tools::simulation_of(world);
  Columns<EffectMark> marks;
  std::set<std::uint64_t> strikers;
  auto past = std::ranges::upper_bound(log.effects(), tick, {}, &EventLog::Effect::tick);
  const auto oldest = past - std::min(past - log.effects().begin(), most_looked_at);
  while (past != oldest && marks.rows.size() < most_marks) {
    const EventLog::Effect& effect = *--past;
    const float age = sim.setup.seconds(tick - effect.tick) / effect.seconds;
    if (age >= 1) continue;
    const bool has_body = sim.state.exists(effect.actor) && !is_bodiless(sim.state, sim.setup, effect.actor.index);
    const Point from = has_body ? sim.state.body(effect.actor.index).position : effect.at;
    const bool is_strike = effect.type == EffectType::strike;
    // A strike may have been interrupted, or followed by another.
    if (is_strike &&
        !(has_body && strikers.insert(number_of(effect.actor)).second && is_attacking(sim, effect.actor.index)))
      continue;
    const Point at = is_strike ? from : effect.at;
    marks.rows.push_back({effect.type, at.x, at.y, at.h, from.x, from.y, lesser(effect.radius, max_coordinate),
                          is_strike ? degrees_of(sim.state.body(effect.actor.index).facing) : 0, effect.arc, age});
  }
  return marks;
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
  if ((overlays | Overlay::features) != overlays) return lines;
  for (const auto& [from, to] : tools::links_switched_off(sim))
    collector.line(to_level_form(from, sim.setup.flat), to_level_form(to, sim.setup.flat), link_that_is_off);
  return lines;
}

std::uint32_t floor_version_of(const World& world, bool with_mesh) {
  const State& state = tools::simulation_of(world).state;
  return with_mesh || tools::has_other_floor(state) ? tools::level_stamp(state) : 0;
}

}  // namespace skulk::server
