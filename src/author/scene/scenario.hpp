// A scenario test as the scene compiler leaves it, for inspect/scenario to run.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "author/level/geometry.hpp"
#include "runtime/brain/definition.hpp"
#include "skulk/pack.hpp"

namespace skulk::scene {

struct Range {
  float least = 0;
  float most = infinity;
};

/// The words of `drawn`: overlays in the order of their bits, from `Overlay::features` on, and colours by hue.
inline constexpr std::string_view drawn_overlays = "features bodies sight paths actions spawners";
inline constexpr std::string_view drawn_colors = "red yellow green blue purple";

/// A part of a test's expression. What a brain could ask is left to the runtime, as probes.
struct Term {
  enum class Form : std::uint8_t {
    number,
    probe,      ///< `probe` indexes the scene's probes.
    output,     ///< `name` is one of `test_facts`.
    action,     ///< Whether the action `name` is running.
    drawn,      ///< `name` is the colour, or empty; `number` is the index of the overlay.
    previous,   ///< `slot` is unique within the expression.
    aggregate,  ///< `name` is any, all or count. `slot` counts those of one expression, alike for every kind.
    builtin,    ///< `name` is an operator or function of runtime/brain/builtins.hpp.
  };

  Form form = Form::number;
  float number = 0;
  std::string name;
  std::uint32_t probe = 0;
  std::uint32_t slot = 0;
  std::vector<Term> operands;
  std::string label;  ///< How to call its value in a failure; empty if that would say nothing.
  bool is_condition = false;
};

/// One actor, all of a kind, or anyone.
struct Selector {
  std::string name;           ///< Empty for anyone.
  std::uint32_t kind = none;  ///< That of the actor or actors.
  bool whole_kind = false;
};

struct EventPattern {
  EventType type = EventType::spawned;
  std::string name;    ///< Each text is empty for any.
  std::string detail;  ///< `from` or `reason`.
  Selector other;
  Outcome outcome = Outcome::none;
  std::optional<Range> amount;
  std::optional<Point> near;
  float radius = 1;
};

/// An event, an expression, or an event at which an expression holds.
struct Condition {
  std::string text;  ///< As it was written.
  Selector actor;
  bool bound = false;  ///< It is only about the actor that `when` or `each` has picked.
  std::optional<EventPattern> event;
  std::map<std::uint32_t, Term> terms;  ///< The expression for each kind that it can be asked of; empty without one.
  bool collective = false;              ///< The expression asks about no one actor.
  Range window;                         ///< Of a step of `in_order`: seconds since the step before.
};

struct Expectation {
  /// In the order of the keys of `tables::expectation`.
  enum class Form : std::uint8_t { eventually, always, never, in_order };

  Form form = Form::eventually;
  std::vector<Condition> steps;  ///< One, except for `in_order`.
  std::optional<Condition> when;
  std::optional<Condition> until;
  Selector actor;
  bool each = false;  ///< It must hold for every such actor by itself.
  Range window;       ///< Seconds since the start, or since `when`.
  std::optional<Range> times;
  std::string text;
  brain::Source source;
};

struct HostCall {
  /// In the order of the keys of `tables::host_call`. Those up to `steer` need an actor.
  enum class Form : std::uint8_t {
    signal,
    damage,
    health,
    teleport,
    view,
    set,
    target,
    steer,
    noise,
    open,
    close,
    spawn,
    despawn,
    disc,
    focus,
  };

  Form form = Form::signal;
  float time = 0;
  float every = 0;  ///< 0 for once.
  Selector actor;
  Selector other;    ///< `from`, or the target.
  std::string name;  ///< The signal, gate or kind.
  float amount = 0;  ///< Also a range or a radius.
  float facing = 0;
  float pitch = 0;
  float scale = 1;
  std::optional<Point> point;  ///< A place, or a velocity.
  std::vector<brain::Binding> vars;
  bool refused = false;  ///< The world must refuse it.
  std::string text;
  brain::Source source;
};

struct Scenario {
  std::string name;
  std::optional<Pack> pack;  ///< The scene with the test's changes and probes. None if it has a mistake.
  std::shared_ptr<const level::Geometry> geometry;
  float seconds = 10;
  std::uint64_t first_seed = 1;
  std::uint32_t seeds = 1;
  std::vector<HostCall> script;
  std::vector<Expectation> expectations;
  std::vector<std::string> files;  ///< What each `Source::file` means, as diagnostics name it.
  brain::Source source;
};

}  // namespace skulk::scene
