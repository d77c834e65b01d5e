#include "runtime/save/migrate_combat.hpp"

#include <algorithm>
#include <optional>

#include "runtime/save/migrate_brains.hpp"
#include "runtime/sim/stats.hpp"
#include "runtime/state/stats.hpp"

namespace skulk {
namespace {

/// It keeps the numbers that it was shot with. No value if its strike is gone.
std::optional<Projectile> match_projectile(const Simulation& sim, const SaveSymbols& symbols, const EntryMatch& entries,
                                           Projectile projectile, std::set<std::string>& losses) {
  const SaveSymbols::KindEntry* old_kind = item_at(symbols.kinds, projectile.kind);
  const std::string* old_strike = old_kind != nullptr ? item_at(old_kind->strikes, projectile.strike) : nullptr;
  if (old_strike == nullptr) return std::nullopt;
  const std::uint32_t kind = index_by_name(sim.setup.kinds, old_kind->name);
  const std::uint32_t strike = kind != none ? index_by_name(sim.setup.kinds[kind].strikes, *old_strike) : none;
  if (strike == none) {
    losses.insert("the strike " + quoted(*old_strike) + " of " + quoted(old_kind->name) +
                  " is gone, and so are its projectiles");
    return std::nullopt;
  }
  projectile.kind = static_cast<std::uint16_t>(kind);
  projectile.strike = static_cast<std::uint16_t>(strike);
  projectile.named = projectile.serial == 0 ? entries.heir_of(projectile.named) : none;
  if (projectile.named != none && sim.data.scene.actors[projectile.named].name.empty()) projectile.named = none;
  projectile.shot_at = retimed(projectile.shot_at, sim, symbols);
  projectile.clear = 0;
  if (sim.setup.flat && projectile.gravity == 0) projectile.at.h = projectile.climb = 0;
  return projectile;
}

/// A save does not keep their arguments.
void announce_shots_again(Simulation& sim) {
  std::vector<const Projectile*> unreported;
  std::erase_if(sim.state.pending_events, [&](const PendingEvent& event) {
    if (event.type != EventType::shot) return false;
    if (const Projectile* projectile = find_projectile(sim.state, event.ticket)) unreported.push_back(projectile);
    return true;
  });
  for (const Projectile* projectile : unreported) sim.projectiles.announce(*projectile);
}

}  // namespace

void migrate_stats(Simulation& sim, const State& old, const SaveSymbols& symbols, std::set<std::string>& losses) {
  State& state = sim.state;
  std::vector<std::uint64_t> hashes(sim.data.scene.kinds.size());
  std::ranges::transform(sim.data.scene.kinds, hashes.begin(), health_hash);
  for (const Slot slot : state.living) {
    Identity& identity = state.identities[slot];
    const Kind& kind = sim.setup.kinds[identity.kind];
    if (kind.has_computed_health) {
      const bool is_unchanged = symbols.kinds[old.identities[slot].kind].health == hashes[identity.kind] &&
                                slot < old.max_healths.size() && old.max_healths[slot] > 0;
      state.max_healths[slot] =
          is_unchanged ? old.max_healths[slot] : brain::stat(sim.brain_scope(slot), kind.health.max);
    }
    const float full = max_health_of(state, sim.setup, slot);
    if (identity.health < infinity && identity.health > full)
      losses.insert("actors of the kind " + quoted(kind.name) + " had more health than its new maximum");
    identity.health = full < infinity ? clamp(identity.health, 0, full) : infinity;
    if (identity.life == Life::dead)
      state.clocks[slot].act_at = later(state.now(), sim.setup.ticks(stat_of(sim, slot, kind.health.linger)));
    work_out_senses(sim, slot);
  }
}

void migrate_blows(Simulation& sim, const State& old, const SaveSymbols& symbols, const EntryMatch& entries,
                   std::set<std::string>& losses) {
  State& state = sim.state;
  for (const Projectile& was : old.projectiles) {
    std::optional<Projectile> projectile = match_projectile(sim, symbols, entries, was, losses);
    if (!projectile) continue;
    // Where stand-ins run there is no game to end it.
    if (state.world().stand_ins != 0) projectile->is_hosts = 0;
    if (projectile->is_hosts != 0 || projectile->left >= 0) state.projectiles.push_back(*projectile);
  }
  for (const Impact& was : old.impacts) {
    if (const std::optional<Projectile> projectile = match_projectile(sim, symbols, entries, was.projectile, losses))
      state.impacts.push_back({*projectile, was.body, was.cause});
  }
  announce_shots_again(sim);
  for (const Push& was : old.pushes) {
    if (was.ticks == 0 || !state.is_alive(was.actor) || is_bodiless(state, sim.setup, was.actor.index)) continue;
    const Tick ticks = retimed(later(state.now(), was.ticks), sim, symbols) - state.now();
    state.pushes.push_back({was.actor, was.left, std::clamp<Tick>(ticks, 1, limits::tick_rate), was.velocity});
  }
}

}  // namespace skulk
