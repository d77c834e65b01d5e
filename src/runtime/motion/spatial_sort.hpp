// Keeps bodies that are near each other in the level near each other in memory. Motion then reads the tables, the crowd
// and the mesh from one end to the other, and a world that has outgrown the cache costs little more for each actor.
#pragma once

#include <utility>

#include "runtime/base/memory.hpp"
#include "runtime/motion/crowd.hpp"

namespace skulk::motion {

class SpatialSort {
 public:
  /// Ticks from one sorting to the next. Bodies stray only a few metres meanwhile.
  static constexpr Tick interval = 128;

  void reserve(std::uint32_t actors);
  /// Orders the bodies in the order of `crowd`, which must be up to date, and is not so afterwards.
  void sort(State& state, const Crowd& crowd, const Workers& workers);

 private:
  void plan_exchanges();
  template <class Row>
  void exchange(BodyTable<Row>& table) const;

  BodyTable<BodyIndex> moves_to_;
  BodyTable<std::uint8_t> is_planned_;
  Vector<std::pair<BodyIndex, BodyIndex>> exchanges_;  ///< Each brings one body to its new body index, the second.
};

}  // namespace skulk::motion
