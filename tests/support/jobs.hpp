// A game's job system, for tests that lend threads.
#pragma once

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

#include "skulk/world.hpp"

namespace skulk::test {

/// Starts all jobs at one moment, each on its own thread, so that the first does not take the others' work.
class GameJobs final : public JobSystem {
 public:
  void run(std::uint32_t count, Job job, void* context) override {
    widest = std::max(widest, count);
    std::atomic<std::uint32_t> ready{0};
    std::vector<std::thread> threads;
    threads.reserve(count);
    for (std::uint32_t index = 0; index < count; ++index) {
      threads.emplace_back([&, index] {
        for (++ready; ready < count;) std::this_thread::yield();
        job(context, index);
      });
    }
    for (std::thread& thread : threads) thread.join();
  }

  std::uint32_t widest = 0;
};

}  // namespace skulk::test
