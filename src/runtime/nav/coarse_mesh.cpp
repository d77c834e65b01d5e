// Takes out one vertex at a time, and fills the hole with triangles, shortest diagonal first. Then it joins them.
#include "runtime/nav/coarse_mesh.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "runtime/nav/ground.hpp"

namespace skulk::nav {
namespace {

double twice_area(Vec2 a, Vec2 b, Vec2 c) {
  return (double{b.x} - a.x) * (double{c.y} - a.y) - (double{b.y} - a.y) * (double{c.x} - a.x);
}

// The vertices in the open, and those in the middle of a straight wall.
Vector<std::uint32_t> needless_vertices(const Mesh& mesh) {
  const MeshData& data = mesh.data();
  Vector<std::uint32_t> before(data.vertices.size(), none);
  Vector<std::uint32_t> after = before;
  for (std::uint32_t index = 0; index < data.corners.size(); ++index) {
    const Edge& edge = mesh.edge(index);
    if (edge.twin != none) continue;
    after[edge.vertex] = mesh.edge(edge.next).vertex;
    before[after[edge.vertex]] = edge.vertex;
  }
  const auto at = [&](std::uint32_t vertex) { return data.vertices[vertex].ground(); };
  Vector<std::uint32_t> needless;
  for (std::uint32_t vertex = 0; vertex < before.size(); ++vertex) {
    const bool is_at_wall = before[vertex] != none && after[vertex] != none;
    if (!is_at_wall || (twice_area(at(before[vertex]), at(vertex), at(after[vertex])) == 0 &&
                        dot(at(before[vertex]) - at(vertex), at(after[vertex]) - at(vertex)) < 0)) {
      needless.push_back(vertex);
    }
  }
  return needless;
}

class Coarsener {
 public:
  Coarsener(const Mesh& fine, Vector<std::uint32_t> needless) : fine_(fine), needless_(std::move(needless)) {
    points_.reserve(fine.data().vertices.size() + fine.jumps().size());
    for (const Point vertex : fine.data().vertices) points_.push_back({vertex.ground()});
    halves_.reserve(fine.data().corners.size());
    Vector<std::uint32_t> half_of(fine.data().corners.size());
    for (std::uint32_t polygon = 0; polygon < fine.polygon_count(); ++polygon) add_polygon(polygon, half_of);
    for (std::uint32_t edge = 0; edge < half_of.size(); ++edge) {
      if (fine.edge(edge).twin != none) halves_[half_of[edge]].twin = half_of[fine.edge(edge).twin];
    }
    for (std::uint32_t half = 0; half < halves_.size(); ++half) note_start(half);
    loads_.resize(halves_.size() / 3);

    first_link_end_ = static_cast<std::uint32_t>(points_.size());
    for (const Jump& jump : fine.jumps()) {
      const Polygon& polygon = fine.polygon(jump.from.polygon);
      Vector<std::uint32_t> triangles;
      for (std::uint32_t i = 0; i < polygon.count; ++i) triangles.push_back(half_of[polygon.first + i] / 3);
      points_.push_back({jump.from.point.ground()});
      drop(static_cast<std::uint32_t>(points_.size() - 1), triangles);
    }
  }

  // No two neighbours go in one round, which keeps the triangles even.
  std::optional<CoarseMesh> run() {
    for (std::uint32_t round = 1;; ++round) {
      const std::size_t before = needless_.size();
      std::erase_if(needless_,
                    [&](std::uint32_t vertex) { return points_[vertex].round != round && remove(vertex, round); });
      if (32 * (before - needless_.size()) <= before) return finish();
    }
  }

 private:
  static constexpr std::size_t most_sides = 16;  // Of a hole.
  static constexpr std::size_t most_joined_sides = 8;
  // Every cone that enters a triangle is tested against all that was dropped there, so some vertices stay.
  static constexpr std::uint32_t most_dropped = 96;

  struct Place {
    Vec2 at;
    std::uint32_t half = none;  // One that starts here, along a wall if there is one. None once it is dropped.
    std::uint32_t next = none;  // In the same triangle, once it is dropped.
    std::uint32_t round = 0;    // In which a neighbour last went.
  };

  // Three in a row make a triangle. One that is gone has no origins.
  struct Half {
    std::uint32_t origin = none;
    std::uint32_t twin = none;
  };

  struct Load {
    std::uint32_t first = none;
    std::uint32_t count = 0;
  };

