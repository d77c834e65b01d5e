// Shares a tick's budget of search, which is counted in steps and never in time, among those who need a path.
//
// Each request gets one capped search, oldest first. If that is not enough, the body sets off on the part that was
// found, and a long search goes on beside the queue.
#pragma once

#include <array>
#include <memory>

#include "runtime/base/memory.hpp"
#include "runtime/base/workers.hpp"
#include "runtime/motion/long_search.hpp"
#include "runtime/motion/pathfinder.hpp"
#include "runtime/motion/route_review.hpp"

namespace skulk::motion {

class PathQueue {
 public:
  /// A tick's work is past its budget by no more than this.
  static constexpr std::uint32_t most_overspent = 3 * Pathfinder::most_work;

  PathQueue(State& state, const Navigator& navigator, const Crowd& crowd, std::uint32_t threads);

  /// `asked` is how many of the requests brains have made in this tick.
  void serve(const Workers& workers, std::size_t asked);
  std::int64_t budget() const;
  /// The steps of the last `serve`.
  std::int64_t spent() const { return spent_; }
  /// For a query outside `serve`.
  nav::Search& search(std::uint32_t worker = 0) { return pathfinders_[worker]->search(); }

 private:
  static constexpr std::uint32_t most_in_batch = 256;

  Pathfinder::Effort effort_for(std::size_t waiting) const;
  void serve_requests(const Workers& workers, std::int64_t reserved);
  void queue_long_search(Slot slot, Pathfinder::Sequel sequel);
  void advance_long_searches(const Workers& workers);
  void spend(std::int64_t work);

  State& state_;
  Vector<std::unique_ptr<Pathfinder>> pathfinders_;  ///< One for each thread.
  std::array<LongSearcher, LongSearcher::count> long_searchers_;
  RouteReview review_;
  std::array<Pathfinder::Served, most_in_batch> served_;
  std::int64_t spent_ = 0;
};

}  // namespace skulk::motion
