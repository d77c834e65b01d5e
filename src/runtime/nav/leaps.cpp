#include "runtime/nav/leaps.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <tuple>

#include "runtime/nav/plane.hpp"

namespace skulk::nav {
namespace {

/// A wall gets a take-off for each so many metres.
constexpr float leap_spacing = 2;
/// Across, up or down.
constexpr float longest_flight = 20;
/// A drop may end this much further out than the body is wide, and more for each metre that it falls.
constexpr float drop_stride = 0.8F;
constexpr float drop_slant = 0.7F;

bool crosses(const Region& region, Point from, Point to) {
  if (greater(from.h, to.h) < region.bottom || lesser(from.h, to.h) > region.top) return false;
  for (std::size_t i = 0; i < region.outline.size(); ++i) {
    const Vec2 a = region.outline[i];
    const Vec2 b = region.outline[(i + 1) % region.outline.size()];
    if ((side_of(a, b, from.ground()) > 0) != (side_of(a, b, to.ground()) > 0) &&
        (side_of(from.ground(), to.ground(), a) > 0) != (side_of(from.ground(), to.ground(), b) > 0))
      return true;
  }
  return false;
}

class LeapFinder {
 public:
  LeapFinder(const Mesh& mesh, const Ground& ground, const Sight& sight, const EarlierLeaps* earlier)
      : mesh_(mesh),
        gates_(ground.features.gates),
        sight_(sight),
        earlier_(earlier),
        flat_(ground.flat),
        reach_(leap_reach(mesh, flat_)),
        width_(2 * mesh.radius() + (flat_ ? 0.01F : 0.2F)),
        across_(mesh.way().flies ? longest_flight : mesh.way().jump),
        down_(mesh.way().flies ? longest_flight : mesh.way().drop) {}

  void add(std::uint32_t polygon, Vector<Leap>& leaps) {
    for (const Edge& edge : mesh_.edges_of(polygon)) {
      const Vec2 along = mesh_.edge(edge.next).at - edge.at;
      if (edge.neighbour != none || length(along) < 0.1F) continue;
      const int count = static_cast<int>(length(along) / leap_spacing) + 1;
      for (int i = 0; i < count; ++i) {
        const Vec2 at = edge.at + along * ((static_cast<float>(i) + 0.5F) / static_cast<float>(count));
        const Location from = mesh_.locate(polygon, mesh_.clamped(polygon, at + edge.normal * 0.02F));
        const std::optional<Location> known = known_landing(from, at, -edge.normal);
        if (const Location to = known ? *known : landing(from, at, -edge.normal)) leaps.push_back({from, to});
      }
    }
  }

 private:
  /// Nothing if a change is near enough to matter.
  std::optional<Location> known_landing(Location from, Vec2 brink, Vec2 way) const {
    if (earlier_ == nullptr) return {};
    const auto leap = std::ranges::find_if(earlier_->leaps, [from](const Leap& each) {
      return each.from.polygon == from.polygon && each.from.point == from.point;
    });
    const Location to = leap != earlier_->leaps.end() ? leap->to : Location{};
    const Vec2 end = brink + way * (to ? distance(from.point, to.point) : reach_);
    const auto is_met = [&](const Box& box) { return line_meets(box.grown(width_), brink, end); };
    return std::ranges::any_of(earlier_->changes, is_met) ? std::nullopt : std::optional(to);
  }

  /// The nearest that nothing bars.
  Location landing(Location from, Vec2 brink, Vec2 way) {
    Box box{brink, brink};
    box.add(brink + way * reach_);
    found_.clear();
    mesh_.grid().each_touching(box.grown(0.01F), mesh_.boxes(), [&](std::uint32_t polygon) {
      if (polygon != from.polygon) offer(from, brink, way, polygon);
    });
    const auto rank = [&](const Location& to) { return std::pair(distance_squared(from.point, to.point), to.polygon); };
    std::ranges::sort(found_, {}, rank);
    for (const Location& to : std::span(found_).first(std::min<std::size_t>(found_.size(), 3))) {
      if (is_clear(from.point, to.point, way)) return to;
    }
    return {};
  }

