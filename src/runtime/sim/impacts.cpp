#include "runtime/sim/impacts.hpp"

#include "runtime/actions/blows.hpp"
#include "runtime/perception/sight.hpp"
#include "runtime/sim/harm.hpp"
#include "runtime/state/obstacles.hpp"

namespace skulk {
namespace {

/// For a world of up to 10,000 actors. An impact counts as one, and so does each body in its blast.
constexpr std::int64_t impact_budget = 4000;

/// Lists them in `sim.some_slots`, and returns its work.
std::int64_t find_blast_victims(Simulation& sim, const Impact& impact) {
  const State& state = sim.state;
  const Projectile& projectile = impact.projectile;
  const Kind& kind = sim.setup.kinds[projectile.kind];
  std::int64_t work = 0;
  // A little off the floor on which it has come down.
  const Point centre = lifted(projectile.at.ground(), sim.setup.flat ? 0 : projectile.at.h + 0.3F);
  sim.teams.near(actions::teams_harmed(kind, kind.strikes[projectile.strike]), centre.ground(), projectile.blast,
                 [&](const TeamIndex::Member& member) {
                   ++work;
                   const ActorId actor = state.id(member.slot);
                   if (!state.is_alive(actor) || actor == impact.body || actor == projectile.owner) return;
                   const perception::Silhouette body = perception::silhouette_of(state, sim.setup, member.slot);
                   const Point nearest = lifted(member.at, clamp(centre.h, body.feet.h, body.feet.h + body.height));
                   if (distance(nearest, centre) <= projectile.blast &&
                       perception::is_in_the_open(state, sim.setup, sim.services.occluders, centre, body))
                     sim.some_slots.push_back(member.slot);
                 });
  std::ranges::sort(sim.some_slots);
  return work;
}

/// Whose obstacle a projectile has ended at, if anyone's.
ActorId owner_of_wall(const Simulation& sim, Point at) {
  constexpr float near = 0.1F;
  ActorId owner;
  if (sim.live_level == nullptr) return owner;
  const nav::Alterations& alterations = sim.live_level->alterations();
  alterations.tiling.each_key(Box{at.ground(), at.ground()}.grown(near), [&](nav::TileKey key) {
    for (const std::uint32_t row : alterations.obstacles_in(key)) {
      const ObstacleRow& obstacle = alterations.obstacles()[row];
      const bool is_level =
          sim.setup.flat || (at.h > obstacle.at.h - near && at.h < obstacle.at.h + obstacle.height + near);
      if (obstacle.owner && obstacle.stops_eyes != 0 && is_level && distance_to(obstacle, at.ground()) < near)
        owner = obstacle.owner;
    }
  });
  return owner;
}

std::int64_t land(Simulation& sim, Impact impact) {
  State& state = sim.state;
  if (impact.cause == word::wall && !impact.body) impact.body = owner_of_wall(sim, impact.projectile.at);
  const Projectile& projectile = impact.projectile;
  const Kind& kind = sim.setup.kinds[projectile.kind];
  const TextId name = kind.strike_texts[projectile.strike];
  const auto hit = [&](ActorId victim, Vec2 way) {
    report_and_land(
        sim,
        {projectile.owner, victim, projectile.damage, kind.strike_signals[projectile.strike], way * projectile.push},
        name);
  };
  if (state.life(projectile.owner) == Life::free)
    sim.report.note_departure(projectile.owner,
                              {.kind = projectile.kind, .named = projectile.named, .serial = projectile.serial});
  state.pending_events.push_back({.type = EventType::impact,
                                  .actor = projectile.owner,
                                  .other = impact.body,
                                  .name = name,
                                  .detail = impact.cause,
                                  .amount = projectile.blast,
                                  .at = projectile.at,
                                  .ticket = projectile.id});
  sim.some_slots.clear();
  const std::int64_t work = projectile.blast > 0 ? find_blast_victims(sim, impact) : 0;
  if (state.is_alive(impact.body) && actions::harms(state, sim.setup, projectile, impact.body.index))
    hit(impact.body, projectile.way);
  for (const Slot slot : sim.some_slots)
    hit(state.id(slot), unit_or(state.body(slot).position.ground() - projectile.at.ground(), projectile.way));
  return 1 + work;
}

}  // namespace

void land_impacts(Simulation& sim) {
  Vector<Impact>& impacts = sim.state.impacts;
  // Once for all, and not after each death.
  if (std::ranges::any_of(impacts, [](const Impact& each) { return each.projectile.blast > 0; }))
    sim.teams.prepare(sim.state, sim.setup, ~0U);
  auto next = impacts.begin();
  for (std::int64_t credit = sim.state.scaled_budget(impact_budget); next != impacts.end() && credit > 0; ++next)
    credit -= land(sim, *next);
  impacts.erase(impacts.begin(), next);
}

}  // namespace skulk
