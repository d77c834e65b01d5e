#include "tools/picture/level_layer.hpp"

#include <algorithm>

#include "runtime/nav/terrain.hpp"
#include "tools/common/json.hpp"
#include "tools/picture/flat_level.hpp"
#include "tools/picture/style.hpp"

namespace skulk::tools {
namespace {

constexpr int relief_steps = 12;

Color relief_color(int step) {
  return mixed(style::low_ground, style::high_ground, static_cast<float>(step) / (relief_steps - 1));
}

/// The largest island is green, and the others cycle through warm colours.
Color island_color(std::uint32_t rank) {
  constexpr std::array<std::size_t, 4> others{style::orange, 4, 3, 2};
  if (rank == 0) return mixed(style::floor, style::palette[style::green], 0.25F);
  return mixed(style::floor, style::palette[others[(rank - 1) % others.size()]], 0.45F);
}

/// The part of an outline that is above a height, or below it for a `side` of -1.
std::vector<Point> cut_outline(const std::vector<Point>& outline, float height, float side) {
  std::vector<Point> kept;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Point from = outline[i];
    const Point to = outline[(i + 1) % outline.size()];
    const bool inside = (from.h - height) * side >= 0;
    if (inside) kept.push_back(from);
    if (inside != ((to.h - height) * side >= 0)) kept.push_back(between(from, to, (height - from.h) / (to.h - from.h)));
  }
  return kept;
}

/// The floor goes on under obstacles, so they alone are no reason to show a world's own mesh.
const nav::Mesh& mesh_to_show(const nav::Ground& ground, const Simulation* sim, const PictureDef& def) {
  const std::uint32_t index = ground.mesh_for(def.radius);
  return sim != nullptr && (def.mesh || has_other_floor(sim->state)) ? sim->navigator.mesh(index)
                                                                     : ground.meshes[index];
}

}  // namespace

LevelLayer::LevelLayer(const nav::Ground& ground, const perception::Occluders& occluders, const Simulation* sim,
                       const PictureDef& def, std::span<const Point> in_use)
    : ground_(ground),
      baked_occluders_(occluders),
      occluders_(sim != nullptr && !sim->state.chunks.empty() ? sim->occluders : baked_occluders_),
      scenery_(sim != nullptr ? scenery_of(*sim) : scenery_of(occluders)),
      box_(sim != nullptr ? level_box(*sim) : Box{ground.low.ground(), ground.high.ground()}),
      mesh_(mesh_to_show(ground, sim, def)),
      geometry_(ground.flat && (sim == nullptr || sim->state.chunks.empty()) ? def.geometry : nullptr),
      shown_(mesh_.polygon_count()) {
  for (std::uint32_t polygon = 0; polygon < mesh_.polygon_count(); ++polygon) shown_[polygon] = mesh_.has(polygon);
  if (def.mesh) islands_ = find_islands(mesh_);
  if (def.mesh) jumps_ = found_jumps(ground, sim);
  if (!def.mesh && !flat()) show_only_islands_at(in_use);
  for (std::uint32_t polygon = 0; polygon < mesh_.polygon_count(); ++polygon) {
    if (!shown_[polygon]) continue;
    polygons_.push_back(polygon);
    for (std::uint32_t i = 0; i < mesh_.corner_count(polygon); ++i) {
      const Point corner = mesh_.corner(polygon, i);
      extent_.take(corner.ground());
      lowest_ = lesser(lowest_, corner.h);
      highest_ = greater(highest_, corner.h);
    }
  }
}

void LevelLayer::show_only_islands_at(std::span<const Point> places) {
  nav::Islands islands;
  islands.update(mesh_, {});
  std::vector<bool> used(islands.count());
  for (const Point place : places) {
    const Location found = nav::nearest({&mesh_, &islands}, place, mesh_.radius() + 2);
    if (found) used[islands.island(found.polygon)] = true;
  }
  if (std::find(used.begin(), used.end(), true) == used.end()) return;
  for (std::uint32_t polygon = 0; polygon < mesh_.polygon_count(); ++polygon)
    shown_[polygon] = mesh_.has(polygon) && used[islands.island(polygon)];
}

Rect LevelLayer::bounds() const {
  if (flat() || extent_.empty()) return {box_.low, box_.high};
  return extent_.grown(mesh_.radius() + 0.5F);
}

