// The scenes that the world's tests share.
#pragma once

#include <filesystem>

#include "fixtures/tools/busy_game.hpp"
#include "runtime/sim/simulation.hpp"
#include "support/folder.hpp"
#include "support/play.hpp"

namespace skulk::test {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

inline Pack fixture_scene(const std::string& name) {
  return pack_from(scene::load_file("tests/fixtures/scenes/" + name + ".yaml"));
}

inline World busy_world() { return must(World::create(fixture_scene("everything"))); }

inline Bytes bytes_of(const std::string& path) { return must(read_file(path, 1 << 26)); }

/// Returns the hash at the end.
template <class Game>
std::uint64_t play_on(Game& game, const World& world, std::uint32_t ticks) {
  for (std::uint32_t tick = 0; tick < ticks; ++tick) must(game.step());
  return world.hash();
}
inline std::uint64_t play_on(World& world, std::uint32_t ticks) { return play_on(world, world, ticks); }

/// A test that runs once for each sample, for a crowd, and for the scene that uses everything.
class EveryScene : public testing::TestWithParam<const char*> {
 protected:
  bool is_crowd() const {
    return GetParam() == std::string("crowd") || GetParam() == std::string("reading") ||
           GetParam() == std::string("battle");
  }
  World create(std::uint32_t threads = 1, std::uint64_t seed = 3) const {
    return must(World::create(pack_, {.seed = seed, .threads = threads, .stand_ins = true}));
  }

 private:
  static Pack load(const std::string& name) {
    const std::string sample = "samples/" + name + "/scene.yaml";
    return std::filesystem::exists(sample) ? pack_from(scene::load_file(sample)) : fixture_scene(name);
  }

  Pack pack_ = load(GetParam());
};

}  // namespace skulk::test
