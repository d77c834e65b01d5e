// The old state may come from a damaged save, and its pack is not at hand: every old index is checked where it is used.
#include <algorithm>
#include <set>
#include <utility>

#include "runtime/perception/memory.hpp"
#include "runtime/save/migrate_brains.hpp"
#include "runtime/save/migrate_combat.hpp"
#include "runtime/save/migrate_entries.hpp"
#include "runtime/save/migrate_groups.hpp"
#include "runtime/save/migrate_level.hpp"
#include "runtime/save/migrate_variables.hpp"
#include "runtime/save/save.hpp"
#include "runtime/sim/populate.hpp"
#include "runtime/sim/population.hpp"
#include "runtime/sim/requests.hpp"
#include "runtime/state/fields.hpp"
#include "runtime/state/stats.hpp"

namespace skulk {
namespace {

class Migration {
 public:
  Migration(Simulation& sim, const State& old, const SaveSymbols& symbols, Migrated what)
      : sim_(sim),
        state_(sim.state),
        data_(sim.data),
        old_(old),
        symbols_(symbols),
        what_(what),
        entries_(symbols, sim.data),
        is_surplus_(what == Migrated::running_world ? entries_.surplus_actors(old)
                                                    : std::vector<bool>(old.slot_count())) {}

  Result<LoadReport> run() {
    copy_durable_tables();
    match_pools_and_gates();
    for (Slot slot = 0; slot < state_.slot_count(); ++slot) match_identity(slot);
    fit_optional_tables(state_, data_.setup);
    migrate_waves(sim_, old_, symbols_, losses_);
    match_sweep_maps();
    migrate_relations(sim_, old_, symbols_, losses_);
    migrate_level(sim_, old_, symbols_, losses_);
    sim_.rebuild();
    migrate_globals(sim_, old_, symbols_, losses_);
    if (const Status made = migrate_squads(sim_, old_, symbols_, losses_); !made) return made.error();
    migrate_squad_variables(sim_, old_, symbols_, losses_);
    for (const Slot slot : state_.living) match_actor(slot);
    const Vector<Slot> carried = state_.living;
    migrate_variables(sim_, old_, symbols_, carried, losses_);
    migrate_stats(sim_, old_, symbols_, losses_);
    migrate_blows(sim_, old_, symbols_, entries_, losses_);
    migrate_brains(sim_, old_, symbols_, losses_);
    grant_tokens(sim_);
    count_watchers();
    if (const Status placed = populate(sim_, entries_.new_actors()); !placed)
      lose("a new actor was not placed: " + placed.error().message);
    migrate_spawns(sim_, old_, symbols_, losses_);
    // Once more, as a start value may name a new actor.
    if (state_.living.size() > carried.size()) {
      for (const Slot slot : carried) set_start_values(sim_, slot, spawn_template_of(state_.identities[slot]));
      migrate_variables(sim_, old_, symbols_, carried, losses_);
    }
    migrate_globals(sim_, old_, symbols_, losses_);
    migrate_squad_variables(sim_, old_, symbols_, losses_);
    return LoadReport{false, {losses_.begin(), losses_.end()}};
  }

 private:
  void lose(std::string what) { losses_.insert(std::move(what)); }

  TextId text(TextId old) const {
    const std::string* name = item_at(symbols_.texts, old);
    const TextId found = name != nullptr ? data_.setup.texts.find(*name) : none;
    return found != none ? found : word::empty;
  }

  std::uint32_t team(std::uint32_t old) const {
    const std::string* name = item_at(symbols_.teams, old);
    return name != nullptr ? index_by_name(data_.scene.teams, *name) : none;
  }

  TextId signal_name(TextId old) {
    const std::string* name = item_at(symbols_.texts, old);
    if (name != nullptr && text(old) == word::empty && !name->empty())
      lose("the signal " + quoted(*name) + " was on its way, and no brain asks for it now");
    return text(old);
  }

