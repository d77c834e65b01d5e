// The nodes that remember something between their runs, and how each is found again in an edited brain.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "runtime/brain/program.hpp"

namespace skulk {

/// Nodes have no ids, so a save knows one by its name, if any, and by hashes of what it is and where.
struct KeptNode {
  /// The numbers are in saves.
  enum class Keeps : std::uint8_t { cooldown = 0, token = 1, next_child = 2, progress = 3 };

  Keeps keeps = Keeps::cooldown;
  std::uint32_t offset = 0;       ///< Of what it keeps, in the actor's memory.
  std::uint32_t running_bit = 0;  ///< Counted from the start of that.
  std::string label;              ///< For messages.
  std::string name;
  std::uint64_t whole = 0;
  std::uint64_t bare = 0;               ///< Without its own modifiers.
  std::uint64_t place = 0;              ///< The states, names and conditions that it lies under.
  std::uint64_t states = 0;             ///< Only the states.
  std::vector<std::uint64_t> words;     ///< Some of the actions in it, and of their texts. Sorted.
  std::vector<std::uint64_t> children;  ///< Of an `alternate`.
  std::uint32_t size = 0;               ///< Of an action's `progress`, in words.
  brain::NodeId node = 0;               ///< Not stored.

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, keeps);
    archive.field(2, offset);
    archive.field(3, running_bit);
    archive.field(4, label);
    archive.field(5, name);
    archive.field(6, whole);
    archive.field(7, bare);
    archive.field(8, place);
    archive.field(9, states);
    archive.field(10, words);
    archive.field(11, children);
    archive.field(12, size);
  }
};

/// In the order of the scene's text.
std::vector<KeptNode> kept_nodes_of(const brain::Brain& brain);

/// For each of `old`, the index of the one in `present` that it has become, or `none`.
std::vector<std::uint32_t> match_kept_nodes(std::span<const KeptNode> old, std::span<const KeptNode> present);

}  // namespace skulk
