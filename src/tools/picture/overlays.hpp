// What lies between the level and the bodies, and what the caller points out.
#pragma once

#include "tools/picture/legend.hpp"
#include "tools/picture/panel.hpp"
#include "tools/picture/picture.hpp"

namespace skulk::tools {

/// The level's features and spawners, and the paths and action points of the given actors.
void draw_world_overlays(Panel& panel, const World& world, std::span<const ActorId> actors);
/// Names the spawners, and the marks if they are few.
void label_places(Panel& panel, const World& world);

void draw_heat(const Panel& panel, const Heat& heat);
void add_heat_legend(Legend& legend, const Heat& heat);

void draw_routes_and_spots(Panel& panel, const PictureDef& def);

}  // namespace skulk::tools
