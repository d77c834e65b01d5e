#include "runtime/state/relations.hpp"

#include <algorithm>

namespace skulk {
namespace {

/// An owner has room for so many more rows after each tick, so that it can read back what it writes in the next.
constexpr std::uint32_t spare_relations = 8;

/// False if it has no room.
bool write_relation(std::span<Relation> room, Extent& extent, const Request& request, Tick now) {
  const std::span<Relation> rows = room.first(extent.count);
  const auto found = std::find_if(rows.begin(), rows.end(), [&request](const Relation& row) {
    return row.key == request.word && row.other == request.other;
  });
  const float old = request.adds && found != rows.end() ? found->value : 0;
  const Relation row{request.word, request.other, clamp(old + request.amount, -1e30F, 1e30F), now};
  if (found != rows.end()) {
    *found = row;
  } else if (extent.count < room.size()) {
    room[extent.count++] = row;
  } else {
    return false;
  }
  return true;
}

template <class Test>
void erase_relations(std::span<Relation> room, Extent& extent, Test test) {
  const std::span<Relation> rows = room.first(extent.count);
  extent.count = static_cast<std::uint32_t>(std::remove_if(rows.begin(), rows.end(), test) - rows.begin());
}

}  // namespace

std::span<const Relation> relations_of(const State& state, Slot owner) {
  if (state.relation_extents.empty()) return {};
  const Extent extent = state.relation_extent(owner);
  return std::span(state.relations).subspan(extent.begin, extent.count);
}

float relation_value(const State& state, Slot owner, std::uint32_t key, ActorId other) {
  for (const Relation& row : relations_of(state, owner)) {
    if (row.key == key && row.other == other) return state.exists(other) ? row.value : 0;
  }
  return 0;
}

void set_relation(ActorRows own, Outbox& outbox, std::uint32_t key, ActorId other, float value, bool adds) {
  if (!own.state().exists(other)) return;
  Request request{
      .type = Request::Type::relation, .adds = adds, .slot = own.slot(), .other = other, .word = key, .amount = value};
  Extent& extent = own.relation_extent();
  if (write_relation(own.relation_room(), extent, request, own.state().now())) {
    if (extent.capacity - extent.count >= spare_relations) return;
    request.other = {};
  }
  outbox.requests.push_back(request);
}

void drain_relations(ActorRows own, std::uint32_t key, float amount) {
  const Tick now = own.state().now();
  for (Relation& row : own.relation_room().first(own.relation_extent().count)) {
    if (row.key == key && row.set_at != now) row.value -= amount;
  }
  erase_relations(own.relation_room(), own.relation_extent(),
                  [key](const Relation& row) { return row.key == key && row.value <= 0; });
}

void drop_relations(ActorRows own, std::uint32_t key) {
  erase_relations(own.relation_room(), own.relation_extent(), [key](const Relation& row) { return row.key == key; });
}

void grant_relation(State& state, const Request& request) {
  const Slot owner = request.type == Request::Type::world_relation ? none : request.slot;
  Extent& extent = state.relation_extent(owner);
  make_room(state.relations, extent, extent.count + 1 + spare_relations);
  if (state.exists(request.other))
    write_relation(std::span(state.relations).subspan(extent.begin, extent.capacity), extent, request, state.now());
}

void reserve_relations(State& state, std::uint32_t actors) {
  state.relation_extents.reserve(actors + 1);
  state.relations.reserve(std::min(std::size_t{16} * spare_relations * (actors + 1), std::size_t{1} << 22));
}

void reset_relations(State& state, Slot slot) {
  state.relation_extents.resize(state.slot_count() + 1);
  state.relation_extent(slot).count = 0;
  make_room(state.relations, state.relation_extent(slot), 2 * spare_relations);
}

void drop_relations_to_departed(State& state) {
  for (Extent& extent : state.relation_extents) {
    erase_relations(std::span(state.relations).subspan(extent.begin, extent.capacity), extent,
                    [&state](const Relation& row) { return !state.exists(row.other); });
  }
}

}  // namespace skulk
