#include "runtime/perception/live_occluders.hpp"

#include <cmath>

#include "runtime/nav/leaps.hpp"
#include "runtime/nav/plane.hpp"

namespace skulk::perception {
namespace {

/// A wall that is this near to a changed tile is that tile's.
constexpr float tile_leeway = 0.004F;
/// Scenery may reach so far beyond the floor of its chunk, and still stop sight.
constexpr float chunk_overhang = 16;

float share_to_obstacle(const ObstacleRow& obstacle, const SightRay& ray, bool flat) {
  float enters = 0;
  float leaves = 1;
  const auto keep = [&](float from, float to) {
    if (from < 0) enters = greater(enters, to < 0 ? 2 : from / (from - to));
    if (to < 0 && from >= 0) leaves = lesser(leaves, from / (from - to));
  };
  for (std::uint32_t i = 0; i < obstacle.count && enters <= leaves; ++i) {
    const Vec2 corner = obstacle.corner(i);
    const Vec2 along = obstacle.corner(i + 1) - corner;
    keep(cross(along, ray.from.ground() - corner), cross(along, ray.to.ground() - corner));
  }
  if (!flat) {
    keep(ray.from.h - obstacle.at.h, ray.to.h - obstacle.at.h);
    keep(obstacle.at.h + obstacle.height - ray.from.h, obstacle.at.h + obstacle.height - ray.to.h);
  }
  const bool looks_at_owner = ray.any && obstacle.owner && leaves == 1;
  return enters > 0 && enters <= leaves && !looks_at_owner ? enters : 1;
}

float share_to_wall(Vec2 a, Vec2 b, const SightRay& ray) {
  const Vec2 from = ray.from.ground();
  const Vec2 way = ray.to.ground() - from;
  const float side_a = cross(way, a - from);
  const float side_b = cross(way, b - from);
  if (side_a * side_b > 0 || side_a == side_b) return 1;
  const float share = cross(a - from, b - from) / (side_b - side_a);
  return share > 0 && share < 1 && square(lesser(share, 1 - share)) * length_squared(way) > square(touching) ? share
                                                                                                             : 1;
}

}  // namespace

/// Of the level, whose number is 0, or of one of its chunks, which follow.
class LiveOccluders::PartVoids final : public Voids {
 public:
  PartVoids(const LiveOccluders& all, std::size_t part) : all_(all), changes_(*all.alterations_), part_(part) {}

  const Occluders& occluders() const { return part_ == 0 ? all_.level_ : *all_.chunks[part_ - 1]; }
  bool is_near(const Box& box) const {
    return part_ == 0 || changes_.chunks[part_ - 1].box.grown(chunk_overhang).touches(box);
  }

  bool hold(Point point) const override {
    if (changes_.tile_map)
      return changes_.tile_map->is_changed_near(Box{point.ground(), point.ground()}.grown(tile_leeway));
    if (is_replaced(part_, point)) return true;
    // A wall that was guessed is no wall where another part goes on. A part's own floor lies just over its occluder.
    if (!occluders().has_guesses() || changes_.chunks.empty() ||
        (!changes_.ground.flat && has_floor(part_, point, 0.5F, 0)))
      return false;
    for (std::size_t other = 0; other <= changes_.chunks.size(); ++other) {
      if (other != part_ && has_floor(other, point, 0.3F, infinity)) return true;
    }
    return false;
  }

 private:
  bool is_replaced(std::size_t part, Point point) const {
    for (const nav::Alterations::Chunk& chunk : std::span(changes_.chunks).subspan(part)) {
      const ChunkRow& row = chunk.row;
      if (row.replaces() && row.replaced().holds(point.ground()) &&
          (changes_.ground.flat || (point.h >= row.replaces_low.h && point.h <= row.replaces_high.h)))
        return true;
    }
    return false;
  }

  bool has_floor(std::size_t part, Point point, float above, float below) const {
    const nav::Mesh& mesh = part == 0 ? changes_.ground.meshes[0] : *changes_.chunks[part - 1].floor;
    const Vec2 at = point.ground();
    if (!mesh.grid().bounds().grown(0.02F).holds(at)) return false;
    for (const std::uint32_t polygon : mesh.grid().items_at(at)) {
      if (mesh.depth(polygon, at) < -0.02F) continue;
      const Point floor = mesh.locate(polygon, at).point;
      if ((changes_.ground.flat || (floor.h <= point.h + above && floor.h >= point.h - below)) &&
          !is_replaced(part, floor))
        return true;
    }
    return false;
  }

