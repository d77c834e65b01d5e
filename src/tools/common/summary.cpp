#include "tools/common/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "runtime/base/vec.hpp"
#include "tools/common/level_words.hpp"
#include "tools/common/trace.hpp"
#include "tools/common/wording.hpp"

namespace skulk::tools {
namespace {

std::span<const ActorId> all_actors(const World& world) {
  const auto actors = world.actors();
  return actors ? *actors : std::span<const ActorId>();
}

/// How important an event is for the summary; 0 for those that only repeat another.
int weight_of(const Event& event) {
  switch (event.type) {
    case EventType::call:
    case EventType::cancel: return 0;
    case EventType::done: return event.outcome == Outcome::failure ? 3 : 0;
    case EventType::spawned: return event.tick > 1 ? 2 : 0;
    case EventType::impact:
    case EventType::start: return 1;
    case EventType::cue:
    case EventType::lost:
    case EventType::shot:
    case EventType::strike: return 2;
    case EventType::despawned:
    case EventType::state:
    case EventType::seen:
    case EventType::heard:
    case EventType::noticed:
    case EventType::emit:
    case EventType::hit:
    case EventType::healed:
    case EventType::refused:
    case EventType::jump:
    case EventType::died:
    case EventType::recovered:
    case EventType::wave:
    case EventType::cleared:
    case EventType::recording_ended: break;
  }
  return 3;
}

std::string sentence_of(const World& world, const Event& event) {
  const std::string actor = event.actor ? world.name(event.actor) : "";
  const std::string other = event.other ? world.name(event.other) : "";
  const auto with_other = [&](const char* joint) { return other.empty() ? "" : joint + other; };
  const std::string reason = event.detail.empty() ? "" : fmt::format(" ({})", event.detail);
  switch (event.type) {
    case EventType::spawned: return actor + " spawns";
    case EventType::despawned: return actor + " despawns" + (event.detail == "despawn" ? "" : reason);
    case EventType::state:
      return event.detail.empty() ? fmt::format("{} begins in '{}'", actor, event.name)
                                  : fmt::format("{} goes from '{}' to '{}'", actor, event.detail, event.name);
    case EventType::seen: return actor + " sees " + other;
    case EventType::lost: return actor + " loses sight" + with_other(" of ");
    case EventType::noticed: return actor + " notices " + other;
    case EventType::heard: return actor + " hears " + (other.empty() ? "a noise" : other);
    case EventType::start: return fmt::format("{} starts {}", actor, event.name);
    case EventType::done: return fmt::format("{}'s {} fails{}", actor, event.name, reason);
    case EventType::emit: return fmt::format("{} emits '{}'", actor, event.name);
    case EventType::cue: return fmt::format("{} cues '{}'", actor, event.name);
    case EventType::strike: return fmt::format("{} winds up '{}'{}", actor, event.name, with_other(" against "));
    case EventType::hit:
      return fmt::format("{} hits {} with '{}' for {}", actor, other, event.name, short_number(event.amount));
    case EventType::shot: return fmt::format("{} shoots '{}'{}", actor, event.name, with_other(" at "));
    case EventType::impact:
      return fmt::format("{}'s '{}' {}", actor, event.name,
                         event.detail == "spent"  ? "is spent"
                         : event.detail == "wall" ? "meets a wall"
                                                  : "meets " + other);
    case EventType::healed: return fmt::format("{} heals {} by {}", actor, other, short_number(event.amount));
    case EventType::refused:
      return fmt::format("there is no room for {} more '{}' of {}", short_number(event.amount), event.name, actor);
    case EventType::died: return actor + " dies" + with_other(", killed by ");
    case EventType::jump: return actor + " jumps " + jump_words(event, !world.pack().is_3d());
    case EventType::recovered: return actor + " is brought back into the level";
    case EventType::wave: return fmt::format("{} begins wave {}", event.name, short_number(event.amount));
    case EventType::cleared: return fmt::format("wave {} of {} is cleared", short_number(event.amount), event.name);
    case EventType::call:
    case EventType::cancel:
    case EventType::recording_ended: break;
  }
  return fmt::format("{} {}", actor, name_of(event.type));
}

/// Of the actors of one kind that are there now.
struct Census {
  std::uint64_t actors = 0;
  std::map<std::string_view, std::uint64_t> doing;
};

std::map<std::string_view, Census> take_census(const World& world) {
  std::map<std::string_view, Census> kinds;
  for (const ActorId actor : all_actors(world)) {
    const auto info = world.info(actor);
    if (!info) continue;
    Census& census = kinds[info->kind];
    ++census.actors;
    if (const std::string_view doing = activity_of(*info); !doing.empty()) ++census.doing[doing];
  }
  return kinds;
}

}  // namespace

Summary::Summary(const World& world) {
  for (const std::string& kind : world.pack().kinds()) kinds_.push_back({kind});
  for (const ActorId actor : all_actors(world)) {
    if (const auto info = world.info(actor)) set_kind(actor, info->kind);
  }
}

std::uint32_t Summary::kind_called(std::string_view name) {
  const auto found = std::find_if(kinds_.begin(), kinds_.end(), [&](const auto& kind) { return kind.name == name; });
  const auto index = static_cast<std::uint32_t>(found - kinds_.begin());
  if (found == kinds_.end()) kinds_.push_back({std::string(name)});
  return index;
}

void Summary::set_kind(ActorId actor, std::string_view kind) {
  if (actor.index >= kind_by_index_.size()) kind_by_index_.resize(actor.index + 1, none);
  kind_by_index_[actor.index] = kind_called(kind);
}

void Summary::observe(const World& world) {
  for (const Event& event : world.events()) count(world, event);
}

void Summary::count(const World& world, const Event& event) {
  const auto type = static_cast<std::size_t>(event.type);
  if (type >= by_type_.size()) by_type_.resize(type + 1);
  ++by_type_[type];

  if (event.type == EventType::spawned) set_kind(event.actor, event.name);
  const bool known = event.actor && event.actor.index < kind_by_index_.size();
  const std::uint32_t kind = known ? kind_by_index_[event.actor.index] : none;
  if (kind != none) {
    kinds_[kind].spawned += event.type == EventType::spawned ? 1 : 0;
    kinds_[kind].died += event.type == EventType::died ? 1 : 0;
    kinds_[kind].despawned += event.type == EventType::despawned ? 1 : 0;
  }

  const int weight = weight_of(event);
  if (weight == 0) return;
  key_ = std::to_string(kind);
  key_.append(name_of(event.type)).append(1, '\0').append(event.name).append(1, '\0').append(event.detail);
  const auto [entry, is_new] = happening_indices_.try_emplace(key_, happenings_.size());
  if (is_new) happenings_.push_back({printable(sentence_of(world, event)), event.tick, 0, weight});
  ++happenings_[entry->second].count;
}

std::string Summary::happenings_text(const World& world) const {
  constexpr std::size_t most_lines = 20;
  if (happenings_.empty()) return "Nothing happened.\n";
  std::vector<const Happening*> shown;
  for (const Happening& happening : happenings_) shown.push_back(&happening);
  std::stable_sort(shown.begin(), shown.end(), [](const auto* a, const auto* b) { return a->weight > b->weight; });
  shown.resize(std::min(shown.size(), most_lines));
  std::sort(shown.begin(), shown.end());

  std::string text = fmt::format("{:>10}  {:>9}  {}\n", "First at", "Times", "What happened");
  for (const Happening* happening : shown) {
    const double time = static_cast<double>(happening->tick) / world.pack().tick_rate();
    text += fmt::format("{:>8.2f} s  {:>9}  {}\n", time, with_commas(happening->count), happening->first);
  }
  if (shown.size() < happenings_.size()) {
    text +=
        fmt::format("{:23}and {} of event: see --trace\n", "", counted(happenings_.size() - shown.size(), "more sort"));
  }
  return text;
}

std::string Summary::kinds_text(const World& world) const {
  auto censuses = take_census(world);
  std::string text;
  for (const KindCount& kind : kinds_) {
    const Census& census = censuses[kind.name];
    if (census.actors + kind.despawned == 0) continue;
    text += fmt::format("  {}: {}", printable(kind.name), with_commas(census.actors));
    const char* joint = " (";
    for (const auto& [doing, count] : census.doing) {
      text += joint + (count == census.actors ? "" : with_commas(count) + ' ') + printable(doing);
      joint = ", ";
    }
    if (!census.doing.empty()) text += ')';
    if (kind.died > 0) text += fmt::format("; {} died", with_commas(kind.died));
    if (kind.despawned > kind.died) text += fmt::format("; {} despawned", with_commas(kind.despawned));
    text += '\n';
  }
  return fmt::format("At the end, {}{}\n", counted(all_actors(world).size(), "actor"), text.empty() ? "." : ":") + text;
}

std::string Summary::text(const World& world) const { return happenings_text(world) + '\n' + kinds_text(world); }

void Summary::write(Json& json, const World& world) const {
  auto censuses = take_census(world);
  json.key("kinds").begin_object();
  for (const KindCount& kind : kinds_) {
    const Census& census = censuses[kind.name];
    json.key(kind.name).begin_object().key("actors").whole(census.actors).key("spawned").whole(kind.spawned);
    json.key("died").whole(kind.died).key("despawned").whole(kind.despawned).key("doing").begin_object();
    for (const auto& [doing, count] : census.doing) json.key(doing).whole(count);
    json.end_object().end_object();
  }
  json.end_object().key("events").begin_object();
  for (std::size_t type = 0; type < by_type_.size(); ++type) {
    if (by_type_[type] > 0) json.key(name_of(static_cast<EventType>(type))).whole(by_type_[type]);
  }
  json.end_object();
}

}  // namespace skulk::tools
