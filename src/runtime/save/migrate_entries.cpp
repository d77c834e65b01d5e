#include "runtime/save/migrate_entries.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <optional>
#include <tuple>

#include "runtime/base/trig.hpp"

namespace skulk {

EntryMatch::EntryMatch(const SaveSymbols& symbols, const PackData& data)
    : symbols_(symbols),
      scene_(data.scene),
      present_(actor_entries(data.scene)),
      heirs_(symbols.actors.size(), none),
      forebears_(present_.size(), none) {
  using Entry = SaveSymbols::ActorEntry;
  match_by([](const Entry& entry) {
    return entry.name.empty() ? std::nullopt : std::optional(std::pair(entry.kind, entry.name));
  });
  // By their bits, as a damaged save may hold numbers that have no order.
  const auto place_of = [](const Entry& entry) {
    return std::bit_cast<std::array<std::uint32_t, 3>>(entry.at.value_or(Point{}));
  };
  match_by([&](const Entry& entry) {
    return entry.at ? std::optional(std::tuple(entry.kind, place_of(entry), entry.count)) : std::nullopt;
  });
  match_by([&](const Entry& entry) {
    return entry.at && entry.name.empty() ? std::optional(std::pair(entry.kind, place_of(entry))) : std::nullopt;
  });
  match_by([](const Entry& entry) { return entry.name.empty() ? std::optional(entry.kind) : std::nullopt; });
}

// Pairs the entries that are still alone and have equal keys, in their order.
template <class KeyOf>
void EntryMatch::match_by(KeyOf key_of) {
  std::map<decltype(key_of(present_[0])), std::vector<std::uint32_t>> waiting;
  for (auto index = static_cast<std::uint32_t>(present_.size()); index-- > 0;) {
    if (const auto key = key_of(present_[index]); key && forebears_[index] == none) waiting[key].push_back(index);
  }
  for (std::uint32_t old = 0; old < heirs_.size(); ++old) {
    const auto found = heirs_[old] == none ? waiting.find(key_of(symbols_.actors[old])) : waiting.end();
    if (found == waiting.end() || found->second.empty()) continue;
    heirs_[old] = found->second.back();
    forebears_[heirs_[old]] = old;
    found->second.pop_back();
  }
}

std::vector<std::uint32_t> EntryMatch::new_actors() const {
  std::vector<std::uint32_t> counts;
  for (std::size_t index = 0; index < present_.size(); ++index) {
    const std::uint32_t before = forebears_[index] != none ? symbols_.actors[forebears_[index]].count : 0;
    counts.push_back(present_[index].count - std::min(before, present_[index].count));
  }
  for (const SpawnerDef& spawner : scene_.spawners)
    counts.push_back(std::ranges::count(symbols_.spawners, spawner.name) == 0 ? spawner.initial : 0);
  return counts;
}

std::vector<bool> EntryMatch::surplus_actors(const State& old) const {
  std::vector<Slot> placed;
  for (Slot slot = 0; slot < old.slot_count(); ++slot) {
    if (old.exists(old.id(slot)) && old.identities[slot].named < heirs_.size()) placed.push_back(slot);
  }
  std::ranges::sort(placed, {}, [&](Slot slot) {
    return std::tuple(old.identities[slot].life != Life::alive, old.identities[slot].serial, slot);
  });
  std::vector<bool> is_surplus(old.slot_count());
  std::vector<std::uint32_t> kept(present_.size());
  for (const Slot slot : placed) {
    const std::uint32_t heir = heirs_[old.identities[slot].named];
    is_surplus[slot] = heir == none || kept[heir]++ >= present_[heir].count;
  }
  return is_surplus;
}

void EntryMatch::follow_placement(State& state, Slot slot, std::uint32_t old) const {
  constexpr float farthest_floor = 2.5F;  // An actor is placed on the nearest, and that is its home.
  if (heir_of(old) == none) return;
  const SaveSymbols::ActorEntry& was = symbols_.actors[old];
  const ActorDef& is = scene_.actors[heir_of(old)];
  Identity& identity = state.identities[slot];
  Body& body = state.body(slot);
  if (identity.scale == was.scale) identity.scale = is.scale;
  if (body.facing == direction_of(was.facing)) body.facing = body.last_facing = direction_of(is.facing);
  const bool is_exact = was.count == 1 && is.count == 1 && is.scatter == 0;
  if (!is_exact || !was.at || *was.at == is.at || distance(identity.home, *was.at) > farthest_floor) return;
  if (distance(body.position, identity.home) <= body.radius) body.position = is.at;
  identity.home = is.at;
}

}  // namespace skulk
