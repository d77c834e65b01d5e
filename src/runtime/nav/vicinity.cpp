#include "runtime/nav/vicinity.hpp"

#include <algorithm>
#include <bit>

#include "runtime/nav/discs.hpp"
#include "runtime/nav/plane.hpp"

namespace skulk::nav {
namespace {

/// A way from entry to entry zigzags, and is seldom more than this many times as long as when it is pulled taut.
constexpr float zigzag = 1.5F;
constexpr int most_darts = 96;
/// Marks a visit that has been expanded, until its weight is known.
constexpr double expanded = -1;

Vec2 entry_of(const Vicinity::Visit& visit) { return {visit.entry_x, visit.entry_y}; }

bool is_further(const Vicinity::Candidate& a, const Vicinity::Candidate& b) {
  return a.metres != b.metres ? a.metres > b.metres : a.visit > b.visit;
}

}  // namespace

Vicinity::Scratch Vicinity::Growing::scratch(std::size_t polygons) {
  visits.resize(std::bit_ceil(polygons));
  heap.resize(2 * visits.size());
  table.resize(2 * visits.size());
  return {visits, heap, table};
}

Vicinity::Vicinity(const Terrain& terrain, Location start, float reach, Links links, Scratch scratch)
    : terrain_(terrain), start_(start), reach_(clamp(reach, 0, 8 * max_coordinate)), links_(links), scratch_(scratch) {
  if (start.polygon >= terrain.mesh->polygon_count()) return;
  std::fill(scratch_.table.begin(), scratch_.table.end(), none);
  offer({start.polygon, none, none, start.point.x, start.point.y, 0, 0});
  while (heap_size_ > 0) {
    std::pop_heap(scratch_.heap.data(), scratch_.heap.data() + heap_size_, is_further);
    expand(scratch_.heap[--heap_size_].visit);
  }
  double sum = 0;
  for (Visit& visit : scratch_.visits.first(visit_count_)) {
    const Box box = box_of(visit.polygon);
    sum += double{greater(box.high.x - box.low.x, 0)} * greater(box.high.y - box.low.y, 0);
    visit.weight_sum = sum;
  }
}

void Vicinity::offer(const Visit& visit) {
  const std::size_t mask = scratch_.table.size() - 1;
  std::size_t cell = (visit.polygon * 2654435761U >> 7) & mask;
  while (scratch_.table[cell] != none && scratch_.visits[scratch_.table[cell]].polygon != visit.polygon)
    cell = (cell + 1) & mask;
  std::uint32_t index = scratch_.table[cell];
  if (index != none && (scratch_.visits[index].weight_sum == expanded || scratch_.visits[index].metres <= visit.metres))
    return;
  if (heap_size_ == scratch_.heap.size() || (index == none && visit_count_ == scratch_.visits.size())) {
    is_whole_ = false;
    return;
  }
  if (index == none) index = scratch_.table[cell] = visit_count_++;
  scratch_.visits[index] = visit;
  scratch_.heap[heap_size_++] = {visit.metres, index};
  std::push_heap(scratch_.heap.data(), scratch_.heap.data() + heap_size_, is_further);
}

void Vicinity::expand(std::uint32_t index) {
  Visit& visit = scratch_.visits[index];
  if (visit.weight_sum == expanded) return;
  visit.weight_sum = expanded;
  const Mesh& mesh = *terrain_.mesh;
  const auto can_enter = [&](std::uint32_t polygon) {
    return polygon != none && terrain_.is_open(polygon) && !terrain_.forbids(start_.polygon, polygon);
  };
  const Vec2 centre = start_.point.ground();
  const Polygon& polygon = mesh.polygon(visit.polygon);
  for (std::uint32_t side = polygon.first; side < polygon.first + polygon.count; ++side) {
    const Edge& edge = mesh.edge(side);
    if (!can_enter(edge.neighbour)) continue;
    const Vec2 end = mesh.edge(edge.next).at;
    if (length_squared(nearest_on_segment(edge.at, end, centre) - centre) > square(reach_)) continue;
    const Vec2 entry = nearest_on_segment(edge.at, end, entry_of(visit));
    const float metres = visit.metres + distance(entry_of(visit), entry);
    if (metres <= zigzag * reach_) offer({edge.neighbour, index, side, entry.x, entry.y, metres, 0});
  }
  if (polygon.jump_count == 0 || links_ == Links::ignored) return;
  for (const Jump& jump : mesh.jumps_from(visit.polygon)) {
    if (!jump.allowed || terrain_.avoids(jump) || !can_enter(jump.to.polygon)) continue;
    const float metres = taut_length(index, jump.from.point.ground()) + jump.cost;
    if (metres <= reach_) offer({jump.to.polygon, none, none, jump.to.point.x, jump.to.point.y, metres, 0});
  }
}

Box Vicinity::box_of(std::uint32_t polygon) const {
  const Box own = terrain_.mesh->boxes()[polygon];
  const Box around = Box{start_.point.ground(), start_.point.ground()}.grown(reach_);
  return {around.nearest(own.low), around.nearest(own.high)};
}

// The funnel algorithm, from the end back to where the way begins.
float Vicinity::taut_length(std::uint32_t visit, Vec2 end) const {
  const Mesh& mesh = *terrain_.mesh;
  float metres = 0;
  for (Vec2 apex = end;;) {
    std::array<Vec2, 2> sides{apex, apex};  // The right one, then the left.
    std::array<std::uint32_t, 2> beyond{visit, visit};
    std::size_t bend = sides.size();
    for (std::uint32_t at = visit; bend == sides.size(); at = scratch_.visits[at].parent) {
      const Visit& step = scratch_.visits[at];
      const bool is_first = step.parent == none;
      std::array<Vec2, 2> portal{entry_of(step), entry_of(step)};
      if (!is_first) portal = {mesh.edge(mesh.edge(step.edge).next).at, mesh.edge(step.edge).at};
      for (std::size_t side = 0; side < 2 && bend == sides.size(); ++side) {
        const float inward = side == 0 ? 1 : -1;
        if (inward * cross(sides[side] - apex, portal[side] - apex) < 0) continue;
        if (inward * cross(sides[1 - side] - apex, portal[side] - apex) > 0) {
          bend = 1 - side;
        } else {
          sides[side] = portal[side];
          beyond[side] = step.parent;
        }
      }
      if (is_first && (bend == sides.size() || beyond[bend] == none))
        return metres + distance(apex, entry_of(step)) + step.metres;
    }
    metres += distance(apex, sides[bend]);
    apex = sides[bend];
    visit = beyond[bend];
  }
}

float Vicinity::metres_to(std::uint32_t visit, Location place) const {
  const float straight = distance(start_.point.ground(), place.point.ground());
  if (visit == 0) return straight;
  const float taut = taut_length(visit, place.point.ground());
  if (taut <= 1.05F * straight && taut <= reach_) return taut;
  // The search may have come to this polygon by the other side of a vertex or a pillar.
  const Walk line = cast(terrain_, start_, place.point.ground());
  return !line.blocked && line.end.polygon == place.polygon ? straight : taut;
}

Vicinity::Spot Vicinity::draw(Random& random) const {
  if (visit_count_ == 0) return {};
  const Mesh& mesh = *terrain_.mesh;
  const std::span<const Visit> visits = scratch_.visits.first(visit_count_);
  for (int dart = 0; dart < most_darts; ++dart) {
    const double mark = visits.back().weight_sum * (random.next() * 0x1p-32);
    const auto found = std::partition_point(visits.begin(), visits.end() - 1,
                                            [mark](const Visit& visit) { return visit.weight_sum <= mark; });
    const Box box = box_of(found->polygon);
    const float x = random.between(box.low.x, box.high.x);
    const Vec2 at{x, random.between(box.low.y, box.high.y)};
    if (length_squared(at - start_.point.ground()) > square(reach_) || !(mesh.depth(found->polygon, at) > 0)) continue;
    const Location place = mesh.locate(found->polygon, at);
    const float metres = metres_to(static_cast<std::uint32_t>(found - visits.begin()), place);
    if (metres <= reach_ && !in_disc(terrain_, place.point)) return {place, metres};
  }
  return {in_disc(terrain_, start_.point) ? Location{} : start_};
}

std::size_t Vicinity::cover(std::span<Spot> spots) const {
  constexpr float least_spacing = 1.5F;
  constexpr float lattice_share = 0.6F;
  if (visit_count_ == 0) return 0;
  const Mesh& mesh = *terrain_.mesh;
  const auto area = static_cast<float>(scratch_.visits[visit_count_ - 1].weight_sum);
  const float spacing = greater(std::sqrt(area / (lattice_share * static_cast<float>(spots.size()))), least_spacing);
  std::size_t count = 0;
  const auto add = [&](std::uint32_t visit, Vec2 at) {
    if (count == spots.size() || length_squared(at - start_.point.ground()) > square(reach_)) return;
    const Location place = mesh.locate(scratch_.visits[visit].polygon, at);
    const float metres = metres_to(visit, place);
    if (metres <= reach_ && !in_disc(terrain_, place.point)) spots[count++] = {place, metres};
  };
  const auto middle_of = [&mesh](std::uint32_t polygon) {
    Vec2 sum;
    for (const Edge& edge : mesh.edges_of(polygon)) sum = sum + edge.at;
    return sum * (1 / static_cast<float>(mesh.corner_count(polygon)));
  };
  const auto line = [spacing](float metres) { return static_cast<int>(std::ceil(metres / spacing)); };
  const Vec2 origin = start_.point.ground();
  for (std::uint32_t visit = 0; visit < visit_count_; ++visit) {
    const std::uint32_t polygon = scratch_.visits[visit].polygon;
    const Box box = box_of(polygon);
    bool is_met = false;
    for (int y = line(box.low.y - origin.y); y < line(box.high.y - origin.y); ++y) {
      for (int x = line(box.low.x - origin.x); x < line(box.high.x - origin.x); ++x) {
        const Vec2 at = origin + Vec2{static_cast<float>(x), static_cast<float>(y)} * spacing;
        if (!(mesh.depth(polygon, at) >= 0)) continue;
        is_met = true;
        add(visit, at);
      }
    }
    if (!is_met && mesh.depth(polygon, middle_of(polygon)) > spacing / 8) add(visit, middle_of(polygon));
  }
  const std::size_t inner = count;
  for (std::uint32_t visit = 0; visit < visit_count_; ++visit) {
    const std::uint32_t polygon = scratch_.visits[visit].polygon;
    for (const Edge& edge : mesh.edges_of(polygon)) {
      if (edge.neighbour != none) continue;
      const Vec2 wall = mesh.edge(edge.next).at - edge.at;
      // Of the many short walls of a curve, a few stand for all.
      const auto is_near = [&](const Spot& spot) { return distance(spot.place.point.ground(), edge.at) < spacing / 2; };
      if (length(wall) < spacing / 2 &&
          std::ranges::any_of(spots.first(count).last(std::min<std::size_t>(count - inner, 8)), is_near))
        continue;
      const int steps = std::max(line(length(wall) - spacing / 2), 1);
      for (int step = 0; step < steps; ++step) {
        const Vec2 at = edge.at + wall * (static_cast<float>(step) / static_cast<float>(steps));
        const Vec2 inward = middle_of(polygon) - at;
        add(visit, at + inward * lesser(0.1F / length(inward), 1));
      }
    }
  }
  if (count == 0) spots[count++] = {start_};
  return count;
}

}  // namespace skulk::nav
