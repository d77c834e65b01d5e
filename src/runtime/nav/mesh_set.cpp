#include "runtime/nav/mesh_set.hpp"

#include <algorithm>
#include <array>

#include "runtime/base/float_mode.hpp"
#include "runtime/nav/build.hpp"
#include "runtime/nav/erode.hpp"
#include "runtime/nav/pieces.hpp"

namespace skulk::nav {
namespace {

// Sizes are rounded up to round figures, so that bodies of many scales share a few meshes, and one that just fits a
// door of a round width still passes it. In each power of ten there are 32: from 1 by 0.1, from 2 by 0.25, from 5 by
// 0.5.
constexpr auto round_sizes = [] {
  std::array<float, 8 * 32 + 1> sizes{};
  std::size_t count = 0;
  for (int power = 1; count < sizes.size(); power *= 10) {
    for (int n = 100; n < 1000 && count < sizes.size(); n += n < 200 ? 10 : n < 500 ? 25 : 50)
      sizes[count++] = static_cast<float>(n * 1e-5 * power);
  }
  return sizes;
}();

// How many steps from a baked size an index can tell. Those in width cover a scale of 100.
constexpr std::uint32_t width_steps = 67;
constexpr std::uint32_t height_steps = 29;
static_assert(max_meshes * width_steps * height_steps <= 0x10000);

std::uint32_t round_sizes_below(float size) {
  return static_cast<std::uint32_t>(std::lower_bound(round_sizes.begin(), round_sizes.end() - 1, size) -
                                    round_sizes.begin());
}

// 0 for a size that fits `baked`; 1 for one that fits the next round size, and so on.
std::uint32_t steps_above(float baked, float size) {
  if (size <= baked + same_size) return 0;
  return std::max(round_sizes_below(size - same_size), round_sizes_below(baked + same_size)) -
         round_sizes_below(baked + same_size) + 1;
}

float size_above(float baked, std::uint32_t steps) {
  if (steps == 0) return baked;
  return round_sizes[std::min<std::size_t>(round_sizes_below(baked + same_size) + steps, round_sizes.size()) - 1];
}

}  // namespace

std::uint32_t MeshSet::index_for(BodySize size, float scale) const {
  const BodySize scaled{size.radius * scale, size.height * scale};
  const std::uint32_t tightest = ground_.mesh_for(scaled.radius, scaled.height, size.way);
  const MeshData& baked = ground_.meshes[tightest].data();
  const bool is_exact = std::fabs(baked.radius - scaled.radius) <= same_size &&
                        (baked.height == 0 || std::fabs(baked.height - scaled.height) <= same_size);
  if (is_exact) return tightest;

  const std::uint32_t own = ground_.mesh_for(size.radius, size.height, size.way);
  const MeshData& base = ground_.meshes[own].data();
  // The tightest may be a taller kind's.
  if (scale <= 1) return baked.height <= base.height ? tightest : own;
  const std::uint32_t wider = std::min(steps_above(base.radius, scaled.radius), width_steps - 1);
  const std::uint32_t taller =
      base.height > 0 ? std::min(steps_above(base.height, scaled.height), height_steps - 1) : 0;
  return own + static_cast<std::uint32_t>(ground_.meshes.size()) * (wider + width_steps * taller);
}

std::uint32_t MeshSet::index_count() const {
  return static_cast<std::uint32_t>(ground_.meshes.size()) * width_steps * height_steps;
}

const Mesh& MeshSet::mesh(std::uint32_t index) const {
  if (index < ground_.meshes.size()) return ground_.meshes[index];
  const std::lock_guard lock(mutex_);
  const auto found = made_.find(index);
  return found != made_.end() ? found->second : made_.emplace(index, make(index)).first->second;
}

Mesh MeshSet::make(std::uint32_t index) const {
  const FloatMode float_mode;
  const auto count = static_cast<std::uint32_t>(ground_.meshes.size());
  MeshData data = bare_floor(ground_.meshes[index % count].data());
  const BodySize size{size_above(data.radius, index / count % width_steps),
                      size_above(data.height, index / count / width_steps)};
  merge_pieces(data);
  if (size.height > data.height) cut_out_low_ceilings(data, solids_, size.height);
  erode(data, size.radius - greater(data.radius, ground_.bake_radius.value_or(0)));
  data.radius = size.radius;
  data.height = size.height;
  Result<Mesh> mesh = finish_mesh(ground_, std::move(data), {}, sight_);
  // Past the limit on polygons, the body finds no floor.
  return mesh ? *std::move(mesh) : Mesh();
}

}  // namespace skulk::nav
