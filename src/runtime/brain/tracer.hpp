// Lets a tool watch brains decide. A world with a tracer thinks on one thread, and gives the same results.
#pragma once

#include "runtime/brain/scope.hpp"

namespace skulk::brain {

/// What became of an actor or a point that an action could have chosen.
enum class Candidacy : std::uint8_t { scored, chosen, ruled_out, claimed, wrongly_exposed, in_the_line_of_fire };

struct TraceEvent {
  enum class Type : std::uint8_t {
    began,  ///< A think begins.
    started,
    succeeded,
    failed,
    interrupted,
    judged,    ///< The condition `code` of a decorator, a rule or a transition: `value` is 0 or 1.
    cooling,   ///< Refused by its cooldown for `value` more seconds.
    no_token,  ///< Refused by `at_most`.
    resting,   ///< Passed over for `value` more seconds, because it failed.
    timed_out,
    scored,      ///< Its `weight` or `score`, `code`, is `value`.
    entered,     ///< The machine enters state `index`, by the condition `code` if there is one.
    considered,  ///< The scope's `it`. `code` is its score, or what ruled it out; the lowest `value` is best.
    planned,     ///< The step is number `index` of a new plan, counted from 0. `value` is the cost up to its end.
    no_plan,     ///< `index` is 1 if the search met its limit, and 0 if there is none. `unmet` events follow.
    unmet,       ///< `code`, a part of the plan's goal or of this step's condition, holds after no order of steps.
  };

  Type type = Type::began;
  NodeId node = 0;
  CodeId code = none;
  float value = 0;
  std::uint32_t index = 0;
  Candidacy candidacy = Candidacy::scored;
};

class Tracer {
 public:
  virtual ~Tracer() = default;

  /// `scope` peeks at the thinking actor, as it is at this very moment.
  virtual void on_event(const Scope& scope, const Brain& brain, const TraceEvent& event) = 0;
};

}  // namespace skulk::brain
