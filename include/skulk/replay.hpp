// Plays a recording back.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "skulk/export.h"
#include "skulk/world.hpp"

namespace skulk {

/// Where a replay first stopped matching what was recorded.
struct Divergence {
  std::uint32_t tick = 0;
  std::string actor;  ///< Empty if the field belongs to no actor, or is not known.
  std::string field;  ///< Empty if not known.
};

class SKULK_API Replay {
 public:
  /// Opens at the first tick. A recording that a crash cut off opens up to its last whole block.
  static Result<Replay> load(std::span<const std::uint8_t> bytes);
  static Result<Replay> load_file(const std::string& path);
  Replay(Replay&&) noexcept;
  Replay& operator=(Replay&&) noexcept;
  ~Replay();

  /// Ticks are counted as they were run. They equal the world's own, unless the game loaded or rolled back meanwhile.
  std::uint32_t first_tick() const;
  std::uint32_t last_tick() const;
  std::uint32_t tick() const;
  /// False if the recording was cut off.
  bool is_whole() const;
  /// False if a version of skulk that simulates differently made it. It then plays on from each of its snapshots as
  /// this version would, and `verify` is likely to find a difference.
  bool is_exact() const;

  const World& world() const;
  /// Runs the next tick with its recorded input.
  Status step();
  /// Goes to any tick, through the nearest snapshot before it. The world's `events` are then those of that tick.
  Status seek(std::uint32_t tick);
  /// Runs it all from the start and checks every hash. No value if all match.
  Result<std::optional<Divergence>> verify();

 private:
  friend struct Internals;
  struct Data;
  explicit Replay(std::unique_ptr<Data> data);

  std::unique_ptr<Data> data_;
};

}  // namespace skulk
