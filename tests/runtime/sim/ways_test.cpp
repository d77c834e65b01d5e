// Bodies that fly, drop and jump.
#include "skulk/author.hpp"
#include "support/world.hpp"

namespace skulk::test {
namespace {

const std::string athletes = R"(
kinds:
  walker: {vars: {goal: {type: point}}, brain: [{move_to: goal}, idle]}
  cat: {extends: walker, body: {drop: 3}}
  frog: {extends: walker, body: {jump: 2.5}}
  toad: {extends: frog, body: {jump_by: host}}
  bat: {extends: walker, body: {flies: true}}
)";

/// Terraces 6 m wide along x: at 2 m, at 0, a gap of 2 m, at 0, a wall, and at 0.
Pack terraces() {
  std::vector<Vec3> vertices;
  std::vector<std::uint32_t> triangles;
  const auto quad = [&](float x0, float y0, float x1, float y1) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    vertices.insert(vertices.end(), {{x0, y0, 0}, {x1, y1, 0}, {x1, y1, 6}, {x0, y0, 6}});
    for (const std::uint32_t corner : {0U, 2U, 1U, 0U, 3U, 2U}) triangles.push_back(first + corner);
  };
  quad(0, 2, 6, 2);
  quad(6, 2, 6, 0);
  quad(6, 0, 12, 0);
  quad(14, 0, 26, 0);
  quad(20, 0, 20, 5);
  return must(with_level(pack_of(athletes), TriangleLevelDef{.vertices = vertices, .triangles = triangles}));
}

ActorId send_athlete(Play& play, const std::string& kind, Vec3 from, Vec3 to) {
  const NamedValue vars[] = {{"goal", Value(to)}};
  return must(play.world.spawn({.kind = kind, .position = from, .vars = vars}));
}

}  // namespace

TEST(Ways, EachKindGetsWhereItsBodyAllows) {
  const World world = must(World::create(terraces()));
  const auto who = [&](Vec3 from, Vec3 to) {
    std::string names;
    for (const std::string kind : {"walker", "cat", "frog", "bat"})
      names += must(world.path(kind, from, to)).empty() ? '-' : kind[0];
    return names;
  };
  EXPECT_EQ(who({3, 2, 3}, {9, 0, 3}), "-c-b");
  EXPECT_EQ(who({9, 0, 3}, {3, 2, 3}), "---b");
  EXPECT_EQ(who({9, 0, 3}, {17, 0, 3}), "--fb");
  EXPECT_EQ(who({17, 0, 3}, {9, 0, 3}), "--fb");
  EXPECT_EQ(who({17, 0, 3}, {23, 0, 3}), "----");
}

TEST(Ways, ABodyFollowsTheArcThatItsEventGives) {
  Play play(terraces());
  const ActorId frog = send_athlete(play, "frog", {9, 0, 3}, {17, 0, 3});
  float height = 0;
  float seconds = 0;
  float highest = 0;
  int in_the_air = 0;
  play.run(4, [&] {
    for (const Event& event : play.world.events()) {
      if (event.type != EventType::jump) continue;
      height = event.arguments[2].value.number;
      seconds = event.amount;
    }
    const float y = must(play.world.info(frog)).pose.position.y;
    highest = std::max(highest, y);
    in_the_air += y > 0.02F ? 1 : 0;
  });
  EXPECT_GT(height, 0.4F);
  EXPECT_NEAR(highest, height, 0.03F);
  EXPECT_NEAR(static_cast<float>(in_the_air) / 60, seconds, 0.06F);
  EXPECT_THAT(play.all("done"), ElementsAre("done move_to success"));
}

TEST(Ways, TheGameMayTakeOverAJump) {
  Play play(terraces(), {});
  const ActorId toad = send_athlete(play, "toad", {9, 0, 3}, {17, 0, 3});
  Ticket ticket;
  play.run(4, [&] {
    for (const Event& event : play.world.events()) ticket = event.type == EventType::jump ? event.ticket : ticket;
  });
  EXPECT_LT(must(play.world.info(toad)).pose.position.x, 12);
  must(play.world.finish(ticket, true));
  EXPECT_THAT(play.run(2).all("done"), ElementsAre("done move_to success"));
}

TEST(Ways, AJumperClearsAGapThatHasJustBeenDugButNoWall) {
  for (const char* rows : {"~~/~~/~~/~~", "#/#/#/#"}) {
    Play play("level: {size: [20, 4]}" + athletes);
    send_athlete(play, "frog", {2, 2}, {18, 2});
    must(play.run(0.5).world.set_tiles({7, 0}, rows));
    EXPECT_EQ(play.run(6).all("done").at(0),
              rows[0] == '~' ? "done move_to success" : "done move_to failure unreachable");
  }
}

TEST(Ways, AFlyerPaysNothingForAreas) {
  const Play play("level: {size: [20, 20], areas: {bog: {box: [[8, 0], [12, 15]], cost: 9}}}" + athletes);
  EXPECT_GT(must(play.world.path("walker", {2, 2}, {18, 2})).size(), 2U);
  EXPECT_EQ(must(play.world.path("bat", {2, 2}, {18, 2})).size(), 2U);
}

TEST(Ways, AFlyerKeepsOutOfTheLedgeThatItLeavesOrClimbs) {
  for (const bool climbs : {false, true}) {
    Play play(terraces());
    const Vec3 ends[] = {{3, 2, 3}, {10, 0, 3}};
    const ActorId bat = send_athlete(play, "bat", ends[climbs ? 1 : 0], ends[climbs ? 0 : 1]);
    play.run(5, [&] {
      const Vec3 at = must(play.world.info(bat)).pose.position;
      ASSERT_TRUE(at.x > 6 || at.y > 1.9F) << at.x << ", " << at.y;
    });
    EXPECT_THAT(play.all("done"), ElementsAre("done move_to success"));
  }
}

TEST(Ways, OnlyLowObstaclesAreCleared) {
  const Vec3 fence[] = {{-0.2F, 0, -4}, {0.2F, 0, -4}, {0.2F, 0, 4}, {-0.2F, 0, 4}};
  for (const float height : {1.0F, 5.0F}) {
    World world = must(World::create(terraces()));
    must(world.add_obstacle({fence, {9, 0, 3}, 0, height}));
    for (const char* kind : {"frog", "bat"})
      EXPECT_EQ(must(world.path(kind, {7, 0, 3}, {11, 0, 3})).empty(), height > 1) << kind << " " << height;
  }
}

TEST(Ways, NoJumpLeadsThroughBars) {
  const Play play(grid_of({".....~~.....", ".....~~.....", "....####....", "............"}) +
                  "  gates: {bars: {box: [[5.9, 0], [6.1, 4]], open: false, stops_eyes: false}}" + athletes);
  EXPECT_TRUE(must(play.world.path("frog", {2, 1}, {10, 1})).empty());
}

}  // namespace skulk::test
