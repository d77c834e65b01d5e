// Levels drawn in characters: a scene's own `grid`, and the maps of the Moving AI benchmarks.
#include <fmt/format.h>

#include <algorithm>

#include "author/files/text.hpp"
#include "author/files/utf8.hpp"
#include "author/level/read_context.hpp"

namespace skulk::level {
namespace {

struct TileCodes {
  std::string_view floor, wall, gap, help;
};

constexpr TileCodes scene_codes{".", "#", "~", "'#' for wall, '.' for floor or '~' for a gap"};
constexpr TileCodes moving_ai_codes{".GS", "@OT", "W", "one of . G S for floor, @ O T for wall or W for water"};

std::string_view without_trailing_spaces(std::string_view line) {
  return line.substr(0, line.find_last_not_of(" \t\r\n") + 1);
}

void read_row(const TextFile& file, std::string_view line, const TileCodes& codes, Tile* tiles) {
  for (std::size_t i = 0; i < line.size(); ++i) {
    const auto among = [&](std::string_view set) { return std::find(set.begin(), set.end(), line[i]) != set.end(); };
    if (among(codes.floor)) {
      tiles[i] = Tile::floor;
    } else if (among(codes.wall)) {
      tiles[i] = Tile::wall;
    } else if (among(codes.gap)) {
      tiles[i] = Tile::gap;
    } else {
      std::string_view rest = line.substr(i);
      refuse(file.place(line.substr(i)),
             fmt::format("{} is not a tile; use {}", in_quotes(take_character(rest).bytes), codes.help));
    }
  }
}

Geometry scene_grid(const TextFile& file) {
  std::string_view rows = without_trailing_spaces(file.text);
  if (rows.empty()) refuse("1:1", fmt::format("the grid is empty; draw it with {}", scene_codes.help));
  rows.remove_prefix(rows.rfind('\n', rows.find_first_not_of(" \t\r\n")) + 1);
  std::size_t width = 0;
  std::size_t height = 0;
  for (std::string_view rest = rows; !rest.empty(); ++height) {
    width = std::max(width, without_trailing_spaces(take_line(rest)).size());
  }
  Geometry geometry;
  geometry.grid = floor_grid("1:1", static_cast<double>(width), static_cast<double>(height));
  std::fill(geometry.grid.tiles.begin(), geometry.grid.tiles.end(), Tile::wall);
  for (std::size_t row = 0; row < height; ++row) {
    const std::string_view line = without_trailing_spaces(take_line(rows));
    read_row(file, line, scene_codes, &geometry.grid.tiles[row * width]);
    if (line.size() < width && geometry.notes.empty()) {
      geometry.notes.push_back(fmt::format("row {} of the grid is shorter than others; the rest is wall", row + 1));
    }
  }
  return geometry;
}

TextFile moving_ai_text(ReadContext& context) {
  const Bytes bytes = context.bytes(context.path, max_markup_bytes);
  const std::string start = tidy_text(as_text(bytes).substr(0, 1 << 16));
  if (trimmed(start).starts_with("// Game:") || start.find("\"classname\"") != std::string::npos) {
    refuse(context.path,
           "this is a TrenchBroom (Quake) map, which skulk cannot read; export it as OBJ, and set `scale` to the "
           "metres in one of its units");
  }
  return decoded(context.path, as_text(bytes));
}

/// Reads up to and including the line `map`.
TileGrid moving_ai_header(const TextFile& file, std::string_view& rest) {
  std::optional<double> width;
  std::optional<double> height;
  while (!rest.empty()) {
    std::string_view line = take_line(rest);
    const std::string_view word = take_word(line);
    const std::string key = lower_case(word);
    if (key == "map") break;
    if (key.empty() || key == "type") continue;
    if (key != "width" && key != "height") {
      refuse(file.place(word),
             "a Moving AI map starts with the lines 'type', 'height', 'width' and 'map', not " + in_quotes(word));
    }
    const auto size = parse_number(line);
    if (!size || *size != std::floor(*size)) refuse(file.place(word), "the " + key + " must be a whole number");
    (key == "width" ? width : height) = size;
  }
  if (!width || !height) refuse(file.path, "a Moving AI map must give its 'height' and 'width' before the line 'map'");
  return floor_grid(file.path, *width, *height);
}

}  // namespace

Result<Geometry> read_grid(std::string_view text) {
  try {
    return scene_grid({"", std::string(text)});
  } catch (const Refusal& refusal) {
    return refusal.error;
  }
}

Result<Geometry> open_field(float width, float height) {
  if (!(width > 0 && height > 0)) return Error{ErrorCode::invalid_argument, "a level's size must be more than 0"};
  if (!in_bounds(width) || !in_bounds(height)) {
    return Error{ErrorCode::limit, fmt::format("a level's size is limited to {:g} m a side", max_coordinate)};
  }
  Geometry geometry;
  geometry.floors.push_back({{0, 0}, {width, 0}, {width, height}, {0, height}});
  return geometry;
}

void read_moving_ai(ReadContext& context) {
  const TextFile file = moving_ai_text(context);
  std::string_view rest = without_trailing_spaces(file.text);
  TileGrid& grid = context.geometry.grid = moving_ai_header(file, rest);
  for (std::size_t row = 0; row < grid.height;) {
    if (rest.empty()) refuse(file.place(rest), fmt::format("the map ends after {} of its {} rows", row, grid.height));
    const std::string_view line = trimmed(take_line(rest));
    if (line.empty()) continue;
    if (line.size() != grid.width) {
      refuse(file.place(line), fmt::format("this row has {} tiles, but the width is {}", line.size(), grid.width));
    }
    read_row(file, line, moving_ai_codes, &grid.tiles[row++ * grid.width]);
  }
  if (!rest.empty()) refuse(file.place(rest), fmt::format("the map has more rows than its height of {}", grid.height));
}

}  // namespace skulk::level
