#include "runtime/base/thread_pool.hpp"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace skulk {
namespace {

class ThreadPool final : public JobSystem {
 public:
  ThreadPool() = default;
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;

  ~ThreadPool() override {
    closing_ = true;
    wake_sleepers();
    for (std::thread& worker : workers_) worker.join();
  }

  void add_worker() {
    workers_.emplace_back([this] {
      ++started_;
      while (!closing_) {
        if (!run_one()) wait_for_work();
      }
    });
    // What a thread does as it starts, such as allocating, must not fall into a later tick.
    while (started_ < workers_.size()) std::this_thread::yield();
  }

  void run(std::uint32_t count, Job job, void* context) override {
    job_ = job;
    context_ = context;
    unfinished_ = count;
    unclaimed_ = count;
    if (sleepers_ > 0) wake_sleepers();
    // The caller takes whatever nobody else has, so a worker that is slow to wake delays nothing.
    while (run_one()) {
    }
    while (unfinished_ > 0) std::this_thread::yield();
  }

 private:
  bool run_one() {
    std::uint32_t left = unclaimed_;
    while (left > 0 && !unclaimed_.compare_exchange_weak(left, left - 1)) {
    }
    if (left == 0) return false;
    job_(context_, left - 1);
    --unfinished_;
    return true;
  }

  /// The parts of a tick follow each other within microseconds, which is less than a sleeping thread needs to wake.
  void wait_for_work() {
    const auto has_work = [this] { return unclaimed_ > 0 || closing_; };
    const auto patience = std::chrono::steady_clock::now() + std::chrono::microseconds(200);
    while (std::chrono::steady_clock::now() < patience) {
      if (has_work()) return;
      std::this_thread::yield();
    }
    std::unique_lock lock(mutex_);
    ++sleepers_;
    wake_.wait(lock, has_work);
    --sleepers_;
  }

  void wake_sleepers() {
    const std::lock_guard lock(mutex_);
    wake_.notify_all();
  }

  std::vector<std::thread> workers_;
  Job job_ = nullptr;
  void* context_ = nullptr;
  std::atomic<std::uint32_t> unclaimed_{0};
  std::atomic<std::uint32_t> unfinished_{0};
  std::atomic<std::uint32_t> started_{0};
  std::atomic<std::uint32_t> sleepers_{0};
  std::atomic<bool> closing_{false};
  std::mutex mutex_;
  std::condition_variable wake_;
};

}  // namespace

std::unique_ptr<JobSystem> make_thread_pool(std::uint32_t threads) {
#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
  threads = 1;  // No thread can start, so the caller does all the work.
#endif
  auto pool = std::make_unique<ThreadPool>();
  for (std::uint32_t i = 1; i < threads; ++i) pool->add_worker();
  return pool;
}

}  // namespace skulk
