// The part of TestReader that records which of the scene's names a test uses.
#include "author/scene/tests/reader.hpp"

namespace skulk::scene {

void TestReader::note_actor_or_kind(const Node& name) {
  const bool* is_present = find_named(draft_.names.actors, name.text);
  const bool is_kind = draft_.kinds.contains(name.text);
  if (is_present && (*is_present || !is_kind)) return report_.symbols().add(use_of(SymbolType::actor), &name);
  // An unnamed actor is KIND#N.
  report_.symbols().add(use_of(SymbolType::kind), is_kind ? name.text : name.text.substr(0, name.text.rfind('#')),
                        name.place);
}

void TestReader::note_unnamed_spawner(const std::string& name, Place place) {
  if (const std::string* kind = find_named(draft_.unnamed_spawners, name))
    report_.symbols().add(use_of(SymbolType::kind), *kind, place);
}

void TestReader::check_word(std::string_view key, const std::string& word, Place place, std::uint32_t kind) {
  const Scope scope = kind == none ? Scope{} : Scope{ScopeType::kind, draft_.def.kinds[kind].traits.name};
  const std::pair<std::string_view, Mention> mentions[] = {{"state", loose_use_of(SymbolType::state, scope)},
                                                           {"strike", loose_use_of(SymbolType::strike, scope)},
                                                           {"start", use_of(SymbolType::action)},
                                                           {"wave", use_of(SymbolType::spawner)},
                                                           {"signal", use_of(SymbolType::signal)}};
  Mention mention = use_of(SymbolType::event, {ScopeType::builtin_action, key});
  for (const auto& [own_key, own_mention] : mentions) {
    if (own_key == key) mention = own_mention;
  }
  report_.symbols().add(mention, word, place);
  if (mention.type == SymbolType::spawner) note_unnamed_spawner(word, place);
  check_vocabulary(key, word, place);
}

}  // namespace skulk::scene
