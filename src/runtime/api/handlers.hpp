// Runs those of the game's actions that it has given C++ handlers. All that they do is through host calls, so a
// recording plays back without them.
#pragma once

#include <map>

#include "runtime/sim/simulation.hpp"

namespace skulk {

class Handlers {
 public:
  void set(std::string_view action, ActionHandler handler);

  /// Takes up the `call` and `cancel` events of the tick that has just run.
  void note_tick(const Simulation& sim) {
    take(sim, sim.report.newest_notes(), sim.report.newest_arguments(), sim.report.argument_texts());
  }
  /// Starts again from the state alone, as after a load. Arguments are worked out anew.
  void find_running_calls(Simulation& sim);
  void drop(Ticket ticket);

  bool has_work() const { return open_count_ > 0; }
  /// An action whose handler throws fails, and the others still run. Returns the first such fault.
  Status run(World& world);

 private:
  struct Call {
    EventList list;                          ///< Of one event.
    const ActionHandler* handler = nullptr;  ///< Null once it is over.
  };

  void take(const Simulation& sim, std::span<const PendingEvent> pending_events,
            std::span<const PendingArgument> arguments, const TextTable& texts);

  std::map<std::string, ActionHandler, std::less<>> handlers_;
  std::vector<Call> calls_;  ///< The open ones first; the rest keep their memory for later.
  std::size_t open_count_ = 0;
};

}  // namespace skulk
