#include "author/level/bake/keys.hpp"

#include "runtime/base/archive.hpp"

namespace skulk::level {
namespace {

// Structs are taken apart by name, so that a new member does not compile until it has been thought of here.
BakeKey shape_key(const Geometry& geometry) {
  const auto& [flat, grid, floors, obstacles, vertices, triangles, walkable, scenery_vertices, scenery_triangles,
               edge_stops_eyes, marks, notes, files, images, solid_marks] = geometry;
  KeyMaker maker;
  maker.add(flat).add(grid.width).add(grid.origin).add_all(grid.tiles).add(floors.size());
  for (const std::vector<Vec2>& floor : floors) maker.add_all(floor);
  for (const auto& [points, closed, stops_eyes] : obstacles) maker.add_all(points).add(closed).add(stops_eyes);
  maker.add_all(vertices).add_all(triangles).add(walkable);
  return maker.add_all(scenery_vertices).add_all(scenery_triangles).add(edge_stops_eyes).key();
}

}  // namespace

BakeKeys::BakeKeys(const Geometry& geometry, const BakeOptions& options) {
  const auto& [bodies, features, max_step, max_slope, progress, bake_radius, threads, earlier] = options;
  const BakeKey shape = shape_key(geometry);
  floors_ = KeyMaker().add(shape).add(max_step).add(max_slope).add(bake_radius).key();
  features_ = KeyMaker().add_all(to_bytes(features)).key();
  occluders_ = KeyMaker().add(shape).add_all(to_bytes(nav::Features{.gates = features.gates})).key();
  for (std::uint32_t way = 0; way <= features.ways.size(); ++way)
    flyers_.push_back(geometry.flat && features.way(way).flies);
  KeyMaker whole;
  whole.add(floors_).add(features_);
  for (const BodySize body : bodies) whole.add(mesh(body));
  whole_ = whole.key();
}

BakeKey BakeKeys::floor(BodySize body) const {
  const auto [radius, height, way] = body;
  return KeyMaker().add(floors_).add(radius).add(height).add(way < flyers_.size() && flyers_[way]).key();
}

BakeKey BakeKeys::mesh(BodySize body) const { return KeyMaker().add(floor(body)).add(features_).add(body.way).key(); }

std::shared_ptr<const nav::MeshData> find_floor(std::span<const EarlierBake> earlier, BakeKey key) {
  for (const EarlierBake& bake : earlier) {
    for (const KeptMesh& mesh : bake.parts->meshes) {
      if (const auto found = mesh.floors.find(key); found != mesh.floors.end()) return found->second;
    }
  }
  return nullptr;
}

}  // namespace skulk::level
