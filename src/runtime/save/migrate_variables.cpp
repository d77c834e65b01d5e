#include "runtime/save/migrate_variables.hpp"

#include <algorithm>
#include <bit>
#include <map>

#include "runtime/save/migrate_brains.hpp"
#include "runtime/sim/population.hpp"
#include "runtime/sim/squads.hpp"
#include "runtime/state/relations.hpp"

namespace skulk {
namespace {

/// Copies a variable of the same type to `words`, or says why it starts anew. `old_word(i)` gives its old words.
template <class OldWord>
Status copy_variable(Simulation& sim, const State& old, const SaveSymbols& symbols, const brain::Variable& variable,
                     std::uint32_t* words, const OldWord& old_word) {
  const std::uint32_t first = old_word(0);
  if (variable.type == ValueType::text) {
    const std::string* known = item_at(symbols.texts, first);
    const Result<TextId> text = sim.game_texts.id_of(known != nullptr ? *known : text_in(old.texts, first));
    if (!text) return Error{text.error().code, "starts anew: " + text.error().message};
    words[0] = *text;
    return {};
  }
  if (variable.type == ValueType::points && first > variable.capacity)
    return Error{ErrorCode::limit, "held more points than it has room for, and starts anew"};
  for (std::uint32_t i = 0; i < brain::Variable::words_for(variable.type, first); ++i) words[i] = old_word(i);
  return {};
}

const brain::Expr* start_in(const SaveSymbols::Starts& starts, const std::string& name) {
  const brain::Binding* binding = item_at(starts, index_by_name(starts, name));
  return binding != nullptr ? &binding->value : nullptr;
}

/// Whether the old words of a variable hold `start`, which may be null.
template <class OldWord>
bool is_at_start(const State& old, const SaveSymbols& symbols, const brain::Expr* start, const OldWord& old_word) {
  if (start == nullptr) return false;
  const auto number = [&](std::uint64_t i) { return std::bit_cast<float>(old_word(i)); };
  const auto point = [&](std::uint64_t i) { return Point{number(i), number(i + 1), number(i + 2)}; };
  if (start->form == brain::Expr::Form::actor) {
    const ActorId actor{old_word(0), old_word(1)};
    const SaveSymbols::ActorEntry* entry =
        old.exists(actor) ? item_at(symbols.actors, old.identities[actor.index].named) : nullptr;
    return entry != nullptr && entry->name == start->text;
  }
  if (start->form != brain::Expr::Form::literal) return false;
  switch (start->type) {
    case ValueType::number:
    case ValueType::boolean: return number(0) == start->number;
    case ValueType::text: return old_word(0) < symbols.texts.size() && symbols.texts[old_word(0)] == start->text;
    case ValueType::actor: return !ActorId{old_word(0), old_word(1)};
    case ValueType::point:
      return start->points.empty() ? old_word(3) == 0 : old_word(3) != 0 && point(0) == start->points[0];
    case ValueType::points: {
      bool is_same = old_word(0) == start->points.size();
      for (std::size_t i = 0; is_same && i < start->points.size(); ++i) is_same = point(1 + 3 * i) == start->points[i];
      return is_same;
    }
  }
  return false;
}

/// Null unless one of the same name and type is among them.
const brain::Variable* heir_of(const brain::Variable& old, const std::vector<brain::Variable>& variables) {
  const brain::Variable* variable = item_at(variables, index_by_name(variables, old.name));
  return variable != nullptr && variable->type == old.type ? variable : nullptr;
}

std::string fate_of_unmatched(bool is_there) { return is_there ? "has another type, and starts anew" : "is gone"; }

std::uint32_t word_at(const Vector<std::uint32_t>& words, std::uint64_t offset) {
  const std::uint32_t* word = item_at(words, offset);
  return word != nullptr ? *word : 0;
}

/// An owner is an actor's slot, or `none` for the world.
class VariableMigration {
 public:
  VariableMigration(Simulation& sim, const State& old, const SaveSymbols& symbols, std::set<std::string>& losses)
      : sim_(sim), state_(sim.state), data_(sim.data), old_(old), symbols_(symbols), losses_(losses) {}

  void match_variable(Slot owner, const brain::Variable& old) {
    const brain::Variable* variable = heir_of(old, variables_of(owner));
    if (variable == nullptr) return lose_unmatched(owner, old.name);
    std::uint32_t* const words =
        (owner == none ? state_.globals.data() : ActorRows(state_, owner).memory()) + variable->offset;
    const auto was = [&](std::uint64_t i) { return old_word(owner, old.offset + i); };
    if (is_at_start(old_, symbols_, old_start(owner, old.name), was)) return;
    if (const Status copied = copy_variable(sim_, old_, symbols_, *variable, words, was); !copied)
      lose(owner, old.name, copied.error().message);
  }

