// DetourCrowd at its lowest quality of avoidance, moving the same bodies as a world of skulk's has.
#pragma once

#include <DetourCrowd.h>

#include <memory>
#include <span>
#include <vector>

#include "detour_level.hpp"
#include "runtime/base/random.hpp"
#include "skulk/types.hpp"

namespace skulk::bench {

class DetourHorde {
 public:
  DetourHorde(const level::Geometry& geometry, std::span<const Pose> poses);

  /// One tick. Whoever has arrived, or has no way, is sent to a new random place.
  void roam();
  /// One tick. Each agent is told where the target is once a second: any more often and the path queue never answers.
  void chase(Point target);
  std::vector<Vec2> positions() const;

 private:
  void send(int agent, const DetourLevel::Place& place);

  DetourLevel level_;
  std::unique_ptr<dtCrowd> crowd_ = std::make_unique<dtCrowd>();
  Random random_ = Random::stream(1, 0);
  float side_;
  int count_ = 0;
  int tick_ = 0;
};

}  // namespace skulk::bench
