// What the page is shown, as JSON. studio/src/api/types.ts describes each form. Points are x, y and height.
#pragma once

#include "base/vec.hpp"
#include "inspect/json.hpp"
#include "level/geometry.hpp"
#include "skulk/world.hpp"

namespace skulk::serve {

/// The tables of the scene language, the families of actions, and the words of expressions.
void write_language(inspect::Json& json);

/// What does not change while a pack runs. `geometry` may be null.
void write_stage(inspect::Json& json, const Pack& pack, const level::Geometry* geometry);

/// A brain in the notation of scenes, with `use` expanded. `$id` is a part's number, and `$at` its source.
void write_brain(inspect::Json& json, const Pack& pack, std::uint32_t brain);

void write_actors(inspect::Json& json, const World& world);
/// How far the actors of a small world can see, in even steps across their arcs.
void write_fans(inspect::Json& json, const World& world, ActorId selected);
void write_lines(inspect::Json& json, const World& world, Overlay overlays, ActorId selected);
/// Null for one that is gone.
void write_actor(inspect::Json& json, const World& world, ActorId actor);

inline inspect::Json& write_point(inspect::Json& json, Point point) {
  return json.number(point.x, 2).number(point.y, 2).number(point.h, 2);
}

}  // namespace skulk::serve
