// The parts of a frame that are drawn on the map: all actors, their view cones, and debug lines.
#pragma once

#include "skulk/world.hpp"
#include "tools/server/messages/message.hpp"

namespace skulk::server {

struct ActorBody {
  ActorId id;
  std::uint32_t kind = 0;
  Rounded<2> x, y, h;
  Rounded<0> facing;  ///< In degrees.
  Rounded<2> radius;
  bool sees = false;
  Rounded<2> health;     ///< From 0 for dead to 1 for full.
  Rounded<2> awareness;  ///< From 0 to 1; always 0 for a kind without `notice`.
  SKULK_MESSAGE(ActorBody, id, kind, x, y, h, facing, radius, sees, health, awareness)
};

struct ActorLabel {
  std::string name;
  std::string activity;  ///< Its state, or else its action.
  SKULK_MESSAGE(ActorLabel, name, activity)
};

struct DebugLine {
  Rounded<2> x, y, h, end_x, end_y;
  std::uint32_t rgba = 0;
  SKULK_MESSAGE(DebugLine, x, y, h, end_x, end_y, rgba)
};

/// By the actor's id: how far it can see, in even steps across each of its cones.
using ViewCones = Dictionary<std::vector<std::vector<Rounded<2>>>>;

Columns<ActorBody> bodies_of(const World& world);
/// In the order of `bodies_of`. Empty for a large world.
std::vector<ActorLabel> labels_of(const World& world);
ViewCones view_cones_of(const World& world, ActorId selected);
Columns<DebugLine> debug_lines_of(const World& world, Overlay overlays, ActorId selected);

}  // namespace skulk::server
