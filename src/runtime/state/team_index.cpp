#include "runtime/state/team_index.hpp"
#include <utility>

namespace skulk {

void TeamIndex::reserve(const Setup& setup, std::uint32_t actors, std::size_t squads) {
  if (squads > 0) squads_.reserve(actors, squads);
  teams_.resize(setup.team_count);
  const auto reserve_group = [actors](Group& group) {
    group.members.reserve(actors);
    group.sorted.reserve(actors);
    group.grid.reserve(actors);
  };
  for (Team& team : teams_) {
    reserve_group(team.all);
    reserve_group(team.attended);
  }
  if (setup.lists_dead) reserve_group(dead_);
  bodiless_.reserve(16);
}

void TeamIndex::prepare(const State& state, const Setup& setup, std::uint32_t teams) {
  if (!std::exchange(has_squads_, true)) squads_.update(state);
  if (teams == 0 && !setup.lists_dead) return;
  if (!listed_) list(state, setup);
  if (!std::exchange(has_sorted_dead_, true)) dead_.sort(state);
  for (std::uint32_t stale = teams & peopled_teams_ & ~sorted_teams_; stale != 0; stale &= stale - 1) {
    Team& team = teams_[static_cast<std::size_t>(std::countr_zero(stale))];
    team.all.sort(state);
    team.attended.sort(state);
  }
  sorted_teams_ |= teams;
}

void TeamIndex::prepare_for_query(const State& state, const Setup& setup, std::uint32_t teams) {
  if (!listed_ || queried_at_ != state.now()) queried_teams_ = 0;
  prepare(state, setup, teams & ~queried_teams_);
  queried_teams_ |= teams;
  queried_at_ = state.now();
}

void TeamIndex::list(const State& state, const Setup& setup) {
  teams_.resize(setup.team_count);
  for (Team& team : teams_) {
    team.all.members.clear();
    team.attended.members.clear();
  }
  dead_.members.clear();
  bodiless_.clear();
  widest_ = 0;
  has_sorted_dead_ = false;
  peopled_teams_ = 0;
  for (const Slot slot : state.body_slots) {
    const Identity& identity = state.identities[slot];
    if (identity.life == Life::dead && setup.lists_dead) dead_.members.push_back({{}, slot});
    if (identity.life != Life::alive) continue;
    const Kind& kind = setup.kinds[identity.kind];
    if (kind.is_bodiless) {
      bodiless_.push_back(slot);
      continue;
    }
    widest_ = greater(kind.body.radius * identity.scale, widest_);
    const std::uint32_t team = kind.team_index;
    const Member member{{}, slot, always_attended(state, setup, slot)};
    teams_[team].all.members.push_back(member);
    if (member.is_attended) teams_[team].attended.members.push_back(member);
    peopled_teams_ |= 1U << team;
  }
  sorted_teams_ = queried_teams_ = 0;
  listed_ = true;
}

void TeamIndex::Group::sort(const State& state) {
  sorted.resize(members.size());
  if (members.empty()) return;
  grid.clear(static_cast<std::uint32_t>(members.size()));
  for (Member& member : members) {
    member.at = state.body(member.slot).position.ground();
    grid.count(grid.cell(member.at));
  }
  grid.close();
  for (const Member& member : members) sorted[grid.place(grid.cell(member.at))] = member;
}

}  // namespace skulk
