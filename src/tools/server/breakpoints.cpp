#include "tools/server/breakpoints.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "author/files/text.hpp"
#include "tools/server/brain_matching.hpp"
#include "tools/server/timeline.hpp"

namespace skulk::server {

Status Breakpoints::add(const Pack& pack, EventFilter event) {
  event.name = std::string(trimmed(event.name));
  if (std::string problem = problem_of(event, pack); !problem.empty())
    return Error{ErrorCode::unknown_name, std::move(problem)};
  if (std::ranges::count(entries_, event, &Entry::event) > 0) return {};
  return append({.event = std::move(event)});
}

Status Breakpoints::add(const Pack& pack, BrainPart node) {
  if (node.part >= BrainParts(Internals::data(pack), node.brain).all().size())
    return Error{ErrorCode::unknown_name, "that brain has no such node"};
  if (std::ranges::any_of(in(pack), [&](const Breakpoint& known) { return known.node == node; })) return {};
  return append({.pack = pack, .node = node});
}

Status Breakpoints::append(Entry entry) {
  if (entries_.size() == most)
    return Error{ErrorCode::limit, fmt::format("there may be {} breakpoints at most; remove one first", most)};
  entry.id = ++last_id_;
  entries_.push_back(std::move(entry));
  applied_to_.reset();
  return {};
}

void Breakpoints::remove(std::uint32_t id) {
  std::erase_if(entries_, [id](const Entry& entry) { return entry.id == id; });
  applied_to_.reset();
}

std::optional<BrainPart> Breakpoints::find_node(const Entry& entry, const Pack& pack) {
  const auto match = match_part(Internals::data(*entry.pack), entry.node, Internals::data(pack));
  return match && (match->is_unchanged || !entry.is_deleted) ? std::optional(match->part) : std::nullopt;
}

void Breakpoints::follow_edit(const Pack& pack) {
  for (Entry& entry : entries_) {
    if (entry.event) continue;
    const std::optional<BrainPart> node = find_node(entry, pack);
    entry.is_deleted = !node;
    if (!node) continue;
    entry.pack = pack;
    entry.node = *node;
  }
  applied_to_.reset();
}

Breakpoint Breakpoints::applied(const Entry& entry, const Pack& pack) {
  if (const std::optional<EventFilter>& event = entry.event) {
    return {.id = entry.id,
            .label = event->type + (event->name.empty() ? "" : " " + event->name) +
                     (event->actor ? " of " + *event->actor : ""),
            .event = event,
            .problem = problem_of(*event, pack)};
  }
  const std::optional<BrainPart> node = find_node(entry, pack);
  const PackData& home = Internals::data(node ? pack : *entry.pack);
  const auto [brain, part] = node.value_or(entry.node);
  return {.id = entry.id,
          .label = BrainParts(home, brain).label(part) + " in " + owner_of(home, brain),
          .node = node,
          .problem = node ? "" : "it is not in this version of the scene"};
}

const std::vector<Breakpoint>& Breakpoints::in(const Pack& pack) {
  if (applied_to_ && is_same_pack(*applied_to_, pack)) return applied_;
  applied_to_ = pack;
  applied_.clear();
  for (const Entry& entry : entries_) applied_.push_back(applied(entry, pack));
  return applied_;
}

}  // namespace skulk::server
