// What tests and tools know of each event and host call. The rows are generated from bindings/api.yaml.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "author/scene/scenario.hpp"

namespace skulk::scene {

struct EventRow {
  /// What the value of its key in a test is compared with.
  enum class Subject : std::uint8_t { actor, other, name };

  EventType type;
  std::string_view name;  ///< In tests and traces.
  Subject subject;
  std::string_view vocabulary;  ///< For `Subject::name`: the key of the `Vocabulary` that holds its possible names.
  std::string_view options;     ///< The keys that a test may give with it, split by spaces.

  bool takes(std::string_view option) const;
};

/// One key of one step of a script.
struct ScriptInput {
  enum class Type : std::uint8_t {
    actor,
    other,
    number,
    boolean,
    point,
    name,
    signal,
    gate,
    kind,
    variables,
    start_values,
    global
  };

  HostCall::Form form;
  std::string_view step;  ///< The step's main key.
  std::string_view key;
  Type type;
  bool required;
};

namespace tables {

std::span<const EventRow> events();
/// One called "unknown" for a type that this version lacks, as a damaged file may hold.
const EventRow& event_row(EventType type);
const EventRow& event_row(std::string_view name);
/// The names of the events that take this option, split by spaces.
std::string events_taking(std::string_view option);

std::span<const ScriptInput> script_inputs();

}  // namespace tables
}  // namespace skulk::scene
