// A scenario test as the scene compiler leaves it, for tools/scenario to run.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "author/level/geometry.hpp"
#include "runtime/brain/definition.hpp"
#include "skulk/draw.hpp"
#include "skulk/pack.hpp"

namespace skulk::scene {

struct Range {
  float least = 0;
  float most = infinity;
};

/// The words of `drawn`: overlays, and colours by hue.
inline constexpr std::pair<std::string_view, Overlay> drawn_overlays[] = {{"features", Overlay::features},
                                                                          {"bodies", Overlay::bodies},
                                                                          {"sight", Overlay::sight},
                                                                          {"paths", Overlay::paths},
                                                                          {"actions", Overlay::actions},
                                                                          {"spawners", Overlay::spawners},
                                                                          {"projectiles", Overlay::projectiles}};
inline constexpr std::string_view drawn_colors = "red yellow green blue purple";

/// A part of a test's expression. Any part that a brain could also use is a probe, which the runtime evaluates.
struct Term {
  enum class Form : std::uint8_t {
    number,
    probe,      ///< `probe` indexes the scene's probes.
    global,     ///< `name` is that of a number or a condition.
    output,     ///< `name` is one of `test_facts`.
    action,     ///< Whether the action `name` is running.
    drawn,      ///< `name` is the colour, or empty; `number` is the `Overlay`.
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
  std::string label;  ///< The name of its value in a failure message; empty if it is not worth showing.
  bool is_condition = false;
};

/// One actor, all of a kind, or anyone.
struct Selector {
  std::string name;           ///< Empty for anyone.
  std::uint32_t kind = none;  ///< The kind of the actor or actors.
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

/// What a key of a script's step was given. The key's shape says which member is used.
struct ScriptValue {
  float number = 0;  ///< 0 or 1 for a boolean.
  std::string name;
  std::optional<Point> point;  ///< A place or a velocity. None for a keyword, such as `release`.
};

/// One step of a script.
struct HostCall {
  /// The step's main key.
  enum class Form : std::uint8_t {
    // Generated from bindings/api.yaml: steps.
    spawn,
    despawn,
    teleport,
    view,
    steer,
    set,
    target,
    signal,
    noise,
    damage,
    health,
    open,
    close,
    disc,
    focus,
    set_global,
    strike,
    push,
    join,
    tiles,
    // End of generated code.
  };

  Form form{};
  float time = 0;
  float every = 0;  ///< 0 for once.
  Selector actor;
  Selector other;                                  ///< A second actor, such as `from` or a target.
  std::map<std::string_view, ScriptValue> values;  ///< By key, with defaults filled in.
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
