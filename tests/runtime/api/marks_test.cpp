// Marks that the game moves.
#include "runtime/api/support.hpp"

namespace skulk::test {
namespace {

Pack pack_with_marks() {
  return pack_of(R"(
level: {size: [30, 30]}
marks: {post: [2, 2], route: {points: [[3, 3], [4, 4]]}}
kinds:
  sentry: {vars: {spot: post, word: {type: text}}, brain: [{set: {word: "'post'"}}, {move_to: "post + [1, 0]"}, idle]}
  walker: {brain: {machine: {states: {out: {do: {patrol: route}}}}}}
actors: [{name: a, kind: sentry, at: [15, 15]}, {name: b, kind: walker, at: [15, 5]}]
)");
}

TEST(PackWithMark, MovesItForBrainsStartValuesAndTheGame) {
  const Vec3 post[] = {{25, 25}};
  World world = must(World::create(must(pack_with_marks().with_mark("post", post))));
  run(world, 600);
  EXPECT_EQ(must(world.mark("post")), post[0]);
  EXPECT_LT(apart(position(world, must(world.find("a"))), {26, 25}), 0.5F);
  EXPECT_THAT(must(world.pack().info()).kinds.at(0).variables.at(0).points, testing::ElementsAre(post[0]));
}

TEST(PackWithMark, GivesARouteOfAnotherLengthToARunningWorld) {
  const Vec3 route[] = {{20, 5}, {25, 5}, {25, 12}};
  World world = must(World::create(pack_with_marks()));
  run(world, 10);
  must(world.reload(must(world.pack().with_mark("route", route))));
  float nearest = 100;
  for (int tick = 0; tick < 600; ++tick) {
    run(world, 1);
    nearest = std::min(nearest, apart(position(world, must(world.find("b"))), route[2]));
  }
  EXPECT_LT(nearest, 1);
}

TEST(PackWithMark, MovesTheActorsAndSpawnersThatItPlaces) {
  const Pack pack = pack_of(R"(
level: {size: [30, 30]}
marks: {post: [2, 2]}
kinds: {guard: {}}
actors: [{name: a, kind: guard, at: post}, {name: b, kind: guard, at: [2, 2]}]
spawners: [{kind: guard, at: post, waves: [1]}]
)");
  const Vec3 post[] = {{25, 25}};
  const SceneInfo info = must(must(must(Pack::load(must(pack.save()))).with_mark("post", post)).info());
  EXPECT_EQ(info.actors.at(0).position, post[0]);
  EXPECT_EQ(info.actors.at(1).position, (Vec3{2, 2}));
  EXPECT_EQ(info.spawners.at(0).position, post[0]);
}

TEST(PackWithMark, SaysWhyItCannot) {
  const Vec3 near[] = {{1, 1}};
  const Vec3 far[] = {{1e9F, 1}};
  const Pack pack = pack_with_marks();
  EXPECT_EQ(pack.with_mark("gate", near).error().code, ErrorCode::unknown_name);
  EXPECT_THAT(pack.with_mark("post", {}).error().message, testing::HasSubstr("from 1 to 1024"));
  EXPECT_THAT(pack.with_mark("post", far).error().message, testing::HasSubstr("16384 m"));
  EXPECT_THAT(pack_of("marks: {post: [1, 1]}\nkinds: {a: {}}").with_mark("post", near).error().message,
              testing::HasSubstr("a level first"));
}

}  // namespace
}  // namespace skulk::test
