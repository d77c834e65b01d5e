#include "tools/common/floor_grid.hpp"

#include <algorithm>
#include <tuple>

namespace skulk::tools {

std::vector<Location> floor_grid(const nav::Mesh& mesh, float spacing) {
  const auto first_from = [&](float low) { return static_cast<int>(std::ceil(low / spacing - 0.5F)); };
  const auto middle = [&](int square) { return (static_cast<float>(square) + 0.5F) * spacing; };
  std::vector<Location> places;
  for (std::uint32_t polygon = 0; polygon < mesh.polygon_count(); ++polygon) {
    if (!mesh.has(polygon)) continue;
    const Box& box = mesh.boxes()[polygon];
    for (int column = first_from(box.low.x); middle(column) <= box.high.x; ++column) {
      for (int row = first_from(box.low.y); middle(row) <= box.high.y; ++row) {
        const Vec2 at{middle(column), middle(row)};
        if (mesh.holds(polygon, at)) places.push_back(mesh.locate(polygon, at));
      }
    }
  }
  const auto order = [](const Location& at) { return std::tuple(at.point.x, at.point.y, at.point.h, at.polygon); };
  std::sort(places.begin(), places.end(), [&](const Location& a, const Location& b) { return order(a) < order(b); });
  // A place on an edge lies in two polygons.
  const auto is_same = [](const Location& a, const Location& b) { return distance(a.point, b.point) < 0.05F; };
  places.erase(std::unique(places.begin(), places.end(), is_same), places.end());
  return places;
}

float grid_spacing(const nav::Mesh& mesh, float most) {
  float area = 0;
  for (std::uint32_t polygon = 0; polygon < mesh.polygon_count(); ++polygon)
    area += mesh.has(polygon) ? mesh.size(polygon) : 0;
  return greater(std::ceil(std::sqrt(area / most)), 1);
}

}  // namespace skulk::tools
