#include "tools/why/plan_record.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "tools/why/readings.hpp"

namespace skulk::tools {
namespace {

using Form = brain::Expr::Form;

/// Any variable, if `name` is empty.
bool reads_variable(const brain::Expr& expr, std::string_view name) {
  if (expr.form == Form::variable) return name.empty() || expr.text == name;
  return (expr.form == Form::member && expr.text == name) ||
         std::ranges::any_of(expr.operands, [name](const brain::Expr& each) { return reads_variable(each, name); });
}

bool could_make_true(const brain::Binding& given, const brain::Expr& term) {
  if (!reads_variable(term, given.name)) return false;
  if (given.value.form != Form::literal) return true;
  if (term.form == Form::variable) return given.value.number != 0;
  const bool is_negated = term.form == Form::builtin && term.text == "not" && term.operands[0].form == Form::variable;
  return !is_negated || given.value.number == 0;
}

}  // namespace

std::string step_name(const Part& step) { return step.definition->name.empty() ? step.label : step.definition->name; }

void PlanRecord::note_start() {
  setback_.clear();
  is_current_ = false;
}

void PlanRecord::begin_search(Tick now) {
  tick_ = now;
  is_current_ = true;
  reason_ = std::exchange(setback_, {});
  steps_.clear();
  needs_.clear();
  done_ = 0;
}

void PlanRecord::note_planned(Tick now, std::uint32_t step, const brain::TraceEvent& event) {
  if (event.index == 0) begin_search(now);
  steps_.push_back({step, event.value});
}

void PlanRecord::note_no_plan(Tick now, bool met_limit) {
  begin_search(now);
  met_limit_ = met_limit;
}

void PlanRecord::note_unmet(const World& world, const brain::Scope& scope, const brain::NodeDef& plan,
                            std::uint32_t step, brain::CodeId term) {
  const brain::Expr* expr = scope.expressions.origins[term];
  if (expr == nullptr) return;
  Need need{step, code_text(scope, term) + readings_text(world, scope, term), reads_variable(*expr, {})};
  for (std::uint32_t i = 0; i < plan.children.size(); ++i) {
    const auto helps = [expr](const brain::Binding& given) { return could_make_true(given, *expr); };
    if (std::ranges::any_of(plan.children[i].gives, helps)) need.givers.push_back(i);
  }
  needs_.push_back(std::move(need));
}

void PlanRecord::note_setback(std::string text) {
  if (setback_.empty()) setback_ = std::move(text);
}

void PlanRecord::note_unusable(Tick now, std::uint32_t step, std::string why) {
  unusable_[step] = {now, std::move(why)};
}

std::string PlanRecord::unusable(std::uint32_t step) const {
  const auto found = unusable_.find(step);
  return found != unusable_.end() && found->second.tick == tick_ ? found->second.text : "";
}

std::vector<HistoryEntry> PlanRecord::obstacles(const BrainMap& map, std::uint32_t plan) const {
  if (met_limit_) return {{tick_, "the search met its limit before it came to the goal"}};
  const auto part_of = [&](std::uint32_t step) -> const Part& {
    return map[step != none ? map[plan].children[step] : plan];
  };
  std::vector<HistoryEntry> found;
  std::vector<std::uint32_t> wanted{none};
  for (std::size_t next = 0; next < wanted.size(); ++next) {
    const std::uint32_t step = wanted[next];
    const std::string who = step != none ? step_name(part_of(step)) : "the goal";
    const auto add = [&](const std::string& text) {
      found.push_back({tick_, fmt::format("{} {}", who, text), part_of(step).sources[0]});
    };
    if (const std::string why = unusable(step); !why.empty()) add(why);
    for (const Need& need : needs_) {
      if (need.step != step) continue;
      std::vector<std::string> givers;
      for (const std::uint32_t giver : need.givers) {
        givers.push_back(step_name(part_of(giver)));
        if (std::ranges::count(wanted, giver) == 0) wanted.push_back(giver);
      }
      add(fmt::format("needs {}, which {}", need.text,
                      !givers.empty()        ? fmt::format("would have to come from {}", fmt::join(givers, " or "))
                      : need.reads_variables ? "no step gives"
                                             : "does not hold, and which no step can change"));
    }
  }
  if (found.empty())
    found.push_back({tick_, "each part of the goal can hold, but no order of steps makes them all hold"});
  return found;
}

}  // namespace skulk::tools