  void copy_durable_tables() {
    State blank = std::exchange(state_, old_);
    drop_transient_fields(state_);
    state_.world().stand_ins = blank.world().stand_ins;
    state_.world().path_budget = blank.world().path_budget;
    state_.world().losses = 1;
    // Tables that are indexed by something of the pack, or hold only running things, start as the new pack has them.
    for (auto table :
         {&State::memory, &State::living, &State::leaving, &State::free_slots, &State::gates_open,
          &State::gate_revisions, &State::path_queue, &State::long_queue, &State::longest_queue, &State::search_gates,
          &State::texts, &State::globals, &State::squad_memory, &State::named_squads}) {
      state_.*table = std::move(blank.*table);
    }
    state_.pools = std::move(blank.pools);
    state_.named = std::move(blank.named);
    state_.waves = std::move(blank.waves);
    state_.long_searches = std::move(blank.long_searches);
    state_.search_discs.clear();
    state_.doorways.clear();
    state_.ray_queries.clear();
    state_.sweepers.clear();
    const auto clear = [this](auto... tables) { ((state_.*tables).clear(), ...); };
    clear(&State::senses, &State::cones, &State::threats, &State::dash_hits, &State::bookings);
    // These are filled again, row by row.
    clear(&State::max_healths, &State::projectiles, &State::impacts, &State::pushes, &State::spawns,
          &State::spawn_values, &State::overtaken_waves, &State::squads, &State::squad_members);
    clear(&State::obstacles, &State::tile_blocks, &State::chunks, &State::chunk_points, &State::links,
          &State::live_meshes, &State::polygon_ranges, &State::level_changes);
    for (Noise& noise : state_.noises) noise.team = team(noise.team);
    for (Broadcast& broadcast : state_.broadcasts) {
      broadcast.name = signal_name(broadcast.name);
      broadcast.team = team(broadcast.team);
      if (broadcast.team == none) lose("a signal was on its way to a team that is gone");
    }
    state_.arguments.clear();
    for (Slot slot = 0; slot < state_.slot_count(); ++slot) {
      for (Signal& signal : state_.signals_of(slot)) signal.name = signal_name(signal.name);
    }
    std::erase_if(state_.pending_events, [](const PendingEvent& pending) { return pending.type == EventType::call; });
    for (PendingEvent& pending : state_.pending_events) {
      pending.name = text(pending.name);
      pending.detail = text(pending.detail);
    }
  }

  void match_pools_and_gates() {
    for (std::size_t i = 0; i < std::min(symbols_.kinds.size(), old_.pools.size()); ++i) {
      const std::uint32_t kind = index_by_name(data_.setup.kinds, symbols_.kinds[i].name);
      if (kind != none) state_.pools[kind].serial = old_.pools[i].serial;
    }
    for (std::size_t i = 0; i < std::min(symbols_.gates.size(), old_.gates_open.size()); ++i) {
      const std::uint32_t gate = index_by_name(data_.scene.features.gates, symbols_.gates[i]);
      if (gate == none) lose("the gate " + quoted(symbols_.gates[i]) + " is gone");
      if (gate != none) state_.gates_open[gate] = old_.gates_open[i] != 0 ? 1 : 0;
    }
  }

  void match_sweep_maps() {
    const Vector<SweepCell> cells = std::exchange(state_.sweep_cells, {});
    const Vector<SweepMap> maps = std::exchange(state_.sweep_maps, {});
    for (std::size_t i = 0; i < maps.size(); ++i) {
      SweepMap map = maps[i];
      map.team = team(map.team);
      if (map.team == none) continue;
      state_.sweep_maps.push_back(map);
      const std::span<const SweepCell> block = std::span(cells).subspan(i * SweepMap::max_cells, SweepMap::max_cells);
      state_.sweep_cells.insert(state_.sweep_cells.end(), block.begin(), block.end());
    }
  }

  void match_identity(Slot slot) {
    Identity& identity = state_.identities[slot];
    const SaveSymbols::KindEntry* old_kind = item_at(symbols_.kinds, identity.kind);
    const std::uint32_t kind = old_kind != nullptr ? index_by_name(data_.setup.kinds, old_kind->name) : none;
    if (kind == none && state_.exists(state_.id(slot))) {
      lose("the kind " + quoted(old_kind != nullptr ? old_kind->name : "") + " is gone, and so are its actors");
      remove(slot);
    }
    if (kind == none) identity.serial = 0;
    identity.kind = kind != none ? kind : 0;
    match_entry(slot, kind);

    const std::string* spawner = item_at(symbols_.spawners, identity.spawner);
    identity.spawner = spawner != nullptr ? index_by_name(data_.scene.spawners, *spawner) : none;
    if (identity.spawner != none && data_.spawners[identity.spawner].template_for(kind) == nullptr)
      identity.spawner = none;
    if (identity.spawner == none) identity.in_wave = 0;

    BrainState& brain_state = state_.brain_states[slot];
    brain_state.brain = spawn_template_of(identity).brain;
    brain_state.memory = static_cast<std::uint32_t>(state_.memory.size());
    state_.memory.resize(state_.memory.size() + data_.brains[brain_state.brain].words);
    shape_body(sim_, slot);
    enlist(slot);
  }

