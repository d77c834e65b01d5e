#include "tools/playtest/pressure_chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "tools/common/json.hpp"
#include "tools/common/wording.hpp"
#include "tools/playtest/report_text.hpp"

namespace skulk::tools {
namespace {

// The plot's edges, in a picture of 300 by 160.
constexpr double left = 44;
constexpr double right = 290;
constexpr double top = 28;
constexpr double bottom = 138;

/// Hues a golden angle apart stay distinct for any number of variants.
std::string color_of(std::size_t variant) { return fmt::format("hsl({}, 70%, 42%)", (215 + 137 * variant) % 360); }

std::string label(double x, double y, std::string_view anchor, std::string_view text) {
  return fmt::format("<text x=\"{}\" y=\"{}\" text-anchor=\"{}\">{}</text>", x, y, anchor, text);
}

std::string chart(std::span<const PlaytestReport> reports, const PressureSeries& series, double seconds) {
  double most = 0;
  for (const PlaytestReport& report : reports) {
    for (const Pressure& interval : report.pressure) most = std::max(most, series.value(interval).value_or(0));
  }
  if (most <= 0) most = 1;
  std::string svg = fmt::format(
      "<svg viewBox=\"0 0 300 160\" role=\"img\" aria-label=\"{}, over time\"><path d=\"M{} {}V{}H{}\" fill=\"none\" "
      "stroke=\"#848e9e\"/>",
      series.name, left, top, bottom, right);
  svg += label(left, 14, "start", series.name) +
         label(left - 6, top + 4, "end", short_number(most, most < 10 ? 1 : 0)) +
         label(left - 6, bottom + 4, "end", "0") + label(right, bottom + 16, "end", short_number(seconds) + " s");
  for (std::size_t i = 0; i < reports.size(); ++i) {
    std::string line;
    std::string dots;
    bool is_joined = false;
    for (const Pressure& interval : reports[i].pressure) {
      const std::optional<double> value = series.value(interval);
      if (value) {
        const double x = left + (right - left) * (interval.from + interval.to) / 2 / seconds;
        const double y = bottom - (bottom - top) * *value / most;
        line += fmt::format("{}{:.1f} {:.1f}", is_joined ? 'L' : 'M', x, y);
        dots += fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"2.5\"><title>{} to {} s: {}</title></circle>", x,
                            y, short_number(interval.from), short_number(interval.to), short_number(*value));
      }
      is_joined = value.has_value();
    }
    svg += fmt::format("\n<g fill=\"{0}\"><path d=\"{1}\" fill=\"none\" stroke=\"{0}\" stroke-width=\"1.5\"/>{2}</g>",
                       color_of(i), line, dots);
  }
  return svg + "</svg>\n";
}

}  // namespace

std::string pressure_charts(std::span<const PlaytestReport> reports) {
  double seconds = 0;
  for (const PlaytestReport& report : reports) {
    if (!report.pressure.empty()) seconds = std::max(seconds, report.pressure.back().to);
  }
  if (seconds <= 0) return {};
  std::string html;
  for (const PressureSeries& series : pressure_series) html += chart(reports, series, seconds);
  html += "<p>";
  for (std::size_t i = 0; i < reports.size(); ++i) {
    if (!reports[i].variant.empty())
      html += fmt::format("<span style=\"color: {}\">&#9679;</span> {} ", color_of(i), xml_text(reports[i].variant));
  }
  return html + "</p>\n";
}

}  // namespace skulk::tools
