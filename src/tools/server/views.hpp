// What the page is shown, as JSON. studio/src/api/types.ts describes each form. Points are x, y and height.
#pragma once

#include "author/level/geometry.hpp"
#include "runtime/base/vec.hpp"
#include "skulk/world.hpp"
#include "tools/common/json.hpp"

namespace skulk::server {

/// The tables of the scene language, the families of actions, and the words of expressions.
void write_language(tools::Json& json);

/// What does not change while a pack runs. `geometry` may be null.
void write_level(tools::Json& json, const Pack& pack, const level::Geometry* geometry);

/// A brain in the notation of scenes, with `use` expanded. `$id` is a part's number, and `$at` its source.
void write_brain(tools::Json& json, const Pack& pack, std::uint32_t brain);

void write_actors(tools::Json& json, const World& world);
/// How far the actors of a small world can see, in even steps across their arcs.
void write_fans(tools::Json& json, const World& world, ActorId selected);
void write_lines(tools::Json& json, const World& world, Overlay overlays, ActorId selected);
/// Null for one that is gone.
void write_actor(tools::Json& json, const World& world, ActorId actor);

inline tools::Json& write_point(tools::Json& json, Point point) {
  return json.number(point.x, 2).number(point.y, 2).number(point.h, 2);
}

}  // namespace skulk::server
