#include "state/team_index.hpp"

namespace skulk {

void TeamIndex::reserve(const Setup& setup, std::uint32_t actors) {
  teams_.resize(setup.team_count);
  for (Team& team : teams_) {
    team.slots.reserve(actors);
    team.sorted.reserve(actors);
    team.grid.reserve(actors);
  }
}

void TeamIndex::prepare(const State& state, const Setup& setup, std::uint32_t teams) {
  if (teams == 0) return;
  if (!listed_) list(state, setup);
  for (std::uint32_t stale = teams & peopled_teams_ & ~sorted_teams_; stale != 0; stale &= stale - 1) {
    sort(state, teams_[static_cast<std::size_t>(std::countr_zero(stale))]);
  }
  sorted_teams_ |= teams;
}

void TeamIndex::list(const State& state, const Setup& setup) {
  teams_.resize(setup.team_count);
  for (Team& team : teams_) team.slots.clear();
  peopled_teams_ = 0;
  for (const Slot slot : state.sitters) {
    const Identity& identity = state.identities[slot];
    if (identity.life != Life::alive) continue;
    const std::uint32_t team = setup.kinds[identity.kind].team_index;
    teams_[team].slots.push_back(slot);
    peopled_teams_ |= 1U << team;
  }
  sorted_teams_ = 0;
  listed_ = true;
}

void TeamIndex::sort(const State& state, Team& team) {
  team.sorted.resize(team.slots.size());
  team.grid.clear(static_cast<std::uint32_t>(team.slots.size()));
  for (const Slot slot : team.slots) team.grid.count(team.grid.cell(state.body(slot).position.ground()));
  team.grid.close();
  for (const Slot slot : team.slots) {
    const Vec2 at = state.body(slot).position.ground();
    team.sorted[team.grid.place(team.grid.cell(at))] = {at, slot};
  }
}

}  // namespace skulk
