// Numbers the nodes and states of a brain as it was written, so that the page and the server can name them.
#pragma once

#include <map>
#include <vector>

#include "runtime/pack/pack_data.hpp"

namespace skulk::server {

class BrainParts {
 public:
  /// One of `node` and `state` is set.
  struct Part {
    const brain::NodeDef* node = nullptr;
    const brain::StateDef* state = nullptr;
  };

  /// `root` may be null.
  explicit BrainParts(const brain::NodeDef* root);

  const std::vector<Part>& all() const { return parts_; }
  /// Of a `NodeDef` or a `StateDef` of this brain.
  std::uint32_t number(const void* part) const { return numbers_.at(part); }

 private:
  void add(const brain::NodeDef& node);
  void add_all(const std::vector<brain::NodeDef>& nodes);

  std::vector<Part> parts_;
  std::map<const void*, std::uint32_t> numbers_;
};

/// The definition of one of a pack's `brains`; null for an actor that has none.
const brain::NodeDef* root_of(const PackData& pack, std::uint32_t brain);

}  // namespace skulk::server
