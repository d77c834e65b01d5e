#include "tools/picture/overlays.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include "runtime/pack/internals.hpp"
#include "tools/common/json.hpp"
#include "tools/picture/style.hpp"

namespace skulk::tools {
namespace {

constexpr int heat_steps = 16;

/// Debug colours are chosen to glow in a game. On a pale floor they need to be darker.
Color readable(Color color) {
  const float lightness = (0.3F * color.r + 0.6F * color.g + 0.1F * color.b) / 255;
  return lightness < 0.62F ? color : mixed(color, {0, 0, 0, color.a}, 1 - 0.62F / lightness);
}

/// Keeps fills until the end, to draw them by colour under the lines: a fan of triangles then has no seams.
class PanelDraw : public DebugDraw {
 public:
  explicit PanelDraw(Panel& panel) : panel_(panel) {}

  void line(Vec3 from, Vec3 to, Color color) override {
    // All who sweep together draw the same map.
    if (drawn_.insert({from.x, from.y, from.z, to.x, to.y, to.z}).second) lines_.push_back({{from, to}, color});
  }
  void triangle(Vec3 a, Vec3 b, Vec3 c, Color color) override {
    if (panel_.shows(a)) fills_.push_back({{a, b, c}, color});
  }
  void text(Vec3 at, std::string_view words, Color color) override {
    if (panel_.shows(at))
      panel_.label(panel_.place(at), 3, words, mixed(with_alpha(readable(color), 255), style::ink, 0.4F));
  }

  void finish() {
    for (auto* parts : {&fills_, &lines_}) {
      std::stable_sort(parts->begin(), parts->end(),
                       [](const Part& a, const Part& b) { return a.order() < b.order(); });
    }
    for (const Part& fill : fills_) panel_.drawing.fill(panel_.place_all(fill.points), fill.color);
    for (const Part& line : lines_) {
      const Color color = with_alpha(readable(line.color), std::min<std::uint8_t>(line.color.a, 170));
      panel_.stroke(panel_.to_point(line.points[0]), panel_.to_point(line.points[1]), 1, color);
    }
  }

 private:
  struct Part {
    std::array<Vec3, 3> points;
    Color color;

    std::uint32_t order() const { return std::bit_cast<std::uint32_t>(color); }
  };

  Panel& panel_;
  std::vector<Part> fills_;
  std::vector<Part> lines_;
  std::set<std::array<float, 6>> drawn_;
};

float hottest(const Heat& heat) {
  float most = 0;
  for (const HeatCell& cell : heat.cells) most = greater(cell.value, most);
  return most;
}

Color heat_color(int step) { return with_alpha(style::heat(static_cast<float>(step) / (heat_steps - 1)), 220); }

}  // namespace

void draw_world_overlays(Panel& panel, const World& world, std::span<const ActorId> actors) {
  PanelDraw draw(panel);
  world.draw(draw, Overlay::features | Overlay::spawners);
  // With many actors, paths would hide the trails.
  const bool are_few = actors.size() <= 12;
  if (!are_few && actors.size() == world.poses().size()) {
    // So would the scored points of each, which it has only when it is drawn alone.
    world.draw(draw, Overlay::actions);
  } else {
    for (const ActorId actor : actors)
      world.draw(draw, are_few ? Overlay::paths | Overlay::actions : Overlay::actions, actor);
  }
  draw.finish();
}

void label_places(Panel& panel, const World& world) {
  constexpr std::size_t most_marks = 20;
  const SceneDef& scene = Internals::scene(world.pack());
  const auto label = [&](Point at, float radius, const std::string& name) {
    if (panel.shows(at)) panel.label(panel.place(at), radius, name, style::faint_ink);
  };
  for (const SpawnerDef& spawner : scene.spawners) label(spawner.at, greater(0.5F * panel.scale, 6), spawner.name);
  if (scene.marks.size() > most_marks) return;
  for (const MarkDef& mark : scene.marks) {
    if (panel.shows(mark.at))
      panel.drawing.outline(regular_polygon(panel.place(mark.at), 3.5F, 4), 1, style::faint_ink);
    label(mark.at, 2, mark.name);
  }
}

void draw_heat(const Panel& panel, const Heat& heat) {
  const float most = hottest(heat);
  for (int step = 0; step < heat_steps; ++step) {
    for (const HeatCell& cell : heat.cells) {
      // By the square root, or a few hot cells would leave all the others alike.
      if (!(cell.value > 0) ||
          static_cast<int>(clamp(std::sqrt(cell.value / most) * heat_steps, 0, heat_steps - 1)) != step)
        continue;
      const Vec2 at = panel.place(cell.centre);
      if (panel.shows(cell.centre))
        panel.drawing.fill(Rect{at, at}.grown(heat.cell_size * panel.scale / 2), heat_color(step));
    }
  }
}

void add_heat_legend(Legend& legend, const Heat& heat) {
  if (heat.cells.empty()) return;
  std::vector<Color> steps(heat_steps);
  for (int step = 0; step < heat_steps; ++step) steps[step] = heat_color(step);
  legend.heading(heat.label);
  legend.ramp("0", short_number(hottest(heat)), steps);
}

void draw_routes_and_spots(Panel& panel, const PictureDef& def) {
  const bool few = def.routes.size() <= 8;
  for (const auto& route : def.routes) {
    for (std::size_t i = 1; i < route.size(); ++i) {
      panel.stroke(panel.to_point(route[i - 1]), panel.to_point(route[i]), few ? 2.6F : 1,
                   with_alpha(style::route, few ? 255 : 170));
    }
  }
  for (const Spot& spot : def.spots) {
    if (!panel.shows(spot.at)) continue;
    const Vec2 at = panel.place(spot.at);
    panel.drawing.dot(at, 6.5F, style::paper);
    panel.drawing.dot(at, 4.5F, style::highlight);
    panel.keep_clear(at, 6);
    panel.label(at, 6, spot.label, style::ink);
  }
}

}  // namespace skulk::tools