  // The triangles round a vertex, and the outer edges of the hole that they leave.
  struct Star {
    std::array<std::uint32_t, most_sides> triangles;
    std::array<Half, most_sides + 1> rim;
    std::size_t triangle_count = 0;
    std::size_t sides = 0;
  };

  static std::uint32_t next(std::uint32_t half) { return half % 3 == 2 ? half - 2 : half + 1; }
  Vec2 at(std::uint32_t half) const { return points_[halves_[half].origin].at; }

  // Corners may lie in line, so a larger polygon is cut up from its middle.
  void add_polygon(std::uint32_t index, Vector<std::uint32_t>& half_of) {
    const Polygon& polygon = fine_.polygon(index);
    const std::span<const Edge> edges = fine_.edges_of(index);
    const auto first = static_cast<std::uint32_t>(halves_.size());
    const std::uint32_t count = polygon.count;
    const auto middle = static_cast<std::uint32_t>(points_.size());
    Vec2 sum;
    for (std::uint32_t i = 0; i < count; ++i) {
      half_of[polygon.first + i] = static_cast<std::uint32_t>(halves_.size());
      halves_.push_back({edges[i].vertex});
      if (count == 3) continue;
      halves_.push_back({edges[(i + 1) % count].vertex, first + (i + 1) % count * 3 + 2});
      halves_.push_back({middle, first + (i + count - 1) % count * 3 + 1});
      sum += edges[i].at - edges[0].at;
    }
    if (count == 3) return;
    points_.push_back({edges[0].at + sum * (1 / static_cast<float>(count))});
    needless_.push_back(middle);
  }

  void note_start(std::uint32_t half) {
    Place& origin = points_[halves_[half].origin];
    if (origin.half == none || halves_[half].twin == none) origin.half = half;
  }

  // Into the triangle that holds it, or that it lies least far outside.
  void drop(std::uint32_t point, std::span<const std::uint32_t> triangles) {
    const Vec2 place = points_[point].at;
    std::uint32_t best = triangles[0];
    float deepest = -infinity;
    for (const std::uint32_t triangle : triangles) {
      const Vec2 a = at(3 * triangle) - place;
      const Vec2 b = at(3 * triangle + 1) - place;
      const Vec2 c = at(3 * triangle + 2) - place;
      const float depth = lesser(lesser(cross(a, b), cross(b, c)), cross(c, a));
      if (depth <= deepest) continue;
      deepest = depth;
      best = triangle;
      if (depth >= 0) break;
    }
    points_[point].next = std::exchange(loads_[best].first, point);
    ++loads_[best].count;
  }

  bool find_star(std::uint32_t vertex, Star& star) const {
    const std::uint32_t start = points_[vertex].half;
    std::uint32_t load = 0;
    for (std::uint32_t half = start; half != none && star.triangle_count < most_sides;) {
      load += loads_[half / 3].count;
      star.triangles[star.triangle_count++] = half / 3;
      star.rim[star.sides++] = halves_[next(half)];
      const Half back = halves_[next(next(half))];
      if (back.twin == none) star.rim[star.sides++] = back;  // From here the wall will run straight on.
      if (back.twin == none || back.twin == start) return star.sides >= 3 && load < most_dropped;
      half = back.twin;
    }
    return false;
  }

  // The order in which corners of the hole can be cut off, each as its place among those that are left.
  bool find_ears(const Star& star, std::array<std::size_t, most_sides>& ears) const {
    std::array<Vec2, most_sides + 1> ring;
    for (std::size_t i = 0; i < star.sides; ++i) ring[i] = points_[star.rim[i].origin].at;
    for (std::size_t count = star.sides; count >= 3; --count) {
      float shortest = infinity;
      for (std::size_t tip = 0; tip < count; ++tip) {
        const std::size_t before = tip > 0 ? tip - 1 : count - 1;
        const std::size_t after = tip + 1 < count ? tip + 1 : 0;
        const Vec2 a = ring[before];
        const Vec2 b = ring[tip];
        const Vec2 c = ring[after];
        const float size = length_squared(c - a);
        if (size >= shortest) continue;
        const double thinnest = 1e-4 * greater(size, greater(length_squared(b - a), length_squared(c - b)));
        bool is_ear = twice_area(a, b, c) > thinnest;
        for (std::size_t i = 0; is_ear && i < count; ++i) {
          is_ear = i == before || i == tip || i == after || twice_area(c, a, ring[i]) < -thinnest ||
                   twice_area(a, b, ring[i]) < 0 || twice_area(b, c, ring[i]) < 0;
        }
        if (!is_ear) continue;
        shortest = size;
        ears[star.sides - count] = tip;
      }
      if (shortest == infinity) return false;
      for (std::size_t i = ears[star.sides - count]; i + 1 < count; ++i) ring[i] = ring[i + 1];
    }
    return true;
  }

