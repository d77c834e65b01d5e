// Says in words why an actor does what it does, and why not something else.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/common/json.hpp"
#include "tools/why/history.hpp"

namespace skulk::tools {

struct Remark {
  enum class Topic : std::uint8_t {
    step,      ///< A state or node that is running.
    cause,     ///< Why the step before it began.
    obstacle,  ///< What is in the way of a state or node.
    history,   ///< Something that happened earlier.
    sense,     ///< Whom it sees, hears or remembers.
    values,    ///< Its health and variables, and the globals.
    choice,    ///< What became of the actors or points among which it chose.
  };

  Topic topic = Topic::step;
  std::uint32_t depth = 0;  ///< How far to indent it.
  std::string text;
  std::optional<brain::Source> source;
  std::optional<Tick> tick;  ///< The moment that it speaks of.
};

std::string_view name_of(Remark::Topic topic);

struct Explanation {
  std::string actor;
  Tick tick = 0;
  std::string answer;  ///< One sentence.
  std::vector<Remark> remarks;
  std::optional<Vec3> blocked_at;  ///< Where a line of sight meets the level.
};

// `world` is the one that the history has followed, as it is now.

/// What the actor is doing, and the chain of states and nodes that led there.
Explanation explain(const World& world, const History& history);
/// Why it is not in the states or nodes of that name: a state, an action, a `name`, a reused brain, or what an `emit`,
/// `cue` or `strike` names. `LINE` or `FILE:LINE` picks the node on that line. An error suggests the nearest name.
Result<Explanation> explain_not(const World& world, const History& history, std::string_view name);
/// Why that part of the history's `map` is running, or why not.
Explanation explain_part(const World& world, const History& history, std::uint32_t part);
/// Whether one actor sees another, or what prevents it. Both must exist.
Explanation explain_sight(const World& world, ActorId actor, ActorId other);

/// `FILE:LINE`.
std::string place_text(const SceneDef& scene, brain::Source source);
/// The answer, and a line for each remark with its place at the left.
std::string to_text(const Explanation& explanation, const Pack& pack);
/// docs/why.md has the fields.
void write_json(Json& json, const Explanation& explanation, const Pack& pack);

}  // namespace skulk::tools
