// Turns the statistics of all runs into findings, figures and coverage.
#include <fmt/format.h>

#include <algorithm>

#include "author/scene/report.hpp"
#include "tools/playtest/balance.hpp"
#include "tools/playtest/balance_report.hpp"
#include "tools/playtest/playtest.hpp"

namespace skulk::tools {
namespace {

class ReportBuilder {
 public:
  ReportBuilder(const PlaytestPlan& plan, const RunStats& stats)
      : plan_(plan), playtest_(plan.playtest), stats_(stats), is_used_(playtest_.accepted.size()) {}

  PlaytestReport build(const Sweep& sweep) {
    report_.sweep = sweep;
    if (sweep.seconds <= 0) report_.sweep.seconds = playtest_.scenario.seconds;
    report_.tick_rate = plan_.data.setup.tick_rate;
    report_.is_3d = !plan_.data.setup.flat;
    for (const Occurrence& occurrence : stats_.occurrences) {
      if (!is_excused(occurrence)) add(occurrence, subject_of(occurrence));
    }
    add_balance(plan_, stats_, report_);
    for (std::uint32_t brain = 0; brain < plan_.maps.size(); ++brain) {
      if (was_played(brain)) cover(brain);
    }
    add_idle_spawners();
    const auto rank = [](const Finding& finding) {
      return std::tuple(!finding.accepted.empty(), !finding.is_error(), finding.kind, none - finding.runs);
    };
    std::stable_sort(report_.findings.begin(), report_.findings.end(),
                     [&](const Finding& a, const Finding& b) { return rank(a) < rank(b); });
    add_notes();
    return std::move(report_);
  }

 private:
  const PartStats& stats_of(std::uint32_t brain, std::uint32_t part) const {
    return stats_.parts[plan_.first_part[brain] + part];
  }
  bool was_played(std::uint32_t brain) const {
    return !plan_.maps[brain].parts().empty() && stats_of(brain, 0).share.total() > 0;
  }
  const std::string& file_of(brain::Source source) const { return playtest_.scenario.files[source.file]; }

  bool is_excused(const Occurrence& occurrence) const {
    const auto says_more = [&](const Occurrence& other) {
      return other.kind == occurrence.kind && other.brain == occurrence.brain && other.part == occurrence.part &&
             !other.is_handled;
    };
    return occurrence.is_handled && (stats_of(occurrence.brain, occurrence.part).works > 0 ||
                                     std::any_of(stats_.occurrences.begin(), stats_.occurrences.end(), says_more));
  }

  std::string subject_of(const Occurrence& occurrence) const {
    if (occurrence.brain != none) return plan_.maps[occurrence.brain].owner();
    return occurrence.kind == FindingKind::endless_wave ? plan_.data.scene.spawners[occurrence.part].name : "";
  }

  void add(const Occurrence& occurrence, std::string subject) {
    Finding finding{occurrence.kind, occurrence.message, std::move(subject), file_of(occurrence.source),
                    occurrence.source};
    finding.count = occurrence.count;
    finding.runs = occurrence.runs;
    if (occurrence.acceptance != none) {
      finding.accepted = playtest_.accepted[occurrence.acceptance].reason;
      is_used_[occurrence.acceptance] = true;
    }
    if (occurrence.count > 0) {
      finding.moment = {occurrence.run,
                        occurrence.tick,
                        occurrence.actor,
                        occurrence.actor_name,
                        to_level_form(occurrence.at, !report_.is_3d),
                        occurrence.has_place};
    }
    report_.findings.push_back(std::move(finding));
  }

  void add_unreached(const std::string& subject, std::uint32_t kind, brain::Source source, std::string message,
                     const std::vector<std::string>& names) {
    Occurrence occurrence{FindingKind::never_reached};
    occurrence.count = 0;
    occurrence.runs = stats_.runs;
    occurrence.source = source;
    occurrence.message = std::move(message);
    occurrence.acceptance = acceptance_of(playtest_, occurrence.kind, {{subject, kind}, names});
    add(occurrence, subject);
  }

  /// A node that several brains share is reached if any of them reaches it, and is reported only for the first.
  bool is_to_blame(std::uint32_t brain, std::uint32_t part) const {
    const Part& own = plan_.maps[brain][part];
    if (stats_of(brain, part).starts > 0 || (own.parent != none && stats_of(brain, own.parent).starts == 0))
      return false;
    for (std::uint32_t other = 0; other < plan_.maps.size(); ++other) {
      const std::vector<Part>& parts = plan_.maps[other].parts();
      for (std::uint32_t twin = 0; was_played(other) && twin < parts.size(); ++twin) {
        if (parts[twin].sources[0] != own.sources[0] || parts[twin].role != own.role) continue;
        const bool was_offered = parts[twin].parent == none || stats_of(other, parts[twin].parent).starts > 0;
        if (stats_of(other, twin).starts > 0 || (was_offered && std::pair(other, twin) < std::pair(brain, part)))
          return false;
      }
    }
    return true;
  }

