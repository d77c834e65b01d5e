#include "tools/why/choice.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tools/common/json.hpp"
#include "tools/why/expression.hpp"
#include "tools/why/readings.hpp"

namespace skulk::tools {
namespace {

constexpr std::size_t most_ranked = 4;
constexpr std::size_t most_rejected_actors = 3;
constexpr std::size_t most_rejected_points = 1;

std::string candidate_text(const World& world, const brain::Scope& about) {
  return about.it->actor ? actor_text(world, about.it->actor) : point_text(about.it->point, about.setup.flat);
}

std::string_view rejection_words(brain::Candidacy candidacy) {
  switch (candidacy) {
    case brain::Candidacy::claimed: return "another actor's claim";
    case brain::Candidacy::wrongly_exposed: return "the test of being hidden or visible";
    case brain::Candidacy::in_the_line_of_fire:
    case brain::Candidacy::ruled_out:
    case brain::Candidacy::scored:
    case brain::Candidacy::chosen: break;
  }
  return "`where`";
}

}  // namespace

void Choice::consider(const World& world, const brain::Scope& about, brain::Candidacy candidacy, brain::CodeId code,
                      float cost) {
  if (candidacy == brain::Candidacy::chosen) {
    winner_ = candidate_text(world, about);
  } else if (candidacy == brain::Candidacy::scored) {
    rank(world, about, code, cost);
  } else {
    reject(world, about, candidacy, code);
  }
}

void Choice::rank(const World& world, const brain::Scope& about, brain::CodeId score, float cost) {
  if (scored_++ == 0 && score != none) score_ = code_text(about, score);
  const float away = distance(about.body().position, about.place_of(about.it->actor).point);
  const std::pair order(cost, about.it->actor ? away : 0);
  const auto place = std::ranges::upper_bound(best_, order, {}, &Ranked::order);
  if (place == best_.end() && best_.size() == most_ranked) return;
  const std::string merit =
      score != none ? "scored " + amount_text(prefers_lowest_ ? cost : 0 - cost) + readings_text(world, about, score)
      : about.it->actor ? "was " + short_number(away, 1) + " m away"
                        : "counted as " + short_number(cost, 1) + " m of walking";
  best_.insert(place, {order, candidate_text(world, about) + " " + merit});
  if (best_.size() > most_ranked) best_.pop_back();
}

void Choice::reject(const World& world, const brain::Scope& about, brain::Candidacy candidacy, brain::CodeId where) {
  Rejects& rejects = rejects_[candidacy];
  if (++rejects.count > (about.it->actor ? most_rejected_actors : most_rejected_points)) return;
  const bool has_condition = candidacy == brain::Candidacy::ruled_out && where != none;
  rejects.examples.push_back(fmt::format("{} was ruled out by {}{}", candidate_text(world, about),
                                         rejection_words(candidacy),
                                         has_condition ? ": " + condition_text(world, about, where, false) : ""));
}

std::string Choice::outcome() const {
  if (winner_.empty()) return scored_ == 0 && rejects_.empty() ? "had nothing to choose from" : "chose none";
  if (scored_ <= 1) return "chose " + winner_;
  return fmt::format("chose {}, of {}{}", winner_, scored_, score_.empty() ? "" : " by " + score_);
}

std::vector<std::string> Choice::lines() const {
  std::vector<std::string> lines;
  lines.reserve(best_.size());
  for (const Ranked& ranked : best_) lines.push_back(ranked.text);
  if (scored_ > best_.size()) lines.push_back(fmt::format("{} more did no better", scored_ - best_.size()));
  for (const auto& [candidacy, rejects] : rejects_) {
    lines.insert(lines.end(), rejects.examples.begin(), rejects.examples.end());
    if (rejects.count > rejects.examples.size())
      lines.push_back(
          fmt::format("{} ruled out {} more", rejection_words(candidacy), rejects.count - rejects.examples.size()));
  }
  return lines;
}

}  // namespace skulk::tools
