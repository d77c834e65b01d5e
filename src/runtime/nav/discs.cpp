#include "runtime/nav/discs.hpp"

#include <algorithm>

#include "runtime/nav/plane.hpp"

namespace skulk::nav {
namespace {

bool is_level_with(const Mesh& mesh, Point centre, float height) {
  return mesh.flat() || std::fabs(centre.h - height) <= disc_half_height;
}

/// Whether any of a polygon lies in a disc of that reach. On a slope, only the part under its rim may be level with it.
bool touches(const Mesh& mesh, std::uint32_t polygon, Point centre, float reach) {
  const Vec2 middle = centre.ground();
  if (length_squared(mesh.boxes()[polygon].nearest(middle) - middle) > square(reach)) return false;
  const Vec2 near = mesh.clamped(polygon, middle);
  const float room = square(reach) - length_squared(near - middle);
  if (room < 0) return false;
  if (is_level_with(mesh, centre, mesh.height(polygon, near))) return true;
  const std::span<const Edge> edges = mesh.edges_of(polygon);
  return std::any_of(edges.begin(), edges.end(), [&](const Edge& edge) {
    return is_level_with(mesh, centre, mesh.height(polygon, near + limited(edge.at - near, std::sqrt(room))));
  });
}

// From the back, as a neighbour was most likely added last.
bool holds_disc(std::span<const Disc> discs, const Disc& disc) {
  return std::any_of(discs.rbegin(), discs.rend(),
                     [&](const Disc& held) { return held.centre == disc.centre && held.radius == disc.radius; });
}

}  // namespace

bool in_disc(const Terrain& terrain, Point point) {
  bool is_inside = false;
  discs_near(terrain, point.ground(), terrain.clearance(), [&](const Disc& disc) {
    is_inside = is_inside ||
                (length_squared(point.ground() - disc.centre.ground()) < square(disc.radius + terrain.clearance()) &&
                 is_level_with(*terrain.mesh, disc.centre, point.h));
  });
  return is_inside;
}

const Disc* first_disc(const Terrain& terrain, Location from, Vec2 to, std::span<const Disc> known) {
  const Mesh& mesh = *terrain.mesh;
  const Vec2 start = from.point.ground();
  const float way = distance(start, to);
  // The index answers for squares, so a long line is asked about in pieces.
  const auto pieces = terrain.disc_grid != nullptr ? 1 + static_cast<std::uint32_t>(clamp(way / 8, 0, 8192)) : 1;
  const float share = 1 / static_cast<float>(pieces);
  const Disc* first = nullptr;
  float first_along = infinity;
  const auto consider = [&](const Disc& disc) {
    const float along = nearest_share(start, to, disc.centre.ground());
    const Vec2 near = start + (to - start) * along;
    const float room = square(disc.radius + terrain.clearance()) - length_squared(near - disc.centre.ground());
    if (room <= 0) return;
    if (along > first_along || (along == first_along && disc.id >= first->id) || holds_disc(known, disc)) return;
    const auto is_level_towards = [&](Vec2 end) {
      const Vec2 place = near + limited(end - near, std::sqrt(room));
      return is_level_with(mesh, disc.centre, cast(terrain, from, place).end.point.h);
    };
    if (!mesh.flat() && !is_level_towards(near) && !is_level_towards(start) && !is_level_towards(to)) return;
    first = &disc;
    first_along = along;
  };
  for (std::uint32_t piece = 0; piece < pieces && first_along >= share * static_cast<float>(piece); ++piece) {
    const Vec2 middle = start + (to - start) * (share * (static_cast<float>(piece) + 0.5F));
    discs_near(terrain, middle, 0.5F * share * way + terrain.clearance(), consider);
  }
  return first;
}

bool add_cluster(const Terrain& terrain, const Disc& disc, std::size_t most, Vector<Disc>& discs) {
  bool fits = true;
  const auto add = [&](const Disc& other) {
    if (holds_disc(discs, other)) return;
    fits = fits && discs.size() < most;
    if (fits) discs.push_back(other);
  };
  const float width = 2.1F * terrain.clearance() + 0.02F;
  std::size_t next = discs.size();
  for (add(disc); next < discs.size() && fits; ++next) {
    const Disc own = discs[next];
    discs_near(terrain, own.centre.ground(), 1.04F * own.radius + width, [&](const Disc& other) {
      const float reach = 1.04F * (own.radius + other.radius) + width;
      if (length_squared(other.centre.ground() - own.centre.ground()) < reach * reach &&
          (terrain.mesh->flat() || std::fabs(other.centre.h - own.centre.h) <= 2 * disc_half_height))
        add(other);
    });
  }
  return fits;
}

void DiscIndex::reserve(std::uint32_t count) {
  grid_.reserve(count);
  sorted_.reserve(count);
}

void DiscIndex::update(std::span<const Disc> discs) {
  constexpr float small = 1.5F;
  const auto count = static_cast<std::uint32_t>(discs.size());
  grid_.sort(count, small, {}, [&](std::uint32_t i) { return Circle{discs[i].centre.ground(), discs[i].radius}; });
  sorted_.resize(count);
  for (std::uint32_t i = 0; i < count; ++i) sorted_[grid_.ranks()[i]] = discs[i];
}

void Blockers::reserve(std::size_t count) {
  all_.reserve(count);
  near_.reserve(count);
  cones_.reserve(count + 1);
}

void Blockers::reset(const Terrain& terrain, Location from, Location to) {
  mesh_ = terrain.mesh;
  margin_ = greater(0.005F, 4 * mesh_->tolerance());
  all_.clear();
  for (const Disc& disc : terrain.discs) {
    const auto offset = [&](Location end) {
      const bool same_floor = is_level_with(*mesh_, disc.centre, end.point.h) ||
                              touches(*mesh_, end.polygon, disc.centre, reach_of(disc.radius + terrain.clearance()));
      return same_floor ? end.point.ground() - disc.centre.ground() : Vec2{4 * max_coordinate, 0};
    };
    // A side is turned to the nearer end of the path, lest that end lie between the disc and its outline.
    const bool start_is_nearer = length_squared(offset(from)) <= length_squared(offset(to));
    const Vec2 nearer = offset(start_is_nearer ? from : to);
    const Vec2 further = offset(start_is_nearer ? to : from);
    const float room = lesser(length(nearer), length(further) / bulge) - margin_ / 4;
    const float radius = lesser(disc.radius + terrain.clearance(), room);
    if (radius > 0 && in_bounds(disc.centre)) all_.push_back({disc.centre, radius, unit_or(nearer, {1, 0})});
  }
}

bool Blockers::focus(std::uint32_t polygon) {
  near_.clear();
  for (std::uint32_t index = 0; index < all_.size(); ++index) {
    if (touches(*mesh_, polygon, all_[index].centre, reach_of(all_[index].radius))) near_.push_back(index);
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
    const Vec2 centre = all_[index].centre.ground() - apex;
    const auto lies_outside = [reach = square(all_[index].radius * bulge)](float aside, Vec2 line) {
      return aside < 0 && square(aside) > reach * length_squared(line);
    };
    if (lies_outside(cross(cone.right, centre), cone.right) || lies_outside(cross(centre, cone.left), cone.left))
      continue;
    Patch part;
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

}  // namespace skulk::nav
