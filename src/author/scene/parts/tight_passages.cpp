#include "author/scene/parts/tight_passages.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "author/scene/parts/placement.hpp"
#include "author/scene/shared_levels.hpp"
#include "runtime/nav/terrain.hpp"

namespace skulk::scene {
namespace {

/// A mesh baked for this fraction of the radius keeps a passage that is exactly as wide as the whole body.
constexpr float slim_share = 0.6F;

/// One mesh with all gates open.
class Floor {
 public:
  Floor(const nav::Ground& ground, std::uint32_t mesh)
      : mesh_(ground.meshes[mesh]), gates_(ground.features.gates.size(), 1), costs_(ground.features.areas.size(), 1) {
    islands_.update(mesh_, gates_);
  }

  Location under(Point point) const { return nav::nearest({&mesh_, &islands_, gates_, costs_, {}}, point, 2); }
  std::uint32_t island(Location place) const { return islands_.island(place.polygon); }
  bool connects(Point from, Point to) const { return islands_.connects(under(from).polygon, under(to).polygon); }

 private:
  const nav::Mesh& mesh_;
  std::vector<std::uint32_t> gates_;
  std::vector<float> costs_;
  nav::Islands islands_;
};

/// One start or goal position for each island that has any.
std::map<std::uint32_t, Point> places_by_island(const Draft& draft, const Floor& floor) {
  std::map<std::uint32_t, Point> places;
  const auto add = [&](Point point) {
    if (const Location place = floor.under(point)) places.try_emplace(floor.island(place), place.point);
  };
  for (const Placement& placement : draft.placements) add(placement.at);
  each_node(draft.def, [&](const brain::NodeDef& node) {
    const brain::Expr* goal = path_goal_of(node);
    if (goal == nullptr) return;
    for (const Point point : goal->points) add(point);
  });
  return places;
}

void warn_of_mesh(Report& report, const Draft& draft, const LevelData& level, std::uint32_t mesh,
                  std::span<const Placement* const> walkers) {
  const Floor floor(level.ground, mesh);
  const std::map<std::uint32_t, Point> places = places_by_island(draft, floor);
  if (places.size() < 2) return;
  const Traits& first = draft.def.kinds[walkers[0]->kind].traits;
  level::BakeOptions options = draft.bake;
  options.bodies = {{slim_share * first.body.radius * walkers[0]->scale, first.body.height * walkers[0]->scale}};
  options.features = draft.def.features;
  const Result<std::shared_ptr<const LevelData>> baked = bake_shared(*draft.geometry, options);
  if (!baked) return;
  keep_check(level, mesh, *baked);
  const Floor slim((*baked)->ground, 0);
  std::set<std::uint32_t> judged;
  for (const Placement* walker : walkers) {
    const Location start = floor.under(walker->at);
    if (!start || !judged.insert(floor.island(start)).second) continue;
    for (const auto& [island, place] : places) {
      if (floor.connects(start.point, place) || !slim.connects(start.point, place)) continue;
      const Traits& traits = draft.def.kinds[walker->kind].traits;
      report.warning(walker->place,
                     fmt::format("the way from here to {} is too tight for the kind '{}', which "
                                 "is {:.3g} m wide; in a 3D level a passage must be about half as wide again",
                                 rounded_point(place, false), traits.name, 2 * traits.body.radius * walker->scale));
      break;
    }
  }
}

}  // namespace

void warn_of_tight_passages(Report& report, const Draft& draft, const LevelData& level) {
  if (draft.geometry->flat || draft.geometry->walkable || draft.original || report.errors() > 0) return;
  std::map<std::uint32_t, std::vector<const Placement*>> walkers;
  for (const Placement& placement : draft.placements) {
    const KindDef& kind = draft.def.kinds[placement.kind];
    if (kind.brain && !kind.traits.body.ghost && kind.traits.body.speed > 0)
      walkers[level.ground.mesh_for(kind.traits.body.radius * placement.scale,
                                    kind.traits.body.height * placement.scale, kind.traits.way)]
          .push_back(&placement);
  }
  for (const auto& [mesh, those] : walkers) warn_of_mesh(report, draft, level, mesh, those);
}

}  // namespace skulk::scene
