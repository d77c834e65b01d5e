#include "tools/server/journal.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "tools/common/trace.hpp"
#include "tools/server/actors.hpp"

namespace skulk::server {
namespace {

constexpr std::size_t most_lines = 400000;
constexpr std::size_t most_visits = 1000000;
constexpr std::size_t news_lines = 40;
constexpr std::size_t story_lines = 3000;

std::string detail_of(const World& world, const Event& event) {
  const std::string other = event.other ? world.name(event.other) : "";
  switch (event.type) {
    case EventType::done:
      return std::string(tools::name_of(event.outcome)) + (event.detail.empty() ? "" : ": ") +
             std::string(event.detail);
    case EventType::state: return event.detail.empty() ? "" : "from " + std::string(event.detail);
    case EventType::hit: return other + " for " + tools::short_number(event.amount);
    case EventType::wave:
    case EventType::cleared: return tools::short_number(event.amount);
    default: return event.detail.empty() ? other : std::string(event.detail);
  }
}

bool is_news(EventType type, std::uint32_t tick) {
  return type != EventType::start && type != EventType::done && type != EventType::state &&
         (type != EventType::spawned || tick > 1);
}

}  // namespace

void Journal::observe(const World& world, std::uint32_t tick) {
  if (tick <= until_) return;
  until_ = tick;
  for (const Event& event : world.events()) {
    lines_.push_back({tick, event.type, event.actor, event.other, event.actor ? world.name(event.actor) : "",
                      std::string(event.name), detail_of(world, event)});
  }
  note_visits(world, tick);
  while (lines_.size() > most_lines) lines_.pop_front();
  while (visits_.size() > most_visits) visits_.pop_front();
}

void Journal::note_visits(const World& world, std::uint32_t tick) {
  const Simulation& sim = Internals::simulation(world);
  const std::uint32_t interval = sim.setup.poll_interval * (sim.state.living.size() > 200 ? 10 : 1);
  if (tick % std::max(interval, 1U) != 0) return;
  for (const Slot slot : sim.state.living) {
    visits_.push_back({tick, sim.state.body(slot).position, sim.setup.seconds(interval), is_player(sim, slot)});
  }
}

void Journal::forget_after(std::uint32_t tick) {
  until_ = std::min(until_, tick);
  while (!lines_.empty() && lines_.back().tick > tick) lines_.pop_back();
  while (!visits_.empty() && visits_.back().tick > tick) visits_.pop_back();
}

void Journal::write_line(tools::Json& json, const Line& line) {
  json.begin_object().key("tick").whole(line.tick).key("type").text(tools::name_of(line.type));
  json.key("actor").whole(number_of(line.actor)).key("who").text(line.who);
  json.key("name").text(line.name).key("detail").text(line.detail).end_object();
}

void Journal::write_news(tools::Json& json, std::uint32_t tick) const {
  auto line = std::partition_point(lines_.begin(), lines_.end(), [&](const Line& one) { return one.tick <= tick; });
  std::deque<const Line*> news;
  while (line != lines_.begin() && news.size() < news_lines) {
    --line;
    if (is_news(line->type, line->tick)) news.push_front(&*line);
  }
  json.begin_array();
  for (const Line* one : news) write_line(json, *one);
  json.end_array();
}

void Journal::write_story(tools::Json& json, ActorId actor) const {
  std::deque<const Line*> story;
  for (auto line = lines_.rbegin(); actor && line != lines_.rend() && story.size() < story_lines; ++line) {
    if (line->actor == actor || (line->other == actor && line->type == EventType::hit)) story.push_front(&*line);
  }
  json.begin_array();
  for (const Line* one : story) write_line(json, *one);
  json.end_array();
}

void Journal::write_heat(tools::Json& json, std::uint32_t tick, bool of_players) const {
  std::map<std::array<float, 3>, float> cells;
  for (const Visit& visit : visits_) {
    if (visit.tick > tick) break;
    if (visit.by_player != of_players) continue;
    cells[{std::floor(visit.at.x), std::floor(visit.at.y), std::round(visit.at.h)}] += visit.seconds;
  }
  json.begin_array();
  for (const auto& [cell, seconds] : cells) json.number(cell[0]).number(cell[1]).number(cell[2]).number(seconds, 2);
  json.end_array();
}

}  // namespace skulk::server
