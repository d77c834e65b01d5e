// What the numbers in a state mean. A save carries the symbol table of its pack, so that it opens without that pack.
#pragma once

#include <string>
#include <vector>

#include "runtime/pack/pack_data.hpp"
#include "runtime/save/kept_nodes.hpp"

namespace skulk {

struct SaveSymbols {
  struct KindEntry {
    std::string name;
    std::vector<brain::Variable> variables;
    std::vector<std::string> strikes;
    std::uint64_t health = 0;  ///< A hash of the expression for its full health; 0 for a plain number.

    template <class Archive>
    void describe(Archive& archive) {
      archive.field(1, name);
      archive.field(2, variables);
      archive.field(3, strikes);
      archive.field(4, health);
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

    template <class Archive>
    void describe(Archive& archive) {
      archive.field(1, name);
      archive.field(2, kind);
      archive.field(3, count);
      archive.field(4, squad);
    }
  };

  struct SquadEntry {
    std::string name;
    std::vector<std::string> variables;  ///< Those that it declares.

    template <class Archive>
    void describe(Archive& archive) {
      archive.field(1, name);
      archive.field(2, variables);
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
  }
};

SaveSymbols symbols_of(const PackData& data);

/// What a link of the level is known by in another version of the scene.
std::string link_symbol(const nav::Link& link);

/// See `KindEntry::health`.
std::uint64_t health_hash(const KindDef& kind);

/// The entry of the pack's `actors`, of that kind, that an old one has become; or `none`. A named entry is found by its
/// name; an unnamed one is the same in order among the unnamed entries of its kind.
std::uint32_t match_entry(const SaveSymbols& symbols, const PackData& data, std::uint32_t old, std::uint32_t kind);

/// Gives a symbol table of skulk 0.1 the `nodes` of this pack's brains, if all that it says fits them. False if not.
bool add_missing_nodes(SaveSymbols& symbols, const PackData& data);

}  // namespace skulk
