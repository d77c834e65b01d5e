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

    template <class Archive>
    void describe(Archive& archive) {
      archive.field(1, name);
      archive.field(2, variables);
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

    template <class Archive>
    void describe(Archive& archive) {
      archive.field(1, name);
      archive.field(2, kind);
      archive.field(3, count);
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
  }
};

SaveSymbols symbols_of(const PackData& data);

/// Gives a symbol table of skulk 0.1 the `nodes` of this pack's brains, if all that it says fits them. False if not.
bool add_missing_nodes(SaveSymbols& symbols, const PackData& data);

}  // namespace skulk
