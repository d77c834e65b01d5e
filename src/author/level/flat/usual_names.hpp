// What the names that authors commonly give to layers, classes and properties mean.
#pragma once

#include <string_view>

namespace skulk::level {

enum class Meaning {
  unknown,
  collision,  ///< `Collision`, `collides`, `is_solid`: exists only to say what blocks.
  wall,       ///< `Walls`: often blocks, but is only art where there is a collision layer too.
  gap,        ///< `Pits`, `Water collision`: stops feet only.
  low,        ///< `Water`, `half`: never blocks sight. It may be walkable, as there may be a bridge.
};

/// Matches whole words in any letter case. A name with a word that is not known, as in `no_collision`, means nothing.
Meaning usual_meaning(std::string_view name);

/// Whether any word of a name is one for what often stands in the way, as in `Furniture`, `Big trees` or `Wall_tops`.
bool may_block(std::string_view name);

}  // namespace skulk::level
