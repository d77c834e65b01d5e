#include "tools/scenario/expectation_checker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "tools/common/json.hpp"
#include "tools/scenario/script.hpp"

namespace skulk::tools {
namespace {

constexpr std::size_t near_misses_kept = 3;
constexpr std::size_t actors_told = 2;

std::string times_text(std::uint32_t times) { return times == 1 ? "once" : fmt::format("{} times", times); }

}  // namespace

ExpectationChecker::ExpectationChecker(const scene::Expectation& expectation, const Observer& observer)
    : expectation_(expectation), observer_(observer) {
  for (const scene::Condition& step : expectation.steps) steps_.emplace_back(step, observer);
  if (expectation.when) when_.emplace(*expectation.when, observer);
  if (expectation.until) until_.emplace(*expectation.until, observer);
  if (!expectation.when && !expectation.each) attempts_.emplace_back();
}

bool ExpectationChecker::is_past(scene::Range window, std::uint32_t since) const {
  return now() - since > ticks_in(window.most, observer_.world().pack());
}

bool ExpectationChecker::is_inside(scene::Range window, std::uint32_t since) const {
  return now() - since >= ticks_in(window.least, observer_.world().pack()) && !is_past(window, since);
}

bool ExpectationChecker::is_looking(const Attempt& attempt) const {
  return !attempt.over && !unmet_ && is_inside(expectation_.window, attempt.began) &&
         is_inside(steps_[attempt.step].condition().window, attempt.step_began);
}

bool ExpectationChecker::is_momentary() const {
  return expectation_.form == Form::always && !until_ && expectation_.window.least == 0 &&
         expectation_.window.most == infinity;
}

void ExpectationChecker::trigger(ActorId actor) {
  triggered_ = true;
  Attempt attempt{actor, now(), now()};
  if (is_momentary()) return check_expression(attempt);
  attempts_.push_back(std::move(attempt));
}

void ExpectationChecker::trigger_by_expression() {
  ActorSet holding;
  for (const ActorId actor : when_->subjects({})) {
    if (!when_->holds(actor).value_or(false)) continue;
    holding.insert(key_of(actor));
    if (!unmet_ && (is_momentary() || !triggering_.contains(key_of(actor)))) trigger(actor);
  }
  triggering_ = std::move(holding);
}

void ExpectationChecker::on_event(const Event& event) {
  if (unmet_) return;
  if (expectation_.each && event.type == EventType::spawned && observer_.is_selected(expectation_.actor, event.actor)) {
    members_.push_back(event.actor);
    if (!when_) attempts_.push_back({event.actor, now() - 1, now() - 1});
  }
  for (Attempt& attempt : attempts_) check_event(attempt, event);
  if (when_ && !unmet_ && when_->matches(event, {})) trigger(event.actor);
}

void ExpectationChecker::check_event(Attempt& attempt, const Event& event) {
  if (attempt.over || unmet_) return;
  const bool ends = until_ && until_->matches(event, attempt.actor);
  Matcher& step = steps_[attempt.step];
  if (is_looking(attempt) && (!ends || wants_something()) && step.matches(event, attempt.actor)) {
    const std::string whose = event.actor ? observer_.name(event.actor) + " had " : "there was ";
    found(attempt, event.actor, fmt::format("{}{} at {}", whose, observer_.describe(event), observer_.moment(now())));
  } else if (step.concerns(event, attempt.actor)) {
    // An event with the right name is a better hint than any other.
    const bool is_named = event.name == step.condition().event->name;
    if (is_named && !std::exchange(attempt.missed_by_name, true)) attempt.near_misses.clear();
    if (is_named || !attempt.missed_by_name) note_near_miss(attempt, event);
  }
  if (ends && !attempt.over)
    close(attempt, fmt::format("before {} at {}", until_->condition().text, observer_.moment(now())));
}

void ExpectationChecker::note_near_miss(Attempt& attempt, const Event& event) {
  Matcher& step = steps_[attempt.step];
  const std::string values = step.values(event.actor);
  attempt.near_misses.push_back(fmt::format("{:>9}  {}{}{}", observer_.moment(now()), observer_.describe(event),
                                            event.actor ? " of " + observer_.name(event.actor) : "",
                                            values.empty() ? "" : ", when " + values));
  if (attempt.near_misses.size() > near_misses_kept) attempt.near_misses.pop_front();
}

void ExpectationChecker::on_tick() {
  if (when_ && !when_->condition().event && !unmet_) trigger_by_expression();
  for (Attempt& attempt : attempts_) check_tick(attempt);
  std::erase_if(attempts_, [](const Attempt& attempt) { return attempt.over; });
}

bool ExpectationChecker::has_ended(const Attempt& attempt) {
  if (!until_ || until_->condition().event) return false;
  const std::vector<ActorId> actors = until_->subjects(attempt.actor);
  return std::any_of(actors.begin(), actors.end(), [&](ActorId actor) { return until_->holds(actor).value_or(false); });
}

void ExpectationChecker::check_tick(Attempt& attempt) {
  if (attempt.over || unmet_) return;
  const bool ends = has_ended(attempt);
  const ObservedActor* actor = observer_.find(attempt.actor);
  const bool is_gone = actor && actor->gone && steps_[attempt.step].condition().bound && !wants_something();
  if (is_looking(attempt) && !is_gone && (!ends || wants_something())) {
    if (!steps_[attempt.step].condition().event) {
      check_expression(attempt);
    } else if (!wants_something()) {
      checked_.insert(key_of(attempt.actor));
    }
  }
  if (attempt.over || unmet_) return;
  if (ends) return close(attempt, fmt::format("before {} at {}", until_->condition().text, observer_.moment(now())));
  // The deadline is the last tick that counts.
  const auto is_due = [&](scene::Range window, std::uint32_t since) { return is_past(window, since - 1); };
  if (is_gone || is_due(expectation_.window, attempt.began) ||
      is_due(steps_[attempt.step].condition().window, attempt.step_began)) {
    close(attempt, "by " + observer_.moment(now()));
  }
}

std::string ExpectationChecker::describe_values(Matcher& matcher, ActorId actor, std::string_view verdict) {
  const std::string values = matcher.values(actor);
  return fmt::format("it {}{} at {}{}", verdict, actor ? " for " + observer_.name(actor) : "", observer_.moment(now()),
                     values.empty() ? "" : ": " + values);
}

void ExpectationChecker::check_expression(Attempt& attempt) {
  Matcher& step = steps_[attempt.step];
  ActorSet holding;
  for (const ActorId actor : step.subjects(attempt.actor)) {
    const std::optional<bool> holds = step.holds(actor);
    if (!holds) continue;
    if (!wants_something()) checked_.insert(key_of(attempt.actor));
    if (expectation_.form == Form::always) {
      if (!*holds) return fail(attempt, actor, describe_values(step, actor, "did not hold"));
    } else if (*holds) {
      holding.insert(key_of(actor));
      if (!attempt.holding.contains(key_of(actor))) found(attempt, actor, describe_values(step, actor, "held"));
      if (attempt.over || unmet_ || expectation_.form == Form::in_order) return;
    }
  }
  attempt.holding = std::move(holding);
}

void ExpectationChecker::found(Attempt& attempt, ActorId actor, const std::string& what) {
  if (expectation_.form == Form::never) return fail(attempt, actor, what);
  if (expectation_.times) {
    if (static_cast<float>(++attempt.times) > expectation_.times->most)
      fail(attempt, actor, fmt::format("{}, which makes {}", what, times_text(attempt.times)));
  } else if (attempt.step + 1 == steps_.size()) {
    succeed(attempt);
  } else {
    ++attempt.step;
    attempt.step_began = now();
    attempt.near_misses.clear();
    attempt.missed_by_name = false;
  }
}

void ExpectationChecker::succeed(Attempt& attempt) {
  attempt.over = true;
  checked_.insert(key_of(attempt.actor));
}

void ExpectationChecker::close(Attempt& attempt, const std::string& when) {
  attempt.over = true;
  if (!wants_something() || unmet_) return;
  if (expectation_.times && static_cast<float>(attempt.times) >= expectation_.times->least) return succeed(attempt);
  fail(attempt, {}, shortfall(attempt, when));
}

std::string ExpectationChecker::shortfall(const Attempt& attempt, const std::string& when) {
  Matcher& step = steps_[attempt.step];
  const bool is_event = step.condition().event.has_value();
  std::string text =
      attempt.times > 0
          ? fmt::format("it {} only {} {}", is_event ? "happened" : "began to hold", times_text(attempt.times), when)
          : fmt::format("{} did not {} {}",
                        steps_.size() > 1 ? fmt::format("step {}, {},", attempt.step + 1, step.condition().text) : "it",
                        is_event ? "happen" : "hold", when);
  if (attempt.step > 0)
    text += fmt::format(", after step {} at {}", attempt.step, observer_.moment(attempt.step_began));
  const std::vector<ActorId> actors = is_event ? std::vector<ActorId>() : step.subjects(attempt.actor);
  const std::string values = actors.empty() ? "" : step.values(actors[0]);
  return values.empty()
             ? text
             : fmt::format("{}; then {}{}", text, values, actors[0] ? " for " + observer_.name(actors[0]) : "");
}

void ExpectationChecker::on_end() {
  const std::string when = "by the end, at " + observer_.moment(now());
  for (Attempt& attempt : attempts_) {
    // After a late `when`, the run may end before the deadline.
    const bool is_excused = when_ && (expectation_.each ? checked_.contains(key_of(attempt.actor)) : !checked_.empty());
    if (!is_excused) close(attempt, when);
  }
  if (unmet_) return;
  const auto unjudged =
      std::find_if(members_.begin(), members_.end(), [&](ActorId actor) { return !checked_.contains(key_of(actor)); });
  if (when_ && (!triggered_ || (when_->condition().bound && unjudged != members_.end()))) {
    const ActorId actor = triggered_ ? *unjudged : ActorId{};
    return fail({}, actor,
                fmt::format("there was nothing to judge{}, as `when` never came about",
                            actor ? " for " + observer_.name(actor) : ""));
  }
  if (checked_.empty()) fail({}, {}, "there was nothing to judge: no such actor was there at the time");
}

void ExpectationChecker::fail(const Attempt& attempt, ActorId actor, std::string instead) {
  if (when_ && !is_momentary() && attempt.began > 0) {
    instead += fmt::format("; `when` came about{} at {}", attempt.actor ? " for " + observer_.name(attempt.actor) : "",
                           observer_.moment(attempt.began));
  }
  Unmet unmet{expectation_.source, now(), expectation_.text, std::move(instead)};
  const scene::Condition& condition = steps_[attempt.step].condition();
  if (actor || (attempt.actor && condition.bound)) {
    unmet.actors.push_back(actor ? actor : attempt.actor);
  } else {
    unmet.actors = observer_.selected(condition.actor);
    if (unmet.actors.empty()) unmet.actors = observer_.gone(condition.actor);
    // Actors with names of their own are likelier to matter.
    std::stable_partition(unmet.actors.begin(), unmet.actors.end(),
                          [&](ActorId each) { return observer_.name(each).find('#') == std::string::npos; });
    unmet.actors.resize(std::min(unmet.actors.size(), actors_told));
  }
  if (!actor) unmet.near_misses.assign(attempt.near_misses.begin(), attempt.near_misses.end());
  for (const ActorId told : unmet.actors) {
    for (std::string& line : observer_.details(told)) unmet.context.push_back(std::move(line));
  }
  unmet_ = std::move(unmet);
}

void check_step(Observer& observer, std::vector<ExpectationChecker>& checkers) {
  observer.see_poses();
  for (const Event& event : observer.world().events()) {
    observer.see(event);
    for (ExpectationChecker& checker : checkers) checker.on_event(event);
  }
  for (ExpectationChecker& checker : checkers) checker.on_tick();
}

}  // namespace skulk::tools
