#include "runtime/base/hash.hpp"

#include <array>
#include <bit>
#include <cstring>

#include "runtime/base/random.hpp"

namespace skulk {

std::uint64_t hash_bytes(const void* data, std::size_t size, std::uint64_t seed) {
  // Four lanes keep the multiplier busy. Each step is a bijection of its lane, so one changed word always shows.
  std::array<std::uint64_t, 4> lanes{mix(seed + 1), mix(seed + 2), mix(seed + 3), mix(seed + 4)};
  const auto absorb = [&lanes](const std::uint8_t* block, std::size_t count) {
    std::array<std::uint64_t, 4> words{};
    std::memcpy(words.data(), block, count);
    const auto stir = [](std::uint64_t lane) { return std::rotl(lane * 0x9e3779b97f4a7c15ULL, 29); };
    lanes = {stir(lanes[0] ^ words[0]), stir(lanes[1] ^ words[1]), stir(lanes[2] ^ words[2]),
             stir(lanes[3] ^ words[3])};
  };
  const auto* bytes = static_cast<const std::uint8_t*>(data);
  std::size_t at = 0;
  for (; at + sizeof lanes <= size; at += sizeof lanes) absorb(bytes + at, sizeof lanes);
  if (at < size) absorb(bytes + at, size - at);
  std::uint64_t hash = size;
  for (const std::uint64_t lane : lanes) hash = mix(hash ^ lane);
  return hash;
}

}  // namespace skulk
