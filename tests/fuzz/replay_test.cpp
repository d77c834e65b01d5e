// Runs the fuzz targets on their kept inputs. A target aborts when one of its requirements does not hold.
#include <gtest/gtest.h>

#include <filesystem>
#include <vector>

#include "runtime/base/file.hpp"
#include "skulk/replay.hpp"
#include "target.hpp"
#include "worlds.hpp"

namespace skulk::fuzz {
namespace {

std::vector<std::string> inputs_in(const std::string& folder) {
  std::vector<std::string> inputs;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const auto bytes = read_file(entry.path().string(), 1 << 24);
    EXPECT_TRUE(bytes) << entry.path();
    if (bytes) inputs.emplace_back(bytes->begin(), bytes->end());
  }
  return inputs;
}

TEST(Fuzz, EveryTargetHasSeedsAndWithstandsThem) {
  ASSERT_FALSE(targets().empty());
  for (const auto& [name, target] : targets()) {
    const auto seeds = inputs_in("fuzz/seeds/" + name);
    EXPECT_FALSE(seeds.empty()) << "fuzz/seeds/" << name << " needs a file";
    for (const std::string& seed : seeds) target(seed);
  }
}

// A target passes over an input that is refused, so a seed that no longer opens would test nothing.
TEST(Fuzz, TheSeedsOfPacksSavesAndRecordingsOpen) {
  for (const std::string& seed : inputs_in("fuzz/seeds/pack")) {
    const Result<Pack> pack = Pack::load(sealed(bytes_in(seed)));
    EXPECT_TRUE(pack && is_small(*pack)) << pack.error().message;
  }
  for (const std::string& seed : inputs_in("fuzz/seeds/save"))
    EXPECT_TRUE(World::create(frozen_pack())->load(sealed(bytes_in(seed))));
  for (const std::string& seed : inputs_in("fuzz/seeds/recording")) EXPECT_TRUE(Replay::load(sealed(bytes_in(seed))));
}

TEST(Fuzz, InputsThatOnceFailedNoLongerDo) {
  int replayed = 0;
  for (const auto& folder : std::filesystem::directory_iterator("fuzz/found")) {
    const auto target = targets().find(folder.path().filename().string());
    ASSERT_NE(target, targets().end()) << folder.path() << " belongs to no target";
    for (const std::string& input : inputs_in(folder.path().string())) {
      target->second(input);
      ++replayed;
    }
  }
  EXPECT_GT(replayed, 0);
}

}  // namespace
}  // namespace skulk::fuzz
