#include "tools/picture/picture.hpp"

#include <algorithm>
#include <optional>

#include "author/files/paths.hpp"
#include "author/files/text.hpp"
#include "runtime/base/file.hpp"
#include "runtime/pack/internals.hpp"
#include "tools/common/world_access.hpp"
#include "tools/picture/actor_layer.hpp"
#include "tools/picture/canvas/font.hpp"
#include "tools/picture/change_layer.hpp"
#include "tools/picture/flights.hpp"
#include "tools/picture/level_layer.hpp"
#include "tools/picture/overlays.hpp"
#include "tools/picture/style.hpp"
#include "tools/picture/view_cones.hpp"

namespace skulk::tools {
namespace {

constexpr float page_margin = 24;
constexpr float panel_gap = 16;
constexpr float caption_size = 13;
constexpr float caption_pitch = 19;

/// How the floors are laid out in rows.
struct Tiling {
  std::size_t columns = 1;
  float scale = 0;  ///< Pixels to a metre.
};

Tiling best_tiling(Vec2 metres, std::size_t floors) {
  constexpr float largest_scale = 56;
  const Vec2 room = floors == 1 ? Vec2{860, 780} : Vec2{1240, floors <= 3 ? 780.0F : 1100.0F};
  Tiling best;
  for (std::size_t columns = floors; columns >= 1; --columns) {
    const std::size_t rows = (floors + columns - 1) / columns;
    const float scale =
        lesser(room.x / static_cast<float>(columns) / metres.x, room.y / static_cast<float>(rows) / metres.y);
    if (lesser(scale, largest_scale) > best.scale) best = {columns, lesser(scale, largest_scale)};
  }
  return best;
}

std::vector<Point> places_in_use(const World* world, const PictureDef& def, bool flat) {
  std::vector<Point> places;
  const auto add = [&](Vec3 place) { places.push_back(from_level_form(place, flat)); };
  for (const Pose& pose : world != nullptr ? world->poses() : std::span<const Pose>()) add(pose.position);
  for (const Trail& trail : def.trails != nullptr ? std::span(def.trails->all()) : std::span<const Trail>()) {
    places.push_back(trail.points.front().at);
  }
  for (const auto& route : def.routes) std::for_each(route.begin(), route.end(), add);
  for (const Spot& spot : def.spots) add(spot.at);
  for (const HeatCell& cell : def.heat.cells) add(cell.centre);
  return places;
}

class Page {
 public:
  Page(const nav::Ground& ground, const perception::Occluders& occluders, const World* world, const PictureDef& def)
      : def_(def),
        world_(world),
        level_(ground, occluders, world != nullptr ? &simulation_of(*world) : nullptr, def,
               places_in_use(world, def, ground.flat)),
        floors_(level_.floors()) {
    if (world != nullptr && def.actors) actors_.emplace(*world, def);
    if (world != nullptr) changes_.emplace(simulation_of(*world));
    choose_view();
    if (actors_) {
      actors_->fit(view_, tiling_.scale);
      actors_->add_to_legend(legend_);
      stars_ = actors_->highlighted();
      views_ = find_view_cones(*world, stars_);
      add_view_cone_legend(legend_, views_);
      projectiles_.emplace(*world, def.trails != nullptr ? &def.trails->flights() : nullptr, actors_->since());
      projectiles_->add_to_legend(legend_);
    }
    add_heat_legend(legend_, def.heat);
    level_.add_to_legend(legend_);
    if (changes_) changes_->add_to_legend(legend_);
    if (zoomed_) legend_.note("Only part of it is shown");
  }

  Drawing draw() const {
    const float heading = floors_.size() > 1 ? 20 : 0;
    const Vec2 panel{2 * std::ceil(view_.size().x * tiling_.scale / 2),
                     2 * std::ceil(view_.size().y * tiling_.scale / 2)};
    const Vec2 pitch = panel + Vec2{panel_gap, panel_gap + heading};
    const std::size_t rows = (floors_.size() + tiling_.columns - 1) / tiling_.columns;
    const Vec2 maps{pitch.x * static_cast<float>(tiling_.columns) - panel_gap,
                    pitch.y * static_cast<float>(rows) - panel_gap};
    const float width = greater(maps.x + Legend::width + 3 * page_margin, 520);

    std::vector<std::string> caption = wrapped_text(def_.caption, caption_size, width - 2 * page_margin);
    caption.resize(std::min<std::size_t>(caption.size(), 12));
    const float caption_top = page_margin + (def_.title.empty() ? -6 : 18);
    const float top = 2 * std::ceil((caption_top + caption_pitch * static_cast<float>(caption.size()) + 14) / 2);
    Drawing drawing({width, 2 * std::ceil((top + greater(maps.y + 18, legend_.height()) + page_margin - 6) / 2)});
    drawing.fill(Rect{{}, drawing.size()}, style::paper);
    drawing.text(
        {{page_margin, page_margin + 14}, fitted_text(def_.title, 19, width - 2 * page_margin), 19, style::ink});
    for (std::size_t i = 0; i < caption.size(); ++i) {
      drawing.text({{page_margin, caption_top + caption_pitch * static_cast<float>(i + 1) - 1},
                    caption[i],
                    caption_size,
                    style::faint_ink});
    }

    for (std::size_t i = 0; i < floors_.size(); ++i) {
      const std::size_t row = i / tiling_.columns;
      const Vec2 corner{page_margin + pitch.x * static_cast<float>(i % tiling_.columns),
                        top + heading + pitch.y * static_cast<float>(row)};
      if (heading > 0) drawing.text({corner - Vec2{0, 7}, LevelLayer::heights_text(floors_[i]), 12, style::ink});
      draw_floor(drawing, {corner, corner + panel}, floors_[i]);
    }
    drawing.unclip();
    legend_.draw(drawing, {maps.x + 2 * page_margin, top + heading});
    draw_scale_bar(drawing, {page_margin + greater(maps.x - 1, 170), top + maps.y + 20}, tiling_.scale);
    return drawing;
  }

