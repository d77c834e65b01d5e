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
  std::uint32_t tick = 0;  ///< The first tick that differs.
  std::string actor;       ///< Its name. Empty if the field belongs to no actor, or is not known.
  std::string field;       ///< The part of the state that differs. Empty if not known.
};

/// Plays back what `World::record` or `World::record_to` wrote. Use it from one thread at a time.
class SKULK_API Replay {
 public:
  Replay(Replay&&) noexcept;
  Replay& operator=(Replay&&) noexcept;
  ~Replay();

  // Generated from bindings/api.yaml: calls.

  /// Opens a recording at its first tick. One that a crash cut off opens up to its last whole block. Fails with
  /// `bad_data` or `newer_version`.
  static Result<Replay> load(std::span<const std::uint8_t> bytes);

  /// As `load`, from a file. Fails with `io` if that cannot be read.
  static Result<Replay> load_file(const std::string& path);

  /// Where the recording begins. Ticks are counted as they were run. They equal the world's own, unless the game loaded
  /// or rolled back meanwhile.
  std::uint32_t first_tick() const;

  /// Where it ends.
  std::uint32_t last_tick() const;

  /// Where the replay stands.
  std::uint32_t tick() const;

  /// False if the recording was cut off.
  bool is_whole() const;

  /// False if a version of skulk that simulates differently made it. It then plays on from each of its snapshots as
  /// this version would, and `verify` is likely to find a difference.
  bool is_exact() const;

  /// The world as it was at `tick`, to read.
  const World& world() const;

  /// Runs the next tick with its recorded input. Fails with `wrong_time` at the end, and with `bad_data` where the
  /// recording is damaged.
  Status step();

  /// Goes to any tick, through the nearest snapshot before it. The world's events are then those of that tick. Fails
  /// with `invalid_argument` for a tick that the recording does not hold.
  Status seek(std::uint32_t tick);

  /// Runs it all from the start and checks every hash. It gives the first difference, if there is one, and leaves the
  /// replay where it stopped.
  Result<std::optional<Divergence>> verify();

  // End of generated code.

 private:
  friend struct Internals;
  struct Data;
  explicit Replay(std::unique_ptr<Data> data);

  std::unique_ptr<Data> data_;
};

}  // namespace skulk
