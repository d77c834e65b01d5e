// The breakpoints of a studio. All its pages share them, and they follow their nodes through edits.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/server/brain_parts.hpp"
#include "tools/server/event_filter.hpp"

namespace skulk::server {

/// As it applies to one pack.
struct Breakpoint {
  std::uint32_t id = 0;
  std::string label;
  std::optional<EventFilter> event;
  std::optional<BrainPart> node;  ///< None if this pack lacks it.
  std::string problem;            ///< Why it cannot be hit in this pack; empty if it can.
  SKULK_MESSAGE(Breakpoint, id, label, event, node, problem)
};

class Breakpoints {
 public:
  static constexpr std::size_t most = 100;

  // Each refuses what could never be hit in that pack, and ignores one that is there already.
  Status add(const Pack& pack, EventFilter event);
  Status add(const Pack& pack, BrainPart node);
  void remove(std::uint32_t id);

  /// Call with each new version of the scene, so that many small edits do not add up to one that cannot be followed.
  void follow_edit(const Pack& pack);
  /// Valid until the next call of anything here.
  const std::vector<Breakpoint>& in(const Pack& pack);

 private:
  struct Entry {
    std::uint32_t id = 0;
    std::optional<EventFilter> event;
    std::optional<Pack> pack;  ///< For a node: the newest that has it.
    BrainPart node;
    bool is_deleted = false;  ///< It comes back only just as it was, as after an undo.
  };

  static std::optional<BrainPart> find_node(const Entry& entry, const Pack& pack);
  static Breakpoint applied(const Entry& entry, const Pack& pack);
  Status append(Entry entry);

  std::vector<Entry> entries_;
  std::uint32_t last_id_ = 0;
  std::optional<Pack> applied_to_;
  std::vector<Breakpoint> applied_;
};

}  // namespace skulk::server
