#include "tools/playtest/run_stats.hpp"

#include <algorithm>
#include <numeric>

namespace skulk::tools {
namespace {

void count_in(Histogram& histogram, std::uint32_t tenths, std::uint32_t count) {
  const auto place = std::lower_bound(histogram.tenths.begin(), histogram.tenths.end(), tenths);
  const auto index = place - histogram.tenths.begin();
  if (place == histogram.tenths.end() || *place != tenths) {
    histogram.tenths.insert(place, tenths);
    histogram.counts.insert(histogram.counts.begin() + index, 0);
  }
  histogram.counts[index] += count;
}

template <class Item, class Add>
void add_each(std::vector<Item>& sums, const std::vector<Item>& items, Add add) {
  sums.resize(std::max(sums.size(), items.size()));
  for (std::size_t i = 0; i < items.size(); ++i) add(sums[i], items[i]);
}

}  // namespace

void Histogram::add(double value) {
  count_in(*this, static_cast<std::uint32_t>(std::clamp(value * 10 + 0.5, 0.0, 4e9)), 1);
}

void Histogram::add(const Histogram& other) {
  for (std::size_t i = 0; i < other.tenths.size(); ++i) count_in(*this, other.tenths[i], other.counts[i]);
}

std::uint32_t Histogram::total() const { return std::accumulate(counts.begin(), counts.end(), 0U); }

double Histogram::mean() const {
  double sum = 0;
  for (std::size_t i = 0; i < tenths.size(); ++i) sum += static_cast<double>(tenths[i]) * counts[i];
  return tenths.empty() ? 0 : sum / 10 / total();
}

double Histogram::quantile(double share) const {
  double left = share * total();
  for (std::size_t i = 0; i < tenths.size(); ++i) {
    left -= counts[i];
    if (left <= 0) return tenths[i] / 10.0;
  }
  return 0;
}

void RunStats::add(const Occurrence& occurrence) {
  const auto place = std::partition_point(occurrences.begin(), occurrences.end(),
                                          [&](const Occurrence& known) { return known.key() < occurrence.key(); });
  if (place == occurrences.end() || place->key() != occurrence.key()) {
    occurrences.insert(place, occurrence);
    return;
  }
  const std::uint64_t count = place->count + occurrence.count;
  const std::uint32_t in_runs = place->runs + occurrence.runs;
  if (std::tie(occurrence.tick, occurrence.run) < std::tie(place->tick, place->run)) *place = occurrence;
  place->count = count;
  place->runs = in_runs;
}

void RunStats::add(const RunStats& other) {
  runs += other.runs;
  for (const Occurrence& occurrence : other.occurrences) add(occurrence);
  add_each(parts, other.parts, [](PartStats& sum, const PartStats& part) {
    sum.starts += part.starts;
    sum.works += part.works;
    sum.share.add(part.share);
  });
  add_each(figures, other.figures, [](Histogram& sum, const Histogram& figure) { sum.add(figure); });
  const auto add_count = [](std::uint64_t& sum, std::uint64_t count) { sum += count; };
  add_each(waves, other.waves, add_count);
  add_each(bots, other.bots, add_count);
  for (const CombatStats& figure : other.combat) {
    auto place = std::ranges::lower_bound(combat, figure.key, {}, &CombatStats::key);
    if (place == combat.end() || place->key != figure.key) place = combat.insert(place, {figure.key, {}});
    place->values.add(figure.values);
  }
  add_each(pressure, other.pressure, [](PressureStats& sum, const PressureStats& interval) {
    sum.alive_ticks += interval.alive_ticks;
    sum.damage_hundredths += interval.damage_hundredths;
    sum.looks += interval.looks;
    sum.near += interval.near;
  });
}

}  // namespace skulk::tools
