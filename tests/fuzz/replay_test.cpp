// Runs the fuzz targets on their kept inputs. A target aborts when one of its requirements does not hold.
#include <gtest/gtest.h>

#include <filesystem>
#include <vector>

#include "base/file.hpp"
#include "target.hpp"

namespace skulk::fuzz {
namespace {

std::vector<std::string> inputs_in(const std::string& folder) {
  std::vector<std::string> inputs;
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(folder, absent)) {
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

TEST(Fuzz, InputsThatOnceFailedNoLongerDo) {
  std::error_code absent;
  for (const auto& folder : std::filesystem::directory_iterator("fuzz/found", absent)) {
    const auto target = targets().find(folder.path().filename().string());
    ASSERT_NE(target, targets().end()) << folder.path() << " belongs to no target";
    for (const std::string& input : inputs_in(folder.path().string())) target->second(input);
  }
}

}  // namespace
}  // namespace skulk::fuzz
