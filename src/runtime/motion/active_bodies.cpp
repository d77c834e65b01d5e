#include "runtime/motion/active_bodies.hpp"

#include <algorithm>
#include <bit>

#include "runtime/base/prefetch.hpp"

namespace skulk::motion {
namespace {

constexpr std::uint32_t word_bits = 64;
/// About one body in this many steers, so each fetches the rows of this many in the next run.
constexpr std::uint32_t rows_per_steerer = 8;
/// A body's neighbours are seldom ordered further on than this.
constexpr std::uint32_t neighbour_lead = 1024;

/// Metres that a body goes in a tick, as a rule.
constexpr float usual_stride = 0.075F;

/// A bit for each of 64 body indices.
struct Marks {
  std::uint64_t awake = 0;
  std::uint64_t cruising = 0;
  std::uint64_t touching = 0;
  std::uint64_t near_edge = 0;
};

Marks mark(const State& state, std::uint32_t first, std::uint32_t end) {
  Marks marks;
  const auto push = [](std::uint64_t& bits, bool bit) { bits = 2 * bits + static_cast<std::uint64_t>(bit); };
  const auto is_awake = [](const Body& body) { return body.is(Body::awake); };
  if (std::none_of(state.bodies.data() + first, state.bodies.data() + end, is_awake)) return marks;
  for (std::uint32_t index = end; index-- > first;) {
    const BodyIndex body_index{index};
    const Body& body = state.bodies[body_index];
    push(marks.awake, is_awake(body));
    push(marks.cruising,
         both(body.is(Body::cruising), ((state.body_slots[body_index] + state.now()) & body.avoidance_mask) != 0));
    push(marks.touching, state.travels[body_index].touch_count > 0);
    push(marks.near_edge, body.room <= usual_stride);
    if (body.is(Body::in_line)) prefetch(&state.routes[state.body_slots[body_index]].line_head);
  }
  return marks;
}

}  // namespace

void ActiveBodies::List::add(std::uint32_t first, std::uint64_t bits) {
  std::size_t count = count_;
  for (; bits != 0; bits &= bits - 1)
    body_indices_[count++] = BodyIndex{first + static_cast<std::uint32_t>(std::countr_zero(bits))};
  count_ = count;
}

void ActiveBodies::collect(std::uint32_t begin, std::uint32_t end) {
  end_ = end;
  std::array<Marks, run_length / word_bits> words;
  for (std::uint32_t first = begin; first < end; first += word_bits) {
    words[(first - begin) / word_bits] = mark(navigator_.state, first, std::min(first + word_bits, end));
  }
  const auto add = [&](List& list, auto choose) {
    for (std::uint32_t i = 0; i < words.size(); ++i) list.add(begin + i * word_bits, words[i].awake & choose(words[i]));
  };
  for (List* list : {&steerers_, &cruisers_, &near_edges_}) list->clear();
  add(steerers_, [](const Marks& is) { return ~is.cruising; });
  add(near_edges_, [](const Marks& is) { return is.near_edge; });
  add(cruisers_, [](const Marks& is) { return is.cruising & ~is.touching & ~is.near_edge; });
  add(cruisers_, [](const Marks& is) { return is.cruising & is.touching & ~is.near_edge; });
  add(cruisers_, [](const Marks& is) { return is.cruising & is.touching & is.near_edge; });
  add(cruisers_, [](const Marks& is) { return is.cruising & ~is.touching & is.near_edge; });
}

void ActiveBodies::fetch_ahead(std::uint32_t steerer) const {
  const State& state = navigator_.state;
  if (steerer + 2 < steerers().size()) {
    const Order& order = state.orders[steerers()[steerer + 2]];
    prefetch(&order.mode);
    prefetch(&order.look_actor);
  }
  if (steerer + 1 < steerers().size() && !state.bodies[steerers()[steerer + 1]].is(Body::cruising)) {
    const Order& order = state.orders[steerers()[steerer + 1]];
    if (const ActorId other = order.follow ? order.follow : order.look_actor; state.body_index_of(other) != no_body) {
      prefetch(&state.identities[other.index]);
      prefetch(&crowd_.of(state.body_index_of(other)));
    }
  }
  // A polygon says where its edges are, and so must come first.
  const std::span<const BodyIndex> near_edges = near_edges_.body_indices();
  if (steerer < near_edges.size()) {
    const Body& body = state.bodies[near_edges[steerer]];
    if (body.polygon != none) prefetch(&navigator_.mesh(body.mesh).polygon(body.polygon));
  }
  if (steerer - 2 < near_edges.size() && state.bodies[near_edges[steerer - 2]].polygon != none) {
    const Body& body = state.bodies[near_edges[steerer - 2]];
    const std::span<const nav::Edge> edges = navigator_.mesh(body.mesh).edges_of(body.polygon);
    prefetch(&edges.front());
    prefetch(&edges[2]);
    prefetch(&edges.back());
  }
  const std::uint32_t next = end_ + steerer * rows_per_steerer;
  if (steerer >= run_length / rows_per_steerer || next + neighbour_lead + rows_per_steerer > state.slot_count()) return;
  for (std::uint32_t index = next; index < next + rows_per_steerer; index += 2) {
    prefetch(&state.bodies[BodyIndex{index}]);
    prefetch(&state.bodies[BodyIndex{index + 1}]);
    prefetch(&state.travels[BodyIndex{index}]);
    prefetch(&state.travels[BodyIndex{index + 1}]);
    crowd_.expect(BodyIndex{index + neighbour_lead});
  }
}

}  // namespace skulk::motion