  void put(std::uint32_t half, Half value) {
    halves_[half] = value;
    if (value.twin != none) halves_[value.twin].twin = half;
  }

  bool remove(std::uint32_t vertex, std::uint32_t round) {
    Star star;
    std::array<std::size_t, most_sides> ears{};
    if (!find_star(vertex, star) || !find_ears(star, ears)) return false;
    const std::span<const std::uint32_t> old(star.triangles.data(), star.triangle_count);
    for (const std::uint32_t triangle : old) {
      if (std::any_of(star.rim.begin(), star.rim.begin() + star.sides,
                      [&](Half side) { return side.twin / 3 == triangle; }))
        return false;  // The floor is folded onto itself here.
    }

    moved_.assign(1, vertex);
    for (const std::uint32_t triangle : old) {
      for (std::uint32_t point = loads_[triangle].first; point != none; point = points_[point].next)
        moved_.push_back(point);
      loads_[triangle] = {};
      for (std::uint32_t half = 3 * triangle; half < 3 * triangle + 3; ++half) {
        Place& origin = points_[std::exchange(halves_[half], {}).origin];
        if (origin.half == half) origin.half = none;
        origin.round = round;
      }
    }
    const std::span<const std::uint32_t> made = old.first(star.sides - 2);
    for (std::size_t count = star.sides; count >= 3; --count) {
      const std::size_t tip = ears[star.sides - count];
      const std::uint32_t half = 3 * made[star.sides - count];
      Half& before = star.rim[tip > 0 ? tip - 1 : count - 1];
      const Half after = star.rim[tip + 1 < count ? tip + 1 : 0];
      put(half, before);
      put(half + 1, star.rim[tip]);
      put(half + 2, {after.origin, count == 3 ? after.twin : none});
      before.twin = half + 2;
      for (std::size_t i = tip; i + 1 < count; ++i) star.rim[i] = star.rim[i + 1];
    }
    for (const std::uint32_t triangle : made) {
      for (std::uint32_t half = 3 * triangle; half < 3 * triangle + 3; ++half) note_start(half);
    }
    for (const std::uint32_t point : moved_) drop(point, made);
    return true;
  }

  // Joins triangles into convex polygons by taking out edges, longest first, as those are crossed most. Gives the next
  // edge round its polygon for each edge that stays.
  Vector<std::uint32_t> join_triangles() {
    Vector<std::uint32_t> after(halves_.size(), none);
    Vector<std::uint32_t> before(halves_.size(), none);
    Vector<std::pair<float, std::uint32_t>> inner;
    for (std::uint32_t half = 0; half < halves_.size(); ++half) {
      if (halves_[half].origin == none) continue;
      after[half] = next(half);
      before[next(half)] = half;
      if (halves_[half].twin < half) inner.emplace_back(-length_squared(at(next(half)) - at(half)), half);
    }
    std::sort(inner.begin(), inner.end());
    const auto sides = [&](std::uint32_t first) {
      std::size_t count = 1;
      for (std::uint32_t half = after[first]; half != first; half = after[half]) ++count;
      return count;
    };
    for (const auto& entry : inner) {
      const std::uint32_t half = entry.second;
      const std::uint32_t twin = halves_[half].twin;
      if (!(twice_area(at(before[half]), at(half), at(after[after[twin]])) > 0 &&
            twice_area(at(before[twin]), at(twin), at(after[after[half]])) > 0) ||
          sides(half) + sides(twin) - 2 > most_joined_sides) {
        continue;
      }
      for (const auto& [gone, other] : {std::pair{half, twin}, std::pair{twin, half}}) {
        after[before[gone]] = after[other];
        before[after[other]] = before[gone];
      }
      after[half] = after[twin] = none;
      leaders_[leader_of(half / 3)] = leader_of(twin / 3);
    }
    return after;
  }

  std::uint32_t leader_of(std::uint32_t triangle) const {
    while (leaders_[triangle] != triangle) triangle = leaders_[triangle];
    return triangle;
  }

