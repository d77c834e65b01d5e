#include <algorithm>

#include "author/scene/tables/keys.hpp"
#include "author/scene/tables/test_keys.hpp"

namespace skulk::scene {
namespace {

NameTypes names_of_event(const EventRow& row) {
  if (row.subject != EventRow::Subject::name) return {SymbolType::actor, SymbolType::kind};
  constexpr std::pair<std::string_view, SymbolType> vocabularies[] = {
      {"state", SymbolType::state},  {"strike", SymbolType::strike}, {"start", SymbolType::action},
      {"wave", SymbolType::spawner}, {"emit", SymbolType::event},    {"cue", SymbolType::event}};
  for (const auto& [vocabulary, type] : vocabularies) {
    if (vocabulary == row.vocabulary) return {type};
  }
  return {};
}

NameTypes names_of_input(const ScriptInput& input) {
  using Type = ScriptInput::Type;
  switch (input.type) {
    case Type::actor: return {SymbolType::actor, SymbolType::kind};
    case Type::other: return {SymbolType::actor};
    case Type::point: return {SymbolType::mark};
    case Type::signal: return {SymbolType::signal};
    case Type::gate: return {SymbolType::gate};
    case Type::kind: return {SymbolType::kind};
    case Type::variables:
    case Type::start_values:
    case Type::global: return {SymbolType::variable};
    case Type::number:
    case Type::boolean:
    case Type::name: break;
  }
  if (input.key == "strike") return {SymbolType::strike};
  return input.key == "join" ? NameTypes{SymbolType::squad} : NameTypes{};
}

}  // namespace

NameTypes names_taken(const Table& table, const Key& key) {
  if (&table == &tables::event && key.is_main) return names_of_event(tables::event_row(key.name));
  if (&table == &tables::host_call) {
    const std::span<const ScriptInput> inputs = tables::script_inputs();
    const auto input = std::ranges::find(inputs, key.name, &ScriptInput::key);
    if (input != inputs.end()) return names_of_input(*input);
  }
  if (key.shape == Shape::point || key.shape == Shape::points || key.shape == Shape::outline) return {SymbolType::mark};
  return key.names;
}

}  // namespace skulk::scene
