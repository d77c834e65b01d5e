// What runs have found. Their sum is the same in any order, so neither threads nor shards can change a result.
#pragma once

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

struct RunStats {
  std::uint32_t runs = 0;
  std::vector<Occurrence> occurrences;  ///< By their keys.
  std::vector<PartStats> parts;         ///< Of all brains, one after another.
  std::vector<Histogram> figures;       ///< In the order of `balance_figures`.
  std::vector<std::uint64_t> waves;     ///< How many each spawner began.

  void add(const Occurrence& occurrence);
  void add(const RunStats& other);

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, runs);
    archive.field(2, occurrences);
    archive.field(3, parts);
    archive.field(4, figures);
    archive.field(5, waves);
  }
};

}  // namespace skulk::tools
