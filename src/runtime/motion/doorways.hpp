// Where two streams have jammed in a narrow passage, they take turns. Those whose turn it is not wait, and make way.
#pragma once

#include "runtime/base/memory.hpp"
#include "runtime/motion/crowd.hpp"
#include "runtime/motion/navigator.hpp"

namespace skulk::motion {

inline constexpr std::size_t max_doorways = 2048;

/// For a body that an oncoming one holds up. Adds a doorway if it stands in a narrow passage that has none.
void find_doorway(State& state, const Navigator& navigator, Slot slot);

class DoorwayQueues {
 public:
  DoorwayQueues(State& state, const Navigator& navigator, const Crowd& crowd);

  /// Attends to a share of the doorways, and drops those that are no longer contested.
  void update();

 private:
  /// A body that is bound through the doorway, or is in it.
  struct Arrival {
    BodyIndex body_index{};
    bool has_turn = false;
    bool is_inside = false;
    float away = 0;  ///< From its own end of the doorway.
  };

  void list_arrivals(const Doorway& doorway);
  void change_turn(Doorway& doorway);
  void hold_arrivals(const Doorway& doorway);

  State& state_;
  const Setup& setup_;
  const Crowd& crowd_;
  Vector<Arrival> arrivals_;
};

}  // namespace skulk::motion
