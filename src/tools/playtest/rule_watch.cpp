#include "tools/playtest/rule_watch.hpp"

#include <fmt/format.h>

namespace skulk::tools {

void RuleWatch::observe() {
  if (judges_.empty()) return;
  judge_step(observer_, judges_);
  for (std::uint32_t rule = 0; rule < judges_.size(); ++rule) {
    const std::optional<Unmet>& unmet = judges_[rule].unmet();
    if (!unmet || unmet->tick != log_.now()) continue;
    Sighting sighting{FindingKind::rule, none, rule};
    if (!unmet->actors.empty()) sighting.actor = unmet->actors[0];
    if (const Watched* actor = observer_.find(sighting.actor))
      sighting.at = from_level_form(actor->pose.position, log_.sim.setup.flat);
    sighting.source = unmet->source;
    sighting.message = fmt::format("{} is broken: {}", unmet->expected, unmet->instead);
    log_.note(std::move(sighting));
  }
}

}  // namespace skulk::tools
