// A fast 64-bit hash, for state hashes and checksums. Stored files depend on it, so it never changes.
#pragma once

#include <cstddef>
#include <cstdint>

namespace skulk {

std::uint64_t hash_bytes(const void* data, std::size_t size, std::uint64_t seed = 0);

}  // namespace skulk
