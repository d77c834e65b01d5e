// What became of the actors or points among which an action, or a kind's `targeting`, chose.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "runtime/brain/tracer.hpp"
#include "skulk/world.hpp"

namespace skulk::tools {

/// It keeps only the best few, and the first few of those that were ruled out, and counts the others.
class Choice {
 public:
  Choice(Tick tick, bool prefers_lowest) : tick_(tick), prefers_lowest_(prefers_lowest) {}

  /// `about` peeks, and has the candidate as `it`. The rest is as in a `TraceEvent`.
  void consider(const World& world, const brain::Scope& about, brain::Candidacy candidacy, brain::CodeId code,
                float cost);

  Tick tick() const { return tick_; }
  /// Such as "chose ogre, the best of 3 by `it.health`".
  std::string outcome() const;
  /// The best, the runners-up, and then those that were ruled out.
  std::vector<std::string> lines() const;

 private:
  struct Ranked {
    std::pair<float, float> order;  ///< Its cost; and for an actor its distance, which breaks ties.
    std::string text;
  };
  struct Rejects {
    std::size_t count = 0;
    std::vector<std::string> examples;
  };

  void rank(const World& world, const brain::Scope& about, brain::CodeId score, float cost);
  void reject(const World& world, const brain::Scope& about, brain::Candidacy candidacy, brain::CodeId where);

  Tick tick_;
  bool prefers_lowest_;
  std::string winner_;
  std::string score_;  ///< As it was written; may be empty.
  std::size_t scored_ = 0;
  std::vector<Ranked> best_;
  std::map<brain::Candidacy, Rejects> rejects_;
};

}  // namespace skulk::tools
