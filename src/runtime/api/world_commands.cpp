// The host calls whose arguments go into a command as they are. The others are in world_calls.cpp and
// world_variables.cpp.
#include "runtime/api/guarded.hpp"
#include "runtime/api/world_data.hpp"

namespace skulk {

// Generated from bindings/api.yaml: methods.

Status World::despawn(ActorId actor) { return data_->order(commands::despawn(actor)); }

Status World::teleport(ActorId actor, Vec3 position) {
  return data_->order(commands::teleport(actor, data_->inner(position)));
}

Status World::set_view(ActorId actor, float facing, float pitch) {
  return data_->order(commands::set_view(actor, facing, pitch));
}

Status World::set_target(ActorId actor, ActorId target) { return data_->order(commands::set_target(actor, target)); }

Status World::signal(ActorId actor, std::string_view name, ActorId sender, float amount) {
  return data_->order(commands::signal(actor, name, sender, amount));
}

Status World::noise(Vec3 position, float range, ActorId source) {
  return data_->order(commands::noise(data_->inner(position), range, source));
}

Status World::set_health(ActorId actor, float health) { return data_->order(commands::set_health(actor, health)); }

Result<DiscId> World::add_disc(Vec3 centre, float radius) {
  return data_->make<DiscId>(commands::add_disc(data_->inner(centre), radius));
}

Status World::remove_disc(DiscId disc) { return data_->order(commands::remove_disc(disc)); }

Status World::set_focus(std::span<const Vec3> places) {
  return guarded([&] { return data_->order(commands::set_focus(data_->inner(places))); });
}

Status World::push(ActorId actor, Vec3 way) { return data_->order(commands::push(actor, data_->inner(way))); }

Status World::remove_squad(SquadId squad) { return data_->order(commands::remove_squad(squad)); }

Status World::set_squad(ActorId actor, SquadId squad) { return data_->order(commands::set_squad(actor, squad)); }

Status World::move_obstacle(ObstacleId obstacle, Vec3 position, float facing) {
  return data_->order(commands::move_obstacle(obstacle, data_->inner(position), facing));
}

Status World::remove_obstacle(ObstacleId obstacle) { return data_->order(commands::remove_obstacle(obstacle)); }

Status World::set_tiles(Vec3 corner, std::string_view rows) {
  return data_->order(commands::set_tiles(data_->inner(corner), rows));
}

Status World::remove_chunk(ChunkId chunk) { return data_->order(commands::remove_chunk(chunk)); }

Status World::remove_link(LinkId link) { return data_->order(commands::remove_link(link)); }

Status World::set_link(LinkId link, bool on) { return data_->order(commands::set_link(link, on)); }

// End of generated code.

}  // namespace skulk
