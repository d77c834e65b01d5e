#include "runtime/state/squad_index.hpp"

namespace skulk {

void SquadIndex::reserve(std::uint32_t actors, std::size_t squads) {
  places_.reserve(actors);
  members_.reserve(actors);
  begins_.reserve(squads + 1);
}

void SquadIndex::update(const State& state) {
  for (const Slot slot : members_) places_[slot] = {};
  members_.clear();
  begins_.clear();
  if (state.squad_members.empty()) return;
  places_.resize(std::max<std::size_t>(places_.size(), state.slot_count()));
  begins_.resize(state.squads.size() + 1);
  for (const SquadMember& member : state.squad_members) {
    if (state.is_alive(member.actor)) places_[member.actor.index] = {member.squad, begins_[member.squad + 1]++};
  }
  for (std::size_t squad = 1; squad < begins_.size(); ++squad) begins_[squad] += begins_[squad - 1];
  members_.resize(begins_.back());
  for (const SquadMember& member : state.squad_members) {
    if (state.is_alive(member.actor))
      members_[begins_[member.squad] + places_[member.actor.index].rank] = member.actor.index;
  }
}

}  // namespace skulk
