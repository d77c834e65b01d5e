// Checks one expectation of a test during a run.
#pragma once

#include <set>

#include "tools/scenario/matcher.hpp"
#include "tools/scenario/run.hpp"

namespace skulk::tools {

/// After each step, call `on_event` for each event and then `on_tick`. It stops at its first failure.
class ExpectationChecker {
 public:
  ExpectationChecker(const scene::Expectation& expectation, const Observer& observer);

  void on_event(const Event& event);
  void on_tick();
  void on_end();
  const std::optional<Unmet>& unmet() const { return unmet_; }

 private:
  using Form = scene::Expectation::Form;
  using ActorSet = std::set<std::uint64_t>;

  /// One check in progress. There is a single one, or one for each actor, or one for each time that `when` happens.
  struct Attempt {
    ActorId actor;
    std::uint32_t began = 0;
    std::uint32_t step_began = 0;
    std::size_t step = 0;
    std::uint32_t times = 0;
    bool over = false;
    bool missed_by_name = false;
    ActorSet holding;                     ///< For whom the expression held on the last tick.
    std::deque<std::string> near_misses;  ///< Events of the right type that did not match.
  };

  std::uint32_t now() const { return observer_.world().tick(); }
  bool is_inside(scene::Range window, std::uint32_t since) const;
  bool is_past(scene::Range window, std::uint32_t since) const;
  bool is_looking(const Attempt& attempt) const;
  bool wants_something() const { return expectation_.form == Form::eventually || expectation_.form == Form::in_order; }
  bool is_momentary() const;
  void trigger(ActorId actor);
  void trigger_by_expression();
  void check_event(Attempt& attempt, const Event& event);
  void note_near_miss(Attempt& attempt, const Event& event);
  void check_tick(Attempt& attempt);
  void check_expression(Attempt& attempt);
  bool has_ended(const Attempt& attempt);
  void found(Attempt& attempt, ActorId actor, const std::string& what);
  void close(Attempt& attempt, const std::string& when);
  void succeed(Attempt& attempt);
  std::string shortfall(const Attempt& attempt, const std::string& when);
  std::string describe_values(Matcher& matcher, ActorId actor, std::string_view verdict);
  void fail(const Attempt& attempt, ActorId actor, std::string instead);

  const scene::Expectation& expectation_;
  const Observer& observer_;
  std::vector<Matcher> steps_;
  std::optional<Matcher> when_;
  std::optional<Matcher> until_;
  std::vector<Attempt> attempts_;
  ActorSet triggering_;
  std::vector<ActorId> members_;  ///< Those that `each` is about.
  ActorSet checked_;              ///< The actors for which there was something to check.
  bool triggered_ = false;
  std::optional<Unmet> unmet_;
};

/// Shows the step that has just run to the observer, and then to each checker.
void check_step(Observer& observer, std::vector<ExpectationChecker>& checkers);

}  // namespace skulk::tools
