// A playtest's reports as text and as JSON.
#include <fmt/format.h>

#include "tools/common/json.hpp"
#include "tools/common/wording.hpp"
#include "tools/playtest/report_text.hpp"

namespace skulk::tools {
namespace {

std::string finding_lines(const PlaytestReport& report, const Finding& finding) {
  const std::string place =
      finding.source.line > 0 ? fmt::format(":{}:{}", finding.source.line, finding.source.column) : "";
  std::string text = printable(fmt::format("{}{}: {}: {}: {}", finding.file, place, severity_of(finding),
                                           finding_name(finding.kind), finding.message)) +
                     "\n";
  const auto line = [&](const std::string& words) { text += "  " + printable(words) + "\n"; };
  if (!report.variant.empty()) line("with " + report.variant);
  if (!finding.accepted.empty()) line("reason: " + finding.accepted);
  if (finding.moment) line(frequency_text(report, finding));
  if (!finding.accepted.empty()) return text;
  if (!finding.picture.empty()) line("picture: " + finding.picture);
  if (!finding.recording.empty()) line("recording: " + finding.recording);
  return text;
}

void write_finding(Json& json, const PlaytestReport& report, const Finding& finding) {
  json.begin_object().key("kind").text(finding_name(finding.kind)).key("severity").text(severity_of(finding));
  json.key("message").text(finding.message).key("subject").text_or_null(finding.subject);
  json.key("file").text(finding.file).key("line").whole(finding.source.line).key("column").whole(finding.source.column);
  json.key("count").whole(finding.count).key("runs").whole(finding.runs);
  json.key("variant").text_or_null(report.variant).key("reason").text_or_null(finding.accepted);
  if (const auto& moment = finding.moment) {
    json.key("run").whole(moment->run + 1).key("tick").whole(moment->tick);
    json.key("time").number(static_cast<double>(moment->tick) / report.tick_rate);
    json.key("actor").text_or_null(moment->actor_name).key("pos");
    moment->has_place ? json.point(moment->at, report.is_3d) : json.null();
  }
  json.key("picture").text_or_null(finding.picture).key("recording").text_or_null(finding.recording).end_object();
}

std::string_view word_of(Measure measure) {
  switch (measure) {
    case Measure::time_to_kill: return "time_to_kill";
    case Measure::deaths: return "deaths";
    case Measure::damage_dealt: return "damage_dealt";
    case Measure::accuracy: return "accuracy";
    case Measure::damage_taken: return "damage_taken";
    case Measure::damage_to: return "damage_to";
    case Measure::healing: return "healing";
  }
  return {};
}

void write_figure(Json& json, const Figure& figure) {
  json.begin_object().key("name").text(figure.name).key("unit").text(figure.unit).key("runs").whole(figure.runs);
  json.key("mean").number(figure.mean, 2).key("low").number(figure.low).key("median").number(figure.median);
  json.key("high").number(figure.high);
  if (figure.measure) {
    json.key("measure").text(word_of(*figure.measure)).key("kind").text(figure.kind);
    json.key("strike").text_or_null(figure.strike).key("victim").text_or_null(figure.victim);
  }
  json.end_object();
}

void write_pressure(Json& json, const Pressure& interval) {
  const auto write = [&json](std::string_view key, std::optional<double> value) {
    value ? json.key(key).number(*value, 2) : json.key(key).null();
  };
  json.begin_object().key("from").number(interval.from).key("to").number(interval.to);
  write("players", interval.players);
  write("damage", interval.damage);
  write("near", interval.near);
  json.end_object();
}

void write_weapon(Json& json, const BotWeapon& weapon) {
  json.begin_object().key("player").text(weapon.player).key("use").text(weapon.use).key("strikes").begin_array();
  for (const std::string& strike : weapon.strikes) json.text(strike);
  json.end_array().end_object();
}

/// A line for each series and variant, with a column for each interval. Empty without players.
std::string pressure_text(std::span<const PlaytestReport> reports) {
  std::vector<std::vector<std::string>> rows{{"Pressure, until"}};
  for (const PressureSeries& series : pressure_series) {
    for (const PlaytestReport& report : reports) {
      if (report.pressure.empty()) continue;
      std::vector<std::string> row{std::string(series.name) + (report.variant.empty() ? "" : ", " + report.variant)};
      for (const Pressure& interval : report.pressure) {
        const std::optional<double> value = series.value(interval);
        if (rows[0].size() == row.size()) rows[0].push_back(short_number(interval.to) + " s");
        row.push_back(value ? short_number(*value, *value < 10 ? 1 : 0) : "-");
      }
      rows.push_back(std::move(row));
    }
  }
  return rows.size() > 1 ? table_text(rows) + "\n" : "";
}

void write_variant(Json& json, const PlaytestReport& report) {
  json.begin_object().key("variant").text_or_null(report.variant).key("seconds").number(report.sweep.seconds);
  json.key("balance").begin_array();
  for (const Figure& figure : report.figures) write_figure(json, figure);
  json.end_array().key("pressure").begin_array();
  for (const Pressure& interval : report.pressure) write_pressure(json, interval);
  json.end_array().key("weapons").begin_array();
  for (const BotWeapon& weapon : report.weapons) write_weapon(json, weapon);
  json.end_array().key("coverage").begin_array();
  for (const BrainCoverage& brain : report.brains) {
    json.begin_object().key("brain").text(brain.owner).key("reached").whole(brain.reached()).key("nodes").begin_array();
    for (const BrainCoverage::Row& row : brain.rows) {
      json.begin_object().key("label").text(row.label).key("depth").whole(row.depth).key("file").text(row.file);
      json.key("line").whole(row.line).key("starts").whole(row.starts).key("share").number(row.share, 2).end_object();
    }
    json.end_array().end_object();
  }
  json.end_array().key("notes").begin_array();
  for (const std::string& note : report.notes) json.text(note);
  json.end_array().end_object();
}

}  // namespace

std::string playtest_text(std::span<const PlaytestReport> reports) {
  std::string text;
  std::vector<std::vector<std::string>> table = balance_table(reports, false);
  std::vector<std::string> covered{"states and nodes reached"};
  for (const PlaytestReport& report : reports) {
    for (const Finding& finding : report.findings) text += finding_lines(report, finding);
    std::size_t reached = 0;
    std::size_t all = 0;
    for (const BrainCoverage& brain : report.brains) {
      reached += brain.reached();
      all += brain.rows.size();
    }
    covered.push_back(fmt::format("{} of {}", reached, all));
  }
  table.push_back(std::move(covered));
  text += (text.empty() ? "" : "\n") + table_text(table) + "\n" + pressure_text(reports);
  for (const std::string& line : weapon_lines(reports)) text += "note: " + printable(line) + "\n";
  for (const PlaytestReport& report : reports) {
    for (const std::string& note : report.notes) text += "note: " + printable(note) + "\n";
    text += printable(summary_line(report)) + "\n";
  }
  return text;
}

std::string playtest_json(std::span<const PlaytestReport> reports) {
  Json json;
  std::size_t errors = 0;
  std::size_t warnings = 0;
  json.begin_object().key("version").whole(1).key("findings").begin_array();
  for (const PlaytestReport& report : reports) {
    for (const Finding& finding : report.findings) write_finding(json, report, finding);
    errors += report.errors();
    warnings += report.warnings();
  }
  json.end_array().key("errors").whole(errors).key("warnings").whole(warnings);
  json.key("runs").whole(reports[0].sweep.runs).key("seed").whole(reports[0].sweep.seed).key("variants").begin_array();
  for (const PlaytestReport& report : reports) write_variant(json, report);
  return json.end_array().end_object().end_line().str();
}

}  // namespace skulk::tools
