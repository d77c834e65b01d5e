// Finds the cheapest order of a plan's steps: Dijkstra's search over the values of its variables. Of the steps that
// could come next it tries only a strong stubborn set (Wehrle and Helmert, 2014). That loses no cheapest plan, and
// passes over steps that do not serve the goal, and the many orders of those that do not affect each other.
#pragma once

#include <array>
#include <optional>

#include "runtime/brain/plan.hpp"
#include "runtime/brain/scope.hpp"

namespace skulk::brain {

/// One for each thread. While it searches, it tries values in the actor's own variables, and then puts them back.
class Planner {
 public:
  struct Problem {
    const Plan* plan = nullptr;
    Mask usable = 0;                              ///< The steps whose fixed terms hold, and that do not rest.
    std::array<float, limits::plan_steps> costs;  ///< Of those, where it is fixed.
  };

  enum class Status : std::uint8_t { found, none_exists, out_of_work };

  struct Link {
    std::uint32_t step = 0;
    float cost = 0;  ///< Up to its end.
  };

  struct Solution {
    Status status = Status::none_exists;
    std::uint32_t work = 0;
    std::span<const Link> steps;  ///< Valid until the next search.
  };

  void reserve(std::size_t words);

  /// `scope` is live. The goal's fixed terms are the caller's to judge.
  Solution search(const Scope& scope, const Problem& problem, std::uint32_t most_work);

  /// Whether a term holds after any order of steps. For explanations: it tries every step, and changes nothing.
  void explore(const Scope& scope, const Problem& problem, std::uint32_t most_work);
  bool has_held(const Scope& scope, CodeId term);

 private:
  struct Visit {
    Mask bits = 0;
    float cost = 0;
    std::uint16_t parent = 0;
    std::uint8_t step = 0;
    bool is_closed = false;
  };

  void begin(const Scope& scope, const Problem& problem, std::uint32_t most_work);
  std::uint32_t next_open();
  /// No value if it holds; else the steps of which one must come before it can.
  std::optional<Mask> enablers(const PlanCondition& condition, std::uint32_t visit);
  Mask steps_to_try(std::uint32_t visit, Mask needed);
  void take(std::uint32_t visit, std::uint32_t step);
  void offer(const Visit& visit);
  void load(std::uint32_t visit);
  Mask capture();
  void restore();
  std::span<const Link> steps_to(std::uint32_t visit);

  std::span<const std::uint32_t> words_of_visit(std::size_t visit) const {
    return std::span(words_).subspan(visit * plan_->offsets.size(), plan_->offsets.size());
  }

  Vector<Visit> visits_;
  Vector<std::uint32_t> words_;  ///< For each visit, and then for the one that is on offer.
  Vector<std::uint64_t> heap_;   ///< A cost in the high half, and a visit in the low.
  Vector<std::uint16_t> table_;  ///< A visit plus one, by its hash.
  Vector<Link> links_;
  // Of the search at hand.
  std::optional<Scope> scope_;
  const Problem* problem_ = nullptr;
  const Plan* plan_ = nullptr;
  std::uint32_t* memory_ = nullptr;
  std::array<std::uint32_t, limits::plan_steps> own_words_{};  ///< The first of each variable, as it was.
  std::uint32_t loaded_ = 0;  ///< The visit whose values the variables hold, or `none`.
  bool has_written_ = false;
  std::uint32_t work_ = 0;
};

}  // namespace skulk::brain
