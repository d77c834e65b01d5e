// Signals that brains send. One to more allies than a tick has room for is delivered over the next few, together with
// all others like it: each listener then gets one signal of that name, with the sum of their amounts.
#pragma once

#include "runtime/base/memory.hpp"
#include "runtime/base/point_grid.hpp"
#include "runtime/state/outbox.hpp"
#include "runtime/state/team_index.hpp"

namespace skulk {

class Broadcaster {
 public:
  Broadcaster(State& state, const Setup& setup, TeamIndex& teams) : state_(state), setup_(setup), teams_(teams) {}

  void reserve(std::uint32_t actors);
  /// After the state was replaced.
  void rebuild() { is_indexed_ = false; }

  /// Grants a `signal` request.
  void send(const Request& request);
  /// Once a tick: goes on with the signals that wait.
  void deliver_waiting();
  /// The steps of work of the last tick.
  std::int64_t spent() const { return spent_; }

 private:
  /// Waiting signals of one team and name.
  struct Group {
    std::uint32_t begin = 0;  ///< Rows of `State::broadcasts`. Those that carry any distance come first, by sender.
    std::uint32_t ranged = 0;
    std::uint32_t end = 0;
    double amount = 0;  ///< Of those that carry any distance.
    float range = 0;    ///< The largest of the others.
  };
  struct Source {
    Point from;
    float range = 0;
    std::uint32_t row = 0;
  };

  void find_audience(const Request& request);
  void post(Slot listener, const Broadcast& broadcast, float amount);
  void begin_batch();
  void index_batch();
  /// Returns its work.
  std::int64_t deliver(Slot listener, const Group& group);

  State& state_;
  const Setup& setup_;
  TeamIndex& teams_;
  Vector<Slot> audience_;
  Vector<Group> groups_;
  Vector<Source> sources_;  ///< Of signals with a range, sorted by `grid_`.
  PointGrid grid_{8};
  std::int64_t spent_ = 0;
  bool is_indexed_ = false;
};

}  // namespace skulk
