#include "tools/picture/floors.hpp"

#include <algorithm>

namespace skulk::tools {
namespace {

constexpr std::size_t most_floors = 9;

struct Stacking {
  std::size_t walkable_places = 0;
  std::vector<Floor> spaces;  ///< Between one surface and the next above it, at sampled places.
};

Stacking sample_stacking(const nav::Mesh& mesh, const std::vector<bool>& shown) {
  constexpr int steps = 128;
  Stacking stacking;
  const Box& bounds = mesh.grid().bounds();
  const Vec2 step = (bounds.high - bounds.low) * (1.0F / steps);
  std::vector<float> heights;
  for (int row = 0; row < steps; ++row) {
    for (int column = 0; column < steps; ++column) {
      const Vec2 at =
          bounds.low + Vec2{step.x * (static_cast<float>(column) + 0.5F), step.y * (static_cast<float>(row) + 0.5F)};
      heights.clear();
      for (const std::uint32_t polygon : mesh.grid().items_at(at)) {
        if (shown[polygon] && mesh.holds(polygon, at)) heights.push_back(mesh.height(polygon, at));
      }
      std::sort(heights.begin(), heights.end());
      stacking.walkable_places += heights.empty() ? 0 : 1;
      for (std::size_t i = 1; i < heights.size(); ++i) {
        if (heights[i] - heights[i - 1] > 1.5F) stacking.spaces.push_back({heights[i - 1] + 0.5F, heights[i] - 0.5F});
      }
    }
  }
  return stacking;
}

/// The height that passes through most spaces, as near the upper surfaces as it can be.
float best_cut(const std::vector<Floor>& spaces) {
  std::vector<std::pair<float, int>> changes;
  for (const Floor& space : spaces) {
    changes.emplace_back(space.bottom, 1);
    changes.emplace_back(space.top, -1);
  }
  std::sort(changes.begin(), changes.end());
  float cut = 0;
  int most = 0;
  int open = 0;
  for (const auto& [height, change] : changes) {
    if (change < 0 && open > most) {
      most = open;
      cut = height - 0.01F;
    }
    open += change;
  }
  return cut;
}

}  // namespace

std::vector<Floor> find_floors(const nav::Mesh& mesh, const std::vector<bool>& shown) {
  if (mesh.flat() || mesh.polygon_count() == 0) return {{}};
  Stacking stacking = sample_stacking(mesh, shown);
  std::vector<float> cuts;
  while (!stacking.spaces.empty() && cuts.size() + 1 < most_floors) {
    const float cut = best_cut(stacking.spaces);
    const auto uncovered = std::erase_if(stacking.spaces, [&](const Floor& space) { return space.holds(cut); });
    if (uncovered * 10 < stacking.walkable_places) break;
    cuts.push_back(cut);
  }
  std::sort(cuts.begin(), cuts.end());
  std::vector<Floor> floors(1);
  for (const float cut : cuts) {
    floors.back().top = cut;
    floors.push_back({cut, infinity});
  }
  return floors;
}

}  // namespace skulk::tools
