#include "runtime/base/circle_grid.hpp"

#include <gtest/gtest.h>

#include "runtime/base/random.hpp"

namespace skulk {
namespace {

TEST(CircleGrid, FindsEachNearCircleOnceAndFewOthersWhateverTheirSizes) {
  Random random;
  const auto place = [&random] {
    const float x = random.between(-60, 60);
    return Vec2{x, random.between(-60, 60)};
  };
  std::vector<Circle> circles;
  circles.reserve(3000);
  for (int i = 0; i < 3000; ++i)
    circles.push_back({place(), i % 7 == 0 ? -1 : i % 50 == 1 ? 0.5F + square(random.between(0, 5)) : 0.4F});
  CircleGrid grid(2);
  grid.sort(3000, 0.5F, {}, [&](std::uint32_t i) { return circles[i]; });
  for (int query = 0; query < 100; ++query) {
    const Vec2 centre = place();
    std::vector<int> visits(circles.size());
    std::uint32_t total = 0;
    grid.runs(centre, 1.5F, [&](std::uint32_t begin, std::uint32_t end) {
      for (total += end - begin; begin < end; ++begin) ++visits[begin];
    });
    EXPECT_LT(total, 80U);
    for (std::size_t i = 0; i < circles.size(); ++i) {
      const bool is_near = circles[i].radius >= 0 && distance(circles[i].centre, centre) < circles[i].radius + 1.5F;
      ASSERT_GE(visits[grid.ranks()[i]], is_near ? 1 : 0);
      ASSERT_LE(visits[grid.ranks()[i]], circles[i].radius >= 0 ? 1 : 0);
    }
  }
}

}  // namespace
}  // namespace skulk
