#include "tools/scenario/judge.hpp"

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

Judge::Judge(const scene::Expectation& expectation, const Observer& observer)
    : expectation_(expectation), observer_(observer) {
  for (const scene::Condition& step : expectation.steps) steps_.emplace_back(step, observer);
  if (expectation.when) when_.emplace(*expectation.when, observer);
  if (expectation.until) until_.emplace(*expectation.until, observer);
  if (!expectation.when && !expectation.each) watches_.emplace_back();
}

bool Judge::is_past(scene::Range window, std::uint32_t since) const {
  return now() - since > ticks_in(window.most, observer_.world().pack());
}

bool Judge::is_inside(scene::Range window, std::uint32_t since) const {
  return now() - since >= ticks_in(window.least, observer_.world().pack()) && !is_past(window, since);
}

bool Judge::is_looking(const Watch& watch) const {
  return !watch.over && !unmet_ && is_inside(expectation_.window, watch.began) &&
         is_inside(steps_[watch.step].condition().window, watch.step_began);
}

bool Judge::is_momentary() const {
  return expectation_.form == Form::always && !until_ && expectation_.window.least == 0 &&
         expectation_.window.most == infinity;
}

void Judge::trigger(ActorId actor) {
  triggered_ = true;
  Watch watch{actor, now(), now()};
  if (is_momentary()) return judge_expression(watch);
  watches_.push_back(std::move(watch));
}

void Judge::trigger_by_expression() {
  ActorSet holding;
  for (const ActorId actor : when_->subjects({})) {
    if (!when_->holds(actor).value_or(false)) continue;
    holding.insert(key_of(actor));
    if (!unmet_ && (is_momentary() || !triggering_.contains(key_of(actor)))) trigger(actor);
  }
  triggering_ = std::move(holding);
}

void Judge::on_event(const Event& event) {
  if (unmet_) return;
  if (expectation_.each && event.type == EventType::spawned && observer_.is_selected(expectation_.actor, event.actor)) {
    members_.push_back(event.actor);
    if (!when_) watches_.push_back({event.actor, now() - 1, now() - 1});
  }
  for (Watch& watch : watches_) judge_event(watch, event);
  if (when_ && !unmet_ && when_->matches(event, {})) trigger(event.actor);
}

void Judge::judge_event(Watch& watch, const Event& event) {
  if (watch.over || unmet_) return;
  const bool ends = until_ && until_->matches(event, watch.actor);
  Matcher& step = steps_[watch.step];
  if (is_looking(watch) && (!ends || wants_something()) && step.matches(event, watch.actor)) {
    const std::string whose = event.actor ? observer_.name(event.actor) + " had " : "there was ";
    found(watch, event.actor, fmt::format("{}{} at {}", whose, observer_.describe(event), observer_.moment(now())));
  } else if (step.concerns(event, watch.actor)) {
    // One with the right name says more than any number of others.
    const bool is_named = event.name == step.condition().event->name;
    if (is_named && !std::exchange(watch.missed_by_name, true)) watch.near_misses.clear();
    if (is_named || !watch.missed_by_name) note_near_miss(watch, event);
  }
  if (ends && !watch.over)
    close(watch, fmt::format("before {} at {}", until_->condition().text, observer_.moment(now())));
}

void Judge::note_near_miss(Watch& watch, const Event& event) {
  Matcher& step = steps_[watch.step];
  const std::string values = step.values(event.actor);
  watch.near_misses.push_back(fmt::format("{:>9}  {}{}{}", observer_.moment(now()), observer_.describe(event),
                                          event.actor ? " of " + observer_.name(event.actor) : "",
                                          values.empty() ? "" : ", when " + values));
  if (watch.near_misses.size() > near_misses_kept) watch.near_misses.pop_front();
}

void Judge::on_tick() {
  if (when_ && !when_->condition().event && !unmet_) trigger_by_expression();
  for (Watch& watch : watches_) judge_tick(watch);
  std::erase_if(watches_, [](const Watch& watch) { return watch.over; });
}

bool Judge::has_ended(const Watch& watch) {
  if (!until_ || until_->condition().event) return false;
  const std::vector<ActorId> actors = until_->subjects(watch.actor);
  return std::any_of(actors.begin(), actors.end(), [&](ActorId actor) { return until_->holds(actor).value_or(false); });
}

void Judge::judge_tick(Watch& watch) {
  if (watch.over || unmet_) return;
  const bool ends = has_ended(watch);
  const Watched* actor = observer_.find(watch.actor);
  const bool is_gone = actor && actor->gone && steps_[watch.step].condition().bound && !wants_something();
  if (is_looking(watch) && !is_gone && (!ends || wants_something())) {
    if (!steps_[watch.step].condition().event) {
      judge_expression(watch);
    } else if (!wants_something()) {
      judged_.insert(key_of(watch.actor));
    }
  }
  if (watch.over || unmet_) return;
  if (ends) return close(watch, fmt::format("before {} at {}", until_->condition().text, observer_.moment(now())));
  // The deadline is the last tick that counts.
  const auto is_due = [&](scene::Range window, std::uint32_t since) { return is_past(window, since - 1); };
  if (is_gone || is_due(expectation_.window, watch.began) ||
      is_due(steps_[watch.step].condition().window, watch.step_began)) {
    close(watch, "by " + observer_.moment(now()));
  }
}

std::string Judge::said_of(Matcher& matcher, ActorId actor, std::string_view verdict) {
  const std::string values = matcher.values(actor);
  return fmt::format("it {}{} at {}{}", verdict, actor ? " for " + observer_.name(actor) : "", observer_.moment(now()),
                     values.empty() ? "" : ": " + values);
}

