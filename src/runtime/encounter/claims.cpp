#include "runtime/encounter/claims.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace skulk::encounter {
namespace {

std::int32_t claim_line(float coordinate) {
  constexpr float cell_size = 4;
  return static_cast<std::int32_t>(clamp(coordinate + 2 * max_coordinate, 0, 4 * max_coordinate) / cell_size);
}

}  // namespace

void Claims::reserve(std::uint32_t actors) {
  rows_.reserve(actors);
  nexts_.reserve(actors);
  firsts_.reserve(std::bit_ceil(std::size_t{2} * actors));
}

void Claims::rebuild() {
  rows_.clear();
  nexts_.resize(state_.claims.size());
  firsts_.assign(std::bit_ceil(2 * state_.claims.size()), none);
  for (std::uint32_t row = 0; row < state_.claims.size(); ++row) link(row);
}

std::size_t Claims::bucket(std::int32_t column, std::int32_t row) const {
  return mix(static_cast<std::uint64_t>(row) << 32 | static_cast<std::uint64_t>(column)) & (firsts_.size() - 1);
}

std::uint32_t& Claims::first_at(Point at) { return firsts_[bucket(claim_line(at.x), claim_line(at.y))]; }

void Claims::link(std::uint32_t row) {
  const Claim& own = state_.claims[row];
  nexts_[row] = std::exchange(first_at(own.at), row);
  rows_.resize(state_.slot_count(), none);
  if (own.owner.index < rows_.size()) rows_[own.owner.index] = row;
}

bool Claims::is_claimed(Slot slot, Point at, float apart) const {
  constexpr float widest_indexed = 32;
  const float elbow_room = greater(2 * state_.body(slot).radius + 0.7F, apart);
  const auto is_near = [&](const Claim& other) {
    return distance_squared(other.at, at) < elbow_room * elbow_room && other.owner.index != slot;
  };
  if (elbow_room > widest_indexed) return std::ranges::any_of(state_.claims, is_near);
  for (std::int32_t y = claim_line(at.y - elbow_room); y <= claim_line(at.y + elbow_room); ++y) {
    for (std::int32_t x = claim_line(at.x - elbow_room); x <= claim_line(at.x + elbow_room); ++x) {
      for (std::uint32_t row = firsts_[bucket(x, y)]; row != none; row = nexts_[row]) {
        if (is_near(state_.claims[row])) return true;
      }
    }
  }
  return false;
}

void Claims::claim(Slot slot, Point at, float apart) {
  if (is_claimed(slot, at, apart)) return;
  if (const std::uint32_t row = row_of(slot); row != none) {
    std::uint32_t* entry = &first_at(state_.claims[row].at);
    while (*entry != row) entry = &nexts_[*entry];
    *entry = nexts_[row];
    state_.claims[row] = {state_.id(slot), at};
    return link(row);
  }
  state_.claims.push_back({state_.id(slot), at});
  if (state_.claims.size() > firsts_.size()) return rebuild();
  nexts_.push_back(none);
  link(static_cast<std::uint32_t>(nexts_.size() - 1));
}

void Claims::drop_departed() {
  if (std::erase_if(state_.claims, [this](const Claim& each) { return !state_.is_alive(each.owner); }) > 0) rebuild();
}

}  // namespace skulk::encounter
