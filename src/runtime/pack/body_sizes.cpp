#include "runtime/pack/body_sizes.hpp"

#include <map>
#include <string_view>

namespace skulk {

std::vector<nav::BodySize> body_sizes(const SceneDef& scene, bool with_heights) {
  std::vector<nav::BodySize> sizes;
  std::map<std::string_view, const BodyDef*> bodies;
  const auto add = [&](const BodyDef& body, float scale) {
    if (!body.ghost) sizes.push_back({body.radius * scale, body.height * scale});
  };
  for (const KindDef& kind : scene.kinds) {
    bodies.emplace(kind.traits.name, &kind.traits.body);
    add(kind.traits.body, 1);
  }
  for (const ActorDef& actor : scene.actors) {
    if (const auto body = bodies.find(actor.kind); body != bodies.end()) add(*body->second, actor.scale);
  }
  sizes = nav::distinct_sizes(std::move(sizes), with_heights);
  if (sizes.size() <= nav::max_body_sizes) return sizes;
  std::vector<nav::BodySize> shared(nav::max_body_sizes, {0, 0});
  for (std::size_t rank = 0; rank < sizes.size(); ++rank) {
    nav::BodySize& size = shared[rank * shared.size() / sizes.size()];
    size = {sizes[rank].radius, greater(size.height, sizes[rank].height)};
  }
  return shared;
}

}  // namespace skulk