void Judge::judge_expression(Watch& watch) {
  Matcher& step = steps_[watch.step];
  ActorSet holding;
  for (const ActorId actor : step.subjects(watch.actor)) {
    const std::optional<bool> holds = step.holds(actor);
    if (!holds) continue;
    if (!wants_something()) judged_.insert(key_of(watch.actor));
    if (expectation_.form == Form::always) {
      if (!*holds) return fail(watch, actor, said_of(step, actor, "did not hold"));
    } else if (*holds) {
      holding.insert(key_of(actor));
      if (!watch.holding.contains(key_of(actor))) found(watch, actor, said_of(step, actor, "held"));
      if (watch.over || unmet_ || expectation_.form == Form::in_order) return;
    }
  }
  watch.holding = std::move(holding);
}

void Judge::found(Watch& watch, ActorId actor, const std::string& what) {
  if (expectation_.form == Form::never) return fail(watch, actor, what);
  if (expectation_.times) {
    if (static_cast<float>(++watch.times) > expectation_.times->most)
      fail(watch, actor, fmt::format("{}, which makes {}", what, times_text(watch.times)));
  } else if (watch.step + 1 == steps_.size()) {
    succeed(watch);
  } else {
    ++watch.step;
    watch.step_began = now();
    watch.near_misses.clear();
    watch.missed_by_name = false;
  }
}

void Judge::succeed(Watch& watch) {
  watch.over = true;
  judged_.insert(key_of(watch.actor));
}

void Judge::close(Watch& watch, const std::string& when) {
  watch.over = true;
  if (!wants_something() || unmet_) return;
  if (expectation_.times && static_cast<float>(watch.times) >= expectation_.times->least) return succeed(watch);
  fail(watch, {}, shortfall(watch, when));
}

std::string Judge::shortfall(const Watch& watch, const std::string& when) {
  Matcher& step = steps_[watch.step];
  const bool is_event = step.condition().event.has_value();
  std::string text =
      watch.times > 0
          ? fmt::format("it {} only {} {}", is_event ? "happened" : "began to hold", times_text(watch.times), when)
          : fmt::format("{} did not {} {}",
                        steps_.size() > 1 ? fmt::format("step {}, {},", watch.step + 1, step.condition().text) : "it",
                        is_event ? "happen" : "hold", when);
  if (watch.step > 0) text += fmt::format(", after step {} at {}", watch.step, observer_.moment(watch.step_began));
  const std::vector<ActorId> actors = is_event ? std::vector<ActorId>() : step.subjects(watch.actor);
  const std::string values = actors.empty() ? "" : step.values(actors[0]);
  return values.empty()
             ? text
             : fmt::format("{}; then {}{}", text, values, actors[0] ? " for " + observer_.name(actors[0]) : "");
}

void Judge::on_end() {
  const std::string when = "by the end, at " + observer_.moment(now());
  for (Watch& watch : watches_) {
    // The run may end before what a late `when` asks for is due.
    const bool is_excused = when_ && (expectation_.each ? judged_.contains(key_of(watch.actor)) : !judged_.empty());
    if (!is_excused) close(watch, when);
  }
  if (unmet_) return;
  const auto unjudged =
      std::find_if(members_.begin(), members_.end(), [&](ActorId actor) { return !judged_.contains(key_of(actor)); });
  if (when_ && (!triggered_ || (when_->condition().bound && unjudged != members_.end()))) {
    const ActorId actor = triggered_ ? *unjudged : ActorId{};
    return fail({}, actor,
                fmt::format("there was nothing to judge{}, as `when` never came about",
                            actor ? " for " + observer_.name(actor) : ""));
  }
  if (judged_.empty()) fail({}, {}, "there was nothing to judge: no such actor was there at the time");
}

void Judge::fail(const Watch& watch, ActorId actor, std::string instead) {
  if (when_ && !is_momentary() && watch.began > 0) {
    instead += fmt::format("; `when` came about{} at {}", watch.actor ? " for " + observer_.name(watch.actor) : "",
                           observer_.moment(watch.began));
  }
  Unmet unmet{expectation_.source, now(), expectation_.text, std::move(instead)};
  const scene::Condition& condition = steps_[watch.step].condition();
  if (actor || (watch.actor && condition.bound)) {
    unmet.actors.push_back(actor ? actor : watch.actor);
  } else {
    unmet.actors = observer_.selected(condition.actor);
    if (unmet.actors.empty()) unmet.actors = observer_.gone(condition.actor);
    // Actors with names of their own are likelier to matter.
    std::stable_partition(unmet.actors.begin(), unmet.actors.end(),
                          [&](ActorId each) { return observer_.name(each).find('#') == std::string::npos; });
    unmet.actors.resize(std::min(unmet.actors.size(), actors_told));
  }
  if (!actor) unmet.near_misses.assign(watch.near_misses.begin(), watch.near_misses.end());
  for (const ActorId told : unmet.actors) {
    for (std::string& line : observer_.account(told)) unmet.context.push_back(std::move(line));
  }
  unmet_ = std::move(unmet);
}

void judge_step(Observer& observer, std::vector<Judge>& judges) {
  observer.see_poses();
  for (const Event& event : observer.world().events()) {
    observer.see(event);
    for (Judge& judge : judges) judge.on_event(event);
  }
  for (Judge& judge : judges) judge.on_tick();
}

}  // namespace skulk::tools
