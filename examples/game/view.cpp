#include "view.hpp"

#include <cmath>

namespace {

SDL_FPoint on_screen(skulk::Vec3 point) { return {point.x * pixels_per_metre, point.y * pixels_per_metre}; }

skulk::Vec3 around(b2Vec2 centre, float radius, float degrees) {
  const float angle = degrees * b2_pi / 180;
  return {centre.x + radius * std::cos(angle), centre.y + radius * std::sin(angle)};
}

}  // namespace

void View::show(const Game& game, bool with_overlays) {
  show_map();
  for (const b2Vec2 coin : game.coins) disc(coin, 0.2F, {250, 205, 60});
  for (const Barrel& barrel : game.barrels) disc(barrel.body->GetPosition(), barrel_radius, {150, 100, 60});
  for (const skulk::Pose& pose : game.world.poses()) show_actor(game, pose);
  if (with_overlays) game.world.draw(*this);
  SDL_RenderPresent(renderer_);
}

void View::show_map() {
  SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
  SDL_SetRenderDrawColor(renderer_, 28, 31, 40, 255);
  SDL_RenderClear(renderer_);
  SDL_SetRenderDrawColor(renderer_, 88, 96, 116, 255);
  SDL_Rect cell{0, 0, pixels_per_metre, pixels_per_metre};
  for (const std::string_view row : map) {
    cell.x = 0;
    for (const char tile : row) {
      if (tile == '#') SDL_RenderFillRect(renderer_, &cell);
      cell.x += cell.w;
    }
    cell.y += cell.h;
  }
}

void View::show_actor(const Game& game, const skulk::Pose& pose) {
  const b2Vec2 at{pose.position.x, pose.position.y};
  if (pose.actor == game.player) return disc(at, body_radius, {90, 200, 250});
  const auto info = game.world.info(pose.actor);
  skulk::Color color{200, 200, 205};
  if (info && info->state == "search") color = {245, 150, 50};
  if (info && info->state == "chase") color = {240, 70, 70};
  disc(at, body_radius, color);
  triangle(around(at, 0.65F, pose.facing), around(at, 0.3F, pose.facing - 45), around(at, 0.3F, pose.facing + 45),
           color);
}

void View::disc(b2Vec2 centre, float radius, skulk::Color color) {
  for (int slice = 0; slice < 20; ++slice) {
    const auto from = static_cast<float>(18 * slice);
    triangle({centre.x, centre.y}, around(centre, radius, from), around(centre, radius, from + 18), color);
  }
}

void View::line(skulk::Vec3 from, skulk::Vec3 to, skulk::Color color) {
  const SDL_FPoint ends[] = {on_screen(from), on_screen(to)};
  SDL_SetRenderDrawColor(renderer_, color.r, color.g, color.b, color.a);
  SDL_RenderDrawLinesF(renderer_, ends, 2);
}

void View::triangle(skulk::Vec3 a, skulk::Vec3 b, skulk::Vec3 c, skulk::Color color) {
  const SDL_Color fill{color.r, color.g, color.b, color.a};
  const SDL_Vertex corners[] = {{on_screen(a), fill, {}}, {on_screen(b), fill, {}}, {on_screen(c), fill, {}}};
  SDL_RenderGeometry(renderer_, nullptr, corners, 3, nullptr, 0);
}
