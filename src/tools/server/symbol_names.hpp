// What the page calls the types of a scene's names and values.
#pragma once

#include "author/scene/symbols.hpp"
#include "tools/server/messages/message.hpp"

namespace skulk::server {

std::string_view name_of_symbol_type(scene::SymbolType type);
std::string_view name_of_scope_type(scene::ScopeType type);
std::string_view name_of_value_type(ValueType type);

using NamedSymbolType = Named<scene::SymbolType, name_of_symbol_type>;
using NamedScopeType = Named<scene::ScopeType, name_of_scope_type>;
using NamedValueType = Named<ValueType, name_of_value_type>;

}  // namespace skulk::server
