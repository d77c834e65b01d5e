// Draws the game, and fills skulk's interface for debug drawing.
#pragma once

#include <SDL2/SDL.h>

#include "game.hpp"

constexpr int pixels_per_metre = 32;

class View final : public skulk::DebugDraw {
 public:
  explicit View(SDL_Renderer* renderer) : renderer_(renderer) {}

  void show(const Game& game, bool with_overlays);

  void line(skulk::Vec3 from, skulk::Vec3 to, skulk::Color color) override;
  void triangle(skulk::Vec3 a, skulk::Vec3 b, skulk::Vec3 c, skulk::Color color) override;
  /// SDL has no text.
  void text(skulk::Vec3 /*at*/, std::string_view /*text*/, skulk::Color /*color*/) override {}

 private:
  void show_map();
  void show_actor(const Game& game, const skulk::Pose& pose);
  void disc(b2Vec2 centre, float radius, skulk::Color color);

  SDL_Renderer* renderer_;
};
