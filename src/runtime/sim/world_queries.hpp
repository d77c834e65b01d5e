// The simulation's answers to what expressions ask of the level, and to what perception asks of expressions.
#pragma once

#include "runtime/actions/services.hpp"
#include "runtime/base/memory.hpp"
#include "runtime/brain/queries.hpp"
#include "runtime/nav/pathfinding.hpp"
#include "runtime/perception/awareness.hpp"

namespace skulk {

class WorldQueries final : public brain::Queries, public perception::SightGain, public memory::Allocated {
 public:
  WorldQueries(const brain::FrozenFacts& facts, TeamIndex& teams, std::span<const brain::Brain> brains,
               const actions::Services& services, nav::Search& search)
      : Queries(facts, teams),
        state_(services.navigator.state),
        setup_(services.navigator.setup),
        brains_(brains),
        services_(services),
        search_(search) {}

  float path_distance(Slot slot, Point to) const override;
  float wall_distance(Point from) const override;
  bool is_clear(const brain::Place& a, const brain::Place& b) const override;
  bool can_see(Slot slot, Slot other) const override;
  bool is_in_area(std::uint32_t area, Point point) const override;
  void choose_target(const brain::Scope& scope) const override;
  float gain(Slot observer, Slot other) const override;

 private:
  const State& state_;
  const Setup& setup_;
  std::span<const brain::Brain> brains_;
  const actions::Services& services_;
  nav::Search& search_;
};

}  // namespace skulk
