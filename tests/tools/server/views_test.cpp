#include "tools/server/desk.hpp"

namespace skulk::server {
namespace {

using Views = Desk;

TEST_F(Views, CostsHaveTheShapeThatTheirFormLooksFor) {
  open();
  EXPECT_THAT(ask("language").dump(), testing::HasSubstr(R"("shape":"costs")"));
}

TEST_F(Views, AnActorThatIsNearlyDeadIsNotShownAsDead) {
  open(R"(skulk: 1
level: {size: [10, 10]}
kinds:
  player: {team: players, health: 1000}
  guard:
    sight: {range: 5}
    strikes: {jab: {damage: 999, range: 3, windup: 0.1, recover: 0.1}}
    brain: {priority: [{while: sees, do: [{strike: jab}, idle]}, idle]}
actors: [{kind: player, at: [4, 5]}, {kind: guard, at: [2, 5]}]
)");
  const nlohmann::json shown = step(60);
  EXPECT_EQ(shown["player"]["health"], 1);
  EXPECT_GT(shown["actors"][8], 0);
}

}  // namespace
}  // namespace skulk::server