  void match_relations(Slot owner) {
    for (Relation row : relations_of(old_, owner)) {
      if (!state_.exists(row.other)) continue;
      row.key = new_key(owner, row.key);
      if (row.key != none && data_.setup.has_relations) add_relation(owner, row);
    }
  }

  /// A kind that has gained `notice` need not notice anew those whom it sees.
  void keep_seen_in_sight(Slot slot) {
    if (!has_awareness(slot) || !data_.setup.has_relations) return;
    for (const Contact& contact : state_.contacts_of(slot)) {
      const auto is_about_it = [&contact](const Relation& row) {
        return row.key == Relation::awareness && row.other == contact.other;
      };
      if (contact.visibility > 0 && state_.is_alive(contact.other) &&
          std::ranges::none_of(relations_of(state_, slot), is_about_it))
        add_relation(slot, {Relation::awareness, contact.other, 1, state_.now()});
    }
  }

 private:
  std::uint32_t kind_of(Slot slot) const { return state_.identities[slot].kind; }
  bool has_awareness(Slot owner) const { return owner != none && data_.setup.kinds[kind_of(owner)].sight.notice > 0; }

  const std::vector<brain::Variable>& variables_of(Slot owner) const {
    return owner == none ? data_.globals : data_.variables[kind_of(owner)];
  }

  bool is_per_actor(Slot owner, const std::string& name) const {
    const std::vector<std::string>& names =
        owner == none ? data_.scene.per_actor_globals : data_.scene.kinds[kind_of(owner)].per_actor;
    return std::ranges::find(names, name) != names.end();
  }

  /// Null if it came from an entry or a spawner that is gone, as nothing has then taken its place.
  const brain::Expr* old_start(Slot owner, const std::string& name) const {
    if (owner == none) return start_in(symbols_.global_starts, name);
    const Identity& was = old_.identities[owner];
    const Identity& is = state_.identities[owner];
    const SaveSymbols::ActorEntry* entry = item_at(symbols_.actors, was.named);
    if (const brain::Expr* start = entry != nullptr ? start_in(entry->starts, name) : nullptr)
      return is.named != none ? start : nullptr;
    const SaveSymbols::SpawnerStarts* spawner = item_at(symbols_.spawner_starts, was.spawner);
    if (const brain::Expr* start = spawner != nullptr ? start_in(spawner->starts, name) : nullptr)
      return is.spawner != none ? start : nullptr;
    return start_in(symbols_.kinds[was.kind].starts, name);
  }

  std::uint32_t old_word(Slot owner, std::uint64_t offset) const {
    return owner == none ? word_at(old_.globals, offset)
                         : word_at(old_.memory, old_.brain_states[owner].memory + offset);
  }

  void lose(Slot owner, const std::string& name, const std::string& how) {
    const std::string what = owner == none
                                 ? "the global " + quoted(name)
                                 : "the variable " + quoted(name) + " of " + quoted(data_.kind_names[kind_of(owner)]);
    losses_.insert(what + " " + how);
  }

  void lose_unmatched(Slot owner, const std::string& name) {
    const bool is_there = index_by_name(variables_of(owner), name) != none || is_per_actor(owner, name);
    lose(owner, name, fate_of_unmatched(is_there));
  }

  /// `none` if its owner keeps no such rows now.
  std::uint32_t new_key(Slot owner, std::uint32_t old) {
    if (old == Relation::awareness) return has_awareness(owner) ? old : none;
    if (old == Relation::noticed)
      return owner != none && !data_.setup.kinds[kind_of(owner)].noticed_sets.empty() ? old : none;
    const std::string* name = item_at(symbols_.texts, old);
    if (name == nullptr) return none;
    const TextId key = is_per_actor(owner, *name) ? data_.setup.texts.find(*name) : none;
    if (key == none) lose_unmatched(owner, *name);
    return key;
  }

  void add_relation(Slot owner, const Relation& row) {
    // A request about nobody only makes room.
    grant_relation(state_,
                   {.type = owner == none ? Request::Type::world_relation : Request::Type::relation, .slot = owner});
    Extent& extent = state_.relation_extent(owner);
    state_.relations[extent.begin + extent.count++] = row;
  }

