// Guesses a level's walls from the edge of its navigation mesh.
#include <algorithm>
#include <utility>

#include "runtime/nav/plane.hpp"
#include "runtime/perception/floors_by_height.hpp"
#include "runtime/perception/occluders_build.hpp"

namespace skulk::perception {
namespace {

// Floor that goes on within this distance and height lies across a seam or a step, and not behind a wall.
constexpr float widest_seam = 0.04F;
constexpr float highest_step = 1;
// A wall moves out by at most this share of the way to the floor behind it, so that the thinnest keeps a thickness.
constexpr float share_of_gap = 0.4F;
constexpr float longest_stretch = 1.5F;

class EdgeWalls {
 public:
  EdgeWalls(const nav::Mesh& mesh, bool flat, float bake_radius, Occluders& occluders)
      : mesh_(mesh), floors_(mesh), flat_(flat), bake_radius_(bake_radius), occluders_(occluders) {
    constexpr float above_all = 20;
    for (const Point point : mesh.data().vertices) sky_ = greater(sky_, point.h + above_all);
  }

  void run() {
    Vector<bool> done(mesh_.data().corners.size());
    for (std::uint32_t polygon = 0; polygon < mesh_.polygon_count(); ++polygon) {
      const nav::Polygon& own = mesh_.polygon(polygon);
      for (std::uint32_t edge = own.first; edge < own.first + own.count; ++edge) {
        if (mesh_.edge(edge).twin != none) continue;
        loop_.clear();
        for (nav::Corner wall{edge, polygon}; !done[wall.edge]; wall = mesh_.wall_after(wall)) {
          done[wall.edge] = true;
          add_stretches(wall);
        }
        add_loop();
      }
    }
  }

 private:
  // A short part of the edge, and where its wall stands.
  struct Stretch {
    Point from;
    Point to;
    Vec2 out;
    float offset = 0;
    Vec2 wall_from;
    Vec2 wall_to;
    float top = 0;
  };

  // Calls `use` with each polygon that has a part in the strip beside a line, and the corners of that part. Those
  // wholly outside the heights are left out.
  template <class Use>
  void each_part(Vec2 from, Vec2 to, Vec2 out, float near, float far, float bottom, const float& top, Use use) const {
    nav::Patch strip;
    Box box;
    for (const Vec2 corner : {from + out * near, from + out * far, to + out * far, to + out * near}) {
      strip.add(corner);
      box.add(corner);
    }
    floors_.each_touching(box, bottom, top, [&](std::uint32_t polygon) {
      nav::Patch part = strip;
      for (const nav::Edge& edge : mesh_.edges_of(polygon)) part.clip(edge.at, -perpendicular(edge.normal));
      if (!part.points().empty()) use(polygon, part.points());
    });
  }

  // How far out from a line the floor of about the same storey goes on.
  float gap_beside(Point from, Point to, Vec2 out) const {
    constexpr float same_storey = 2;
    float gap = 2 * bake_radius_ / share_of_gap;
    const float height = (from.h + to.h) / 2;
    each_part(from.ground(), to.ground(), out, widest_seam / 2, gap, height - same_storey, height + same_storey,
              [&](std::uint32_t polygon, auto part) {
                for (const Vec2 point : part) {
                  if (std::fabs(mesh_.height(polygon, point) - height) < same_storey)
                    gap = lesser(gap, dot(point - from.ground(), out));
                }
              });
    return gap;
  }

  void add_stretches(nav::Corner wall) {
    const nav::Edge& edge = mesh_.edge(wall.edge);
    const Vec2 end = mesh_.edge(edge.next).at;
    const Vec2 out = -edge.normal;
    const Vec2 along = perpendicular(out);
    const float size = distance(edge.at, end);
    const auto at = [&](float way) {
      return mesh_.locate(wall.polygon, way < size ? edge.at + along * way : end).point;
    };

    Vector<std::pair<float, float>> seams;
    const FloorsByHeight::Range own = floors_.range(wall.polygon);
    each_part(edge.at, end, out, widest_seam, widest_seam, own.bottom - highest_step, own.top + highest_step,
              [&](std::uint32_t polygon, auto part) {
                std::pair seam{size, 0.0F};
                for (const Vec2 point : part) {
                  const float way = dot(point - edge.at, along);
                  if (std::fabs(mesh_.height(polygon, point) - at(way).h) > highest_step) continue;
                  seam = {lesser(seam.first, way), greater(seam.second, way)};
                }
                if (seam.second - seam.first > widest_seam / 4) seams.push_back(seam);
              });
    std::sort(seams.begin(), seams.end());
    seams.emplace_back(size, size);

    float start = 0;
    for (const auto& [first, last] : seams) {
      const bool is_wall = first - start > (seams.size() > 1 ? widest_seam : 0);
      const int count = is_wall ? static_cast<int>((first - start) / longest_stretch) + 1 : 0;
      const float step = (first - start) / static_cast<float>(std::max(count, 1));
      for (int i = 0; i < count; ++i) {
        Stretch stretch{at(start + step * static_cast<float>(i)),
                        at(i + 1 < count ? start + step * static_cast<float>(i + 1) : first), out};
        // The ends are left out, as the next walls start there.
        const float gap =
            gap_beside(between(stretch.from, stretch.to, 0.05F), between(stretch.from, stretch.to, 0.95F), out);
        stretch.offset = lesser(share_of_gap * gap, bake_radius_);
        loop_.push_back(stretch);
      }
      start = greater(start, last);
    }
  }

