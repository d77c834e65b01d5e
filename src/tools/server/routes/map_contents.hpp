// The parts of a frame that are drawn on the map: bodies, their view cones, obstacles, projectiles, blasts, other
// effects and debug lines.
#pragma once

#include "skulk/world.hpp"
#include "tools/server/event_log.hpp"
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

struct ViewCone {
  Rounded<2> range;
  Rounded<1> fov;
  std::vector<Rounded<2>> reaches;  ///< How far it can see, in even steps across it. Empty if walls were not tested.
  SKULK_MESSAGE(ViewCone, range, fov, reaches)
};

/// By the actor's id.
using ViewCones = Dictionary<std::vector<ViewCone>>;

struct ProjectileBody {
  std::uint32_t kind = 0;  ///< Its shooter's.
  Rounded<2> x, y, h;
  Rounded<2> tail_x, tail_y;  ///< From there to where it was a moment ago.
  Rounded<2> radius;
  SKULK_MESSAGE(ProjectileBody, kind, x, y, h, tail_x, tail_y, radius)
};

/// Where a projectile has just ended, or where one with a blast will come down.
struct ImpactMark {
  Rounded<2> x, y, h;
  Rounded<2> blast;
  Rounded<2> age;  ///< From 0 to 1, when it has faded; -1 if it is yet to come.
  SKULK_MESSAGE(ImpactMark, x, y, h, blast, age)
};

std::string_view name_of_effect(EffectType type);

/// A strike that is being wound up, a hit, a healing or a noise.
struct EffectMark {
  Named<EffectType, name_of_effect> type;
  Rounded<2> x, y, h;
  Rounded<2> from_x, from_y;  ///< Where the one who has caused it is now; or else the same place.
  Rounded<2> radius;
  Rounded<0> facing, arc;  ///< In degrees.
  Rounded<2> age;          ///< From 0 to 1, when the blow falls or the mark has faded.
  SKULK_MESSAGE(EffectMark, type, x, y, h, from_x, from_y, radius, facing, arc, age)
};

struct ObstacleShape {
  ActorId owner;
  bool is_body = false;  ///< It is the owner itself, and is drawn in place of its body.
  bool stops_eyes = false;
  Rounded<2> bottom, top;
  std::vector<Rounded<2>> corners;  ///< An x and a y for each.
  SKULK_MESSAGE(ObstacleShape, owner, is_body, stops_eyes, bottom, top, corners)
};

/// Directors have none.
Columns<ActorBody> bodies_of(const World& world);
/// In the order of `bodies_of`. Empty for a large world.
std::vector<ActorLabel> labels_of(const World& world);
ViewCones view_cones_of(const World& world, ActorId selected, ActorId player);
std::vector<ObstacleShape> obstacles_of(const World& world);
Columns<ProjectileBody> projectiles_of(const World& world);
Columns<ImpactMark> impacts_of(const World& world, const EventLog& log, std::uint32_t tick);
Columns<EffectMark> effects_of(const World& world, const EventLog& log, std::uint32_t tick);
Columns<DebugLine> debug_lines_of(const World& world, Overlay overlays, ActorId selected);

/// 0 while the map's floor is the baked one. It goes on under obstacles, so they alone matter only `with_mesh`.
std::uint32_t floor_version_of(const World& world, bool with_mesh);

}  // namespace skulk::server
