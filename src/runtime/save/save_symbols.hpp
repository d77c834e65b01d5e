// What the numbers in a state mean. A save carries the symbol table of its pack, so that it opens without that pack.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/pack/pack_data.hpp"
#include "runtime/save/kept_nodes.hpp"

namespace skulk {

struct SaveSymbols {
  /// The start values that one part of a scene gives. A save of skulk 0.1 has none.
  using Starts = std::vector<brain::Binding>;

  struct KindEntry {
    std::string name;
    std::vector<brain::Variable> variables;
    std::vector<std::string> strikes;
    std::uint64_t health = 0;  ///< A hash of the expression for its full health; 0 for a plain number.
    Starts starts;

    template <class Archive>
    void describe(Archive& archive) {
      archive.field(1, name);
      archive.field(2, variables);
      archive.field(3, strikes);
      archive.field(4, health);
      archive.field(5, starts);
    }
  };

  struct MachineEntry {
    std::uint32_t running_bit = 0;  ///< Counted from the start of the actor's memory.
    std::uint32_t standing = 0;     ///< Where its `brain::Standing` lies there.
    std::vector<std::string> states;

    template <class Archive>
    void describe(Archive& archive) {
      archive.field(1, running_bit);
      archive.field(2, standing);
      archive.field(3, states);
    }
  };

  struct BrainEntry {
    std::vector<MachineEntry> machines;
    std::vector<KeptNode> nodes;

    template <class Archive>
    void describe(Archive& archive) {
      archive.field(1, machines);
      archive.field(2, nodes);
    }
  };

  struct ActorEntry {
    std::string name;
    std::string kind;
    std::uint32_t count = 1;
    std::string squad;
    std::optional<Point> at;  ///< Not in a save of skulk 0.1.
    float facing = 0;
    float scale = 1;
    Starts starts;

    template <class Archive>
    void describe(Archive& archive) {
      archive.field(1, name);
      archive.field(2, kind);
      archive.field(3, count);
      archive.field(4, squad);
      archive.field(5, at);
      archive.field(6, facing);
      archive.field(7, scale);
      archive.field(8, starts);
    }
  };

  struct SquadEntry {
    std::string name;
    std::vector<std::string> variables;  ///< Those that it declares.
    Starts starts;

    template <class Archive>
    void describe(Archive& archive) {
      archive.field(1, name);
      archive.field(2, variables);
      archive.field(3, starts);
    }
  };

  struct SpawnerStarts {
    Starts starts;

    template <class Archive>
    void describe(Archive& archive) {
      archive.field(1, starts);
    }
  };

  std::vector<std::string> texts;
  std::vector<KindEntry> kinds;
  std::vector<BrainEntry> brains;
  std::vector<ActorEntry> actors;
  std::vector<std::string> spawners;
  std::vector<std::string> gates;
  std::vector<std::string> teams;
  std::uint32_t tick_rate = 0;  ///< 0 in a save of skulk 0.1, whose brains also lack `nodes`.
  std::vector<brain::Variable> globals;
  std::vector<SquadEntry> squads;
  std::vector<brain::Variable> squad_variables;
  std::vector<std::string> spawner_squads;  ///< One for each spawner, or none in an older save.
  std::vector<std::string> links;           ///< Their names, or else their ends.
  bool is_3d = false;
  Starts global_starts;
  std::vector<SpawnerStarts> spawner_starts;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, texts);
    archive.field(2, kinds);
    archive.field(3, brains);
    archive.field(4, actors);
    archive.field(5, spawners);
    archive.field(6, gates);
    archive.field(7, teams);
    archive.field(8, tick_rate);
    archive.field(9, globals);
    archive.field(10, squads);
    archive.field(11, squad_variables);
    archive.field(12, spawner_squads);
    archive.field(13, links);
    archive.field(14, is_3d);
    archive.field(15, global_starts);
    archive.field(16, spawner_starts);
  }
};

SaveSymbols symbols_of(const PackData& data);
std::vector<SaveSymbols::ActorEntry> actor_entries(const SceneDef& scene);

/// What a link of the level is known by in another version of the scene.
std::string link_symbol(const nav::Link& link);

/// See `KindEntry::health`.
std::uint64_t health_hash(const KindDef& kind);

/// Gives a symbol table of skulk 0.1 the `nodes` of this pack's brains, if all that it says fits them. False if not.
bool add_missing_nodes(SaveSymbols& symbols, const PackData& data);

}  // namespace skulk