  const LiveOccluders& all_;
  const nav::Alterations& changes_;
  std::size_t part_;
};

void LiveOccluders::use(const nav::Alterations* alterations) {
  alterations_ = alterations;
  walls_.clear();
  chunks.clear();
}

// Every side of a solid that touches a changed tile, as the level's own walls no longer count there.
void LiveOccluders::note_tiles(const Box& box) {
  const nav::TileMap& map = *alterations_->tile_map;
  alterations_->tiling.each_key(box.grown(2 * tile_leeway), [&](nav::TileKey key) {
    const Box tile = alterations_->tiling.box(key).grown(2 * tile_leeway);
    Vector<Vec2>& walls = walls_[key];
    walls.clear();
    map.find_solids(tile.grown(1), true, solids_);
    for (std::uint32_t face = 0; face < solids_.face_count(); ++face) {
      solids_.each_side(face, [&](std::uint32_t side) {
        const Vec2 from = solids_.at(side);
        const Vec2 to = solids_.at(solids_.side(side).next);
        Box own{from, from};
        own.add(to);
        if (solids_.side(side).twin == none && own.touches(tile) &&
            map.is_changed_near(Box{tile.nearest(own.low), tile.nearest(own.high)}.grown(2 * tile_leeway)))
          walls.insert(walls.end(), {from, to});
      });
    }
    if (walls.empty()) walls_.erase(key);
  });
}

float LiveOccluders::hit_with_changes(const SightRay& ray) const {
  Box box{ray.from.ground(), ray.from.ground()};
  box.add(ray.to.ground());
  float best = 1;
  for (std::size_t part = 0; part <= chunks.size() && !(ray.any && best < 1); ++part) {
    const PartVoids voids(*this, part);
    if (voids.is_near(box))
      best = lesser(voids.occluders().hit({ray.from, ray.to, ray.gates_open, ray.any, &voids}), best);
  }
  if (walls_.empty() && !alterations_->hides_anything()) return best;
  alterations_->tiling.each_key_along(ray.from.ground(), ray.to.ground(), [&](nav::TileKey key) {
    if (!(ray.any && best < 1)) best = lesser(hit_in_tile(key, ray), best);
  });
  return best;
}

float LiveOccluders::hit_in_tile(nav::TileKey key, const SightRay& ray) const {
  float best = 1;
  for (const std::uint32_t row : alterations_->obstacles_in(key)) {
    const ObstacleRow& obstacle = alterations_->obstacles()[row];
    if (obstacle.stops_eyes != 0) best = lesser(share_to_obstacle(obstacle, ray, alterations_->ground.flat), best);
  }
  if (const auto walls = walls_.find(key); walls != walls_.end()) {
    for (std::size_t i = 0; i < walls->second.size(); i += 2)
      best = lesser(share_to_wall(walls->second[i], walls->second[i + 1], ray), best);
  }
  return best;
}

bool LiveOccluders::meets_high_obstacle(Point from, Point to) const {
  const bool flat = alterations_->ground.flat;
  bool meets = false;
  alterations_->tiling.each_key_along(from.ground(), to.ground(), [&](nav::TileKey key) {
    for (const std::uint32_t row : alterations_->obstacles_in(key)) {
      const ObstacleRow& obstacle = alterations_->obstacles()[row];
      meets = meets || (!nav::is_low(obstacle, flat) && share_to_obstacle(obstacle, {from, to, {}, false}, flat) < 1);
    }
  });
  return meets;
}

float LiveOccluders::distance_from(Point at, float reach, std::span<const std::uint32_t> gates_open) const {
  if (alterations_ == nullptr) return level_.distance_from(at, reach, gates_open);
  const Vec2 middle = at.ground();
  float best = infinity;
  for (std::size_t part = 0; part <= chunks.size(); ++part) {
    const PartVoids voids(*this, part);
    if (voids.is_near(Box{middle, middle}.grown(reach)))
      best = lesser(voids.occluders().distance_from(at, reach, gates_open, &voids), best);
  }
  const auto add = [&](Vec2 from, Vec2 to) {
    best = lesser(distance(nav::nearest_on_segment(from, to, middle), middle), best);
  };
  alterations_->tiling.each_key(Box{middle, middle}.grown(lesser(best, reach)), [&](nav::TileKey key) {
    for (const std::uint32_t row : alterations_->obstacles_in(key)) {
      const ObstacleRow& obstacle = alterations_->obstacles()[row];
      const bool is_level =
          alterations_->ground.flat || (at.h >= obstacle.at.h && at.h <= obstacle.at.h + obstacle.height);
      for (std::uint32_t i = 0; obstacle.stops_eyes != 0 && is_level && i < obstacle.count; ++i)
        add(obstacle.corner(i), obstacle.corner(i + 1));
    }
    if (const auto walls = walls_.find(key); walls != walls_.end()) {
      for (std::size_t i = 0; i < walls->second.size(); i += 2) add(walls->second[i], walls->second[i + 1]);
    }
  });
  return best <= reach ? best : infinity;
}

}  // namespace skulk::perception
