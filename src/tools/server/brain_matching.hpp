// Finds a node or a state again in another version of its scene.
#pragma once

#include <optional>

#include "tools/server/brain_parts.hpp"

namespace skulk::server {

struct PartMatch {
  BrainPart part;
  bool is_unchanged = false;  ///< It is written as it was, with all that is inside it.
};

/// None if it has been deleted. `part` must be one of `from`.
///
/// A part that is written like no other is found wherever it has moved. Any other is found among the children of its
/// parent's match, by lining the two lists up as a diff does.
std::optional<PartMatch> match_part(const PackData& from, BrainPart part, const PackData& to);

}  // namespace skulk::server
