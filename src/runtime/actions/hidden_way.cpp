// A* over a lattice of places, joined by straight walks. Where a wall cuts a walk short, the middles of the mesh's
// edges are places too, so that no door is missed.
#include "runtime/actions/hidden_way.hpp"

#include <algorithm>
#include <functional>

#include "runtime/nav/discs.hpp"
#include "runtime/perception/sight.hpp"

namespace skulk::actions {
namespace {

class HiddenSearch {
 public:
  HiddenSearch(const Context& context, Location start, Location goal, float stop_at, Point eye)
      : context_(context),
        terrain_(context.services.navigator.terrain(context.body())),
        start_(start),
        goal_(goal),
        stop_at_(stop_at),
        eye_(eye),
        spacing_(greater(distance(start.point, goal.point) / 14, 1)) {
    table_.fill(0);
  }

  HiddenWay run() {
    spots_[count_++] = {start_, 0, 0, 0, is_exposed(start_.point), false};
    enqueue(0);
    std::uint32_t nearest = 0;
    while (heap_size_ > 0 && count_ < spots_.size()) {
      std::pop_heap(heap_.data(), heap_.data() + heap_size_, std::greater());
      const auto index = static_cast<std::uint32_t>(heap_[--heap_size_]);
      if (std::exchange(spots_[index].is_closed, true)) continue;
      if (left_from(index) < left_from(nearest)) nearest = index;
      if (is_there(spots_[index].at)) return straightened(index);
      expand(index);
    }
    return straightened(nearest);
  }

  std::uint32_t work() const { return 16 * count_; }

 private:
  static constexpr float exposed_cost = 6;
  /// Trusting the estimate more finds a way sooner, and hardly a worse one.
  static constexpr float greed = 1.3F;
  static constexpr std::size_t most_spots = 1024;
  static constexpr std::uint32_t is_edge = 1U << 31;

  struct Spot {
    Location at;
    std::uint32_t key;
    float cost;
    std::uint16_t parent;
    bool is_exposed;
    bool is_closed;
  };

  float left_from(std::uint32_t index) const { return distance(spots_[index].at.point, goal_.point); }

  /// With some room to spare, as a body cuts its corners.
  bool is_exposed(Point feet) const {
    const perception::Silhouette body{feet, context_.body().radius + 0.3F,
                                      perception::height_of(context_.state, context_.setup, context_.slot)};
    return perception::is_in_the_open(context_.state, context_.setup, context_.services.occluders, eye_, body);
  }

  bool is_walkable(Location from, Point to) const {
    const nav::Walk walk = nav::cast(terrain_, from, to.ground());
    return !walk.blocked && std::fabs(walk.end.point.h - to.h) < motion::same_floor;
  }

  bool is_there(Location at) const {
    return distance(at.point, goal_.point) <= stop_at_ + 1.5F * spacing_ && is_walkable(at, goal_.point);
  }

  /// It looks at the ends, and about once in each `spacing_` between them.
  float cost_between(const Spot& from, const Spot& to) const {
    const float metres = distance(from.at.point, to.at.point);
    const int parts = static_cast<int>(clamp(metres / spacing_ + 0.5F, 1, 32));
    float exposed = 0.5F * static_cast<float>(int{from.is_exposed} + int{to.is_exposed});
    for (int i = 1; i < parts; ++i)
      exposed +=
          is_exposed(between(from.at.point, to.at.point, static_cast<float>(i) / static_cast<float>(parts))) ? 1.0F : 0;
    return metres * terrain_.cost(to.at.polygon) * (1 + (exposed_cost - 1) * exposed / static_cast<float>(parts));
  }

  void enqueue(std::uint32_t index) {
    if (heap_size_ == heap_.size()) return;
    heap_[heap_size_++] =
        std::uint64_t{std::bit_cast<std::uint32_t>(spots_[index].cost + greed * left_from(index))} << 32 | index;
    std::push_heap(heap_.data(), heap_.data() + heap_size_, std::greater());
  }

