// Conversions between the types of the C and C++ APIs, under the names by which the generated functions call them.
#pragma once

#include "runtime/api/c/handles.hpp"

namespace skulk::c {

// Arguments that are always right.

inline Vec3 to_cpp(skulk_vec3 point) { return std::bit_cast<Vec3>(point); }
inline ActorId to_cpp(skulk_actor_id actor) { return std::bit_cast<ActorId>(actor); }
inline SquadId to_cpp(skulk_squad_id squad) { return std::bit_cast<SquadId>(squad); }
inline Ticket to_cpp(skulk_ticket ticket) { return std::bit_cast<Ticket>(ticket); }
inline World& to_cpp(skulk_world& handle) { return *handle.own; }
inline const World& to_cpp(const skulk_world& handle) { return handle.replay ? handle.replay->world() : *handle.own; }
inline Snapshot& to_cpp(skulk_snapshot& handle) { return handle.snapshot; }
inline const Snapshot& to_cpp(const skulk_snapshot& handle) { return handle.snapshot; }
inline Replay& to_cpp(skulk_replay& handle) { return handle.replay; }
inline const Replay& to_cpp(const skulk_replay& handle) { return handle.replay; }

// Arguments that must be checked.

Result<Value> from_c(const skulk_value* value);
/// The result points into `vars`.
Result<SpawnDef> from_c(const skulk_spawn_def* def, std::vector<NamedValue>& vars);
Result<NavMeshDef> from_c(const skulk_navmesh_def* def);
Result<ObstacleDef> from_c(const skulk_obstacle_def* def);
Result<LinkDef> from_c(const skulk_link_def* def);

// Results.

inline skulk_vec3 to_c(Vec3 point) { return std::bit_cast<skulk_vec3>(point); }
inline skulk_actor_id to_c(ActorId actor) { return std::bit_cast<skulk_actor_id>(actor); }
inline skulk_squad_id to_c(SquadId squad) { return std::bit_cast<skulk_squad_id>(squad); }
inline skulk_step_times to_c(StepTimes times) { return std::bit_cast<skulk_step_times>(times); }
inline skulk_ray_hit to_c(const RayHit& hit) { return {to_c(hit.position), hit.distance, hit.hit}; }
/// For the runtime's own texts, which end in a zero byte.
inline const char* to_c(std::string_view text) { return text.empty() ? "" : text.data(); }
inline skulk_bytes* to_c(std::vector<std::uint8_t> bytes) { return new skulk_bytes{std::move(bytes)}; }
inline skulk_replay* to_c(Replay replay) { return new skulk_replay(std::move(replay)); }
skulk_value to_c(const Value& value);
skulk_actor_info to_c(const ActorInfo& info);

/// For items that are laid out alike in both APIs.
template <class To, class From>
void lend(std::span<const From> items, const To** first, size_t* count) {
  *first = view_as<To>(items.data(), items.size()).data();
  *count = items.size();
}

// Results that point into memory, which the handle keeps.

void keep(const skulk_world& world, std::span<const Event> events, const skulk_event** first, size_t* count);
void keep(const skulk_world& world, std::string text, const char** lent);
void keep(skulk_world& world, LoadReport report, skulk_load_report* lent);
void keep(skulk_replay& replay, std::optional<Divergence> divergence, skulk_divergence* lent);

}  // namespace skulk::c
