// The calls that change the level, and need more than their arguments.
#include "runtime/api/guarded.hpp"
#include "runtime/api/world_data.hpp"
#include "runtime/nav/build.hpp"

namespace skulk {

Result<ObstacleId> World::add_obstacle(const ObstacleDef& def) {
  return guarded([&] {
    return data_->make<ObstacleId>(commands::add_obstacle(data_->inner(def.outline), data_->inner(def.position),
                                                          def.facing, def.height, def.stops_eyes ? 1 : 0, def.owner));
  });
}

Result<ChunkId> World::add_chunk(const NavMeshDef& chunk, Vec3 replaces_low, Vec3 replaces_high) {
  return guarded([&]() -> Result<ChunkId> {
    if (chunk.is_3d == data_->sim->setup.flat && !chunk.triangles.empty())
      return Error{ErrorCode::invalid_argument, "`is_3d` must be as the level's is"};
    std::vector<Point> points{data_->inner(replaces_low), data_->inner(replaces_high)};
    for (const auto& [vertices, triangles] :
         {std::pair(chunk.vertices, chunk.triangles), std::pair(chunk.scenery_vertices, chunk.scenery_triangles)}) {
      const std::span<const Point> corners = data_->inner(vertices);
      if (const Status checked = nav::check_triangles(corners, triangles); !checked) return checked.error();
      for (const std::uint32_t index : triangles) points.push_back(corners[index]);
    }
    return data_->make<ChunkId>(
        commands::add_chunk(points, static_cast<std::uint32_t>(chunk.triangles.size()), chunk.edge_stops_eyes));
  });
}

Result<LinkId> World::find_link(std::string_view name) const {
  const std::uint32_t index = name.empty() ? none : index_by_name(data_->sim->data.scene.features.links, name);
  if (index == none) return unknown_name("link", name);
  return LinkId{index + 1};
}

Result<LinkId> World::add_link(const LinkDef& def) {
  std::uint32_t like = none;
  if (!def.like.empty()) {
    const Result<LinkId> model = find_link(def.like);
    if (!model) return unknown_name("link", def.like);
    like = static_cast<std::uint32_t>(*model) - 1;
  }
  const Point ends[] = {data_->inner(def.from), data_->inner(def.to)};
  return data_->make<LinkId>(commands::add_link(ends, def.cost, def.both_ways, like, def.call));
}

}  // namespace skulk
