// Records each name as the compiler defines or resolves it, and groups the records into symbols.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "author/scene/symbols.hpp"
#include "author/scene/tree.hpp"

namespace skulk::scene {

struct Scope {
  ScopeType type = ScopeType::scene;
  std::string_view name;
};

/// What a name means where it is written.
struct Mention {
  enum class Role : std::uint8_t {
    definition,
    use,
    loose_use,  ///< Of the symbol in `scope` if there is one, and otherwise of those in all scopes.
  };

  Role role = Role::use;
  SymbolType type = SymbolType::kind;
  Scope scope;
};

inline Mention definition_of(SymbolType type, Scope scope = {}) { return {Mention::Role::definition, type, scope}; }
inline Mention use_of(SymbolType type, Scope scope = {}) { return {Mention::Role::use, type, scope}; }
inline Mention loose_use_of(SymbolType type, Scope scope = {}) { return {Mention::Role::loose_use, type, scope}; }

/// A use may come before its definition, and any text may be added many times. A use of a name that is never defined is
/// dropped. A collector that is not enabled does nothing.
class SymbolCollector {
 public:
  SymbolCollector(const Document& document, bool is_enabled) : document_(document), is_enabled_(is_enabled) {}

  bool is_enabled() const { return is_enabled_; }

  /// `place` holds the name, perhaps in quotes. Without one, the symbol becomes fixed.
  void add(const Mention& mention, std::string_view name, Place place = {});
  /// Does nothing for a node that is null or no scalar.
  void add(const Mention& mention, const Node* name);
  /// Says what a variable holds.
  void add_type(Scope scope, std::string_view variable, ValueType type);
  /// For a key that a merge replaces, and that the compiler so never reads: it means what `newer` means.
  void add_replaced(const Node& older, const Node& newer);
  /// For a name that picks an existing key or entry: it is a use of whatever `original` means.
  void add_reference(const Node& reference, const Node& original);

  /// Sorted by type, name and scope.
  std::vector<Symbol> finish() const;

 private:
  using Id = std::tuple<SymbolType, std::string, ScopeType, std::string>;
  using Span = std::tuple<std::uint32_t, std::uint32_t, std::uint32_t>;  ///< A place that can be sorted.
  using Spans = std::map<Mention::Role, std::set<Span>>;

  /// The text at `copy` names the same symbols as that at `original`.
  struct Copy {
    Span copy;
    Span original;
    bool is_use = false;
  };

  Span span_of(std::string_view name, Place place) const;
  std::map<Id, Spans> resolve_uses() const;
  void apply_copies(std::map<Id, Spans>& symbols) const;

  const Document& document_;
  bool is_enabled_;
  std::map<Id, Spans> mentions_;
  std::map<Id, ValueType> types_;
  std::vector<Copy> copies_;
};

}  // namespace skulk::scene
