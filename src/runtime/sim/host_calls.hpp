// What each host call does to a world. Only `apply`, in dispatch.hpp, calls these: it has checked that every number is
// finite, every point in bounds and every actor and squad still there. One that fails must change nothing.
#pragma once

#include <span>
#include <string_view>

#include "runtime/sim/simulation.hpp"

namespace skulk::host {

// Generated from bindings/api.yaml: host calls.
Result<ActorId> spawn(Simulation& sim, std::uint32_t source, Point position, float facing, float scale,
                      std::string_view vars);
Status despawn(Simulation& sim, Slot slot);
Status teleport(Simulation& sim, Slot slot, Point position);
Status set_position(Simulation& sim, Slot slot, Point position, float ticks);
Status set_view(Simulation& sim, Slot slot, float facing, float pitch);
Status steer(Simulation& sim, Slot slot, std::uint32_t by_hand, Point velocity);
Status set_var(Simulation& sim, Slot slot, std::uint32_t variable, float number, std::string_view text, Point point,
               std::span<const Point> points, ActorId other);
Status set_target(Simulation& sim, Slot slot, ActorId target);
Status signal(Simulation& sim, Slot slot, std::string_view name, ActorId sender, float amount);
Status noise(Simulation& sim, Point position, float range, ActorId source);
Status damage(Simulation& sim, Slot slot, float amount, ActorId source);
Status set_health(Simulation& sim, Slot slot, float health);
Status finish(Simulation& sim, Ticket ticket, bool success);
Status set_gate(Simulation& sim, std::uint32_t gate, bool open);
Result<DiscId> add_disc(Simulation& sim, Point centre, float radius);
Status remove_disc(Simulation& sim, DiscId disc);
Status set_focus(Simulation& sim, std::span<const Point> places);
Status set_global(Simulation& sim, std::uint32_t variable, float number, std::string_view text, Point point,
                  std::span<const Point> points, ActorId other);
Status strike(Simulation& sim, Slot slot, std::uint32_t strike, ActorId target, bool has_point, Point at);
Status impact(Simulation& sim, Ticket ticket, Point position, ActorId body);
Status push(Simulation& sim, Slot slot, Point way);
Result<SquadId> add_squad(Simulation& sim, std::uint32_t like);
Status remove_squad(Simulation& sim, SquadId squad);
Status set_squad(Simulation& sim, Slot slot, SquadId squad);
Status set_squad_var(Simulation& sim, SquadId squad, std::uint32_t variable, float number, std::string_view text,
                     Point point, std::span<const Point> points, ActorId other);
Result<ObstacleId> add_obstacle(Simulation& sim, std::span<const Point> outline, Point position, float facing,
                                float height, std::uint32_t stops_eyes, ActorId owner);
Status move_obstacle(Simulation& sim, ObstacleId obstacle, Point position, float facing);
Status remove_obstacle(Simulation& sim, ObstacleId obstacle);
Status set_tiles(Simulation& sim, Point corner, std::string_view rows);
Result<ChunkId> add_chunk(Simulation& sim, std::span<const Point> points, std::uint32_t floor_points,
                          bool edge_stops_eyes);
Status remove_chunk(Simulation& sim, ChunkId chunk);
Result<LinkId> add_link(Simulation& sim, std::span<const Point> ends, float cost, bool both_ways, std::uint32_t like,
                        std::string_view call);
Status remove_link(Simulation& sim, LinkId link);
Status set_link(Simulation& sim, LinkId link, bool on);
// End of generated code.

}  // namespace skulk::host
