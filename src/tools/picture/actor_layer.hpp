// Draws actors and their trails: the shape tells the kind, and the colour what the actor is doing.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "tools/picture/legend.hpp"
#include "tools/picture/panel.hpp"
#include "tools/picture/picture.hpp"

namespace skulk::tools {

class ActorLayer {
 public:
  ActorLayer(const World& world, const PictureDef& def);

  /// Around the actors and their trails, in metres.
  Rect bounds() const;
  /// Shortens the trails until they leave most of `view` clear, and chooses colours for what is left. Call it first.
  void fit(const Rect& view, float pixels_per_metre);
  /// The tick from which trails are drawn.
  std::uint32_t since() const { return since_; }
  /// Few enough to be drawn with all their overlays.
  std::vector<ActorId> highlighted() const;

  void add_to_legend(Legend& legend) const;
  void draw_trails(const Panel& panel) const;
  void draw_bodies(Panel& panel) const;

 private:
  struct Body {
    ActorId actor;
    std::uint32_t kind = 0;
    std::string name;
    std::string activity;
    Point at;
    float radius = 0;
    float facing = 0;
    float awareness = 0;
    bool gone = false;
    std::uint32_t left = 0;  ///< The last tick of one that is gone.
    bool highlighted = false;
    bool is_obstacle = false;  ///< Its outline is drawn with the level, in place of a marker.
    bool star = false;         ///< Highlighted, as there are few of its kind.
  };

  struct Kind {
    std::size_t present = 0;
    std::size_t ever = 0;
    std::uint32_t marker = 0;
  };

  struct Period {
    std::uint32_t after = 0;
    std::uint32_t until = 0;
  };

  void add_bodies(const PictureDef& def);
  void choose_markers_and_stars();
  void choose_colors();
  void choose_steady_colors();
  Color color_of(std::string_view activity) const;
  std::span<const Trail> trails() const {
    return trails_ != nullptr ? std::span(trails_->all()) : std::span<const Trail>();
  }
  void draw_trail(const Panel& panel, const Trail& trail, Period period, std::uint32_t activity, Color color) const;
  /// A dot wherever an actor stayed a while.
  void draw_stops(const Panel& panel) const;
  void draw_star(Panel& panel, const Body& body) const;

  const World& world_;
  const Trails* trails_;
  bool is_frame_;
  std::vector<Body> bodies_;
  std::vector<Kind> kinds_;
  std::vector<std::pair<std::string, Color>> colors_;  ///< The most common activity first.
  std::uint32_t since_ = 0;                            ///< Trails and gone actors of earlier ticks are left out.
  float trail_width_ = 2;
};

}  // namespace skulk::tools
