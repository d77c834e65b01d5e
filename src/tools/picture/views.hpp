// View arcs, cut short where walls and closed gates stop the eye.
#pragma once

#include <span>
#include <vector>

#include "skulk/world.hpp"
#include "tools/picture/legend.hpp"
#include "tools/picture/panel.hpp"

namespace skulk::tools {

struct View {
  Point feet;
  std::vector<Vec2> outline;  ///< In metres.
  Color fill;
  bool holds_target = false;
};

/// Of those actors that have sight; those that hold a target come last. In 3D, rays are level with the eyes.
std::vector<View> find_views(const World& world, std::span<const ActorId> actors);

void draw_views(const Panel& panel, std::span<const View> views);
void explain_views(Legend& legend, std::span<const View> views);

}  // namespace skulk::tools
