// Draws what a game has changed of its level.
#pragma once

#include "tools/common/level_now.hpp"
#include "tools/picture/legend.hpp"
#include "tools/picture/panel.hpp"

namespace skulk::tools {

class ChangeLayer {
 public:
  explicit ChangeLayer(const Simulation& sim);

  void add_to_legend(Legend& legend) const;
  /// Over the level, and under all else.
  void draw_tiles(const Panel& panel) const;
  void draw_links(const Panel& panel) const;
  void draw_obstacles(const Panel& panel) const;

 private:
  const Simulation& sim_;
  std::vector<ChangedTile> tiles_;
  std::vector<Crossing> links_off_;
};

}  // namespace skulk::tools
