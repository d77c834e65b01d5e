// The bodies of one run that are awake, grouped by what their step will involve. Moving like with like lets the CPU
// foresee the branches, and knowing who comes next lets it fetch their memory meanwhile.
#pragma once

#include <array>
#include <span>

#include "runtime/motion/crowd.hpp"
#include "runtime/motion/navigator.hpp"
#include "runtime/state/outbox.hpp"

namespace skulk::motion {

class ActiveBodies {
 public:
  ActiveBodies(const Navigator& navigator, const Crowd& crowd) : navigator_(navigator), crowd_(crowd) {}

  /// A body steers when its slot plus the tick has none of the bits of its `avoidance_mask`, and whenever it is not
  /// cruising.
  void collect(std::uint32_t begin, std::uint32_t end);

  std::span<const BodyIndex> steerers() const { return steerers_.body_indices(); }
  std::span<const BodyIndex> cruisers() const { return cruisers_.body_indices(); }

  /// To be called before each steerer's turn. A CPU drops prefetches that come all at once.
  void fetch_ahead(std::uint32_t steerer) const;

 private:
  class List {
   public:
    void clear() { count_ = 0; }
    /// Each bit stands for a body index, counted from `first`.
    void add(std::uint32_t first, std::uint64_t bits);
    std::span<const BodyIndex> body_indices() const { return {body_indices_.data(), count_}; }

   private:
    std::array<BodyIndex, run_length> body_indices_{};
    std::size_t count_ = 0;
  };

  const Navigator& navigator_;
  const Crowd& crowd_;
  std::uint32_t end_ = 0;
  List steerers_;
  List cruisers_;
  List near_edges_;  ///< Those of either sort that may step out of their polygons.
};

}  // namespace skulk::motion
