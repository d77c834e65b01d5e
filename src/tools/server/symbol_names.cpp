#include "tools/server/symbol_names.hpp"

namespace skulk::server {

std::string_view name_of_symbol_type(scene::SymbolType type) {
  switch (type) {
    case scene::SymbolType::kind: return "kind";
    case scene::SymbolType::team: return "team";
    case scene::SymbolType::actor: return "actor";
    case scene::SymbolType::spawner: return "spawner";
    case scene::SymbolType::mark: return "mark";
    case scene::SymbolType::gate: return "gate";
    case scene::SymbolType::area: return "area";
    case scene::SymbolType::link: return "link";
    case scene::SymbolType::brain: return "brain";
    case scene::SymbolType::action: return "action";
    case scene::SymbolType::parameter: return "parameter";
    case scene::SymbolType::variable: return "variable";
    case scene::SymbolType::strike: return "strike";
    case scene::SymbolType::state: return "state";
    case scene::SymbolType::node: return "node";
    case scene::SymbolType::signal: return "signal";
    case scene::SymbolType::event: return "event";
    case scene::SymbolType::test: return "test";
    case scene::SymbolType::squad: return "squad";
    case scene::SymbolType::token: return "token";
  }
  return {};
}

std::string_view name_of_scope_type(scene::ScopeType type) {
  switch (type) {
    case scene::ScopeType::scene: return "scene";
    case scene::ScopeType::kind: return "kind";
    case scene::ScopeType::brain: return "brain";
    case scene::ScopeType::action: return "action";
    case scene::ScopeType::builtin_action: return "builtin_action";
    case scene::ScopeType::squads: return "squads";
  }
  return {};
}

std::string_view name_of_value_type(ValueType type) {
  switch (type) {
    case ValueType::number: return "number";
    case ValueType::boolean: return "boolean";
    case ValueType::text: return "text";
    case ValueType::point: return "point";
    case ValueType::points: return "points";
    case ValueType::actor: return "actor";
  }
  return {};
}

}  // namespace skulk::server
