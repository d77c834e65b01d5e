#include "runtime/nav/vicinity.hpp"

#include "runtime/nav/field.hpp"

namespace skulk::test {
namespace {

using nav::Vicinity;

TEST(Vicinity, NothingIsNearerThanItsShortestPathAndLittleIsMuchFurther) {
  Random random = Random::stream(7, 0);
  int drawn = 0;
  int overrated = 0;
  for (int number = 0; number < 12; ++number) {
    Field field(random_level(random, number), 0.3F);
    Vicinity::Growing memory;
    for (int round = 0; round < 8; ++round) {
      const Location start = field.anywhere(random);
      const float reach = random.between(2, 14);
      const Vicinity around(field.terrain(), start, reach, Vicinity::Links::followed, memory.scratch(4096));
      ASSERT_TRUE(around.is_whole());
      for (int i = 0; i < 20; ++i, ++drawn) {
        const Vicinity::Spot spot = around.draw(random);
        const nav::Path path = field.search.find(field.terrain(), start, spot.place);
        ASSERT_TRUE(path.complete());
        ASSERT_LE(spot.metres, reach);
        ASSERT_LE(path.length, 1.03F * spot.metres + 0.02F) << number;
        overrated += spot.metres > 1.1F * path.length + 0.1F ? 1 : 0;
      }
    }
  }
  EXPECT_LT(overrated, drawn / 20);
}

TEST(Vicinity, DrawsEvenlyFromAnOpenFloor) {
  const Field field(room(40, 40), 0.3F);
  Vicinity::Fixed<32> memory;
  const Vicinity around(field.terrain(), field.at({20, 20, 0}), 10, Vicinity::Links::ignored, memory.scratch());
  Random random = Random::stream(1, 0);
  int inner = 0;
  int right = 0;
  for (int i = 0; i < 4000; ++i) {
    const Vicinity::Spot spot = around.draw(random);
    inner += spot.metres < 5 ? 1 : 0;
    right += spot.place.point.x > 20 ? 1 : 0;
  }
  EXPECT_NEAR(inner, 1000, 100);
  EXPECT_NEAR(right, 2000, 120);
}

TEST(Vicinity, CrossesALinkOnlyIfAskedTo) {
  const Field field(grid("...~~...\n...~~...\n"), 0.3F, {.links = {{.from = {2.5F, 1, 0}, .to = {5.5F, 1, 0}}}});
  const auto furthest = [&](Vicinity::Links links) {
    Vicinity::Fixed<32> memory;
    const Vicinity around(field.terrain(), field.at({1.5F, 1, 0}), 5, links, memory.scratch());
    Random random = Random::stream(1, 0);
    float x = 0;
    for (int i = 0; i < 500; ++i) x = greater(x, around.draw(random).place.point.x);
    return x;
  };
  EXPECT_LT(furthest(Vicinity::Links::ignored), 3);
  EXPECT_NEAR(furthest(Vicinity::Links::followed), 6.4F, 0.11F);
}

}  // namespace
}  // namespace skulk::test
