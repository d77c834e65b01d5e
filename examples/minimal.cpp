// The smallest host in C++. Cook scene.yaml, and give this the pack.
#include <cstdio>
#include <skulk/skulk.hpp>

namespace {

int fail(const skulk::Error& error) {
  std::fprintf(stderr, "%s\n", error.message.c_str());
  return 1;
}

}  // namespace

int main(int argc, char** argv) {
  const auto pack = skulk::Pack::load_file(argc > 1 ? argv[1] : "scene.pack");
  if (!pack) return fail(pack.error());
  auto world = skulk::World::create(*pack);
  if (!world) return fail(world.error());
  const auto player = world->find("player");
  if (!player) return fail(player.error());

  for (int frame = 0; frame < 300; ++frame) {
    const skulk::Vec3 place{2 + static_cast<float>(frame) / 32, 5};
    if (const auto moved = world->set_position(*player, place); !moved) return fail(moved.error());
    if (const auto stepped = world->advance(1.0F / 60); !stepped) return fail(stepped.error());

    for (const skulk::Event& event : world->events()) {
      if (event.type == skulk::EventType::state) std::printf("%u: state %s\n", event.tick, event.name.data());
      if (event.type == skulk::EventType::call && event.name == "swing") {
        std::printf("%u: swing\n", event.tick);
        skulk::Status swung = world->damage(*player, event.arguments[0].value.number, event.actor);
        if (swung) swung = world->finish(event.ticket);  // A real game would when the animation ends.
        if (!swung) return fail(swung.error());
      }
    }
  }
  for (const skulk::Pose& pose : world->poses()) {
    std::printf("%s is at %.1f, %.1f\n", world->name(pose.actor).c_str(), pose.position.x, pose.position.y);
  }
}