  // Adds the polygon that has this edge, and all that was dropped in it.
  void add_joined(std::uint32_t first, Vector<std::uint32_t>& after, CoarseMesh& coarse, MeshData& data) const {
    const auto polygon = static_cast<std::uint32_t>(data.sizes.size());
    data.sizes.push_back(0);
    for (std::uint32_t half = first; after[half] != none; half = std::exchange(after[half], none)) {
      const std::uint32_t origin = halves_[half].origin;
      if (coarse.vertices[origin] == none) {
        coarse.vertices[origin] = static_cast<std::uint32_t>(data.vertices.size());
        data.vertices.push_back(lifted(at(half), 0));
      }
      coarse.polygons[origin] = polygon;
      data.corners.push_back(coarse.vertices[origin]);
      ++data.sizes.back();
    }
    std::size_t count = 0;
    for (std::uint32_t point = loads_[leader_of(first / 3)].first; point != none; point = points_[point].next) {
      coarse.polygons[point] = polygon;
      if (point >= fine_.data().vertices.size()) continue;
      const std::size_t first_lane = count++ % CoarseMesh::Dropped::count;
      CoarseMesh::Dropped& dropped = first_lane == 0 ? coarse.dropped.emplace_back() : coarse.dropped.back();
      for (std::size_t lane = first_lane; lane < CoarseMesh::Dropped::count; ++lane) {
        dropped.x[lane] = points_[point].at.x;
        dropped.y[lane] = points_[point].at.y;
        dropped.vertices[lane] = point;
      }
    }
    coarse.starts.push_back(static_cast<std::uint32_t>(coarse.dropped.size()));
  }

  std::optional<CoarseMesh> finish() {
    leaders_.resize(loads_.size());
    std::iota(leaders_.begin(), leaders_.end(), 0U);
    Vector<std::uint32_t> after = join_triangles();
    for (std::uint32_t triangle = 0; triangle < loads_.size(); ++triangle) {
      Load& load = loads_[triangle];
      Load& whole = loads_[leader_of(triangle)];
      while (&load != &whole && load.first != none) {
        const std::uint32_t point = std::exchange(load.first, points_[load.first].next);
        points_[point].next = std::exchange(whole.first, point);
      }
    }
    const std::size_t fine_count = fine_.data().vertices.size();
    CoarseMesh coarse{.vertices = Vector<std::uint32_t>(points_.size(), none),
                      .polygons = Vector<std::uint32_t>(points_.size(), none),
                      .starts = {0}};
    MeshData data;
    for (std::uint32_t half = 0; half < after.size(); ++half) {
      if (after[half] != none) add_joined(half, after, coarse, data);
    }
    const Features features = add_links(coarse, data);
    coarse.vertices.resize(fine_count);
    coarse.polygons.resize(fine_count);
    coarse.mesh = Mesh(std::move(data));
    if (!coarse.mesh.restore(features)) return std::nullopt;
    return coarse;
  }

  // Each link has two jumps, one from either end.
  Features add_links(const CoarseMesh& coarse, MeshData& data) const {
    Features features;
    features.links.resize(fine_.data().link_ends.size() / 2);
    data.link_ends.resize(2 * features.links.size());
    data.link_polygons.resize(data.link_ends.size(), none);
    std::uint32_t point = first_link_end_;
    for (const Jump& jump : fine_.jumps()) {
      const std::uint32_t end = 2 * jump.link + (data.link_polygons[2 * jump.link] == none ? 0 : 1);
      data.link_ends[end] = lifted(jump.from.point.ground(), 0);
      data.link_polygons[end] = coarse.polygons[point++];
      features.links[jump.link].cost = jump.cost - distance(jump.from.point.ground(), jump.to.point.ground());
    }
    return features;
  }

  const Mesh& fine_;
  Vector<std::uint32_t> needless_;
  Vector<Place> points_;  // The fine mesh's vertices, the middles of its larger polygons, and the starts of its jumps.
  std::uint32_t first_link_end_ = 0;
  Vector<Half> halves_;
  Vector<Load> loads_;  // For each triangle, the points that were dropped in it.
  Vector<std::uint32_t> moved_;
  Vector<std::uint32_t> leaders_;  // For each triangle, one that it was joined to, or itself.
};

}  // namespace

std::optional<CoarseMesh> coarsen(const Mesh& fine) {
  constexpr std::size_t fewest = 512;
  Vector<std::uint32_t> needless = needless_vertices(fine);
  const bool has_many_triangles =
      fine.polygon_count() >= 8 * fewest && fine.data().corners.size() < 13 * std::size_t{fine.polygon_count()} / 4;
  if (!has_many_triangles && needless.size() < std::max(fewest, fine.data().vertices.size() / 3)) return std::nullopt;
  return Coarsener(fine, std::move(needless)).run();
}

}  // namespace skulk::nav
