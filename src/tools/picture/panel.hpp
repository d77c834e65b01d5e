// The part of a picture that shows one floor.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "skulk/types.hpp"
#include "tools/picture/canvas/drawing.hpp"
#include "tools/picture/floors.hpp"

namespace skulk::tools {

class Panel {
 public:
  /// `frame` is in pixels. `corner`, in metres, is what its top left shows.
  Panel(Drawing& into, Rect in_frame, Vec2 corner, float pixels_per_metre, Floor of_floor, bool flat)
      : drawing(into), frame(in_frame), scale(pixels_per_metre), floor(of_floor), corner_(corner), flat_(flat) {}

  Vec2 place(Vec2 ground) const { return frame.low + (ground - corner_) * scale; }
  Vec2 place(Point point) const { return place(point.ground()); }
  Vec2 place(Vec3 point) const { return place(to_point(point)); }
  template <class Points>
  std::vector<Vec2> place_all(const Points& points) const {
    std::vector<Vec2> placed;
    placed.reserve(points.size());
    for (const auto& point : points) placed.push_back(place(point));
    return placed;
  }
  Point to_point(Vec3 point) const;
  bool shows(Point point) const { return floor.holds(point.h); }
  bool shows(Vec3 point) const { return shows(to_point(point)); }
  /// The ground in view, in metres.
  Rect view() const { return {corner_, corner_ + frame.size() * (1 / scale)}; }

  /// Draws the part of a line that is on this floor.
  void stroke(Point from, Point to, float width, Color color) const;

  /// Requests a label beside a circle, in pixels. Earlier labels get the better places.
  void label(Vec2 at, float radius, std::string_view words, Color color);
  /// Keeps labels away from a circle.
  void keep_clear(Vec2 at, float radius) { kept_clear_.push_back(Rect{at, at}.grown(radius * 0.7F)); }
  /// Draws the labels for which there is room.
  void draw_labels() const;

  Drawing& drawing;
  const Rect frame;
  const float scale;
  const Floor floor;

 private:
  struct Label {
    Vec2 at;
    float radius = 0;
    std::string words;
    Color color;
  };

  Vec2 corner_;
  bool flat_;
  std::vector<Label> labels_;
  std::vector<Rect> kept_clear_;
};

}  // namespace skulk::tools
