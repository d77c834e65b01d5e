#include "runtime/sim/harm.hpp"

#include "runtime/motion/pushes.hpp"
#include "runtime/sim/population.hpp"
#include "runtime/state/signals.hpp"

namespace skulk {

void hurt(Simulation& sim, Slot victim, float amount, ActorId source) {
  Identity& identity = sim.state.identities[victim];
  post_signal(sim.state, victim, {word::hurt, source, amount});
  if (sim.setup.kinds[identity.kind].health.by_host) return;
  identity.health = clamp(identity.health - amount, 0, max_health_of(sim.state, sim.setup, victim));
  if (identity.health <= 0) kill(sim, victim, source);
}

void land_blow(Simulation& sim, const Blow& blow) {
  if (!sim.state.is_alive(blow.victim)) return;
  if (blow.signal != word::empty) post_signal(sim.state, blow.victim.index, {blow.signal, blow.attacker, blow.damage});
  if (blow.push != Vec2{}) motion::push(sim.state, sim.setup, blow.victim.index, blow.push);
  hurt(sim, blow.victim.index, blow.damage, blow.attacker);
}

void report_and_land(Simulation& sim, const Blow& blow, TextId strike) {
  if (!sim.state.is_alive(blow.victim)) return;
  sim.state.pending_events.push_back({.type = EventType::hit,
                                      .actor = blow.attacker,
                                      .other = blow.victim,
                                      .name = strike,
                                      .amount = blow.damage,
                                      .at = sim.state.body(blow.victim.index).position});
  land_blow(sim, blow);
}

void grant_dash_hit(Simulation& sim, const Request& request) {
  Vector<DashHit>& hits = sim.state.dash_hits;
  const DashHit hit{request.slot, request.serial, request.other};
  const auto key = [](const DashHit& each) { return std::pair(each.slot, each.victim.index); };
  auto row = std::ranges::lower_bound(hits, key(hit), {}, key);
  if (row == hits.end() || key(*row) != key(hit)) {
    row = hits.emplace(row);
  } else if (row->serial == hit.serial && row->victim == hit.victim) {
    return;
  }
  *row = hit;
  const Kind& kind = sim.setup.kinds[sim.state.identities[request.slot].kind];
  report_and_land(sim,
                  {sim.state.id(request.slot), request.other, request.amount, kind.strike_signals[request.word],
                   request.point.ground()},
                  kind.strike_texts[request.word]);
}

void grant_healing(Simulation& sim, const Request& request) {
  State& state = sim.state;
  if (!state.is_alive(request.other)) return;
  Identity& identity = state.identities[request.other.index];
  const float full = max_health_of(state, sim.setup, request.other.index);
  if (identity.health >= full) return;
  const float healed = lesser(identity.health + request.amount, full);
  state.pending_events.push_back({.type = EventType::healed,
                                  .actor = state.id(request.slot),
                                  .other = request.other,
                                  .amount = healed - identity.health,
                                  .at = state.body(request.other.index).position});
  if (!sim.setup.kinds[identity.kind].health.by_host) identity.health = healed;
}

void drop_ended_dashes(State& state) {
  std::erase_if(state.dash_hits, [&state](const DashHit& each) {
    return state.order(each.slot).mode != Order::Mode::dash || state.identities[each.slot].life != Life::alive;
  });
}

}  // namespace skulk
