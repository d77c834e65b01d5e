// A game for the studio's tests to attach to. Usage: studio_host PACK FOLDER
// It steps a world in about real time, prints each cue as a line, and ends after ten minutes.
#include <chrono>
#include <iostream>
#include <skulk/skulk.hpp>
#include <thread>

namespace {

skulk::Status play(const std::string& pack_path, const std::string& folder) {
  const skulk::Result<skulk::Pack> pack = skulk::Pack::load_file(pack_path);
  skulk::Result<skulk::World> world = pack ? skulk::World::create(*pack) : pack.error();
  if (!world) return world.error();
  if (skulk::Status inspected = world->inspect(folder); !inspected) return inspected;
  const auto end = std::chrono::steady_clock::now() + std::chrono::minutes(10);
  while (std::chrono::steady_clock::now() < end) {
    if (skulk::Status stepped = world->step(); !stepped) return stepped;
    for (const skulk::Event& event : world->events()) {
      if (event.type == skulk::EventType::cue) std::cout << event.name << '\n' << std::flush;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(16));
  }
  return world->stop_inspecting();
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "Usage: studio_host PACK FOLDER\n";
    return 2;
  }
  const skulk::Status played = play(argv[1], argv[2]);
  if (!played) std::cerr << played.error().message << '\n';
  return played ? 0 : 1;
}
