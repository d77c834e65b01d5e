// Keeps a world's meshes and occluders in step with what its state says of the level.
#pragma once

#include <memory>

#include "runtime/nav/live_mesh.hpp"
#include "runtime/pack/pack_data.hpp"
#include "runtime/perception/live_occluders.hpp"
#include "runtime/state/state.hpp"

namespace skulk {

/// A chunk, ready for use.
struct BuiltChunk : memory::Allocated {
  std::uint64_t hash = 0;
  nav::Mesh floor;
  perception::Occluders occluders;
};

Result<std::unique_ptr<BuiltChunk>> build_chunk(const nav::Ground& ground, const ChunkRow& row,
                                                std::span<const Point> points);

/// Whether the tiles of a level could cover that box.
inline bool fits_live_level(const nav::Ground& ground, const Box& box) {
  const Vec2 tiles = (box.high - box.low) * (1 / nav::Tiling::of({ground.low.ground(), ground.high.ground()}).size);
  return tiles.x * tiles.y <= limits::live_tiles;
}

/// All in it is derived. A world has one from when its level can change.
class LiveLevel : public memory::Allocated {
 public:
  LiveLevel(State& state, const PackData& data, perception::LiveOccluders& occluders);
  LiveLevel(const LiveLevel&) = delete;
  LiveLevel& operator=(const LiveLevel&) = delete;
  ~LiveLevel() { occluders_.use(nullptr); }

  const nav::Alterations& alterations() const { return alterations_; }
  /// Makes it if need be, and enters it in the state.
  nav::LiveMesh& mesh(std::uint32_t index);
  /// How far from a change any of them may differ.
  float reach() const;

  /// Each reads a part of the state again. `update` then brings the meshes up to date.
  void read_obstacle(std::uint32_t row);
  void read_tiles();
  /// `built` may be null. It spares building that chunk again.
  void read_chunks(std::unique_ptr<BuiltChunk> built);
  void read_links();
  /// True if some place may now lead to another in a new way.
  bool update();

  /// After the state was replaced. True if it has dropped a mesh, or the state names one that it lacks.
  bool read_all();

 private:
  void note_floor(const Box& box);

  State& state_;
  const PackData& data_;
  perception::LiveOccluders& occluders_;
  nav::Alterations alterations_;
  nav::Sight sight_;
  Vector<std::unique_ptr<BuiltChunk>> chunks_;
  Vector<std::unique_ptr<nav::LiveMesh>> meshes_;
  Vector<Box> boxes_;
  Vector<LinkRow> links_;
};

}  // namespace skulk
