#include "nav/discs.hpp"

#include <algorithm>

#include "base/trig.hpp"
#include "nav/plane.hpp"

namespace skulk::nav {
namespace {

constexpr float bulge = 1.0353F;  // How much further out the corners of twelve sides lie than their middles.

bool is_level_with(const Mesh& mesh, Point centre, float height) {
  return mesh.flat() || std::fabs(centre.h - height) <= disc_half_height;
}

}  // namespace

bool in_disc(const Terrain& terrain, Point point) {
  return std::any_of(terrain.discs.begin(), terrain.discs.end(), [&](const Disc& disc) {
    return length_squared(point.ground() - disc.centre.ground()) < square(disc.radius + terrain.mesh->radius()) &&
           is_level_with(*terrain.mesh, disc.centre, point.h);
  });
}

bool meets_disc(const Terrain& terrain, Location from, Vec2 to) {
  return std::any_of(terrain.discs.begin(), terrain.discs.end(), [&](const Disc& disc) {
    const Vec2 near = nearest_on_segment(from.point.ground(), to, disc.centre.ground());
    return length_squared(near - disc.centre.ground()) < square(disc.radius + terrain.mesh->radius()) &&
           (terrain.mesh->flat() || is_level_with(*terrain.mesh, disc.centre, cast(terrain, from, near).end.point.h));
  });
}

void Blockers::reserve(std::size_t count) {
  all_.reserve(count);
  near_.reserve(count);
  cones_.reserve(count + 1);
}

void Blockers::reset(const Terrain& terrain, Point from, Point to) {
  mesh_ = terrain.mesh;
  margin_ = greater(0.005F, 4 * mesh_->tolerance());
  all_.clear();
  for (const Disc& disc : terrain.discs) {
    const auto offset = [&](Point point) {
      const bool same_floor = is_level_with(*mesh_, disc.centre, point.h);
      return same_floor ? point.ground() - disc.centre.ground() : Vec2{4 * max_coordinate, 0};
    };
    // A side is turned to the nearer end of the path, lest that end lie between the disc and its outline.
    const bool start_is_nearer = length_squared(offset(from)) <= length_squared(offset(to));
    const Vec2 nearer = offset(start_is_nearer ? from : to);
    const Vec2 further = offset(start_is_nearer ? to : from);
    const float room = lesser(length(nearer), length(further) / bulge) - margin_ / 4;
    const float radius = lesser(disc.radius + mesh_->radius(), room);
    if (radius > 0 && in_bounds(disc.centre)) all_.push_back({disc.centre, radius, unit_or(nearer, {1, 0})});
  }
}

bool Blockers::focus(std::uint32_t polygon) {
  near_.clear();
  for (std::uint32_t index = 0; index < all_.size(); ++index) {
    const Vec2 centre = all_[index].centre.ground();
    const float reach = square((all_[index].radius + 2 * margin_) * bulge);
    if (length_squared(mesh_->boxes()[polygon].nearest(centre) - centre) > reach) continue;
    const Vec2 near = mesh_->clamped(polygon, centre);
    if (length_squared(near - centre) > reach) continue;
    if (is_level_with(*mesh_, all_[index].centre, mesh_->height(polygon, near))) near_.push_back(index);
  }
  return !near_.empty();
}

bool Blockers::is_clear(Vec2 from, Vec2 to) const {
  for (const std::uint32_t index : near_) {
    if (segment_distance_squared(from, to, all_[index].centre.ground()) < square(all_[index].radius)) return false;
  }
  return true;
}

std::span<const Cone> Blockers::unshaded(Vec2 apex, Cone cone, Vec2 a, Vec2 b) {
  cones_.assign(1, cone);
  for (const std::uint32_t index : near_) {
    Patch part;
    const Vec2 centre = all_[index].centre.ground() - apex;
    for (std::uint32_t side = 0; side < sides; ++side) part.add(centre + corner(all_[index], side, 0));
    bool holds_apex = true;
    for (std::uint32_t side = 0; side < sides; ++side) {
      holds_apex = holds_apex && cross(part.points()[side], part.points()[(side + 1) % sides]) >= 0;
    }
    if (holds_apex) return {};
    part.clip(a, b - a);
    part.clip({}, cone.right);
    part.clip({}, -cone.left);
    if (part.points().empty()) continue;
    Cone shadow{part.points()[0], part.points()[0]};
    for (const Vec2 point : part.points()) {
      if (cross(point, shadow.right) > 0) shadow.right = point;
      if (cross(shadow.left, point) > 0) shadow.left = point;
    }
    // Widened a little, so that rounding leaves no sliver of light at the cone's own sides.
    constexpr float slack = 2e-5F;
    shade({rotated(shadow.right, {1, -slack}), rotated(shadow.left, {1, slack})});
  }
  return cones_;
}

void Blockers::shade(Cone shadow) {
  for (std::size_t i = cones_.size(); i-- > 0;) {
    const Cone cone = cones_[i];
    if (cross(cone.right, shadow.left) <= 0 || cross(shadow.right, cone.left) <= 0) continue;
    cones_[i] = cones_.back();
    cones_.pop_back();
    if (cross(cone.right, shadow.right) > 0) cones_.push_back({cone.right, shadow.right});
    if (cross(shadow.left, cone.left) > 0) cones_.push_back({shadow.left, cone.left});
  }
}

Vec2 Blockers::corner(const Blocker& blocker, std::uint32_t side, float margin) {
  const Vec2 direction = direction_of((static_cast<float>(side) + 0.5F) * (360.0F / sides));
  return rotated(direction, blocker.facing) * ((blocker.radius + margin) * bulge);
}

}  // namespace skulk::nav
