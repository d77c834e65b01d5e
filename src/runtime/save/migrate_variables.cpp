#include "runtime/save/migrate_variables.hpp"

#include <algorithm>

#include "runtime/save/migrate_brains.hpp"
#include "runtime/sim/population.hpp"
#include "runtime/state/relations.hpp"

namespace skulk {
namespace {

/// An owner is an actor's slot, or `none` for the world.
class VariableMigration {
 public:
  VariableMigration(Simulation& sim, const State& old, const SaveSymbols& symbols, std::set<std::string>& losses)
      : sim_(sim), state_(sim.state), data_(sim.data), old_(old), symbols_(symbols), losses_(losses) {}

  void match_variable(Slot owner, const brain::Variable& old) {
    const brain::Variable* variable = item_at(variables_of(owner), index_by_name(variables_of(owner), old.name));
    if (variable == nullptr || variable->type != old.type) return lose_unmatched(owner, old.name);
    std::uint32_t* const words =
        (owner == none ? state_.globals.data() : ActorRows(state_, owner).memory()) + variable->offset;
    const std::uint32_t first = old_word(owner, old.offset);
    if (old.type == ValueType::text) {
      const std::string* known = item_at(symbols_.texts, first);
      const Result<TextId> text = sim_.game_texts.id_of(known != nullptr ? *known : text_in(old_.texts, first));
      if (!text) return lose(owner, old.name, "starts anew: " + text.error().message);
      words[0] = *text;
      return;
    }
    if (old.type == ValueType::points && first > variable->capacity)
      return lose(owner, old.name, "held more points than it has room for, and starts anew");
    const std::uint32_t count = old.type == ValueType::points ? 1 + 3 * first : variable->words();
    for (std::uint32_t i = 0; i < count; ++i) words[i] = old_word(owner, std::uint64_t{old.offset} + i);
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

  std::uint32_t old_word(Slot owner, std::uint64_t offset) const {
    const std::uint32_t* word =
        owner == none ? item_at(old_.globals, offset) : item_at(old_.memory, old_.brain_states[owner].memory + offset);
    return word != nullptr ? *word : 0;
  }

  void lose(Slot owner, const std::string& name, const std::string& how) {
    const std::string what = owner == none
                                 ? "the global " + quoted(name)
                                 : "the variable " + quoted(name) + " of " + quoted(data_.kind_names[kind_of(owner)]);
    losses_.insert(what + " " + how);
  }

  void lose_unmatched(Slot owner, const std::string& name) {
    const bool is_there = index_by_name(variables_of(owner), name) != none || is_per_actor(owner, name);
    lose(owner, name, is_there ? "has another type, and starts anew" : "is gone");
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

void migrate_variables(Simulation& sim, const State& old, const SaveSymbols& symbols, std::set<std::string>& losses) {
  VariableMigration migration(sim, old, symbols, losses);
  for (const Slot slot : sim.state.living) {
    for (const brain::Variable& variable : symbols.kinds[old.identities[slot].kind].variables)
      migration.match_variable(slot, variable);
  }
}

void migrate_globals(Simulation& sim, const State& old, const SaveSymbols& symbols, std::set<std::string>& losses) {
  set_global_start_values(sim);
  VariableMigration migration(sim, old, symbols, losses);
  for (const brain::Variable& variable : symbols.globals) migration.match_variable(none, variable);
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
