// A playtest's reports as one HTML page.
#include <fmt/format.h>

#include "runtime/base/file.hpp"
#include "runtime/state/limits.hpp"
#include "tools/common/json.hpp"
#include "tools/common/wording.hpp"
#include "tools/playtest/pressure_chart.hpp"
#include "tools/playtest/report_text.hpp"

namespace skulk::tools {
namespace {

constexpr std::string_view page_style = R"(
body { font: 15px/1.45 system-ui, sans-serif; color: #1c222e; max-width: 64em; margin: 2em auto; padding: 0 1em }
h2 { margin-top: 1.8em }
table { border-collapse: collapse }
th, td { text-align: left; padding: .2em 1.5em .2em 0; border-bottom: 1px solid #e3e6ec }
details { border-left: 4px solid #848e9e; background: #f6f7f9; margin: .6em 0; padding: .4em .8em }
details p { margin: .4em 0 }
summary { cursor: pointer }
img { max-width: 100%; max-height: 44em }
small, .place { color: #566074 }
.error { border-color: #d42c34 }
.warning { border-color: #e0a000 }
.unreached td { background: #fff1c4 }
meter { width: 7em; margin-right: .5em }
svg { width: 20em; max-width: 100%; font-size: 12px; fill: #566074 }
)";

std::string base64_of(ByteView bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t i = 0; i < bytes.size(); i += 3) {
    const std::size_t count = std::min<std::size_t>(3, bytes.size() - i);
    std::uint32_t group = 0;
    for (std::size_t j = 0; j < 3; ++j) group = group << 8U | (j < count ? bytes[i + j] : 0U);
    for (std::size_t j = 0; j < 4; ++j) text += j <= count ? digits[group >> (18 - 6 * j) & 63U] : '=';
  }
  return text;
}

Result<std::string> finding_html(const PlaytestReport& report, const Finding& finding) {
  std::string html = fmt::format(
      "<details class=\"{0}\"{1}><summary><b>{0}: {2}</b> {3} <small>{4}</small></summary>\n"
      "<p class=\"place\">{5}:{6} &middot; {7}</p>\n",
      severity_of(finding), severity_of(finding) == "error" ? " open" : "", finding_name(finding.kind),
      xml_text(finding.message), xml_text(report.variant), xml_text(finding.file), finding.source.line,
      frequency_text(report, finding));
  if (!finding.accepted.empty()) html += fmt::format("<p>Accepted: {}</p>\n", xml_text(finding.accepted));
  if (!finding.recording.empty()) {
    const std::string& actor = finding.moment->actor_name;
    const std::string file = shell_word(finding.recording);
    const std::string command = actor.empty() ? "replay " + file : "why " + file + " --actor " + shell_word(actor);
    html += fmt::format("<p><code>skulk {}</code></p>\n", xml_text(command));
  }
  if (!finding.picture.empty()) {
    const Result<Bytes> picture = read_file(finding.picture, limits::file_bytes);
    if (!picture) return picture.error();
    html += fmt::format("<img alt=\"The level from above at that moment\" src=\"data:image/png;base64,{}\">\n",
                        base64_of(*picture));
  }
  return html + "</details>\n";
}

std::string balance_html(std::span<const PlaytestReport> reports) {
  std::string html =
      "<h2>Balance</h2>\n<p><small>The mean over the runs, and in brackets the range that holds 80% of "
      "them.</small></p>\n<table>\n";
  std::string_view tag = "th";
  for (const std::vector<std::string>& row : balance_table(reports, true)) {
    html += "<tr>";
    for (const std::string& cell : row) html += fmt::format("<{0}>{1}</{0}>", tag, xml_text(cell));
    html += "</tr>\n";
    tag = "td";
  }
  html += "</table>\n";
  for (const std::string& line : weapon_lines(reports))
    html += fmt::format("<p><small>Note: {}.</small></p>\n", xml_text(line));
  const std::string charts = pressure_charts(reports);
  return charts.empty() ? html : html + "<h2>Pressure over time</h2>\n" + charts;
}

std::string coverage_html(const PlaytestReport& report, const BrainCoverage& brain) {
  std::string html =
      fmt::format("<details{}><summary><b>{}</b>: {} of {} states and nodes reached <small>{}</small></summary>\n",
                  brain.reached() < brain.rows.size() ? " class=\"warning\" open" : "", xml_text(brain.owner),
                  brain.reached(), brain.rows.size(), xml_text(report.variant));
  html += "<table>\n<tr><th>State or node</th><th>Line</th><th>Starts</th><th>Share of time</th></tr>\n";
  for (const BrainCoverage::Row& row : brain.rows) {
    html += fmt::format(
        "<tr{0}><td style=\"padding-left: {1}em\">{2}</td><td class=\"place\">{3}:{4}</td><td>{5}</td>"
        "<td><meter max=\"100\" value=\"{6}\"></meter>{6}%</td></tr>\n",
        row.starts == 0 ? " class=\"unreached\"" : "", row.depth, xml_text(row.label), xml_text(row.file), row.line,
        with_commas(row.starts), short_number(row.share, 1));
  }
  return html + "</table></details>\n";
}

}  // namespace

Result<std::string> playtest_html(std::string_view title, std::span<const PlaytestReport> reports) {
  std::string html = fmt::format(
      "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width\">\n"
      "<title>Playtest of {0}</title>\n<style>{1}</style>\n<h1>Playtest of {0}</h1>\n",
      xml_text(title), page_style);
  std::string findings;
  std::string coverage;
  for (const PlaytestReport& report : reports) {
    html += fmt::format("<p>{}.</p>\n", xml_text(summary_line(report)));
    for (const std::string& note : report.notes)
      html += fmt::format("<p><small>Note: {}.</small></p>\n", xml_text(note));
    for (const Finding& finding : report.findings) {
      const Result<std::string> part = finding_html(report, finding);
      if (!part) return part.error();
      findings += *part;
    }
    for (const BrainCoverage& brain : report.brains) coverage += coverage_html(report, brain);
  }
  return html + "<h2>Findings</h2>\n" + (findings.empty() ? "<p>None.</p>\n" : findings) + balance_html(reports) +
         "<h2>Coverage</h2>\n" + coverage + "</html>\n";
}

}  // namespace skulk::tools
