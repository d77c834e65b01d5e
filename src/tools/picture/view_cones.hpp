// View cones, cut short where walls and closed gates block sight.
#pragma once

#include <span>
#include <vector>

#include "skulk/world.hpp"
#include "tools/picture/legend.hpp"
#include "tools/picture/panel.hpp"

namespace skulk::tools {

struct ViewCone {
  Point feet;
  std::vector<Vec2> outline;  ///< In metres.
  Color fill;
  bool holds_target = false;
};

/// Every cone of those actors; those that hold a target come last. In 3D, rays are level with the eyes.
std::vector<ViewCone> find_view_cones(const World& world, std::span<const ActorId> actors);

void draw_view_cones(const Panel& panel, std::span<const ViewCone> views);
void add_view_cone_legend(Legend& legend, std::span<const ViewCone> views);

}  // namespace skulk::tools
