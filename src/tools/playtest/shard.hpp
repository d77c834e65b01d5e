// One machine's share of a playtest, as a file.
#pragma once

#include "runtime/base/archive.hpp"
#include "tools/playtest/playtest.hpp"

namespace skulk::tools {

struct Shard {
  Sweep sweep;
  std::uint32_t index = 0;  ///< From 0.
  std::uint32_t count = 1;
  std::uint64_t fingerprint = 0;
  std::vector<RunStats> variant_stats;  ///< One for each variant.

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, sweep.runs);
    archive.field(2, sweep.seed);
    archive.field(3, sweep.seconds);
    archive.field(4, index);
    archive.field(5, count);
    archive.field(6, fingerprint);
    archive.field(7, variant_stats);
  }
};

/// Equal for variants that play alike.
std::uint64_t fingerprint_of(std::span<const scene::Playtest> variants);

Bytes save_shard(const Shard& shard);
Result<Shard> load_shard(ByteView bytes);

/// Adds them up. Fails unless each shard of one sweep is given exactly once.
Result<Shard> merge_shards(std::span<const Shard> shards);

}  // namespace skulk::tools
