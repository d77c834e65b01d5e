#include "runtime/pack/body_sizes.hpp"

#include <map>
#include <string_view>

namespace skulk {

std::vector<nav::BodySize> body_sizes(const SceneDef& scene, bool with_heights) {
  std::vector<nav::BodySize> sizes;
  std::map<std::string_view, const Traits*> bodies;
  const auto add = [&](const Traits& kind, float scale) {
    if (!kind.body.ghost) sizes.push_back({kind.body.radius * scale, kind.body.height * scale, kind.way});
  };
  for (const KindDef& kind : scene.kinds) {
    bodies.emplace(kind.traits.name, &kind.traits);
    add(kind.traits, 1);
  }
  for (const ActorDef& actor : scene.actors) {
    if (const auto body = bodies.find(actor.kind); body != bodies.end()) add(*body->second, actor.scale);
  }
  sizes = nav::distinct_sizes(std::move(sizes), with_heights);
  if (sizes.size() <= nav::max_body_sizes) return sizes;
  // Each way keeps one mesh, and the rest are shared out by rank.
  const std::size_t shares = nav::max_body_sizes - scene.features.ways.size();
  std::vector<nav::BodySize> shared;
  for (std::size_t rank = 0; rank < sizes.size(); ++rank) {
    const nav::BodySize size = sizes[rank];
    if (rank == 0 || size.way != sizes[rank - 1].way ||
        rank * shares / sizes.size() != (rank - 1) * shares / sizes.size())
      shared.push_back(size);
    shared.back() = {size.radius, greater(shared.back().height, size.height), size.way};
  }
  return shared;
}

}  // namespace skulk
