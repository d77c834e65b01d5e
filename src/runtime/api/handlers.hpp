// Runs the game's action handlers. They change the world only by host calls, so a recording plays back without them.
#pragma once

#include <map>

#include "runtime/sim/simulation.hpp"

namespace skulk {

class Handlers {
 public:
  void set(std::string_view action, ActionHandler handler);

  /// Collects the `call` and `cancel` events of the tick that has just run.
  void note_tick(const Simulation& sim) {
    take(sim, sim.report.newest_notes(), sim.report.newest_arguments(), sim.report.argument_texts());
  }
  /// Rebuilds the list of running calls from the state, as after a load. Their arguments are evaluated again.
  void find_running_calls(Simulation& sim);
  void drop(Ticket ticket);

  bool has_work() const { return open_count_ > 0; }
  /// An action whose handler throws fails, and the others still run. Returns the first such error.
  Status run(World& world);

 private:
  struct Call {
    EventList list;                          ///< Of one event.
    const ActionHandler* handler = nullptr;  ///< Null once it is over.
  };

  void take(const Simulation& sim, std::span<const PendingEvent> pending_events,
            std::span<const PendingArgument> arguments, const TextTable& texts);

  std::map<std::string, ActionHandler, std::less<>> handlers_;
  std::vector<Call> calls_;  ///< The running ones first. The rest are kept to reuse their memory.
  std::size_t open_count_ = 0;
};

}  // namespace skulk