  Simulation& sim_;
  State& state_;
  const PackData& data_;
  const State& old_;
  const SaveSymbols& symbols_;
  std::set<std::string>& losses_;
};

}  // namespace

void migrate_variables(Simulation& sim, const State& old, const SaveSymbols& symbols, std::span<const Slot> slots,
                       std::set<std::string>& losses) {
  VariableMigration migration(sim, old, symbols, losses);
  for (const Slot slot : slots) {
    for (const brain::Variable& variable : symbols.kinds[old.identities[slot].kind].variables)
      migration.match_variable(slot, variable);
  }
}

void migrate_globals(Simulation& sim, const State& old, const SaveSymbols& symbols, std::set<std::string>& losses) {
  set_global_start_values(sim);
  VariableMigration migration(sim, old, symbols, losses);
  for (const brain::Variable& variable : symbols.globals) migration.match_variable(none, variable);
}

void migrate_squad_variables(Simulation& sim, const State& old, const SaveSymbols& symbols,
                             std::set<std::string>& losses) {
  const PackData& data = sim.data;
  const std::uint64_t old_words = brain::blackboard_words(symbols.squad_variables);
  for (std::uint32_t row = 0; row < sim.state.squads.size(); ++row) {
    const Squad& squad = sim.state.squads[row];
    set_squad_start_values(sim, row, squad.named);
    if (row >= old.squads.size() || old.squads[row].is_in_use == 0) continue;
    const SaveSymbols::SquadEntry* entry =
        squad.named != none ? item_at(symbols.squads, old.squads[row].named) : nullptr;
    for (const brain::Variable& was : symbols.squad_variables) {
      const auto lose = [&](const std::string& how) {
        losses.insert("the squad variable " + quoted(was.name) + " " + how);
      };
      const brain::Variable* variable = heir_of(was, data.squad_variables);
      if (variable == nullptr) {
        lose(fate_of_unmatched(index_by_name(data.squad_variables, was.name) != none));
        continue;
      }
      // It had this one only because another squad declared it.
      const bool is_newly_declared = entry != nullptr && std::ranges::count(entry->variables, was.name) == 0 &&
                                     index_by_name(data.scene.squads[squad.named].vars, was.name) != none;
      if (is_newly_declared) continue;
      std::uint32_t* const words =
          sim.state.squad_memory.data() + std::size_t{row} * sim.setup.squad_words + variable->offset;
      const auto old_word = [&](std::uint64_t i) {
        return word_at(old.squad_memory, row * old_words + was.offset + i);
      };
      if (entry != nullptr && is_at_start(old, symbols, start_in(entry->starts, was.name), old_word)) continue;
      if (const Status copied = copy_variable(sim, old, symbols, *variable, words, old_word); !copied)
        lose(copied.error().message);
    }
  }
}

std::uint32_t migrate_spawn_values(Simulation& sim, const State& old, const SaveSymbols& symbols,
                                   const SaveSymbols::KindEntry& kind, std::span<const SpawnValue> values,
                                   std::set<std::string>& losses) {
  const std::vector<brain::Variable>& variables = sim.data.variables[index_by_name(sim.setup.kinds, kind.name)];
  std::map<std::uint64_t, std::uint32_t> given;
  for (const SpawnValue& value : values) given[value.offset] = value.word;
  std::uint32_t added = 0;
  for (const brain::Variable& was : kind.variables) {
    if (!given.contains(was.offset)) continue;
    const auto lose = [&](const std::string& how) {
      losses.insert("the variable " + quoted(was.name) + " of " + quoted(kind.name) + " " + how);
    };
    const brain::Variable* variable = heir_of(was, variables);
    if (variable == nullptr) {
      lose(fate_of_unmatched(index_by_name(variables, was.name) != none));
      continue;
    }
    std::vector<std::uint32_t> words(variable->words());
    const auto old_word = [&](std::uint64_t i) {
      return given.contains(was.offset + i) ? given.at(was.offset + i) : 0;
    };
    if (const Status copied = copy_variable(sim, old, symbols, *variable, words.data(), old_word); !copied) {
      lose(copied.error().message);
      continue;
    }
    for (std::uint32_t i = 0; i < brain::Variable::words_for(was.type, words[0]); ++i, ++added)
      sim.state.spawn_values.push_back({variable->offset + i, words[i], was.type == ValueType::text ? 1U : 0U});
  }
  return added;
}

void migrate_relations(Simulation& sim, const State& old, const SaveSymbols& symbols, std::set<std::string>& losses) {
  State& state = sim.state;
  state.relation_extents.clear();
  state.relations.clear();
  if (sim.setup.has_relations) {
    for (Slot slot = 0; slot < state.slot_count(); ++slot) reset_relations(state, slot);
  }
  VariableMigration migration(sim, old, symbols, losses);
  migration.match_relations(none);
  for (const Slot slot : state.living) {
    migration.match_relations(slot);
    migration.keep_seen_in_sight(slot);
  }
}

}  // namespace skulk
