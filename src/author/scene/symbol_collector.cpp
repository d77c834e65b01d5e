#include "author/scene/symbol_collector.hpp"

#include <utility>

namespace skulk::scene {

SymbolCollector::Span SymbolCollector::span_of(std::string_view name, Place place) const {
  const Place exact = document_.name_within(place, name);
  return exact.size > 0 ? Span{exact.file, exact.offset, exact.size} : Span{};
}

void SymbolCollector::add(const Mention& mention, std::string_view name, Place place) {
  if (!is_enabled_ || name.empty()) return;
  const Id id{mention.type, name, mention.scope.type, mention.scope.name};
  mentions_[id][mention.role].insert(span_of(name, place));
}

void SymbolCollector::add(const Mention& mention, const Node* name) {
  if (name) add(mention, name->text, name->place);
}

void SymbolCollector::add_type(Scope scope, std::string_view variable, ValueType type) {
  if (is_enabled_) types_.emplace(Id{SymbolType::variable, variable, scope.type, scope.name}, type);
}

void SymbolCollector::add_replaced(const Node& older, const Node& newer) {
  if (is_enabled_) copies_.push_back({span_of(older.text, older.place), span_of(newer.text, newer.place), false});
}

void SymbolCollector::add_reference(const Node& reference, const Node& original) {
  if (!is_enabled_) return;
  copies_.push_back({span_of(reference.text, reference.place), span_of(original.text, original.place), true});
}

std::map<SymbolCollector::Id, SymbolCollector::Spans> SymbolCollector::resolve_uses() const {
  std::map<Id, Spans> symbols;
  for (const auto& [id, spans] : mentions_) {
    // The game may send any signal.
    if (spans.contains(Mention::Role::definition) || std::get<SymbolType>(id) == SymbolType::signal) symbols[id];
  }
  for (const auto& [id, spans] : mentions_) {
    const auto own = symbols.find(id);
    for (const auto& [role, found] : spans) {
      const Mention::Role kept = role == Mention::Role::loose_use ? Mention::Role::use : role;
      if (own != symbols.end()) own->second[kept].insert(found.begin(), found.end());
      if (own != symbols.end() || role != Mention::Role::loose_use) continue;
      const auto& [type, name, scope_type, scope] = id;
      for (auto other = symbols.lower_bound({type, name, ScopeType{}, ""});
           other != symbols.end() && std::get<0>(other->first) == type && std::get<1>(other->first) == name; ++other) {
        other->second[kept].insert(found.begin(), found.end());
      }
    }
  }
  return symbols;
}

void SymbolCollector::apply_copies(std::map<Id, Spans>& symbols) const {
  std::multimap<Span, std::pair<Spans*, Mention::Role>> meanings;
  for (auto& [id, spans] : symbols) {
    for (const auto& [role, found] : spans) {
      for (const Span& span : found) meanings.emplace(span, std::pair(&spans, role));
    }
  }
  meanings.erase(Span{});
  // Latest first, as a key that replaced another may later be replaced itself.
  for (std::size_t i = copies_.size(); i-- > 0;) {
    const Copy& entry = copies_[i];
    const auto [first, last] = meanings.equal_range(entry.original);
    for (const auto& [span, meaning] : std::vector(first, last)) {
      const Mention::Role role = entry.is_use ? Mention::Role::use : meaning.second;
      if ((*meaning.first)[role].insert(entry.copy).second && entry.copy != Span{})
        meanings.emplace(entry.copy, std::pair(meaning.first, role));
    }
  }
}

std::vector<Symbol> SymbolCollector::finish() const {
  std::map<Id, Spans> resolved = resolve_uses();
  apply_copies(resolved);
  std::vector<Symbol> symbols;
  for (auto& [id, spans] : resolved) {
    Symbol& symbol = symbols.emplace_back();
    std::tie(symbol.type, symbol.name, symbol.scope_type, symbol.scope) = id;
    if (const auto type = types_.find(id); type != types_.end()) symbol.holds = type->second;
    const std::set<Span>& definitions = spans[Mention::Role::definition];
    std::erase_if(spans[Mention::Role::use], [&](const Span& span) { return definitions.contains(span); });
    for (const auto& [role, found] : spans) {
      for (const auto& [file, offset, size] : found) {
        symbol.is_fixed = symbol.is_fixed || size == 0;
        if (size == 0) continue;
        const brain::Source start = document_.source({file, offset});
        const brain::Source end = document_.source({file, offset + size});
        (role == Mention::Role::definition ? symbol.definitions : symbol.uses)
            .push_back({document_.files()[file].path, start.line, start.column, end.line, end.column});
      }
    }
  }
  return symbols;
}

}  // namespace skulk::scene
