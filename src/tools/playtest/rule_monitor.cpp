#include "tools/playtest/rule_monitor.hpp"

#include <fmt/format.h>

namespace skulk::tools {

void RuleMonitor::observe() {
  if (checkers_.empty()) return;
  check_step(observer_, checkers_);
  for (std::uint32_t rule = 0; rule < checkers_.size(); ++rule) {
    const std::optional<Unmet>& unmet = checkers_[rule].unmet();
    if (!unmet || unmet->tick != log_.now()) continue;
    Occurrence occurrence{FindingKind::rule, none, rule};
    if (!unmet->actors.empty()) occurrence.actor = unmet->actors[0];
    if (const ObservedActor* actor = observer_.find(occurrence.actor))
      occurrence.at = from_level_form(actor->pose.position, log_.sim.setup.flat);
    occurrence.source = unmet->source;
    occurrence.message = fmt::format("{} is broken: {}", unmet->expected, unmet->instead);
    log_.note(std::move(occurrence));
  }
}

}  // namespace skulk::tools