  void cover(std::uint32_t brain) {
    const BrainMap& map = plan_.maps[brain];
    BrainCoverage coverage{map.owner()};
    for (std::uint32_t index = 0; index < map.parts().size(); ++index) {
      const Part& part = map[index];
      const PartStats& counted = stats_of(brain, index);
      coverage.rows.push_back({part.label, part.depth, file_of(part.sources[0]), part.sources[0].line, counted.starts,
                               counted.share.mean()});
      if (part.is_state() || (part.label.ends_with('\'') && part.depth == 1)) {
        report_.figures.push_back(figure_of(fmt::format("{} in {}", map.owner(), part.names[0]), "%", counted.share));
      }
      if (!is_to_blame(brain, index)) continue;
      add_unreached(map.owner(), map.brain().kind, part.sources[0],
                    fmt::format("no {} ever reached {}", map.owner(), part.label), names_around(map, index));
    }
    report_.brains.push_back(std::move(coverage));
  }

  void add_idle_spawners() {
    for (std::size_t i = 0; i < stats_.waves.size(); ++i) {
      const SpawnerDef& spawner = plan_.data.scene.spawners[i];
      if (stats_.waves[i] > 0 || spawner.waves.empty()) continue;
      add_unreached(spawner.name, plan_.data.spawners[i].kind, spawner.source, spawner.name + " never began a wave",
                    {spawner.name});
    }
  }

  void add_notes() {
    if (stats_.figures[balance_figure_index(time_in_sight)].total() == 0) {
      report_.notes.push_back(
          fmt::format("no actor is on the team '{}', so there were no bots; `playtest: {{team: NAME}}` names another",
                      playtest_.team));
    }
    for (std::size_t i = 0; i < is_used_.size(); ++i) {
      const brain::Source source = playtest_.accepted[i].source;
      if (!is_used_[i])
        report_.notes.push_back(fmt::format("what {}:{} accepts was not found", file_of(source), source.line));
    }
  }

  const PlaytestPlan& plan_;
  const scene::Playtest& playtest_;
  const RunStats& stats_;
  std::vector<bool> is_used_;
  PlaytestReport report_;
};

/// The statistics may come from a file, and so must be validated.
bool fits(const PlaytestPlan& plan, const RunStats& stats) {
  const auto is_sound = [&](const Occurrence& seen) {
    const bool has_part = seen.brain < plan.maps.size() && seen.part < plan.maps[seen.brain].parts().size();
    const bool is_known = static_cast<std::size_t>(seen.kind) < scene::split_words(scene::finding_words).size();
    return is_known && (seen.brain == none || seen.brain < plan.maps.size()) && (has_part || !seen.is_handled) &&
           (seen.kind != FindingKind::endless_wave || seen.part < plan.data.spawners.size()) &&
           (seen.acceptance == none || seen.acceptance < plan.playtest.accepted.size()) &&
           seen.source.file < plan.playtest.scenario.files.size();
  };
  const auto is_of_known_kinds = [&](const CombatStats& counted) {
    const std::size_t kinds = plan.data.setup.kinds.size();
    const CombatKey& key = counted.key;
    return key.measure <= Measure::healing && key.kind < kinds && (key.victim == none || key.victim < kinds);
  };
  return stats.bots.size() == plan.maps.size() && std::ranges::all_of(stats.combat, is_of_known_kinds) &&
         stats.parts.size() == plan.first_part.back() && stats.figures.size() == balance_figures.size() &&
         stats.waves.size() == plan.data.spawners.size() &&
         std::all_of(stats.occurrences.begin(), stats.occurrences.end(), is_sound);
}

}  // namespace

std::string_view finding_name(FindingKind kind) {
  return scene::split_words(scene::finding_words)[static_cast<std::size_t>(kind)];
}

std::size_t BrainCoverage::reached() const {
  return std::count_if(rows.begin(), rows.end(), [](const Row& row) { return row.starts > 0; });
}

std::size_t PlaytestReport::errors() const {
  return std::count_if(findings.begin(), findings.end(),
                       [](const Finding& found) { return found.accepted.empty() && found.is_error(); });
}

std::size_t PlaytestReport::warnings() const {
  return std::count_if(findings.begin(), findings.end(), [](const Finding& found) { return found.accepted.empty(); }) -
         errors();
}

Result<PlaytestReport> make_report(const scene::Playtest& playtest, const Sweep& sweep, const RunStats& stats) {
  const auto plan = PlaytestPlan::make(playtest);
  if (!plan) return plan.error();
  if (!fits(**plan, stats)) return Error{ErrorCode::bad_data, "these results are not those of this scene"};
  return ReportBuilder(**plan, stats).build(sweep);
}

}  // namespace skulk::tools
