// A host call as data: the one form in which it is checked, applied and recorded.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "runtime/base/archive.hpp"
#include "skulk/types.hpp"

namespace skulk {

/// Make one with a function of `commands`, which knows the field for each argument.
struct Command {
  /// The numbers are in recordings, are under 128, and never change.
  enum class Type : std::uint8_t {
    // Generated from bindings/api.yaml: types.
    spawn = 1,
    despawn = 2,
    teleport = 3,
    set_position = 4,
    set_view = 5,
    steer = 6,
    set_var = 7,
    set_target = 8,
    signal = 9,
    noise = 10,
    damage = 11,
    set_health = 12,
    finish = 13,
    set_gate = 14,
    add_disc = 15,
    remove_disc = 16,
    set_focus = 17,
    set_global = 18,
    strike = 19,
    impact = 20,
    push = 21,
    add_squad = 22,
    remove_squad = 23,
    set_squad = 24,
    set_squad_var = 25,
    add_obstacle = 26,
    move_obstacle = 27,
    remove_obstacle = 28,
    set_tiles = 29,
    add_chunk = 30,
    remove_chunk = 31,
    add_link = 32,
    remove_link = 33,
    set_link = 34,
    // End of generated code.
  };

  Type type = Type::spawn;
  ActorId actor;
  ActorId other;
  std::uint32_t index = 0;
  float first = 0;
  float second = 0;
  Point point;
  std::string_view text;
  std::span<const Point> points;
  SquadId squad;
};

namespace commands {

// Generated from bindings/api.yaml: commands.

inline Command spawn(std::uint32_t source, Point position, float facing, float scale, std::string_view vars) {
  return {
      .type = Command::Type::spawn, .index = source, .first = facing, .second = scale, .point = position, .text = vars};
}

inline Command despawn(ActorId actor) { return {.type = Command::Type::despawn, .actor = actor}; }

inline Command teleport(ActorId actor, Point position) {
  return {.type = Command::Type::teleport, .actor = actor, .point = position};
}

inline Command set_position(ActorId actor, Point position, float ticks) {
  return {.type = Command::Type::set_position, .actor = actor, .first = ticks, .point = position};
}

inline Command set_view(ActorId actor, float facing, float pitch) {
  return {.type = Command::Type::set_view, .actor = actor, .first = facing, .second = pitch};
}

inline Command steer(ActorId actor, std::uint32_t by_hand, Point velocity) {
  return {.type = Command::Type::steer, .actor = actor, .index = by_hand, .point = velocity};
}

inline Command set_var(ActorId actor, std::uint32_t variable, float number, std::string_view text, Point point,
                       std::span<const Point> points, ActorId other) {
  return {.type = Command::Type::set_var,
          .actor = actor,
          .other = other,
          .index = variable,
          .first = number,
          .point = point,
          .text = text,
          .points = points};
}

inline Command set_target(ActorId actor, ActorId target) {
  return {.type = Command::Type::set_target, .actor = actor, .other = target};
}

inline Command signal(ActorId actor, std::string_view name, ActorId sender, float amount) {
  return {.type = Command::Type::signal, .actor = actor, .other = sender, .first = amount, .text = name};
}

inline Command noise(Point position, float range, ActorId source) {
  return {.type = Command::Type::noise, .other = source, .first = range, .point = position};
}

inline Command damage(ActorId actor, float amount, ActorId source) {
  return {.type = Command::Type::damage, .actor = actor, .other = source, .first = amount};
}

inline Command set_health(ActorId actor, float health) {
  return {.type = Command::Type::set_health, .actor = actor, .first = health};
}

inline Command finish(Ticket ticket, bool success) {
  return {.type = Command::Type::finish, .actor = ticket.actor, .index = ticket.serial, .first = success ? 1.0F : 0.0F};
}

inline Command set_gate(std::uint32_t gate, bool open) {
  return {.type = Command::Type::set_gate, .index = gate, .first = open ? 1.0F : 0.0F};
}

inline Command add_disc(Point centre, float radius) {
  return {.type = Command::Type::add_disc, .first = radius, .point = centre};
}

inline Command remove_disc(DiscId disc) {
  return {.type = Command::Type::remove_disc, .index = static_cast<std::uint32_t>(disc)};
}

inline Command set_focus(std::span<const Point> places) { return {.type = Command::Type::set_focus, .points = places}; }

inline Command set_global(std::uint32_t variable, float number, std::string_view text, Point point,
                          std::span<const Point> points, ActorId other) {
  return {.type = Command::Type::set_global,
          .other = other,
          .index = variable,
          .first = number,
          .point = point,
          .text = text,
          .points = points};
}

inline Command strike(ActorId actor, std::uint32_t strike, ActorId target, bool has_point, Point at) {
  return {.type = Command::Type::strike,
          .actor = actor,
          .other = target,
          .index = strike,
          .first = has_point ? 1.0F : 0.0F,
          .point = at};
}

inline Command impact(Ticket ticket, Point position, ActorId body) {
  return {
      .type = Command::Type::impact, .actor = ticket.actor, .other = body, .index = ticket.serial, .point = position};
}

inline Command push(ActorId actor, Point way) { return {.type = Command::Type::push, .actor = actor, .point = way}; }

inline Command add_squad(std::uint32_t like) { return {.type = Command::Type::add_squad, .index = like}; }

inline Command remove_squad(SquadId squad) { return {.type = Command::Type::remove_squad, .squad = squad}; }

inline Command set_squad(ActorId actor, SquadId squad) {
  return {.type = Command::Type::set_squad, .actor = actor, .squad = squad};
}

inline Command set_squad_var(SquadId squad, std::uint32_t variable, float number, std::string_view text, Point point,
                             std::span<const Point> points, ActorId other) {
  return {.type = Command::Type::set_squad_var,
          .other = other,
          .index = variable,
          .first = number,
          .point = point,
          .text = text,
          .points = points,
          .squad = squad};
}

inline Command add_obstacle(std::span<const Point> outline, Point position, float facing, float height,
                            std::uint32_t stops_eyes, ActorId owner) {
  return {.type = Command::Type::add_obstacle,
          .other = owner,
          .index = stops_eyes,
          .first = facing,
          .second = height,
          .point = position,
          .points = outline};
}

inline Command move_obstacle(ObstacleId obstacle, Point position, float facing) {
  return {.type = Command::Type::move_obstacle,
          .index = static_cast<std::uint32_t>(obstacle),
          .first = facing,
          .point = position};
}

inline Command remove_obstacle(ObstacleId obstacle) {
  return {.type = Command::Type::remove_obstacle, .index = static_cast<std::uint32_t>(obstacle)};
}

inline Command set_tiles(Point corner, std::string_view rows) {
  return {.type = Command::Type::set_tiles, .point = corner, .text = rows};
}

inline Command add_chunk(std::span<const Point> points, std::uint32_t floor_points, bool edge_stops_eyes) {
  return {.type = Command::Type::add_chunk,
          .index = floor_points,
          .first = edge_stops_eyes ? 1.0F : 0.0F,
          .points = points};
}

inline Command remove_chunk(ChunkId chunk) {
  return {.type = Command::Type::remove_chunk, .index = static_cast<std::uint32_t>(chunk)};
}

inline Command add_link(std::span<const Point> ends, float cost, bool both_ways, std::uint32_t like,
                        std::string_view call) {
  return {.type = Command::Type::add_link,
          .index = like,
          .first = cost,
          .second = both_ways ? 1.0F : 0.0F,
          .text = call,
          .points = ends};
}

inline Command remove_link(LinkId link) {
  return {.type = Command::Type::remove_link, .index = static_cast<std::uint32_t>(link)};
}

inline Command set_link(LinkId link, bool on) {
  return {.type = Command::Type::set_link, .index = static_cast<std::uint32_t>(link), .first = on ? 1.0F : 0.0F};
}

// End of generated code.

}  // namespace commands

/// Writes a command as a recording holds it.
void append_command(Bytes& bytes, const Command& command);

/// Takes a command off the front of `bytes`. It points into them, and into `points`. None if they are cut off.
std::optional<Command> take_command(ByteView& bytes, std::vector<Point>& points);

}  // namespace skulk
