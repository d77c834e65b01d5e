// Cuts a mesh along the outlines of gates and areas.
#include <map>

#include "runtime/base/cell_grid.hpp"
#include "runtime/nav/build.hpp"
#include "runtime/nav/cutter.hpp"
#include "runtime/nav/outline.hpp"

namespace skulk::nav {

void cut_features(MeshData& data, const Features& features, bool flat) {
  if (features.gates.empty() && features.areas.empty()) return;
  constexpr float thinnest_gate = 0.02F;  // Half its thickness.
  // A region that stands on a floor covers it, however roughly it was baked.
  const float leeway = flat ? infinity : 0.3F;

  Vector<Box> boxes(data.sizes.size());
  auto corner = data.corners.begin();
  for (std::size_t polygon = 0; polygon < boxes.size(); ++polygon) {
    for (std::uint32_t i = 0; i < data.sizes[polygon]; ++i) boxes[polygon].add(data.vertices[*corner++].ground());
  }
  const CellGrid grid(boxes, 1);
  Cutter cutter(data);
  // Calls `tag` for each piece inside the region, once for each of its shapes that holds it.
  const auto cut = [&](const Region& region, float margin, auto tag) {
    for (const Vector<Vec2>& shape : convex_shapes(region.outline, margin)) {
      Box box;
      for (const Vec2 point : shape) box.add(point);
      const Vector<CutLine> sides = sides_of(shape);
      grid.each_touching(box, boxes, [&](std::uint32_t polygon) {
        cutter.cut(polygon, sides, region.bottom - leeway, region.top + leeway, tag);
      });
    }
  };

  for (std::uint32_t area = 0; area < features.areas.size(); ++area) {
    for (const Region& region : features.areas[area].regions) cut(region, 0, [&](Piece& piece) { piece.area = area; });
  }
  for (std::uint32_t gate = 0; gate < features.gates.size(); ++gate) {
    std::map<std::uint32_t, std::uint32_t> extended;  // From a list of gates to the same with this one.
    cut(features.gates[gate].region, greater(data.radius, thinnest_gate), [&](Piece& piece) {
      if (piece.gates != none && data.gate_lists[2 * piece.gates] == gate) return;
      const auto [list, is_new] =
          extended.try_emplace(piece.gates, static_cast<std::uint32_t>(data.gate_lists.size() / 2));
      if (is_new) data.gate_lists.insert(data.gate_lists.end(), {gate, piece.gates});
      piece.gates = list->second;
    });
  }
  cutter.finish();
}

}  // namespace skulk::nav