std::string LevelLayer::heights_text(Floor floor) {
  if (floor.bottom == -infinity) return "Below " + short_number(floor.top, 1) + " m";
  if (floor.top == infinity) return "Above " + short_number(floor.bottom, 1) + " m";
  return "From " + short_number(floor.bottom, 1) + " to " + short_number(floor.top, 1) + " m";
}

void LevelLayer::add_to_legend(Legend& legend) const {
  legend.heading("Level");
  if (geometry_ == nullptr) {
    legend.line("wall", style::wall);
    if (!flat()) legend.line("low wall", style::low_wall);
    legend.patch("out of reach", style::beyond);
  } else {
    legend.patch("wall", style::wall);
    if (has_gaps(*geometry_)) legend.patch("gap", style::gap);
  }
  if (islands_) {
    const bool several = islands_->areas.size() > 1;
    legend.patch(several ? "largest island" : "walkable", island_color(0));
    if (several) legend.patch("other islands", island_color(1));
    if (!jumps_.empty()) legend.line("drop or jump", style::jump);
  }
  if (has_relief()) {
    std::vector<Color> steps(relief_steps);
    for (int step = 0; step < relief_steps; ++step) steps[step] = relief_color(step);
    legend.heading("Height");
    legend.ramp(short_number(lowest_, 1) + " m", short_number(highest_, 1) + " m", steps);
  }
}

void LevelLayer::draw(Panel& panel) const {
  if (geometry_ != nullptr) {
    draw_flat_level(panel, *geometry_);
  } else {
    draw_mesh_as_floor(panel);
  }
}

void LevelLayer::draw_mesh_as_floor(const Panel& panel) const {
  panel.drawing.fill(panel.frame, style::beyond);
  draw_relief(panel);
  draw_metres(panel);
  draw_walls(panel);
}

void LevelLayer::draw_relief(const Panel& panel) const {
  const float rise = (highest_ - lowest_) / relief_steps;
  for (int step = 0; step < (has_relief() ? relief_steps : 1); ++step) {
    // Each step covers all that is at least as high, so that no seams show between steps.
    const float bottom = step == 0 ? -infinity : lowest_ + rise * static_cast<float>(step);
    const Floor heights{greater(bottom, panel.floor.bottom), panel.floor.top};
    if (heights.bottom >= heights.top) break;
    const Color color = has_relief() ? relief_color(step) : style::floor;
    // The floor reaches a body's radius beyond the mesh.
    draw_rim(Panel(panel.drawing, panel.frame, panel.view().low, panel.scale, heights, flat()),
             2 * mesh_.radius() * panel.scale + 0.5F, color);
    for (const std::uint32_t polygon : polygons_) panel.drawing.fill(slice(panel, polygon, heights), color);
  }
  if (has_relief()) draw_rim(panel, 0.7F, with_alpha(style::wall, 50));
}

void LevelLayer::draw_rim(const Panel& panel, float width, Color color) const {
  for (const std::uint32_t polygon : polygons_) {
    const auto edges = mesh_.edges_of(polygon);
    for (std::uint32_t i = 0; i < edges.size(); ++i) {
      if (edges[i].neighbour != none) continue;
      panel.stroke(mesh_.corner(polygon, i), mesh_.corner(polygon, (i + 1) % mesh_.corner_count(polygon)), width,
                   color);
    }
  }
}

void LevelLayer::draw_walls(const Panel& panel) const {
  const float width = clamp(panel.scale * 0.12F, 1.2F, 2.4F);
  const std::span<const Vec2> segments = scenery_.segments;
  for (std::size_t i = 0; i < segments.size() / 2; ++i) {
    panel.drawing.stroke(panel.place_all(segments.subspan(2 * i, 2)), width, style::wall);
  }
  const std::span<const Point> triangles = scenery_.triangles;
  std::vector<std::vector<Point>> low;
  std::vector<std::vector<Point>> high;
  for (std::size_t i = 0; i < triangles.size() / 3; ++i) {
    std::vector<Point> line = wall_line(triangles.subspan(3 * i, 3), panel.floor);
    if (!line.empty()) (stops_eyes(line[0], line[1]) ? high : low).push_back(std::move(line));
  }
  for (const auto* lines : {&low, &high}) {
    const Color color = lines == &low ? style::low_wall : style::wall;
    for (const auto& line : *lines) fill_thin_wall(panel, line[0], line[1], color);
    for (const auto& line : *lines) panel.drawing.stroke(panel.place_all(line), width, color);
  }
}