  void remove(Slot slot) {
    state_.pending_events.push_back({.type = EventType::despawned,
                                     .actor = state_.id(slot),
                                     .detail = word::reload,
                                     .at = state_.body(slot).position});
    state_.identities[slot].life = Life::gone;
  }

  void match_entry(Slot slot, std::uint32_t kind) {
    Identity& identity = state_.identities[slot];
    const std::uint32_t old = identity.named;
    identity.named = entries_.heir_of(old);
    if (identity.named != none && data_.actors[identity.named].kind != kind) identity.named = none;
    if (!state_.exists(state_.id(slot))) return;
    const bool had_name = identity.serial == 0;
    const bool has_name = identity.named != none && !data_.scene.actors[identity.named].name.empty();
    if (has_name) identity.serial = 0;
    if (had_name && !has_name && !is_surplus_[slot]) identity.serial = ++state_.pools[kind].serial;
    if (had_name && identity.named == none) {
      const SaveSymbols::ActorEntry* entry = item_at(symbols_.actors, old);
      lose("the actor " + quoted(entry != nullptr ? entry->name : "") + " is no longer in the scene, and " +
           (is_surplus_[slot] ? "is removed" : "goes on as " + name_of(sim_, state_.id(slot))));
    }
    if (is_surplus_[slot]) return remove(slot);
    if (what_ == Migrated::running_world) entries_.follow_placement(state_, slot, old);
  }

  const SpawnTemplate& spawn_template_of(const Identity& identity) const {
    if (identity.named != none) return data_.actors[identity.named];
    return identity.spawner != none ? *data_.spawners[identity.spawner].template_for(identity.kind)
                                    : data_.kinds[identity.kind];
  }

  void enlist(Slot slot) {
    Identity& identity = state_.identities[slot];
    if (identity.life != Life::alive) state_.perceptions[slot].contacts.count = 0;
    if (identity.life == Life::free) {
      identity.list_entry = std::exchange(state_.free_slots[state_.brain_states[slot].brain], slot);
    } else if (identity.life == Life::gone) {
      state_.leaving.push_back(slot);
    } else {
      identity.list_entry = static_cast<std::uint32_t>(state_.living.size());
      state_.living.push_back(slot);
      ++state_.pools[identity.kind].in_use;

      if (identity.serial == 0) state_.named[identity.named] = state_.id(slot);
    }
  }

  void match_actor(Slot slot) {
    const Identity& identity = state_.identities[slot];
    const Kind& kind = data_.setup.kinds[identity.kind];
    state_.clocks[slot] = identity.life == Life::alive ? Clock{.update_at = 0} : Clock{};
    const std::size_t pending_events = state_.pending_events.size();
    const Point was_at = state_.body(slot).position;
    put_body(sim_, slot, lifted(was_at.ground(), data_.setup.flat ? 0 : was_at.h));
    if (state_.pending_events.size() > pending_events)
      lose("actors of the kind " + quoted(kind.name) + " stood where there is no floor now, and were moved");
    if (const Body& body = state_.body(slot); body.polygon == none && !body.is(Body::ghost | Body::by_host)) {
      lose("actors of the kind " + quoted(kind.name) + " fit nowhere on the level, and cannot move");
    }
    set_start_values(sim_, slot, spawn_template_of(identity));
    state_.perceptions[slot].cone = state_.perceptions[slot].pitch != 0 ? 1 : 0;
  }

  /// Teams may have changed sides.
  void count_watchers() {
    for (Perception& perception : state_.perceptions) perception.watchers = 0;
    for (const Slot slot : state_.living) {
      for (const Contact& contact : state_.contacts_of(slot)) {
        const bool watches = contact.visibility > 0 && state_.is_alive(contact.other);
        if (watches && perception::is_hostile(state_, data_.setup, slot, contact.other.index))
          ++state_.perceptions[contact.other.index].watchers;
      }
    }
  }

  Simulation& sim_;
  State& state_;
  const PackData& data_;
  const State& old_;
  const SaveSymbols& symbols_;
  const Migrated what_;
  const EntryMatch entries_;
  const std::vector<bool> is_surplus_;
  std::set<std::string> losses_;
};

}  // namespace

Result<LoadReport> migrate(Simulation& fresh, const State& old, const SaveSymbols& symbols, Migrated what) {
  if (const Status checked = check_durable_state(old); !checked) return checked.error();
  if (fresh.data.kinds.empty() && old.slot_count() > 0)
    return Error{ErrorCode::invalid_argument, "the scene has no kinds for the world's actors to go on as"};
  return Migration(fresh, old, symbols, what).run();
}

}  // namespace skulk
