// Damage, healing, and the rest of what a blow does to its victim.
#pragma once

#include "runtime/sim/simulation.hpp"

namespace skulk {

void hurt(Simulation& sim, Slot victim, float amount, ActorId source);

struct Blow {
  ActorId attacker;
  ActorId victim;
  float damage = 0;
  TextId signal = word::empty;
  Vec2 push;
};

/// Does nothing to one that has died meanwhile.
void land_blow(Simulation& sim, const Blow& blow);

/// The same with its `hit` event.
void report_and_land(Simulation& sim, const Blow& blow, TextId strike);

/// These grant requests of their names.
void grant_dash_hit(Simulation& sim, const Request& request);
void grant_healing(Simulation& sim, const Request& request);

/// Forgets whom dashes have hit, once those are over.
void drop_ended_dashes(State& state);

}  // namespace skulk
