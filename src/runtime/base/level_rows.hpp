// What a game has changed of its level, as rows that the state holds and navigation reads.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "runtime/base/cell_grid.hpp"
#include "runtime/base/keep.hpp"
#include "runtime/base/vec.hpp"
#include "skulk/types.hpp"

namespace skulk {

/// An upright prism with a convex outline. A row without corners is free.
struct ObstacleRow {
  static constexpr std::uint32_t max_corners = 32;
  static constexpr float max_reach = 100;  ///< From its position to a corner, in metres.
  /// An id is its generation, followed by this many bits for its row.
  static constexpr std::uint32_t row_bits = 13;

  std::uint32_t generation = 0;
  ActorId owner;
  std::uint32_t kind = none;  ///< The owner's.
  std::uint32_t is_body = 0;  ///< It comes from that kind's `obstacle`, and goes wherever the owner does.
  Point at;
  Vec2 turn{1, 0};
  float height = 0;
  std::uint32_t stops_eyes = 0;
  std::uint32_t count = 0;
  std::array<Vec2, max_corners> outline{};  ///< Anticlockwise round `at`, before it is turned.

  std::uint32_t id(std::uint32_t row) const { return generation << row_bits | row; }
  Vec2 corner(std::uint32_t index) const { return at.ground() + rotated(outline[index < count ? index : 0], turn); }
  Box box() const {
    Box box;
    for (std::uint32_t i = 0; i < count; ++i) box.add(corner(i));
    return box;
  }
  bool operator==(const ObstacleRow&) const = default;

  template <class Visit>
  void describe(Visit& field) {
    field(1, "generation", generation, Keep::durable);
    field(2, "owner", owner, Keep::durable);
    field(3, "kind", kind, Keep::durable);
    field(4, "is_body", is_body, Keep::durable);
    field(5, "at", at, Keep::durable);
    field(6, "turn", turn, Keep::durable);
    field(7, "height", height, Keep::durable);
    field(8, "stops_eyes", stops_eyes, Keep::durable);
    field(9, "count", count, Keep::durable);
    field(10, "outline", outline, Keep::durable);
  }
};

/// Among the gates of a polygon, the number of an obstacle that some kinds pass. It is always closed.
struct ObstacleTag {
  static constexpr std::uint32_t flag = 1U << 28;
  static constexpr std::uint32_t row_bits = 16;

  static std::uint32_t of(std::uint32_t kind, std::uint32_t row) { return flag | kind << row_bits | row; }
  static std::uint32_t kind(std::uint32_t tag) { return (tag - flag) >> row_bits; }
  static std::uint32_t row(std::uint32_t tag) { return tag & ((1U << row_bits) - 1); }
};

/// The metres that a closed gate or an obstacle counts as for some kind. Infinite where its paths keep out.
struct Tolls {
  std::vector<float> gates;
  std::vector<float> obstacles;  ///< By the kind of their owner.

  float of(std::uint32_t gate) const {
    const bool is_obstacle = gate >= ObstacleTag::flag;
    const std::vector<float>& list = is_obstacle ? obstacles : gates;
    const std::uint32_t index = is_obstacle ? ObstacleTag::kind(gate) : gate;
    return index < list.size() ? list[index] : infinity;
  }
  bool empty() const { return gates.empty() && obstacles.empty(); }

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, gates);
    archive.field(2, obstacles);
  }
};

/// The numbers are in packs and saves.
enum class TileType : std::uint8_t { floor = 0, wall = 1, gap = 2 };

/// The changed tiles of one square of a 2D level.
struct TileBlock {
  static constexpr std::int32_t side = 8;

  std::int32_t y = 0;  ///< In blocks from the grid's origin. The table is sorted by these.
  std::int32_t x = 0;
  std::array<std::uint16_t, side> rows{};  ///< Two bits a tile: 0 if it is as it was baked, else its type plus 1.

  std::uint32_t at(std::int32_t column, std::int32_t row) const { return rows[row] >> (2 * column) & 3U; }
  bool operator==(const TileBlock&) const = default;

  template <class Visit>
  void describe(Visit& field) {
    field(1, "y", y, Keep::durable);
    field(2, "x", x, Keep::durable);
    field(3, "rows", rows, Keep::durable);
  }
};

/// A piece of ready mesh that the game has streamed in. The triangles of all lie in one table, in the order of the
/// rows.
struct ChunkRow {
  std::uint64_t hash = 0;  ///< Of all the rest but `id`, and of its points.
  std::uint32_t id = 0;
  std::uint32_t floor_points = 0;  ///< Three for each triangle.
  std::uint32_t scenery_points = 0;
  std::uint32_t edge_stops_eyes = 0;
  Point replaces_low;  ///< What was in this box before it came is gone while it is there.
  Point replaces_high;

  bool replaces() const { return replaces_low.x < replaces_high.x && replaces_low.y < replaces_high.y; }
  Box replaced() const { return {replaces_low.ground(), replaces_high.ground()}; }

  template <class Visit>
  void describe(Visit& field) {
    field(1, "hash", hash, Keep::durable);
    field(2, "id", id, Keep::durable);
    field(3, "floor_points", floor_points, Keep::durable);
    field(4, "scenery_points", scenery_points, Keep::durable);
    field(5, "edge_stops_eyes", edge_stops_eyes, Keep::durable);
    field(6, "replaces_low", replaces_low, Keep::durable);
    field(7, "replaces_high", replaces_high, Keep::durable);
  }
};

/// A link that the game has added, or one of the level's that it has switched off.
struct LinkRow {
  static constexpr std::uint32_t max_added = 4096;

  std::uint32_t number = 0;  ///< See `Waypoint::link`. The table is sorted by it.
  std::uint32_t id = 0;      ///< Of one that was added.
  std::uint32_t is_on = 0;
  Point from;
  Point to;
  float cost = 0;
  std::uint32_t both_ways = 0;
  std::uint32_t like = none;  ///< The link of the level whose `for` it has.
  std::uint32_t action = 0;   ///< A `TextId`.

  bool operator==(const LinkRow&) const = default;

  template <class Visit>
  void describe(Visit& field) {
    field(1, "number", number, Keep::durable);
    field(2, "id", id, Keep::durable);
    field(3, "is_on", is_on, Keep::durable);
    field(4, "from", from, Keep::durable);
    field(5, "to", to, Keep::durable);
    field(6, "cost", cost, Keep::durable);
    field(7, "both_ways", both_ways, Keep::durable);
    field(8, "like", like, Keep::durable);
    field(9, "action", action, Keep::durable);
  }
};

/// Where the level has changed, until every route has been checked against that.
struct LevelChange {
  Vec2 low;
  Vec2 high;
  std::uint32_t revision = 0;
  std::uint32_t opens = 0;  ///< It may have made a way that was not there.

  Box box() const { return {low, high}; }

  template <class Visit>
  void describe(Visit& field) {
    field(1, "low", low, Keep::transient);
    field(2, "high", high, Keep::transient);
    field(3, "revision", revision, Keep::transient);
    field(4, "opens", opens, Keep::transient);
  }
};

/// Numbers for the polygons of a tile that has outgrown its own. A mesh's ranges follow one another.
struct PolygonRange {
  std::uint32_t mesh = 0;
  std::uint32_t tile = none;  ///< Its key; `none` while it is free.
  std::uint32_t capacity = 0;

  template <class Visit>
  void describe(Visit& field) {
    field(1, "mesh", mesh, Keep::transient);
    field(2, "tile", tile, Keep::transient);
    field(3, "capacity", capacity, Keep::transient);
  }
};

}  // namespace skulk
