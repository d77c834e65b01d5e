// Saves, and carrying a state over to another pack.
#pragma once

#include "runtime/save/save_symbols.hpp"
#include "runtime/sim/simulation.hpp"
#include "runtime/state/fields.hpp"

namespace skulk {

/// A body that the game steers. The game may not know that actions have started anew, so it must stay steered.
struct Steering {
  Slot slot = 0;
  Vec2 velocity;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, slot);
    archive.field(2, velocity);
  }
};

std::vector<Steering> steering_of(const State& state);
/// After `migrate`.
void steer_again(Simulation& sim, const std::vector<Steering>& steering);

/// The payload of a save.
struct StoredSave {
  std::uint32_t simulation = 0;
  std::uint64_t pack = 0;
  SaveSymbols symbols;
  std::vector<StoredTable> tables;
  std::vector<Steering> steering;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, simulation);
    archive.field(2, pack);
    archive.field(3, symbols);
    archive.field(4, tables);
    archive.field(5, steering);
  }
};

Bytes save_state(const Simulation& sim);

/// Fills `fresh`, which has no actors but its `stand_ins` and `path_budget` set. After an error it is of no use.
Result<LoadReport> load_state(Simulation& fresh, ByteView save);

/// A running world is one that a designer edits, and its actors follow the scene's entries. A save is a player's
/// progress, and keeps them all as they are.
enum class Migrated : std::uint8_t { save, running_world };

/// Fills `fresh` with the durable part of a state of another pack or version, matched by name.
Result<LoadReport> migrate(Simulation& fresh, const State& old, const SaveSymbols& symbols, Migrated what);

/// Says which index or range in a state does not fit the pack, if any: all that stepping it relies on.
Status check_state(const State& state, const PackData& data);

/// The part of that which needs no pack: the actors' shares of the shared tables, and all places.
Status check_durable_state(const State& state);

}  // namespace skulk
