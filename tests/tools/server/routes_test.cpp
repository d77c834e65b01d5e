#include <cstdlib>

#include "tools/server/studio_fixture.hpp"

namespace skulk::server {
namespace {

using Routes = StudioFixture;

TEST(PageTypes, AreUpToDate) {
  const char* const path = "studio/src/api/types.ts";
  if (std::getenv("SKULK_RENEW") != nullptr) std::ofstream(path, std::ios::binary) << page_types();
  std::ifstream file(path);
  EXPECT_EQ(std::string(std::istreambuf_iterator<char>(file), {}), page_types())
      << path << " is out of date. Renew it with `SKULK_RENEW=1 ctest --preset release -R PageTypes`.";
}

TEST_F(Routes, ARequestThatDoesNotMatchItsDescriptionIsRefused) {
  open();
  const auto error = [&](const char* route, const char* body) {
    const Reply reply = studio_->answer({route, body});
    return reply ? "" : reply.error().message;
  };
  using testing::HasSubstr;
  EXPECT_THAT(error("dance", "{}"), HasSubstr("no such route"));
  EXPECT_THAT(error("status", "{"), HasSubstr("the request"));
  EXPECT_THAT(error("status", "[]"), HasSubstr("must be an object"));
  EXPECT_THAT(error("frame", R"({"time": {"sek": 1}})"), HasSubstr("unknown field 'sek'"));
  EXPECT_THAT(error("frame", R"({"time": {"seek": "1"}})"), HasSubstr("'seek' must be a number"));
  EXPECT_THAT(error("frame", R"({"input": []})"), HasSubstr("'input' must be an object"));
  EXPECT_THAT(error("heat", R"({"of_players": 1})"), HasSubstr("'of_players' must be true or false"));
  EXPECT_THAT(error("read", "{}"), HasSubstr("'file' must be a text"));
  EXPECT_THAT(error("brain", "{}"), HasSubstr("'brain' is missing"));
}

TEST_F(Routes, NodesAreDescribedByTheirTraits) {
  open();
  const Json nodes = ask("language")["nodes"];
  const std::map<std::string, std::string> icons{
      {"sequence", "sequence"}, {"parallel", "parallel"}, {"fallback", "choice"}, {"alternate", "choice"},
      {"rules", "rules"},       {"machine", "machine"},   {"idle", "wait"},       {"chase", "move"},
      {"face", "move"},         {"strike", "act"},        {"emit", "act"}};
  for (const auto& [name, icon] : icons) EXPECT_EQ(nodes.at(name)["icon"], icon) << name;
  EXPECT_EQ(nodes["utility"]["weight_key"], "score");
  EXPECT_EQ(nodes["set"]["assigns"], true);
  EXPECT_EQ(nodes["patrol"]["has_places"], true);
  EXPECT_EQ(nodes["chase"]["has_places"], false);
}

TEST_F(Routes, HistoryHoldsEventsAndWhereActorsHaveBeen) {
  open();
  step(120);
  const Json events = ask("events", {{"actor", actor(1)}});
  EXPECT_EQ(events["of_actor"].front()["type"], "spawned");
  EXPECT_GT(events["lanes"]["states"].back()["from"], 50);
  const Json heat = ask("heat", {{"of_players", true}});
  EXPECT_EQ(heat["x"], Json::array({2}));
  EXPECT_NEAR(heat["seconds"][0].get<double>(), 2, 0.2);
}

TEST_F(Routes, CostsHaveTheShapeThatTheirFormLooksFor) {
  open();
  EXPECT_THAT(ask("language").dump(), testing::HasSubstr(R"("shape":"costs")"));
}

TEST_F(Routes, AnActorThatIsNearlyDeadIsNotShownAsDead) {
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
  const Json shown = step(60);
  EXPECT_EQ(shown["player"]["health"], 1);
  EXPECT_GT(shown["actors"]["health"][0], 0);
}

}  // namespace
}  // namespace skulk::server
