#include "runtime/perception/floors_by_height.hpp"

namespace skulk::perception {

FloorsByHeight::FloorsByHeight(const nav::Mesh& mesh) : mesh_(mesh), ranges_(mesh.polygon_count()) {
  const nav::MeshData& data = mesh.data();
  float highest = -infinity;
  double area = 0;
  double spanned = 0;
  for (std::uint32_t polygon = 0; polygon < ranges_.size(); ++polygon) {
    Range& range = ranges_[polygon];
    const auto add = [&](Point point) {
      constexpr float rounding = 0.02F;
      range = {lesser(range.bottom, point.h - rounding), greater(range.top, point.h + rounding)};
    };
    for (const nav::Edge& edge : mesh.edges_of(polygon)) add(data.vertices[edge.vertex]);
    if (!data.relief_spans.empty()) {
      const std::size_t first = data.relief_spans[2 * polygon];
      for (std::size_t i = 3 * first; i < 3 * (first + data.relief_spans[2 * polygon + 1]); ++i) add(data.relief[i]);
    }
    lowest_ = lesser(lowest_, range.bottom);
    highest = greater(highest, range.top);
    spanned += range.top - range.bottom;
    area += mesh.size(polygon);
  }
  constexpr float few_floors = 3;
  const Vec2 extent = mesh.grid().bounds().high - mesh.grid().bounds().low;
  if (!(area > few_floors * extent.x * extent.y)) return;

  // No lower than the mean polygon, so that few are in many bands.
  constexpr float most_bands = 1024;
  band_height_ =
      greater(greater(4, static_cast<float>(spanned / mesh.polygon_count())), (highest - lowest_) / most_bands);
  bands_.resize(static_cast<std::size_t>((highest - lowest_) / band_height_) + 1);
  for (std::uint32_t polygon = 0; polygon < ranges_.size(); ++polygon) {
    for (std::size_t index = band_at(ranges_[polygon].bottom); index <= band_at(ranges_[polygon].top); ++index) {
      bands_[index].polygons.push_back(polygon);
      bands_[index].boxes.push_back(mesh.boxes()[polygon]);
    }
  }
  for (Band& band : bands_) band.grid = CellGrid(band.boxes, 0.25F);
}

}  // namespace skulk::perception