  void offer(Location from, Vec2 brink, Vec2 way, std::uint32_t polygon) {
    float enters = 0;
    float leaves = reach_;
    const Edge* entry = nullptr;
    for (const Edge& edge : mesh_.edges_of(polygon)) {
      const float depth = dot(brink - edge.at, edge.normal);
      const float rate = dot(way, edge.normal);
      if (rate > 0 && -depth / rate > enters) {
        enters = -depth / rate;
        entry = &edge;
      }
      if (rate < 0) leaves = lesser(leaves, -depth / rate);
      if (rate == 0 && depth < 0) return;
    }
    if (enters > leaves) return;
    const auto place = [&](float metres) {
      return mesh_.locate(polygon, mesh_.clamped(polygon, brink + way * lesser(metres + 0.02F, leaves)));
    };
    const Location near = place(enters);
    const float fall = from.point.h - near.point.h;
    const bool is_across = enters <= across_ + width_ && across_ > 0;
    if (fall <= Way::step) {
      // Only to a wall that faces it: any other jump would merely cut a corner.
      const bool faces = entry != nullptr && entry->neighbour == none && dot(entry->normal, way) > 0.7F;
      if (faces && is_across && fall >= -Way::step) found_.push_back(near);
    } else if (fall <= down_ + 0.1F && leaves >= width_ &&
               (is_across || enters <= width_ + drop_stride + drop_slant * fall)) {
      found_.push_back(place(greater(enters, width_)));
    }
  }

  /// As if all gates were closed.
  bool is_open(Point from, Point to) const {
    const auto bars = [&](const Gate& gate) { return !gate.stops_eyes && crosses(gate.region, from, to); };
    return sight_(from, to) && std::ranges::none_of(gates_, bars);
  }

  /// For the whole width of the body: straight across at the higher end's level, and then down.
  bool is_clear(Point from, Point to, Vec2 way) const {
    const float tall = mesh_.data().height > 0 ? mesh_.data().height : BodySize().height;
    const float level = greater(from.h, to.h);
    const float knee = lesser(Way::step, tall / 2);
    for (const float side : {0.0F, -0.9F, 0.9F}) {
      const Vec2 aside = perpendicular(way) * (side * mesh_.radius());
      const auto is_open_at = [&](float h) {
        return is_open(lifted(from.ground() + aside, h), lifted(to.ground() + aside, h));
      };
      if (!is_open_at(flat_ ? 0 : level + knee) || (!flat_ && !is_open_at(level + 0.9F * tall))) return false;
    }
    return level - to.h < 0.1F || (sight_(lifted(to.ground(), level + knee), lifted(to.ground(), to.h + knee)) &&
                                   (mesh_.way().flies || is_arc_clear(from, to, knee / 2)));
  }

  /// A drop's arc passes lower than that, and may meet a ledge or stairs on the way.
  bool is_arc_clear(Point from, Point to, float knee) const {
    constexpr int pieces = 4;
    const auto point = [&](int piece) {
      const float share = static_cast<float>(piece) / pieces;
      const Point under = between(from, to, share);
      return lifted(under.ground(), under.h + 4 * arc_height(from, to) * share * (1 - share) + knee);
    };
    for (int piece = 0; piece < pieces; ++piece) {
      if (!sight_(point(piece), point(piece + 1))) return false;
    }
    return true;
  }

  const Mesh& mesh_;
  std::span<const Gate> gates_;
  const Sight& sight_;
  const EarlierLeaps* earlier_;
  bool flat_;
  float reach_;
  float width_;  // By which a gap of the mesh is wider than the level's own.
  float across_;
  float down_;
  Vector<Location> found_;
};

}  // namespace

float leap_reach(const Mesh& mesh, bool flat) {
  const Way& way = mesh.way();
  const float drop = flat || way.drop == 0 ? 0 : drop_stride + drop_slant * way.drop;
  const float gap = way.flies ? (flat ? 0 : longest_flight) : greater(way.jump, drop);
  return gap > 0 ? gap + 2 * mesh.radius() + 0.25F : 0;
}

void find_leaps(const Mesh& mesh, const Ground& ground, const Sight& sight, std::uint32_t first, std::uint32_t count,
                Vector<Leap>& leaps, const EarlierLeaps* earlier) {
  if (leap_reach(mesh, ground.flat) == 0) return;
  LeapFinder finder(mesh, ground, sight, earlier);
  for (std::uint32_t polygon = first; polygon < first + count; ++polygon) finder.add(polygon, leaps);
}

}  // namespace skulk::nav
