#include "runtime/nav/cut.hpp"

#include "runtime/nav/outline.hpp"
#include "runtime/nav/plane.hpp"
#include "runtime/nav/relief.hpp"

namespace skulk::nav {
namespace {

// On rolling ground, the corners of a polygon say nothing of the heights between them.
bool has_floor_between(std::span<const Point> outline, std::span<const Point> relief, float bottom, float top) {
  float lowest = infinity;
  float highest = -infinity;
  const auto add = [&](Point point) {
    lowest = lesser(lowest, point.h);
    highest = greater(highest, point.h);
  };
  std::vector<Vec2> ring;
  for (const Point point : outline) {
    add(on_relief(relief, point));
    ring.push_back(point.ground());
  }
  CutShape shape;
  shape.set(ring, 0);
  for (std::size_t i = 0; i < relief.size() && shape.sides.size() >= 3; i += 3) {
    Vector<Point> part{relief[i], relief[i + 1], relief[i + 2]};
    for (const CutLine line : shape.sides)
      part = part_where(part, [line](Point point) { return line.side(point.ground()); });
    for (const Point point : part) add(point);
  }
  return highest >= bottom && lowest <= top;
}

}  // namespace

GateLists::GateLists(Vector<std::uint32_t>& pairs) : pairs_(pairs) {
  for (std::uint32_t list = 0; 2 * list + 1 < pairs.size(); ++list)
    known_.emplace(std::pair(pairs[2 * list], pairs[2 * list + 1]), list);
}

std::uint32_t GateLists::with(std::uint32_t gate, std::uint32_t list) {
  if (list != none && pairs_[2 * list] == gate) return list;
  const auto [found, is_new] = known_.try_emplace({gate, list}, static_cast<std::uint32_t>(pairs_.size() / 2));
  if (is_new) pairs_.insert(pairs_.end(), {gate, list});
  return found->second;
}

Vector<FeaturePart> feature_parts(const Features& features, float radius, bool flat) {
  constexpr float thinnest_gate = 0.02F;  // Half its thickness.
  // A region that stands on a floor covers it, however roughly it was baked.
  const float leeway = flat ? infinity : 0.3F;
  Vector<FeaturePart> parts;
  const auto add = [&](const Region& region, float margin, std::uint32_t area, std::uint32_t gate) {
    for (const Vector<Vec2>& outline : convex_shapes(region.outline, margin))
      parts.emplace_back(FeaturePart{{}, region.bottom - leeway, region.top + leeway, area, gate})
          .shape.set(outline, 0);
  };
  for (std::uint32_t area = 0; area < features.areas.size(); ++area) {
    for (const Region& region : features.areas[area].regions) add(region, 0, area, none);
  }
  for (std::uint32_t gate = 0; gate < features.gates.size(); ++gate)
    add(features.gates[gate].region, greater(radius, thinnest_gate), none, gate);
  return parts;
}

void cut_features(MeshData& data, const Features& features, bool flat) {
  if (features.gates.empty() && features.areas.empty()) return;
  Cutter cutter(data);
  Vector<Box> boxes;
  for (std::uint32_t face = 0; face < cutter.face_count(); ++face) boxes.push_back(cutter.box_of(face));
  const CellGrid grid(boxes, 1);
  GateLists lists(data.gate_lists);
  for (const FeaturePart& part : feature_parts(features, data.radius, flat)) {
    const auto covers = [&](const Cutter::Tags& tags, std::span<const Point> inside) {
      return flat || has_floor_between(inside, data.relief_of(tags.origin), part.bottom, part.top);
    };
    grid.each_touching(part.shape.box, boxes, [&](std::uint32_t polygon) {
      cutter.cut(polygon, part.shape, covers, [&](std::uint32_t face) { part.tag(cutter.tags(face), lists); });
    });
  }
  cutter.finish(data);
}

}  // namespace skulk::nav