  void offer(std::uint32_t parent, Location at, std::uint32_t key) {
    std::size_t cell = mix(key) % table_.size();
    while (table_[cell] != 0 && spots_[table_[cell]].key != key) cell = (cell + 1) % table_.size();
    if (table_[cell] == 0) {
      if (count_ == spots_.size() || nav::in_disc(terrain_, at.point)) return;
      table_[cell] = static_cast<std::uint16_t>(count_);
      spots_[count_++] = {at, key, infinity, 0, is_exposed(at.point), false};
    }
    Spot& spot = spots_[table_[cell]];
    const float cost = spot.is_closed ? infinity : spots_[parent].cost + cost_between(spots_[parent], spot);
    if (cost >= spot.cost) return;
    spot.cost = cost;
    spot.parent = static_cast<std::uint16_t>(parent);
    enqueue(table_[cell]);
  }

  void expand(std::uint32_t index) {
    const Location from = spots_[index].at;
    const Vec2 origin = start_.point.ground();
    const auto line = [](float value) { return static_cast<int>(std::floor(value + 0.5F)); };
    const Vec2 cell = (from.point.ground() - origin) * (1 / spacing_);
    bool meets_wall = false;
    for (int around = 0; around < 9; ++around) {
      const int x = line(cell.x) + around % 3 - 1;
      const int y = line(cell.y) + around / 3 - 1;
      const nav::Walk walk =
          nav::cast(terrain_, from, origin + Vec2{static_cast<float>(x), static_cast<float>(y)} * spacing_);
      meets_wall = meets_wall || walk.blocked;
      const auto bits = [](int value, int count) { return static_cast<std::uint32_t>(value) & ((1U << count) - 1); };
      if (!walk.blocked)
        offer(index, walk.end, bits(x, 11) | bits(y, 11) << 11 | bits(line(walk.end.point.h / 2), 9) << 22);
    }
    const nav::Mesh& mesh = *terrain_.mesh;
    const nav::Polygon& polygon = mesh.polygon(from.polygon);
    for (std::uint32_t side = polygon.first; meets_wall && side < polygon.first + polygon.count; ++side) {
      const nav::Edge& edge = mesh.edge(side);
      if (edge.neighbour == none || !terrain_.is_open(edge.neighbour) ||
          terrain_.forbids(start_.polygon, edge.neighbour))
        continue;
      offer(index, mesh.locate(edge.neighbour, (edge.at + mesh.edge(edge.next).at) * 0.5F), is_edge | side);
    }
  }

  /// Leaves out each spot that a straight walk can pass by at no more cost.
  HiddenWay straightened(std::uint32_t end) {
    std::array<std::uint16_t, most_spots> chain;
    std::size_t left = 0;
    for (std::uint32_t index = end; index != 0; index = spots_[index].parent)
      chain[left++] = static_cast<std::uint16_t>(index);
    HiddenWay way{};
    const Spot* from = spots_.data();
    for (; left > 0 && way.count < way.turns.size(); way.turns[way.count++] = from->at.point) {
      const auto can_skip_to = [&](const Spot& to) {
        return is_walkable(from->at, to.at.point) && cost_between(*from, to) <= to.cost - from->cost + 0.1F;
      };
      --left;
      while (left > 0 && can_skip_to(spots_[chain[left - 1]])) --left;
      from = &spots_[chain[left]];
    }
    way.goes_on = left > 0 ? 1 : 0;
    // The last only stands for the goal itself.
    if (left == 0 && way.count > 0 && is_there(from->at)) --way.count;
    return way;
  }

  const Context& context_;
  const nav::Terrain terrain_;
  const Location start_;
  const Location goal_;
  const float stop_at_;
  const Point eye_;
  const float spacing_;
  std::array<Spot, most_spots> spots_;
  std::array<std::uint16_t, 2 * most_spots> table_;  ///< The index of a spot, by its key. The start is not in it.
  std::array<std::uint64_t, 2 * most_spots> heap_;   ///< An estimate in the high half, and a spot in the low.
  std::uint32_t count_ = 0;
  std::size_t heap_size_ = 0;
};

}  // namespace

HiddenWay find_hidden_way(const Context& context, Location goal, float stop_at, Point eye, std::uint32_t& work) {
  const Location start = context.services.navigator.footing(context.slot);
  if (!start || context.body().is(Body::ghost)) return {};
  HiddenSearch search(context, start, goal, stop_at, eye);
  const HiddenWay way = search.run();
  work += search.work();
  return way;
}

}  // namespace skulk::actions
