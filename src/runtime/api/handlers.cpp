#include "runtime/api/handlers.hpp"

#include <algorithm>
#include <utility>

#include "runtime/api/guarded.hpp"
#include "runtime/brain/think.hpp"
#include "runtime/motion/off_mesh_links.hpp"

namespace skulk {

void Handlers::set(std::string_view action, ActionHandler handler) {
  open_count_ = 0;
  handlers_.erase(std::string(action));
  if (handler) handlers_.emplace(action, std::move(handler));
}

void Handlers::take(const Simulation& sim, std::span<const PendingEvent> pending_events,
                    std::span<const PendingArgument> arguments, const TextTable& texts) {
  if (handlers_.empty()) return;
  for (const PendingEvent& pending : pending_events) {
    const std::span<const PendingArgument> own =
        arguments.first(std::min<std::size_t>(pending.arguments, arguments.size()));
    arguments = arguments.subspan(own.size());
    if (pending.type != EventType::call && pending.type != EventType::cancel) continue;
    const auto handler = handlers_.find(sim.setup.texts[pending.name]);
    if (handler == handlers_.end()) continue;
    // A cancellation takes the place of its call.
    drop({pending.actor, pending.ticket});
    if (open_count_ == calls_.size()) calls_.emplace_back();
    Call& call = calls_[open_count_++];
    call.list.assign(sim.setup, {&pending, 1}, own, texts);
    call.list.events[0].tick = sim.state.now();
    call.handler = &handler->second;
  }
}

void Handlers::find_running_calls(Simulation& sim) {
  open_count_ = 0;
  if (handlers_.empty() || sim.state.world().stand_ins != 0) return;
  Outbox& outbox = sim.own_outbox;
  for (const Slot slot : sim.state.living) {
    brain::repeat_calls(sim.environment(outbox), slot);
    if (sim.state.routes[slot].ticket != 0 && sim.state.routes[slot].link != Waypoint::leap)
      motion::announce_crossing(sim.state, slot, outbox);
  }
  take(sim, outbox.pending_events, outbox.arguments, sim.state.texts);
  outbox.pending_events.clear();
  outbox.arguments.clear();
}

void Handlers::drop(Ticket ticket) {
  for (Call& call : std::span(calls_).first(open_count_)) {
    if (call.list.events[0].ticket == ticket) call.handler = nullptr;
  }
}

Status Handlers::run(World& world) {
  Status status;
  const Simulation& sim = Internals::view(world);
  // The order must not depend on when the calls started, as a load or a rollback loses that.
  const auto place = [](const Call& call) {
    return std::pair(call.list.events[0].actor.index, call.list.events[0].ticket.serial);
  };
  std::sort(calls_.begin(), calls_.begin() + static_cast<std::ptrdiff_t>(open_count_),
            [&](const Call& a, const Call& b) { return place(a) < place(b); });
  for (Call& call : std::span(calls_).first(open_count_)) {
    const Event& event = call.list.events[0];
    // If the game has just removed the actor, its `cancel` event comes after this tick.
    if (call.handler == nullptr || (event.type == EventType::call && !sim.state.is_alive(event.actor))) continue;
    Outcome outcome = Outcome::failure;
    try {
      outcome = (*call.handler)(world, event);
    } catch (...) {
      if (status) status = thrown_by("the handler of '" + std::string(event.name) + "'");
    }
    if (event.type == EventType::cancel) {
      call.handler = nullptr;
    } else if (outcome != Outcome::none) {
      static_cast<void>(world.finish(event.ticket, outcome == Outcome::success));
    }
  }
  std::size_t kept = 0;
  for (std::size_t i = 0; i < open_count_; ++i) {
    if (calls_[i].handler != nullptr && kept++ != i) std::swap(calls_[kept - 1], calls_[i]);
  }
  open_count_ = kept;
  return status;
}

}  // namespace skulk
