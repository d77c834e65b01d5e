// What runs have found. Their sum is the same in any order, so neither threads nor shards can change a result.
#pragma once

#include <compare>
#include <string>
#include <tuple>
#include <vector>

#include "author/scene/playtest.hpp"
#include "runtime/state/setup.hpp"

namespace skulk::tools {

using scene::FindingKind;

/// All the times that one fault showed, and the earliest of them.
struct Occurrence {
  FindingKind kind = FindingKind::stuck;
  std::uint32_t brain = none;
  std::uint32_t part = none;  ///< Of the brain. Without a brain: the spawner, rule or safe spot.
  std::string detail;
  std::uint32_t acceptance = none;
  bool is_handled = false;  ///< A failure that the brain recovers from. It counts only if the action never works.

  std::uint64_t count = 1;  ///< Each actor counts once a run.
  std::uint32_t runs = 1;

  std::uint32_t run = 0;
  Tick tick = 0;
  ActorId actor;
  std::string actor_name;
  Point at;
  bool has_place = true;  ///< A director has none.
  brain::Source source;
  std::string message;

  auto key() const { return std::tie(kind, brain, part, detail, acceptance, is_handled); }

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, kind);
    archive.field(2, brain);
    archive.field(3, part);
    archive.field(4, detail);
    archive.field(5, acceptance);
    archive.field(6, is_handled);
    archive.field(7, count);
    archive.field(8, runs);
    archive.field(9, run);
    archive.field(10, tick);
    archive.field(11, actor.index);
    archive.field(12, actor.generation);
    archive.field(13, actor_name);
    archive.field(14, at);
    archive.field(15, source);
    archive.field(16, message);
    archive.field(17, has_place);
  }
};

/// How often each value came up, to a tenth.
struct Histogram {
  std::vector<std::uint32_t> tenths;  ///< Rising.
  std::vector<std::uint32_t> counts;

  void add(double value);
  void add(const Histogram& other);
  std::uint32_t total() const;
  /// Both are 0 for an empty one.
  double mean() const;
  double quantile(double share) const;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, tenths);
    archive.field(2, counts);
  }
};

struct PartStats {
  std::uint64_t starts = 0;
  std::uint64_t works = 0;  ///< How often an action succeeded, or ran for a while until it was interrupted.
  Histogram share;          ///< The percentage of its actors' time, for each run that had any.

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, starts);
    archive.field(2, works);
    archive.field(3, share);
  }
};

/// The numbers are in shard files, and give the order of the report.
enum class Measure : std::uint8_t { time_to_kill, deaths, damage_dealt, accuracy, damage_taken, damage_to, healing };

/// What a figure of the fighting is about.
struct CombatKey {
  Measure measure = Measure::time_to_kill;
  std::uint32_t kind = 0;
  std::string strike;           ///< Of that kind; empty for a measure that is about none.
  std::uint32_t victim = none;  ///< A kind, for `damage_to`.

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the 0 of the implied comparisons for a pointer.
  friend auto operator<=>(const CombatKey&, const CombatKey&) = default;
};

struct CombatStats {
  CombatKey key;
  Histogram values;  ///< One for each run that had any.

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, key.measure);
    archive.field(2, key.kind);
    archive.field(3, key.strike);
    archive.field(4, key.victim);
    archive.field(5, values);
  }
};

/// Sums for one interval of the runs' time, over all living players.
struct PressureStats {
  std::uint64_t alive_ticks = 0;
  std::uint64_t damage_hundredths = 0;
  std::uint64_t looks = 0;  ///< How often the hostile actors near a player were counted.
  std::uint64_t near = 0;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, alive_ticks);
    archive.field(2, damage_hundredths);
    archive.field(3, looks);
    archive.field(4, near);
  }
};

struct RunStats {
  std::uint32_t runs = 0;
  std::vector<Occurrence> occurrences;  ///< By their keys.
  std::vector<PartStats> parts;         ///< Of all brains, one after another.
  std::vector<Histogram> figures;       ///< In the order of `balance_figures`.
  std::vector<std::uint64_t> waves;     ///< How many each spawner began.
  std::vector<CombatStats> combat;      ///< By their keys.
  std::vector<PressureStats> pressure;
  std::vector<std::uint64_t> bots;  ///< How many played each brain.

  void add(const Occurrence& occurrence);
  void add(const RunStats& other);

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, runs);
    archive.field(2, occurrences);
    archive.field(3, parts);
    archive.field(4, figures);
    archive.field(5, waves);
    archive.field(6, combat);
    archive.field(7, pressure);
    archive.field(8, bots);
  }
};

}  // namespace skulk::tools
