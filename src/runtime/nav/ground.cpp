#include "runtime/nav/ground.hpp"

#include <algorithm>
#include <tuple>

#include "runtime/nav/build.hpp"
#include "runtime/nav/erode.hpp"
#include "runtime/nav/plane.hpp"

namespace skulk::nav {
namespace {

constexpr std::size_t max_outline_points = 1024;

const char* region_fault(const Region& region, std::size_t fewest_points) {
  if (region.outline.size() < fewest_points) return "has too few points";
  if (region.outline.size() > max_outline_points) return "has an outline of more than 1024 points";
  if (!(region.bottom <= region.top)) return "has its bottom above its top";
  const auto is_near = [](Vec2 point) { return in_bounds(lifted(point, 0)); };
  return std::all_of(region.outline.begin(), region.outline.end(), is_near) ? nullptr : "lies more than 16384 m out";
}

Error feature_error(const char* kind, const std::string& name, const char* fault) {
  return {ErrorCode::bad_data, std::string("the ") + kind + " '" + name + "' " + fault};
}

}  // namespace

Status check_features(const Features& features) {
  for (const Gate& gate : features.gates) {
    if (const char* fault = region_fault(gate.region, 2)) return feature_error("gate", gate.name, fault);
  }
  for (const Area& area : features.areas) {
    if (!(area.cost >= 1)) return feature_error("area", area.name, "needs a cost of at least 1");
    for (const Region& region : area.regions) {
      if (const char* fault = region_fault(region, 3)) return feature_error("area", area.name, fault);
    }
  }
  const auto is_way = [](const Way& way) {
    return way.drop >= 0 && way.drop <= 100 && way.jump >= 0 && way.jump <= 100;
  };
  if (features.ways.size() >= max_ways || !std::ranges::all_of(features.ways, is_way))
    return Error{ErrorCode::bad_data, "a way to move is out of range"};
  if (features.links.size() > max_links) return Error{ErrorCode::limit, "a level can have at most 4096 links"};
  for (const Link& link : features.links) {
    if (!in_bounds(link.from) || !in_bounds(link.to))
      return feature_error("link", link.name, "lies more than 16384 m out");
    if (!(link.cost >= 0 && link.cost <= 1e6F))
      return feature_error("link", link.name, "needs a cost from 0 to 1000000");
  }
  return {};
}

std::uint32_t Ground::mesh_for(float radius, float height, std::uint32_t way) const {
  std::uint32_t widest = 0;
  for (std::uint32_t index = 0; index < meshes.size(); ++index) {
    const Mesh& mesh = meshes[index];
    if (mesh.data().way != way) continue;
    if (mesh.radius() >= radius - same_size && mesh.has_head_room(height)) return index;
    widest = index;
  }
  return widest;
}

Status Ground::restore() {
  const auto narrower = [](const Mesh& a, const Mesh& b) {
    return std::pair(a.data().way, a.radius()) < std::pair(b.data().way, b.radius());
  };
  if (meshes.empty() || meshes.size() > max_meshes || !in_bounds(bake_radius.value_or(0)) ||
      !std::is_sorted(meshes.begin(), meshes.end(), narrower) || !in_bounds(low) || !in_bounds(high) ||
      low.x > high.x || low.y > high.y || low.h > high.h || (plan && !plan->is_sound())) {
    return Error{ErrorCode::bad_data, "the level is damaged: bake it again"};
  }
  if (Status status = check_features(features); !status) return status;
  for (Mesh& mesh : meshes) {
    if (Status status = mesh.restore(features); !status) return status;
  }
  return {};
}

std::vector<BodySize> distinct_sizes(std::vector<BodySize> sizes, bool with_heights) {
  if (sizes.empty()) sizes.emplace_back();
  if (std::ranges::count(sizes, 0U, &BodySize::way) == 0) {
    const BodySize narrowest = *std::ranges::min_element(sizes, {}, &BodySize::radius);
    sizes.push_back({narrowest.radius, narrowest.height});
  }
  for (BodySize& size : sizes) size.height = with_heights ? size.height : 0;
  std::sort(sizes.begin(), sizes.end(), [](BodySize a, BodySize b) {
    return std::tie(a.way, a.radius, a.height) < std::tie(b.way, b.radius, b.height);
  });
  sizes.erase(std::unique(sizes.begin(), sizes.end()), sizes.end());
  return sizes;
}

Result<Ground> ready_ground(const MeshData& floor, bool flat, float bake_radius, std::span<const BodySize> bodies,
                            Features features, const Sight& sight) {
  if (const Status status = check_features(features); !status) return status.error();
  Ground ground{.flat = flat, .features = std::move(features), .bake_radius = bake_radius};
  std::vector<BodySize> sizes = distinct_sizes({bodies.begin(), bodies.end()}, false);
  // Gates and links must touch the first mesh, and pictures show it.
  if (sizes[0].radius > bake_radius + same_size) sizes.insert(sizes.begin(), {bake_radius, 0});
  for (const BodySize size : sizes) {
    MeshData data = floor;
    erode(data, size.radius - bake_radius);
    data.radius = size.radius;
    data.way = size.way;
    if (const Status status = add_mesh(ground, std::move(data), {}, sight); !status) return status.error();
  }
  ground.enclose(ground.meshes[0].data().vertices);
  return ground;
}

void Ground::enclose(std::span<const Point> points) {
  low = high = points.empty() ? Point{} : points[0];
  for (const Point point : points) {
    low = {lesser(low.x, point.x), lesser(low.y, point.y), lesser(low.h, point.h)};
    high = {greater(high.x, point.x), greater(high.y, point.y), greater(high.h, point.h)};
  }
}

bool Region::holds(Point point) const {
  return point.h >= bottom && point.h <= top && encloses(outline, point.ground());
}

}  // namespace skulk::nav
