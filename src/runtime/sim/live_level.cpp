#include "runtime/sim/live_level.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <utility>

#include "runtime/nav/build.hpp"
#include "runtime/pack/internals.hpp"
#include "runtime/perception/occluders_build.hpp"
#include "runtime/perception/ready_level.hpp"

namespace skulk {

Result<std::unique_ptr<BuiltChunk>> build_chunk(const nav::Ground& ground, const ChunkRow& row,
                                                std::span<const Point> points) {
  std::vector<std::uint32_t> indices(std::max(row.floor_points, row.scenery_points));
  std::iota(indices.begin(), indices.end(), 0U);
  perception::ReadyLevel level{{},
                               ground.flat,
                               ground.bake_radius.value_or(0),
                               points.subspan(row.floor_points, row.scenery_points),
                               std::span(indices).first(row.scenery_points),
                               row.edge_stops_eyes != 0};
  if (row.floor_points > 0) {
    Result<nav::MeshData> floor = nav::mesh_from_triangles(points.first(row.floor_points),
                                                           std::span(indices).first(row.floor_points), ground.flat);
    if (!floor) return floor.error();
    level.floor = *std::move(floor);
  }
  auto chunk = std::make_unique<BuiltChunk>();
  chunk->hash = row.hash;
  Status status = perception::find_ready_occluders(level, chunk->occluders);

  chunk->floor = nav::Mesh(std::move(level.floor));
  if (status) status = chunk->floor.restore({});
  if (!status) return status.error();
  return chunk;
}

LiveLevel::LiveLevel(State& state, const PackData& data, perception::LiveOccluders& occluders)
    : state_(state),
      data_(data),
      occluders_(occluders),
      alterations_(data.level->ground),
      sight_([&occluders, sees = perception::sight_through(occluders, data.scene.features.gates.size())](
                 Point from, Point to) { return sees(from, to) && !occluders.meets_high_obstacle(from, to); }) {
  occluders.use(&alterations_);
  read_all();
}

nav::LiveMesh& LiveLevel::mesh(std::uint32_t index) {
  for (const std::unique_ptr<nav::LiveMesh>& each : meshes_) {
    if (each->index() == index) return *each;
  }
  if (std::ranges::count(state_.live_meshes, index) == 0) state_.live_meshes.push_back(index);
  // In the order of the state, which is that in which they take their ranges.
  const auto rank = [this](std::uint32_t mesh) { return std::ranges::find(state_.live_meshes, mesh); };
  const auto place = std::ranges::find_if(meshes_, [&](const auto& each) { return rank(each->index()) > rank(index); });
  nav::LiveMesh& made = **meshes_.insert(
      place,
      std::make_unique<nav::LiveMesh>(data_.meshes->mesh(index), index, alterations_, sight_, state_.polygon_ranges));
  made.update(state_.gates_open);
  return made;
}

float LiveLevel::reach() const {
  float most = 0;
  for (const auto& mesh : meshes_) most = greater(mesh->reach(), most);
  return most;
}

void LiveLevel::read_obstacle(std::uint32_t row) {
  const ObstacleRow blank;
  const ObstacleRow& now = row < state_.obstacles.size() ? state_.obstacles[row] : blank;
  const ObstacleRow& before = row < alterations_.obstacles().size() ? alterations_.obstacles()[row] : blank;
  if (now == before) return;
  for (const auto& mesh : meshes_) {
    if (before.count > 0) mesh->note_obstacle(before.box());
    if (now.count > 0) mesh->note_obstacle(now.box());
  }
  alterations_.set_obstacle(row, now);
}

void LiveLevel::note_floor(const Box& box) {
  for (const auto& mesh : meshes_) mesh->note_floor(box);
}

void LiveLevel::read_tiles() {
  if (!alterations_.tile_map) return;
  boxes_.clear();
  alterations_.tile_map->adopt(state_.tile_blocks, boxes_);
  for (const Box& box : boxes_) {
    occluders_.note_tiles(box);
    note_floor(box);
  }
}

void LiveLevel::read_chunks(std::unique_ptr<BuiltChunk> built) {
  const auto is_same = [](const ChunkRow& row, const nav::Alterations::Chunk& chunk) {
    return row.id == chunk.row.id && row.hash == chunk.row.hash;
  };
  if (std::ranges::equal(state_.chunks, alterations_.chunks, is_same)) return;
  const Vector<nav::Alterations::Chunk> before = std::exchange(alterations_.chunks, {});
  Vector<std::unique_ptr<BuiltChunk>> spare = std::exchange(chunks_, {});
  occluders_.chunks.clear();
  boxes_.clear();
  std::span<const Point> points = state_.chunk_points;
  for (const ChunkRow& row : state_.chunks) {
    const auto known = std::ranges::find_if(before, [&](const auto& chunk) { return is_same(row, chunk); });
    std::unique_ptr<BuiltChunk> own = known != before.end() ? std::move(spare[known - before.begin()]) : nullptr;
    const bool is_new = own == nullptr;
    if (is_new && built != nullptr && built->hash == row.hash) own = std::exchange(built, nullptr);
    if (own == nullptr) {
      // Only a damaged save holds one that cannot be built.
      Result<std::unique_ptr<BuiltChunk>> made = build_chunk(alterations_.ground, row, points);
      own = made ? std::move(*made) : std::make_unique<BuiltChunk>();
    }
    points = points.subspan(std::size_t{row.floor_points} + row.scenery_points);
    Box box = row.replaces() ? row.replaced() : Box{};
    if (own->floor.polygon_count() > 0) box.add(own->floor.grid().bounds());
    float lowest = known != before.end() ? known->lowest : infinity;
    for (const Point point : is_new ? std::span(own->floor.data().vertices) : std::span<const Point>())
      lowest = lesser(point.h, lowest);
    alterations_.chunks.push_back({row, &own->floor, box, lowest});
    occluders_.chunks.push_back(&own->occluders);
    chunks_.push_back(std::move(own));
    if (is_new) boxes_.push_back(box);
  }
  for (std::size_t i = 0; i < before.size(); ++i) {
    if (spare[i] != nullptr) boxes_.push_back(before[i].box);
  }
  for (const Box& box : boxes_) note_floor(box);
}

void LiveLevel::read_links() {
  links_.clear();
  auto row = state_.links.begin();
  const std::vector<nav::Link>& own = alterations_.ground.features.links;
  for (std::uint32_t number = 0; number < own.size(); ++number) {
    const nav::Link& link = own[number];
    if (row != state_.links.end() && row->number == number) {
      ++row;
    } else {
      links_.push_back({number, 0, 1, link.from, link.to, link.cost, link.both_ways ? 1U : 0U, number});
    }
  }
  std::copy_if(row, state_.links.end(), std::back_inserter(links_),
               [](const LinkRow& link) { return link.is_on != 0; });
  if (links_ == alterations_.links) return;
  alterations_.links = links_;
  for (const auto& mesh : meshes_) mesh->note_links();
}

bool LiveLevel::update() {
  bool is_new = false;
  for (const auto& mesh : meshes_) is_new = mesh->update(state_.gates_open) || is_new;
  return is_new;
}

bool LiveLevel::read_all() {
  const bool has_other_meshes = !std::ranges::equal(meshes_, state_.live_meshes, {}, &nav::LiveMesh::index);
  if (has_other_meshes) {
    const auto kept = std::ranges::mismatch(meshes_, state_.live_meshes, {}, &nav::LiveMesh::index).in1;
    meshes_.erase(kept, meshes_.end());
  }
  for (std::uint32_t row = 0; row < std::max(state_.obstacles.size(), alterations_.obstacles().size()); ++row)
    read_obstacle(row);
  read_tiles();
  read_chunks(nullptr);
  read_links();
  for (const auto& mesh : meshes_) mesh->note_ranges();
  update();
  return has_other_meshes;
}

}  // namespace skulk