 private:
  /// The whole level, unless the actors would look tiny and all stay in a small part of it.
  void choose_view() {
    const Rect whole = level_.bounds().empty() ? Rect{{}, {1, 1}} : level_.bounds();
    set_view(whole);
    if (!actors_ || def_.is_frame || !def_.heat.cells.empty() || tiling_.scale > 6) return;
    Rect busy = actors_->bounds();
    for (const Spot& spot : def_.spots) busy.take(from_level_form(spot.at, level_.flat()).ground());
    if (busy.empty()) return;
    const float reach = greater(busy.size().x, busy.size().y) * 0.6F + 15;
    const Rect part = Rect{busy.centre(), busy.centre()}.grown(reach).within(whole);
    zoomed_ =
        part.size().x > 0 && part.size().y > 0 && best_tiling(part.size(), floors_.size()).scale > 1.6F * tiling_.scale;
    if (zoomed_) set_view(part);
  }

  void set_view(const Rect& shown) {
    const float border = 8 / best_tiling(shown.grown(0.05F).size(), floors_.size()).scale;
    view_ = shown.grown(border);
    tiling_ = best_tiling(view_.size(), floors_.size());
  }

  void draw_floor(Drawing& drawing, const Rect& frame, Floor floor) const {
    Panel panel(drawing, frame, view_.low, tiling_.scale, floor, level_.flat());
    drawing.clip(frame);
    level_.draw(panel);
    if (changes_) changes_->draw_tiles(panel);
    level_.draw_polygons(panel);
    draw_heat(panel, def_.heat);
    if (!def_.heat.cells.empty()) level_.draw_walls(panel);
    draw_view_cones(panel, views_);
    if (world_ != nullptr) draw_world_overlays(panel, *world_, stars_);
    if (changes_) changes_->draw_links(panel);
    if (changes_) changes_->draw_obstacles(panel);
    if (actors_) actors_->draw_trails(panel);
    if (projectiles_) projectiles_->draw(panel);
    if (actors_) actors_->draw_bodies(panel);
    draw_routes_and_spots(panel, def_);
    if (world_ != nullptr) label_places(panel, *world_);
    panel.draw_labels();
  }

  const PictureDef& def_;
  const World* world_;
  LevelLayer level_;
  std::vector<Floor> floors_;
  std::optional<ChangeLayer> changes_;
  std::optional<ActorLayer> actors_;
  std::optional<ProjectileLayer> projectiles_;
  std::vector<ActorId> stars_;
  std::vector<ViewCone> views_;
  Legend legend_;
  Rect view_;  ///< In metres.
  Tiling tiling_;
  bool zoomed_ = false;
};

Result<std::string> encode(PictureFormat format, const Drawing& drawing, const PictureDef& def) {
  constexpr float png_zoom = 1.5F;
  if (format == PictureFormat::svg) return to_svg(drawing, def.title);
  return to_png(drawing, png_zoom);
}

}  // namespace

Result<PictureFormat> picture_format(const std::string& path) {
  const std::string extension = extension_of(path);
  if (extension == ".png") return PictureFormat::png;
  if (extension == ".svg") return PictureFormat::svg;
  return Error{ErrorCode::invalid_argument,
               "the name of a picture must end in .png or .svg, unlike " + in_quotes(path)};
}

Drawing draw_picture(const World& world, const PictureDef& def) {
  const LevelData& level = *Internals::level(world.pack());
  return Page(level.ground, level.occluders, &world, def).draw();
}

Result<std::string> render_picture(PictureFormat format, const World& world, const PictureDef& def) {
  return encode(format, draw_picture(world, def), def);
}

Status write_picture(const std::string& path, const World& world, const PictureDef& def) {
  const auto format = picture_format(path);
  if (!format) return format.error();
  const auto bytes = render_picture(*format, world, def);
  return bytes ? write_file(path, *bytes) : bytes.error();
}

Status write_picture(const std::string& path, const nav::Ground& ground, const perception::Occluders& occluders,
                     const PictureDef& def) {
  const auto format = picture_format(path);
  if (!format) return format.error();
  const auto bytes = encode(*format, Page(ground, occluders, nullptr, def).draw(), def);
  return bytes ? write_file(path, *bytes) : bytes.error();
}

}  // namespace skulk::tools
