#include "author/level/bake/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "runtime/base/float_mode.hpp"
#include "runtime/base/memory.hpp"

namespace skulk::level {

Status in_parallel(std::size_t pieces, std::uint32_t threads, const std::function<Status(std::size_t)>& work,
                   const std::function<void(std::size_t)>& after) {
  std::atomic<std::size_t> next{0};
  std::mutex mutex;
  std::size_t first_failed = pieces;
  Status failure;
  std::exception_ptr thrown;
  const auto fail = [&](std::size_t piece, const Status& status, const std::exception_ptr& exception) {
    next = pieces;
    const std::lock_guard lock(mutex);
    if (piece > first_failed) return;
    first_failed = piece;
    failure = status;
    thrown = exception;
  };
  const auto run = [&](std::size_t piece) {
    const FloatMode mode;
    const memory::StandardHeap heap;  // A game's allocator does not expect these threads.
    return work(piece);
  };
  const auto take_pieces = [&](bool is_caller) {
    for (std::size_t piece = next++; piece < pieces; piece = next++) {
      try {
        if (const Status status = run(piece); !status) return fail(piece, status, nullptr);
        if (is_caller) after(piece);
      } catch (...) {
        return fail(piece, {}, std::current_exception());
      }
    }
  };

  const std::size_t count = std::min<std::size_t>(threads > 0 ? threads : std::thread::hardware_concurrency(), pieces);
  std::vector<std::thread> helpers;
  helpers.reserve(count);
  for (bool can_start = true; can_start && helpers.size() + 1 < count;) {
    try {
      helpers.emplace_back(take_pieces, false);
    } catch (const std::exception&) {
      can_start = false;
    }
  }
  take_pieces(true);
  for (std::thread& helper : helpers) helper.join();
  if (thrown) std::rethrow_exception(thrown);
  return failure;
}

}  // namespace skulk::level
