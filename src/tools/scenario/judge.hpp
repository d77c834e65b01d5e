// Follows one expectation through a run.
#pragma once

#include <set>

#include "tools/scenario/matcher.hpp"
#include "tools/scenario/run.hpp"

namespace skulk::tools {

/// After each step, call `on_event` for each event and then `on_tick`. It stops at its first failure.
class Judge {
 public:
  Judge(const scene::Expectation& expectation, const Observer& observer);

  void on_event(const Event& event);
  void on_tick();
  void on_end();
  const std::optional<Unmet>& unmet() const { return unmet_; }

 private:
  using Form = scene::Expectation::Form;
  using ActorSet = std::set<std::uint64_t>;

  /// One stretch of looking: the only one, or one for each actor, or one for each time that `when` happens.
  struct Watch {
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
  bool is_looking(const Watch& watch) const;
  bool wants_something() const { return expectation_.form == Form::eventually || expectation_.form == Form::in_order; }
  bool is_momentary() const;
  void trigger(ActorId actor);
  void trigger_by_expression();
  void judge_event(Watch& watch, const Event& event);
  void note_near_miss(Watch& watch, const Event& event);
  void judge_tick(Watch& watch);
  void judge_expression(Watch& watch);
  bool has_ended(const Watch& watch);
  void found(Watch& watch, ActorId actor, const std::string& what);
  void close(Watch& watch, const std::string& when);
  void succeed(Watch& watch);
  std::string shortfall(const Watch& watch, const std::string& when);
  std::string said_of(Matcher& matcher, ActorId actor, std::string_view verdict);
  void fail(const Watch& watch, ActorId actor, std::string instead);

  const scene::Expectation& expectation_;
  const Observer& observer_;
  std::vector<Matcher> steps_;
  std::optional<Matcher> when_;
  std::optional<Matcher> until_;
  std::vector<Watch> watches_;
  ActorSet triggering_;
  std::vector<ActorId> members_;  ///< Those that `each` is about.
  ActorSet judged_;               ///< Whose watches have had something to judge.
  bool triggered_ = false;
  std::optional<Unmet> unmet_;
};

/// Shows the step that has just run to the observer, and then to each judge.
void judge_step(Observer& observer, std::vector<Judge>& judges);

}  // namespace skulk::tools
