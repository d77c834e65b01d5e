// Tiles as rows of text, as `with_tiles` and `set_tiles` take them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "runtime/base/level_rows.hpp"
#include "skulk/result.hpp"

namespace skulk::nav {

/// Calls `use(column, row, letter)` for each letter of the rows but spaces.
template <class Use>
void each_tile(std::string_view rows, Use use) {
  std::int32_t column = 0;
  std::int32_t row = 0;
  for (const char letter : rows) {
    if (letter == '\n' || letter == '/') {
      column = 0;
      ++row;
    } else if (letter != '\r') {
      if (letter != ' ') use(column, row, letter);
      ++column;
    }
  }
}

inline std::optional<TileType> tile_of(char letter) {
  switch (letter) {
    case '.': return TileType::floor;
    case '#': return TileType::wall;
    case '~': return TileType::gap;
    default: return std::nullopt;
  }
}

inline Error tile_error(std::int32_t column, std::int32_t row, const char* fault) {
  return {ErrorCode::invalid_argument,
          "column " + std::to_string(column + 1) + " of row " + std::to_string(row + 1) + " " + fault};
}

}  // namespace skulk::nav