  void join(Stretch& before, Stretch& after) const {
    if (distance(before.to.ground(), after.from.ground()) > widest_seam / 4) {
      // The wall goes on across the seam.
      before.wall_to = before.to.ground() + before.out * before.offset + perpendicular(before.out) * widest_seam;
      after.wall_from = after.from.ground() + after.out * after.offset - perpendicular(after.out) * widest_seam;
      return;
    }
    const Vec2 out = unit_or(before.out + after.out, {});
    float way = lesser(before.offset, after.offset) / greater(dot(out, after.out), 0.5F);
    if (before.out != after.out) way = lesser(way, share_of_gap * gap_beside(after.from, after.from, out));
    before.wall_to = after.wall_from = after.from.ground() + out * way;
  }

  // Under the lowest floor that passes over the wall, or so near that a body on it may stand over the wall.
  float top_of(const Stretch& stretch) const {
    const Vec2 along = perpendicular(stretch.out);
    float floor_above = infinity;
    for (const auto& [margin, least_rise] : {std::pair{0.0F, 0.3F}, std::pair{bake_radius_ + widest_seam, 1.2F}}) {
      const float above = greater(stretch.from.h, stretch.to.h) + least_rise;
      each_part(stretch.wall_from - along * margin, stretch.wall_to + along * margin, stretch.out, -margin, margin,
                above, floor_above, [&](std::uint32_t polygon, auto part) {
                  float lowest = infinity;
                  for (const Vec2 point : part) lowest = lesser(lowest, mesh_.height(polygon, point));
                  if (lowest > above) floor_above = lesser(floor_above, lowest);
                });
    }
    return lesser(sky_, floor_above - floor_depth / 2);
  }

  void add_loop() {
    for (std::size_t i = 0; i < loop_.size(); ++i) join(loop_[i], loop_[(i + 1) % loop_.size()]);
    for (Stretch& stretch : loop_) stretch.top = flat_ ? 0 : top_of(stretch);
    for (std::size_t i = 0; i < loop_.size();) {
      Stretch whole = loop_[i++];
      for (; i < loop_.size() && continues(whole, loop_[i]); ++i) {
        whole.to = loop_[i].to;
        whole.wall_to = loop_[i].wall_to;
      }
      add_wall(whole);
    }
  }

  static bool continues(const Stretch& a, const Stretch& b) {
    return a.out == b.out && a.top == b.top && a.wall_to == b.wall_from &&
           std::fabs(a.from.h - a.to.h) + std::fabs(a.from.h - b.to.h) < 1e-3F &&
           nav::segment_distance_squared(a.wall_from, b.wall_to, a.wall_to) < 1e-6F;
  }

  void add_wall(const Stretch& stretch) {
    const auto place = [](Vec2 at, float height) {
      const auto bounded = [](float coordinate) { return clamp(coordinate, -max_coordinate, max_coordinate); };
      return Point{bounded(at.x), bounded(at.y), bounded(height)};
    };
    const Point a = place(stretch.wall_from, stretch.from.h - floor_depth);
    const Point b = place(stretch.wall_to, stretch.to.h - floor_depth);
    if (flat_) return occluders_.add_segment(a.ground(), b.ground(), none);
    const auto add_quad = [&](Point c, Point d) {
      occluders_.add_triangle(a, b, c, none);
      occluders_.add_triangle(a, c, d, none);
    };
    add_quad(place(stretch.wall_to, stretch.top), place(stretch.wall_from, stretch.top));
    // The floor goes on up to the wall.
    add_quad(place(stretch.to.ground(), b.h), place(stretch.from.ground(), a.h));
  }

  const nav::Mesh& mesh_;
  FloorsByHeight floors_;
  bool flat_;
  float bake_radius_;
  Occluders& occluders_;
  float sky_ = -infinity;
  Vector<Stretch> loop_;
};

}  // namespace

void add_mesh_edge(const nav::Mesh& mesh, bool flat, float bake_radius, Occluders& occluders) {
  EdgeWalls(mesh, flat, bake_radius, occluders).run();
}

}  // namespace skulk::perception
