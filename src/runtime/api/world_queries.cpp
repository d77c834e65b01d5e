// Reading a world. Nothing here changes its state.
#include <charconv>

#include "runtime/api/guarded.hpp"
#include "runtime/api/world_data.hpp"
#include "runtime/base/prefetch.hpp"
#include "runtime/base/trig.hpp"
#include "runtime/brain/think.hpp"
#include "runtime/motion/pushes.hpp"
#include "runtime/sim/debug_overlays.hpp"
#include "runtime/sim/dispatch.hpp"
#include "runtime/sim/stats.hpp"
#include "runtime/state/fields.hpp"
#include "runtime/state/tracking.hpp"

namespace skulk {
namespace {

/// `lag` is the share of a tick by which to look back.
Pose pose_of(const Simulation& sim, Slot slot, float lag) {
  const Body& body = sim.state.body(slot);
  const Identity& identity = sim.state.identities[slot];
  const bool by_host = body.is(Body::by_host);
  const float back = by_host ? 0 : lag * sim.setup.dt;
  const Point position = lifted(body.position.ground() - body.velocity * back, body.position.h - body.climb * back);
  const float facing = degrees_of(body.facing + (body.last_facing - body.facing) * lag);
  const float art = facing - sim.setup.kinds[identity.kind].body.art_angle;
  return {
      sim.state.id(slot),
      identity.kind,
      to_level_form(position, sim.setup.flat),
      to_level_form(by_host ? lifted(motion::wished_velocity(sim.state, slot), 0) : lifted(body.velocity, body.climb),
                    sim.setup.flat),
      facing,
      art >= 0 && art < 360 ? art : art - 360 * std::floor(art / 360),
      length(body.velocity),
      identity.scale,
      body.direction4,
      body.direction8,
      body.is(Body::moving),
      identity.life == Life::dead};
}

ProjectilePose pose_of(const Simulation& sim, const Projectile& projectile, float lag) {
  const bool by_host = projectile.is_hosts != 0;
  const bool is_flat = sim.setup.flat;
  // It first moves in the tick after that of its shot.
  const float back = by_host || projectile.shot_at == sim.state.now() ? 0 : lag * sim.setup.dt;
  const Point at = projectile.after(-back * projectile.speed);
  const float climb = projectile.climb + projectile.gravity * back;
  return {{projectile.owner, projectile.id},
          projectile.kind,
          projectile.strike,
          to_level_form(at, is_flat),
          to_level_form(lifted(projectile.way * projectile.speed, climb), is_flat),
          projectile.radius,
          is_flat ? greater(at.h, 0) : 0,
          is_flat ? climb : 0,
          by_host};
}

Error point_out_of_range() {
  return {ErrorCode::invalid_argument, "a coordinate is NaN, infinite or beyond the limit of 16384 m"};
}

Result<Location> floor_for(const Simulation& sim, std::uint32_t kind, Vec3 point, float reach) {
  const Point at = from_level_form(point, sim.setup.flat);
  if (!in_bounds(at)) return point_out_of_range();
  return nav::nearest(sim.navigator.terrain_of_kind(kind), at, reach);
}

}  // namespace

const Pack& World::pack() const { return data_->sim->pack; }
StepTimes World::times() const { return data_->sim->times; }
std::uint64_t World::hash() const { return hash_state(data_->sim->state); }
std::span<const Event> World::events() const noexcept { return data_->sim->report.events(data_->sim->setup); }

std::span<const Pose> World::poses() const noexcept {
  if (!data_->poses_are_stale) return data_->poses;
  const FloatMode mode;
  const Simulation& sim = *data_->sim;
  const float lag = data_->lag();
  data_->poses.clear();
  const Vector<Slot>& living = sim.state.living;
  // There is room for all, unless the last step has reported that memory ran out.
  for (std::size_t i = 0; i < std::min(living.size(), data_->poses.capacity()); ++i) {
    prefetch(&sim.state.body(living[std::min(i + 8, living.size() - 1)]));
    if (!is_bodiless(sim.state, sim.setup, living[i])) data_->poses.push_back(pose_of(sim, living[i], lag));
  }
  data_->poses_are_stale = false;
  return data_->poses;
}

std::span<const ProjectilePose> World::projectiles() const noexcept {
  if (!data_->projectiles_are_stale) return data_->projectiles;
  const FloatMode mode;
  const Simulation& sim = *data_->sim;
  const float lag = data_->lag();
  const Vector<Projectile>& flying = sim.state.projectiles;
  data_->projectiles.clear();
  for (const Projectile& projectile : std::span(flying).first(std::min(flying.size(), data_->projectiles.capacity())))
    data_->projectiles.push_back(pose_of(sim, projectile, lag));
  data_->projectiles_are_stale = false;
  return data_->projectiles;
}

Result<std::span<const ActorId>> World::actors() const {
  return guarded([&]() -> Result<std::span<const ActorId>> { return data_->list_actors(data_->sim->state.living); });
}

std::span<const ActorId> World::Data::list_actors(std::span<const Slot> slots) {
  listed_actors.clear();
  for (const Slot slot : slots) listed_actors.push_back(sim->state.id(slot));
  return listed_actors;
}

Result<float> World::top_speed(ActorId actor) const {
  return guarded([&]() -> Result<float> {
    const Simulation& sim = *data_->sim;
    if (!sim.state.exists(actor)) return stale(actor);
    return is_bodiless(sim.state, sim.setup, actor.index) ? 0 : speed_of(sim, actor.index);
  });
}

Result<ActorInfo> World::info(ActorId actor) const {
  return guarded([&]() -> Result<ActorInfo> {
    Simulation& sim = *data_->sim;
    const State& state = sim.state;
    if (!state.exists(actor)) return stale(actor);
    const Slot slot = actor.index;
    const Identity& identity = state.identities[slot];
    const Kind& kind = sim.setup.kinds[identity.kind];
    const brain::Brain& brain = sim.data.brains[state.brain_states[slot].brain];
    const Perception& perception = state.perceptions[slot];
    return ActorInfo{pose_of(sim, slot, 0),
                     kind.name,
                     kind.team,
                     sim.setup.texts[brain::innermost_state(brain, sim.scope(slot).memory())],
                     sim.setup.texts[brain::newest_action(state, brain, slot)],
                     kind.is_bodiless ? 0 : state.body(slot).radius,
                     kind.is_bodiless ? 0 : kind.body.height * identity.scale,
                     identity.health,
                     max_health_of(state, sim.setup, slot),
                     state.is_alive(perception.target) ? perception.target : ActorId{},
                     to_level_form(perception.last_known, sim.setup.flat),
                     perception.visibility,
                     perception.visibility > 0,
                     perception.hears_until > state.now(),
                     skulk::perception::is_watched(state, sim.setup, sim.services.occluders, sim.teams, slot)};
  });
}

Result<float> World::awareness(ActorId actor, ActorId other) const {
  return guarded([&]() -> Result<float> {
    const Simulation& sim = *data_->sim;
    if (!sim.state.exists(actor)) return stale(actor);
    if (other && !sim.state.exists(other)) return stale(other);
    return sim.state.is_alive(actor) ? awareness_of(sim.state, sim.setup, actor.index, other) : 0.0F;
  });
}

std::string name_of(const Simulation& sim, ActorId actor) {
  const Identity* identity =
      sim.state.life(actor) != Life::free ? &sim.state.identities[actor.index] : sim.report.departed(actor);
  if (identity == nullptr) return {};
  if (identity->serial == 0)
    return identity->named != none ? sim.data.scene.actors[identity->named].name : std::string();
  return sim.setup.kinds[identity->kind].name + "#" + std::to_string(identity->serial);
}

std::string World::name(ActorId actor) const noexcept {
  try {
    return name_of(*data_->sim, actor);
  } catch (const std::bad_alloc&) {
    return {};
  }
}

Result<ActorId> World::find(std::string_view name) const {
  const Simulation& sim = *data_->sim;
  const std::uint32_t entry = name.empty() ? none : index_by_name(sim.data.scene.actors, name);
  if (entry != none && sim.state.exists(sim.state.named[entry])) return sim.state.named[entry];
  const std::size_t mark = name.rfind('#');
  std::uint32_t serial = 0;
  const char* const end = name.data() + name.size();
  if (mark != std::string_view::npos && std::from_chars(name.data() + mark + 1, end, serial).ptr == end &&
      serial != 0) {
    const std::uint32_t kind = index_by_name(sim.setup.kinds, name.substr(0, mark));
    for (const Slot slot : sim.state.living) {
      if (sim.state.identities[slot].kind == kind && sim.state.identities[slot].serial == serial)
        return sim.state.id(slot);
    }
  }
  return unknown_name("living actor", name);
}

Result<Vec3> World::mark(std::string_view name) const {
  const std::vector<MarkDef>& marks = data_->sim->data.scene.marks;
  const std::uint32_t index = index_by_name(marks, name);
  if (index == none) return unknown_name("mark", name);
  return to_level_form(marks[index].at, data_->sim->setup.flat);
}

Result<Vec3> World::nearest(std::string_view kind, Vec3 point) const {
  return guarded([&]() -> Result<Vec3> {
    const Simulation& sim = *data_->sim;
    const std::uint32_t index = index_by_name(sim.setup.kinds, kind);
    if (index == none) return unknown_name("kind", kind);
    const auto place = floor_for(sim, index, point, infinity);
    if (!place) return place.error();
    if (!*place)
      return Error{ErrorCode::invalid_argument,
                   "a body of the kind '" + std::string(kind) + "' fits nowhere on this level"};
    return to_level_form(place->point, sim.setup.flat);
  });
}

Result<std::span<const Vec3>> World::path(std::string_view kind, Vec3 from, Vec3 to) const {
  return guarded([&]() -> Result<std::span<const Vec3>> {
    Simulation& sim = *data_->sim;
    const std::uint32_t index = index_by_name(sim.setup.kinds, kind);
    if (index == none) return unknown_name("kind", kind);
    sim.navigator.index_discs();
    const nav::Terrain terrain = sim.navigator.terrain_of_kind(index);
    const float reach = 1.42F * terrain.mesh->radius() + (sim.setup.flat ? 0.1F : 1.5F);
    const auto start = floor_for(sim, index, from, reach);
    const auto goal = floor_for(sim, index, to, reach);
    if (!start || !goal) return (start ? goal : start).error();
    data_->answer.clear();
    const nav::Path found = *start && *goal ? sim.path_queue.search().find(terrain, *start, *goal) : nav::Path{};
    if (found.complete()) data_->answer.push_back(to_level_form(start->point, sim.setup.flat));
    for (const Waypoint& waypoint : found.waypoints) {
      data_->answer.push_back(to_level_form(terrain.mesh->locate(waypoint.polygon, waypoint.at).point, sim.setup.flat));
    }
    return std::span<const Vec3>(data_->answer);
  });
}

Result<RayHit> World::raycast(Vec3 from, Vec3 to) const {
  return guarded([&]() -> Result<RayHit> {
    const Simulation& sim = *data_->sim;
    const Point start = data_->inner(from);
    const Point end = data_->inner(to);
    if (!in_bounds(start) || !in_bounds(end)) return point_out_of_range();
    const float share = sim.occluders.first_hit(start, end, sim.state.gates_open);
    const bool hit = share < 1;
    const Point stop =
        hit ? lifted(start.ground() + (end.ground() - start.ground()) * share, start.h + (end.h - start.h) * share)
            : end;
    return RayHit{to_level_form(stop, sim.setup.flat), distance(start, stop), hit};
  });
}

void World::draw(DebugDraw& draw, Overlay overlays, ActorId only) const {
  DebugShapes shapes(draw, data_->sim->setup.flat);
  try {
    draw_world(*data_->sim, shapes, overlays, only);
  } catch (const std::bad_alloc&) {
    return;  // With what it has drawn so far.
  }
}

std::optional<float> Internals::probe(const World& world, std::uint32_t index, ActorId actor) {
  const Simulation& sim = view(world);
  if (index >= sim.data.probes.size() || !sim.state.exists(actor)) return std::nullopt;
  if (sim.state.identities[actor.index].kind != sim.data.probes[index].kind) return std::nullopt;
  return sim.scope(actor.index).number(sim.data.probes[index].code);
}

}  // namespace skulk
