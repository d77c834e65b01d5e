// Spreads numbered pieces of work over threads.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>

#include "runtime/base/float_mode.hpp"
#include "skulk/jobs.hpp"

namespace skulk {

class Workers {
 public:
  Workers() = default;
  Workers(JobSystem* jobs, std::uint32_t threads) : jobs_(jobs), threads_(jobs != nullptr ? threads : 1) {}

  std::uint32_t threads() const { return threads_; }

  /// Calls `work(piece, worker)` once for each piece. No two calls at once have the same `worker`, which is under
  /// `threads()`.
  template <class Work>
  void for_each(std::uint32_t pieces, const Work& work) const {
    if (threads_ == 1 || pieces <= 1) {
      for (std::uint32_t piece = 0; piece < pieces; ++piece) work(piece, 0);
      return;
    }
    // A worker takes its own share from the front, which keeps the same actors in the same core's cache from tick to
    // tick, and then helps the others from the back of theirs.
    struct Run {
      const Work& work;
      std::uint32_t shares;
      Share share[max_shares];
    } run{work, std::min({threads_, pieces, max_shares}), {}};
    for (std::uint64_t i = 0; i < run.shares; ++i) {
      run.share[i].range.store(pieces * i / run.shares << 32 | pieces * (i + 1) / run.shares,
                               std::memory_order_relaxed);
    }
    const auto job = [](void* context, std::uint32_t worker) {
      const FloatMode mode;
      Run& shared = *static_cast<Run*>(context);
      for (std::uint32_t i = 0; i < shared.shares; ++i) {
        Share& share = shared.share[(worker + i) % shared.shares];
        for (std::uint32_t piece = 0; share.take(i == 0, piece);) shared.work(piece, worker);
      }
    };
    jobs_->run(std::min(threads_, pieces), job, &run);
  }

 private:
  static constexpr std::uint32_t max_shares = 16;

  struct alignas(64) Share {
    std::atomic<std::uint64_t> range;  ///< The first piece left in the high half, and one past the last in the low.

    bool take(bool from_front, std::uint32_t& piece) {
      std::uint64_t seen = range.load(std::memory_order_relaxed);
      while (true) {
        const auto begin = static_cast<std::uint32_t>(seen >> 32);
        const auto end = static_cast<std::uint32_t>(seen);
        if (begin >= end) return false;
        piece = from_front ? begin : end - 1;
        const std::uint64_t rest = from_front ? seen + (std::uint64_t{1} << 32) : seen - 1;
        if (range.compare_exchange_weak(seen, rest, std::memory_order_relaxed)) return true;
      }
    }
  };

  JobSystem* jobs_ = nullptr;
  std::uint32_t threads_ = 1;
};

}  // namespace skulk
