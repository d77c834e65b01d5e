// Counts what all threads of this program allocate.
#pragma once

#include <cstdint>

namespace skulk::test {

struct Allocated {
  std::uint64_t times = 0;
  std::uint64_t bytes = 0;
};

Allocated allocated_so_far();

template <class Work>
Allocated allocated_by(const Work& work) {
  const Allocated before = allocated_so_far();
  work();
  const Allocated after = allocated_so_far();
  return {after.times - before.times, after.bytes - before.bytes};
}

}  // namespace skulk::test
