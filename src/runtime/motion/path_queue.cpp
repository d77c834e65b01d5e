#include "runtime/motion/path_queue.hpp"

#include <algorithm>

#include "runtime/base/assert.hpp"

namespace skulk::motion {
namespace {

/// What it costs a brain to make a request.
constexpr std::int64_t asking_work = 10;
/// Searches hurry while the queue would otherwise take more ticks than this to serve.
constexpr std::int64_t tolerated_wait = 60;
constexpr std::int64_t least_hurried_steps = 400;
/// While more than this many wait for a long search, those who have a partial path make do with it.
constexpr std::size_t most_refinements = 8;

}  // namespace

PathQueue::PathQueue(State& state, const Navigator& navigator, const Crowd& crowd, std::uint32_t threads)
    : state_(state),
      long_searchers_{LongSearcher(state, navigator, 0), LongSearcher(state, navigator, 1)},
      review_(state, navigator) {
  for (std::uint32_t i = 0; i < threads; ++i)
    pathfinders_.push_back(std::make_unique<Pathfinder>(state, navigator, crowd));
}

std::int64_t PathQueue::budget() const { return state_.scaled_budget(state_.world().path_budget); }

void PathQueue::spend(std::int64_t work) {
  state_.world().path_credit -= work;
  spent_ += work;
}

void PathQueue::serve(const Workers& workers, std::size_t asked) {
  WorldRow& world = state_.world();
  // A tick in which thousands have chosen a goal is long already. A quarter is always left, so the queue moves.
  const std::int64_t used = std::min(static_cast<std::int64_t>(asked) * asking_work, budget() * 3 / 4);
  world.path_credit = std::min<std::int64_t>(world.path_credit, 0) + budget() - used;
  spent_ = 0;
  if (world.path_credit <= 0) return;
  if (world.review_left > 0)
    spend(review_.run(static_cast<std::uint32_t>(std::min<std::int64_t>(world.path_credit / 8, 1 << 30))));
  bool has_long_search = false;
  for (LongSearcher& searcher : long_searchers_) has_long_search = searcher.prepare() || has_long_search;
  serve_requests(workers, has_long_search ? std::max<std::int64_t>(world.path_credit, 0) / 4 : 0);
  advance_long_searches(workers);
}

Pathfinder::Effort PathQueue::effort_for(std::size_t waiting) const {
  const auto count = static_cast<std::int64_t>(waiting);
  if (count * state_.world().path_cost <= tolerated_wait * budget()) return {};
  const std::int64_t share = 2 * tolerated_wait * budget() / count;
  return {static_cast<std::uint32_t>(std::clamp<std::int64_t>(share, least_hurried_steps, Pathfinder::most_steps / 2)),
          nav::Haste::hurried};
}

void PathQueue::serve_requests(const Workers& workers, std::int64_t reserved) {
  WorldRow& world = state_.world();
  Vector<Slot>& queue = state_.path_queue;
  std::size_t done = 0;
  while (world.path_credit > reserved && done < queue.size()) {
    // A batch follows from the state alone, so the thread count cannot change who is served when.
    const Pathfinder::Effort effort = effort_for(queue.size() - done);
    const std::int64_t affordable = (world.path_credit - reserved) / (Pathfinder::most_work / 2) + 1;
    const auto batch = static_cast<std::uint32_t>(
        std::min<std::int64_t>({affordable, most_in_batch, static_cast<std::int64_t>(queue.size() - done)}));
    workers.for_each(batch, [&](std::uint32_t piece, std::uint32_t worker) {
      served_[piece] = pathfinders_[worker]->serve(queue[done + piece], effort);
    });
    for (const Pathfinder::Served& served : std::span(served_).first(batch)) {
      spend(served.work);
      if (effort.haste == nav::Haste::usual) world.path_cost = (15 * world.path_cost + served.work) / 16;
      queue_long_search(queue[done++], served.sequel);
    }
  }
  SKULK_ASSERT(done <= queue.size());
  queue.erase(queue.begin(), queue.begin() + static_cast<std::ptrdiff_t>(done));
}

void PathQueue::queue_long_search(Slot slot, Pathfinder::Sequel sequel) {
  if (sequel == Pathfinder::Sequel::no) return;
  const bool has_room = state_.long_queue.size() + state_.path_queue.size() / 32 < most_refinements;
  if (sequel == Pathfinder::Sequel::wanted && !has_room) return;
  state_.routes[slot].long_search = Route::LongSearch::queued;
  // What is left of its search for an earlier order.
  for (LongSearch& search : state_.long_searches) {
    if (search.slot == slot) search = {};
  }
  std::erase(state_.long_queue, slot);
  std::erase(state_.longest_queue, slot);
  state_.long_queue.push_back(slot);
}

void PathQueue::advance_long_searches(const Workers& workers) {
  // However little is left, as those who keep asking must not stop these for good.
  do {
    std::array<LongSearcher*, LongSearcher::count> active{};
    std::uint32_t count = 0;
    for (LongSearcher& searcher : long_searchers_) {
      if (searcher.prepare()) active[count++] = &searcher;
    }
    if (count == 0) return;
    const auto steps = static_cast<std::uint32_t>(
        std::clamp<std::int64_t>(state_.world().path_credit / count, std::min<std::int64_t>(budget(), 1000), 1 << 30));
    workers.for_each(count, [&](std::uint32_t piece, std::uint32_t /*worker*/) {
      served_[piece].work = active[piece]->advance(steps);
    });
    for (std::uint32_t i = 0; i < count; ++i) spend(std::max(served_[i].work, 1U) + active[i]->conclude());
  } while (state_.world().path_credit > 0);
}

}  // namespace skulk::motion