bool LevelLayer::stops_eyes(Point from, Point to) const {
  constexpr float waist_to_eye = 0.65F;
  const Vec2 across = perpendicular(unit_or(to.ground() - from.ground(), {1, 0})) * 0.3F;
  const Vec2 middle = between(from, to, 0.5F).ground();
  return !occluders_.is_clear(lifted(middle - across, from.h + waist_to_eye),
                              lifted(middle + across, from.h + waist_to_eye), {});
}

void LevelLayer::fill_thin_wall(const Panel& panel, Point from, Point to, Color color) const {
  constexpr float thickest = 0.55F;
  const Vec2 across = perpendicular(unit_or(to.ground() - from.ground(), {1, 0})) * thickest;
  for (const Vec2 reach : {across, -across}) {
    std::array<float, 3> depths{};
    for (std::size_t i = 0; i < depths.size(); ++i) {
      const Point start = between(from, to, 0.25F * static_cast<float>(i + 1));
      depths[i] = occluders_.first_hit(start, lifted(start.ground() + reach, start.h), {});
    }
    const auto [least, most] = std::minmax_element(depths.begin(), depths.end());
    if (*most >= 1 || *most - *least > 0.1F) continue;
    const Vec2 back = reach * *least;
    panel.drawing.fill(
        panel.place_all(std::array{from.ground(), to.ground(), to.ground() + back, from.ground() + back}), color);
  }
}

std::vector<Point> LevelLayer::wall_line(std::span<const Point> triangle, Floor heights) const {
  constexpr float waist = 1;
  const Point a = triangle[0];
  const Point b = triangle[1];
  const Point c = triangle[2];
  const Vec2 u = b.ground() - a.ground();
  const Vec2 v = c.ground() - a.ground();
  const bool steep = length(u * (c.h - a.h) - v * (b.h - a.h)) > 1.5F * std::fabs(cross(u, v));
  const std::optional<float> floor = steep ? floor_near(a.ground() + (u + v) * (1.0F / 3), heights) : std::nullopt;
  std::vector<Point> line;
  for (std::size_t i = 0; floor && i < 3; ++i) {
    const Point next = triangle[(i + 1) % 3];
    const float cut = lesser(*floor + waist, heights.top);
    const float from = triangle[i].h - cut;
    const float to = next.h - cut;
    if ((from < 0) != (to < 0)) line.push_back(between(triangle[i], next, from / (from - to)));
  }
  return line;
}

std::optional<float> LevelLayer::floor_near(Vec2 at, Floor floor) const {
  std::optional<float> height;
  float nearest = mesh_.radius() + 2;
  mesh_.grid().each_touching(Box{at, at}.grown(nearest), mesh_.boxes(), [&](std::uint32_t polygon) {
    if (!shown_[polygon]) return;
    const Point found = mesh_.locate(polygon, mesh_.clamped(polygon, at)).point;
    if (!floor.holds(found.h) || distance(found.ground(), at) >= nearest) return;
    nearest = distance(found.ground(), at);
    height = found.h;
  });
  return height;
}

void LevelLayer::draw_polygons(const Panel& panel) const {
  if (!islands_) return;
  // Polygons of one colour follow one another, and so become one shape.
  for (std::uint32_t color_rank = 0; color_rank <= 4; ++color_rank) {
    for (const std::uint32_t polygon : polygons_) {
      const std::uint32_t rank = islands_->of_polygons[polygon];
      if (island_color(rank) != island_color(color_rank)) continue;
      panel.drawing.fill(slice(panel, polygon, panel.floor), island_color(rank));
    }
  }
  const float width = clamp(panel.scale * 0.15F, 0.25F, 0.8F);
  for (const std::uint32_t polygon : polygons_) {
    panel.drawing.outline(slice(panel, polygon, panel.floor), width, with_alpha(style::wall, 110));
  }
  for (const auto& [from, to] : jumps_) panel.stroke(from, to, 1, style::jump);
}

std::vector<Vec2> LevelLayer::slice(const Panel& panel, std::uint32_t polygon, Floor heights) const {
  std::vector<Point> outline(mesh_.corner_count(polygon));
  for (std::uint32_t i = 0; i < outline.size(); ++i) outline[i] = mesh_.corner(polygon, i);
  if (heights.bottom > -infinity) outline = cut_outline(outline, heights.bottom, 1);
  if (heights.top < infinity) outline = cut_outline(outline, heights.top, -1);
  return panel.place_all(outline);
}

}  // namespace skulk::tools
