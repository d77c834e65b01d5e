#include "tools/picture/view_cones.hpp"

#include <algorithm>

#include "runtime/pack/internals.hpp"
#include "tools/common/world_access.hpp"
#include "tools/picture/style.hpp"

namespace skulk::tools {
namespace {

/// Takes the fan of triangles that a world draws for one actor's sight.
struct Fan : DebugDraw {
  void line(Vec3 /*from*/, Vec3 /*to*/, Color /*color*/) override {}
  void triangle(Vec3 /*centre*/, Vec3 from, Vec3 to, Color color) override {
    if (rim.empty()) rim.push_back(from);
    rim.push_back(to);
    fill = color;
  }
  void text(Vec3 /*at*/, std::string_view /*words*/, Color /*color*/) override {}

  std::vector<Vec3> rim;
  Color fill;
};

std::vector<Vec2> cut_by_walls(const World& world, const Pose& pose, const std::vector<Vec3>& rim) {
  constexpr int rays_per_side = 12;
  const Simulation& sim = simulation_of(world);
  const perception::Occluders& occluders = Internals::level(world.pack())->occluders;
  const bool through_walls = Internals::scene(world.pack()).kinds[pose.kind].traits.sight.through_walls;
  const Point eye = perception::eye_of(sim.state, sim.setup, pose.actor.index);
  const auto ground = [&](Vec3 point) { return from_level_form(point, sim.setup.flat).ground(); };

  std::vector<Vec2> outline;
  if (distance(ground(rim.front()), ground(rim.back())) > 0.01F) outline.push_back(eye.ground());
  for (std::size_t side = 1; side < rim.size(); ++side) {
    const Point from = lifted(ground(rim[side - 1]), eye.h);
    const Point to = lifted(ground(rim[side]), eye.h);
    for (int ray = side == 1 ? 0 : 1; ray <= rays_per_side; ++ray) {
      const Point end = between(from, to, static_cast<float>(ray) / rays_per_side);
      outline.push_back(
          between(eye, end, through_walls ? 1 : occluders.first_hit(eye, end, sim.state.gates_open)).ground());
    }
  }
  return outline;
}

}  // namespace

std::vector<ViewCone> find_view_cones(const World& world, std::span<const ActorId> actors) {
  std::vector<ViewCone> views;
  for (const ActorId actor : actors) {
    Fan fan;
    world.draw(fan, Overlay::sight, actor);
    const auto info = world.info(actor);
    if (!info || fan.rim.empty()) continue;
    views.push_back({from_level_form(info->pose.position, !world.pack().is_3d()),
                     cut_by_walls(world, info->pose, fan.rim), with_alpha(fan.fill, 44), info->visibility > 0});
  }
  std::stable_partition(views.begin(), views.end(), [](const ViewCone& view) { return !view.holds_target; });
  return views;
}

void draw_view_cones(const Panel& panel, std::span<const ViewCone> views) {
  for (const ViewCone& view : views) {
    if (panel.shows(view.feet)) panel.drawing.fill(panel.place_all(view.outline), view.fill);
  }
  // With many view cones, their edges would hide the trails.
  constexpr std::size_t most_outlined = 12;
  if (views.size() > most_outlined) return;
  for (const ViewCone& view : views) {
    if (panel.shows(view.feet)) panel.drawing.outline(panel.place_all(view.outline), 0.8F, with_alpha(view.fill, 130));
  }
}

void add_view_cone_legend(Legend& legend, std::span<const ViewCone> views) {
  if (views.empty()) return;
  legend.heading("View");
  const auto sample = [](const ViewCone& view) { return mixed(style::floor, with_alpha(view.fill, 255), 0.35F); };
  if (!views.front().holds_target) legend.patch("no target in it", sample(views.front()));
  if (views.back().holds_target) legend.patch("target in it", sample(views.back()));
}

}  // namespace skulk::tools
