#include "runtime/sim/projectiles.hpp"

#include "runtime/actions/blows.hpp"
#include "runtime/base/trig.hpp"
#include "runtime/state/obstacles.hpp"
#include "runtime/state/stats.hpp"

namespace skulk {
namespace {

/// A projectile ends this many metres short of a wall, so that its blast is on the right side.
constexpr float wall_gap = 0.02F;
/// One that flies straight looks so far ahead for walls, and trusts all but the last of that.
constexpr float look_ahead = 24;
constexpr float untrusted = 0.2F;
/// The game has so long to report the end of one of its own, after it should have been spent.
constexpr float seconds_of_grace = 5;
constexpr std::uint32_t projectiles_a_piece = 1024;

}  // namespace

void Projectiles::reserve(std::uint32_t actors) {
  const std::size_t count = std::min(1024 + std::size_t{4} * actors, std::size_t{limits::projectiles});
  state_.projectiles.reserve(count);
  state_.impacts.reserve(count / 4);
  steps_.reserve(count);
}

void Projectiles::announce(const Projectile& projectile) {
  const std::size_t first = state_.arguments.size();
  state_.arguments.push_back({.name = word::velocity,
                              .type = ValueType::point,
                              .point = lifted(projectile.way * projectile.speed, projectile.climb)});
  if (projectile.is_hosts != 0) {
    state_.arguments.push_back({.name = word::gravity, .number = projectile.gravity});
    state_.arguments.push_back({.name = word::radius, .number = projectile.radius});
    state_.arguments.push_back({.name = word::range, .number = projectile.left});
    if (setup_.flat && projectile.gravity > 0) {
      state_.arguments.push_back({.name = word::height, .number = projectile.at.h});
      state_.arguments.push_back({.name = word::climb, .number = projectile.climb});
    }
  }
  state_.pending_events.push_back({.type = EventType::shot,
                                   .actor = projectile.owner,
                                   .other = projectile.aimed_at,
                                   .name = setup_.kinds[projectile.kind].strike_texts[projectile.strike],
                                   .amount = projectile.damage,
                                   .at = projectile.at,
                                   .ticket = projectile.id,
                                   .arguments = static_cast<std::uint32_t>(state_.arguments.size() - first)});
}

void Projectiles::launch(const Volley& volley) {
  const std::size_t in_use =
      std::min<std::size_t>(state_.projectiles.size() + state_.impacts.size(), limits::projectiles);
  // Ids rise along the table, so they begin again only when it is empty.
  std::uint32_t& last_id = state_.world().projectile_count;
  if (last_id < Projectile::id_base || (last_id >= 3U << 30 && in_use == 0)) last_id = Projectile::id_base;
  const std::uint32_t count =
      std::min({volley.count, limits::projectiles - static_cast<std::uint32_t>(in_use), none - last_id});
  for (std::uint32_t i = 0; i < count; ++i) {
    Projectile& projectile = state_.projectiles.emplace_back(volley.projectile);
    projectile.id = ++last_id;
    projectile.shot_at = state_.now();
    projectile.named = state_.identities[projectile.owner.index].named;
    projectile.serial = state_.identities[projectile.owner.index].serial;
    projectile.way = actions::way_in_volley(volley, i);
    announce(projectile);
  }
  if (count == volley.count) return;
  state_.pending_events.push_back({.type = EventType::refused,
                                   .actor = volley.projectile.owner,
                                   .name = setup_.kinds[volley.projectile.kind].strike_texts[volley.projectile.strike],
                                   .detail = word::no_room,
                                   .amount = static_cast<float>(volley.count - count),
                                   .at = volley.projectile.at});
}

/// Infinite if there is none on the straight line to where it will be after so many.
float Projectiles::metres_to_wall(const Projectile& projectile, float metres) const {
  const float share = services_.occluders.first_hit(projectile.at, projectile.after(metres), state_.gates_open);
  return share < 1 ? share * metres : infinity;
}

/// The wall may be the obstacle at which it was aimed.
Projectiles::Step Projectiles::ending_at_wall(const Projectile& projectile, float metres) const {
  const Point end = projectile.after(metres);
  if (state_.is_alive(projectile.aimed_at)) {
    const std::optional<Point> part = nearest_part(state_, setup_, projectile.aimed_at.index, end);
    if (part && distance(*part, end) < 2 * wall_gap) return {metres, projectile.aimed_at, word::body};
  }
  return {metres, {}, word::wall};
}

/// Its radius does not reach through a wall or a floor.
bool Projectiles::can_touch(const Projectile& projectile, float metres, Slot slot) const {
  const Body& body = state_.body(slot);
  const Point at =
      projectile.after(clamp(dot(body.position.ground() - projectile.at.ground(), projectile.way), 0, metres));
  const float height = setup_.kinds[body.kind].body.height * state_.identities[slot].scale;
  const Point middle =
      lifted(body.position.ground(), clamp(at.h, body.position.h + 0.25F * height, body.position.h + 0.9F * height));
  // Where it is inside the body, nothing can be between them.
  return distance(at, middle) < body.radius / 2 || services_.occluders.is_clear(at, middle, state_.gates_open);
}

void Projectiles::stop_at_wall(const Projectile& projectile, Step& step) const {
  const float metres = metres_to_wall(projectile, step.metres);
  step = ending_at_wall(projectile, metres < infinity ? greater(metres - wall_gap, 0) : 0);
}

Projectiles::Step Projectiles::plan_step(Projectile& projectile) const {
  const float stride = projectile.speed * setup_.dt;
  if (projectile.is_hosts != 0) {
    const bool is_overdue = projectile.left <= -seconds_of_grace * projectile.speed;
    return {projectile.left > 0 ? stride : 0, {}, is_overdue ? word::spent : word::empty};
  }
  Step step{lesser(stride, projectile.left), {}, projectile.left <= stride ? word::spent : word::empty};
  if (state_.world().host_sight == 0 && projectile.clear < step.metres) {
    const float seen = step.metres + (setup_.flat || projectile.gravity == 0 ? look_ahead : untrusted);
    const float wall = metres_to_wall(projectile, seen);
    projectile.clear = lesser(wall, seen) - untrusted;
    if (wall <= step.metres + wall_gap) step = ending_at_wall(projectile, greater(wall - wall_gap, 0));
  }
  if (projectile.at.h - projectile.radius > highest_head_ &&
      projectile.after(step.metres).h - projectile.radius > highest_head_)
    return step;
  // Those whom it does not harm stop it too, unless it is leaving them.
  const auto stops = [&](Slot slot, bool is_ahead) {
    return (is_ahead || actions::harms(state_, setup_, projectile, slot)) && can_touch(projectile, step.metres, slot);
  };
  actions::Meeting meeting = actions::first_body(state_, setup_, services_.crowd, projectile, step.metres, stops);
  const Kind& kind = setup_.kinds[projectile.kind];
  std::uint32_t unsolid = setup_.unsolid_teams;
  if (unsolid != 0 && !projectile.aimed_at) unsolid &= actions::teams_harmed(kind, kind.strikes[projectile.strike]);
  if (unsolid != 0) {
    const float half = 0.5F * step.metres;
    const auto is_harmed = [&](Slot slot, bool /*is_ahead*/) {
      return actions::harms(state_, setup_, projectile, slot) && can_touch(projectile, step.metres, slot);
    };
    teams_.near(unsolid, projectile.at.ground() + projectile.way * half, half + projectile.radius + teams_.widest(),
                [&](const TeamIndex::Member& member) {
                  const Body& body = state_.body(member.slot);
                  actions::meet(
                      state_, setup_, projectile, body.position, body.radius, [&member] { return member.slot; },
                      is_harmed, meeting);
                });
  }
  return meeting.slot != none ? Step{meeting.metres, state_.id(meeting.slot), word::body} : step;
}

void Projectiles::plan_steps(const Workers& workers) {
  const auto count = static_cast<std::uint32_t>(state_.projectiles.size());
  steps_.resize(count);
  teams_.prepare(state_, setup_, setup_.unsolid_teams);
  // Worth knowing only for many.
  highest_head_ = count > state_.slot_count() / 8 ? -infinity : infinity;
  for (Slot slot = 0; slot < state_.slot_count() && highest_head_ < infinity; ++slot) {
    const Body& body = state_.bodies[BodyIndex{slot}];
    const BodyDef& def = setup_.kinds[body.kind].body;
    highest_head_ = greater(body.position.h + 1.001F * def.height * body.radius / def.radius, highest_head_);
  }
  workers.for_each(
      (count + projectiles_a_piece - 1) / projectiles_a_piece, [&](std::uint32_t piece, std::uint32_t /*worker*/) {
        for (std::uint32_t i = piece * projectiles_a_piece; i < std::min((piece + 1) * projectiles_a_piece, count); ++i)
          steps_[i] = plan_step(state_.projectiles[i]);
      });
}

void Projectiles::take_steps() {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < state_.projectiles.size(); ++i) {
    Projectile& projectile = state_.projectiles[i];
    Step step = steps_[i];
    if (const Point next = projectile.after(step.metres); in_bounds(next)) {
      projectile.at = next;
    } else {
      step = {0, {}, word::spent};
    }
    projectile.climb -= projectile.gravity * setup_.dt;
    projectile.left -= projectile.speed * setup_.dt;
    projectile.clear = greater(projectile.clear - step.metres, 0);
    if (step.cause == word::empty) {
      if (kept++ < i) state_.projectiles[kept - 1] = projectile;
    } else if (projectile.is_hosts == 0) {
      state_.impacts.push_back({projectile, step.body, step.cause});
    }
  }
  state_.projectiles.resize(kept);
}

void Projectiles::end(std::uint32_t id, Point at, ActorId body) {
  const auto found = state_.projectiles.begin() + (find_projectile(state_, id) - state_.projectiles.data());
  state_.impacts.push_back({*found, body, body ? word::body : word::wall});
  state_.impacts.back().projectile.at = at;
  state_.projectiles.erase(found);
}

void Projectiles::note_new_walls() {
  for (Projectile& projectile : state_.projectiles) projectile.clear = 0;
}

}  // namespace skulk
