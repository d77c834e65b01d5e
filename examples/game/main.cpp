// Take every coin without being caught. Push the barrels to hide behind them, and whistle to lure the guards away.
#define SDL_MAIN_HANDLED
#include <cstdio>
#include <memory>

#include "view.hpp"

namespace {

int fail(const std::string& message) {
  std::fprintf(stderr, "%s\n", message.c_str());
  return 1;
}

b2Vec2 arrow_keys() {
  const Uint8* down = SDL_GetKeyboardState(nullptr);
  return {static_cast<float>(down[SDL_SCANCODE_RIGHT] - down[SDL_SCANCODE_LEFT]),
          static_cast<float>(down[SDL_SCANCODE_DOWN] - down[SDL_SCANCODE_UP])};
}

std::string title(const Game& game, bool shows_overlays) {
  return "Heist: " + (game.coins.empty() ? "you won" : std::to_string(game.coins.size()) + " coins left") +
         ", caught " + std::to_string(game.times_caught) + " | Arrows move, Space whistles, Shift slows time, Tab " +
         (shows_overlays ? "hides" : "shows") + " the AI";
}

int play(Game& game, SDL_Window* window, View view) {
  bool shows_overlays = false;
  for (Uint64 last = SDL_GetTicks64();; SDL_Delay(4)) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      const SDL_Keycode key = event.type == SDL_KEYDOWN && event.key.repeat == 0 ? event.key.keysym.sym : 0;
      if (event.type == SDL_QUIT || key == SDLK_ESCAPE) return 0;
      if (key == SDLK_TAB) shows_overlays = !shows_overlays;
      if (key != SDLK_SPACE) continue;
      if (const skulk::Status whistled = game.whistle(); !whistled) return fail(whistled.error().message);
    }
    const Uint64 now = SDL_GetTicks64();
    const float pace = (SDL_GetModState() & KMOD_SHIFT) != 0 ? 0.25F : 1;
    const skulk::Status played = game.advance(pace * static_cast<float>(now - last) / 1000, arrow_keys());
    if (!played) return fail(played.error().message);
    last = now;
    view.show(game, shows_overlays);
    SDL_SetWindowTitle(window, title(game, shows_overlays).c_str());
  }
}

}  // namespace

int main() {
  if (SDL_Init(SDL_INIT_VIDEO) != 0) return fail(SDL_GetError());
  const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetBasePath(), SDL_free);
  auto world = Game::make_world(std::string(folder ? folder.get() : "") + "scene.yaml");
  if (!world) return fail(world.error().message);
  const auto player = world->find("player");
  if (!player) return fail(player.error().message);
  Game game(std::move(*world), *player);

  SDL_Window* window = SDL_CreateWindow("Heist", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                        map[0].size() * pixels_per_metre, map.size() * pixels_per_metre, 0);
  SDL_Renderer* renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
  const int status = renderer != nullptr ? play(game, window, View(renderer)) : fail(SDL_GetError());
  SDL_Quit();
  return status;
}
