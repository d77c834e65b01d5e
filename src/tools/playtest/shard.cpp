#include "tools/playtest/shard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "runtime/base/hash.hpp"
#include "runtime/pack/file_format.hpp"
#include "runtime/pack/pack_data.hpp"

namespace skulk::tools {
namespace {

constexpr std::string_view shard_magic = "SKULKSHD";
/// Shard files are temporary, so only this version is read. It is the type of the file's one block.
constexpr std::uint8_t shard_version = 2;

bool has_whole_histograms(const RunStats& stats) {
  const auto is_whole = [](const Histogram& histogram) { return histogram.tenths.size() == histogram.counts.size(); };
  return std::all_of(stats.figures.begin(), stats.figures.end(), is_whole) &&
         std::ranges::all_of(stats.combat, is_whole, &CombatStats::values) &&
         std::all_of(stats.parts.begin(), stats.parts.end(),
                     [&](const PartStats& part) { return is_whole(part.share); });
}

}  // namespace

std::uint64_t fingerprint_of(std::span<const scene::Playtest> variants) {
  std::string text = std::to_string(simulation_version);
  for (const scene::Playtest& playtest : variants) {
    const scene::Scenario& scenario = playtest.scenario;
    text += fmt::format("\n{} {} {}", Internals::data(*scenario.pack).fingerprint(), scenario.seconds, playtest.team);
    for (const scene::BotStyle style : playtest.bots) text += fmt::format(" {}", static_cast<int>(style));
    for (const scene::HostCall& call : scenario.script) text += call.text;
    for (const scene::Expectation& rule : scenario.expectations) text += rule.text;
    for (const scene::Acceptance& entry : playtest.accepted) {
      const Point near = entry.near.value_or(Point{infinity});
      text += fmt::format(" {} {} {} {} {} {} {} {}", finding_name(entry.kind), entry.actor.name, entry.behind.name,
                          entry.inside, near.x, near.y, near.h, entry.radius);
    }
  }
  return hash_bytes(text.data(), text.size());
}

Bytes save_shard(const Shard& shard) {
  Bytes bytes(shard_magic.begin(), shard_magic.end());
  append_block(bytes, shard_version, to_bytes(shard));
  return bytes;
}

Result<Shard> load_shard(ByteView bytes) {
  if (bytes.size() < shard_magic.size() || !std::equal(shard_magic.begin(), shard_magic.end(), bytes.begin())) {
    return Error{ErrorCode::bad_data, "this is no shard of a playtest"};
  }
  bytes = bytes.subspan(shard_magic.size());
  const std::optional<Block> block = take_block(bytes);
  if (block && block->type != shard_version) {
    return Error{ErrorCode::newer_version, "this shard was written by another version of skulk"};
  }
  Shard shard;
  if (!block || !from_bytes(block->payload, shard) || shard.index >= shard.count ||
      !std::all_of(shard.variant_stats.begin(), shard.variant_stats.end(), has_whole_histograms)) {
    return Error{ErrorCode::bad_data, "this shard is damaged or cut off"};
  }
  return shard;
}

Result<Shard> merge_shards(std::span<const Shard> shards) {
  const auto refusal = [](std::string message) { return Error{ErrorCode::bad_data, std::move(message)}; };
  if (shards.empty()) return refusal("there is no shard to merge");
  const Shard& first = shards[0];
  Shard whole{first.sweep, 0, 1, first.fingerprint, std::vector<RunStats>(first.variant_stats.size())};
  std::set<std::uint32_t> indices;
  for (const Shard& shard : shards) {
    if (shard.sweep != first.sweep || shard.count != first.count || shard.fingerprint != first.fingerprint ||
        shard.variant_stats.size() != first.variant_stats.size()) {
      return refusal(
          fmt::format("shards {}/{} and {}/{} differ in their scene or options; remove those of older playtests",
                      first.index + 1, first.count, shard.index + 1, shard.count));
    }
    if (!indices.insert(shard.index).second)
      return refusal(fmt::format("shard {}/{} is there twice", shard.index + 1, shard.count));
    for (std::size_t i = 0; i < shard.variant_stats.size(); ++i) whole.variant_stats[i].add(shard.variant_stats[i]);
  }
  for (std::uint32_t index = 0; index < first.count; ++index) {
    if (!indices.contains(index)) return refusal(fmt::format("shard {}/{} is missing", index + 1, first.count));
  }
  return whole;
}

}  // namespace skulk::tools
