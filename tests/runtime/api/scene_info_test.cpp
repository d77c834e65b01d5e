// Reflection on a pack.
#include <tuple>

#include "runtime/api/support.hpp"

namespace skulk::test {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::IsEmpty;

SceneInfo cooked_info(const std::string& scene) { return must(must(Pack::load(must(pack_of(scene).save()))).info()); }

TEST(PackInfo, GivesEachVariableItsTypeAndStartValue) {
  const SceneInfo info = cooked_info(R"(
level: {size: [9, 9]}
marks: {well: [5, 6]}
kinds:
  orc:
    vars: {rage: 2, awake: true, mood: calm, post: well, spot: {type: point}, route: [[1, 2], [3, 4]], boss: {type: actor}}
)");
  EXPECT_THAT(info.kinds.at(0).variables,
              ElementsAre(FieldsAre("rage", ValueType::number, 2, false, "", IsEmpty()),
                          FieldsAre("awake", ValueType::boolean, 0, true, "", IsEmpty()),
                          FieldsAre("mood", ValueType::text, 0, false, "calm", IsEmpty()),
                          FieldsAre("post", ValueType::point, 0, false, "", ElementsAre(Vec3{5, 6})),
                          FieldsAre("spot", ValueType::point, 0, false, "", IsEmpty()),
                          FieldsAre("route", ValueType::points, 0, false, "", ElementsAre(Vec3{1, 2}, Vec3{3, 4})),
                          FieldsAre("boss", ValueType::actor, 0, false, "", IsEmpty())));
}

TEST(PackInfo, FindsNamesWhereverABrainUsesThem) {
  const SceneInfo info = cooked_info(R"(
level: {size: [9, 9]}
actions: {unused: {params: {power: 1}}}
kinds:
  orc: {brain: {utility: [{score: 1, if: got(horn), cue: roar}, {score: 0, send: retreat}]}}
  rock: {}
actors: [{kind: orc, at: [2, 2], brain: {machine: {states: {guard: {enter: {emit: halt}, do: idle}}}}}]
spawners: [{kind: rock, at: [5, 5], waves: [1], while: not any(got(stop))}]
)");
  const KindInfo& orc = info.kinds.at(0);
  EXPECT_THAT(orc.states, ElementsAre("guard"));
  EXPECT_THAT(orc.signals, ElementsAre("horn"));
  EXPECT_THAT(orc.cues, ElementsAre("roar"));
  EXPECT_THAT(orc.emits, ElementsAre("halt"));
  EXPECT_THAT(info.kinds.at(1).cues, IsEmpty());
  EXPECT_THAT(info.signals, ElementsAre("horn", "retreat", "stop"));
  EXPECT_THAT(info.actions, ElementsAre(FieldsAre("unused", IsEmpty())));
  EXPECT_THAT(info.actors, IsEmpty());
}

TEST(PackInfo, PointsHaveTheFormOfA3DLevel) {
  const Pack pack = must(Pack::load_file("tests/fixtures/version-1/storeys.pack"));
  const World world = must(World::create(pack));
  const SceneInfo info = must(pack.info());
  ASSERT_THAT(info.actors, testing::Not(IsEmpty()));
  for (const NamedActorInfo& actor : info.actors)
    EXPECT_LT(apart(actor.position, position(world, must(world.find(actor.name)))), 0.5F) << actor.name;
}

TEST(PackInfo, ReadsAPackOfTheFirstVersion) {
  const SceneInfo info = must(must(Pack::load_file("tests/fixtures/version-1/everything.pack")).info());
  ASSERT_EQ(info.kinds.size(), 6U);
  EXPECT_EQ(std::tie(info.kinds[0].name, info.kinds[0].team), std::tuple("keeper", "props"));
  EXPECT_THAT(info.kinds[0].states, ElementsAre("closed", "haggling", "trading"));
  EXPECT_THAT(info.kinds[4].strikes, ElementsAre(FieldsAre("club", 2, 1.6F, 0.1F, 0.1F)));
  EXPECT_THAT(info.signals, ElementsAre("help", "hurt", "knock"));
  EXPECT_THAT(info.cues, ElementsAre("tired"));
  EXPECT_THAT(info.emits, ElementsAre("merry"));
  const auto jump = ElementsAre(FieldsAre("from", ValueType::point), FieldsAre("to", ValueType::point));
  const auto swing = ElementsAre(FieldsAre("power", ValueType::number), FieldsAre("at", ValueType::point),
                                 FieldsAre("way", ValueType::points), FieldsAre("cry", ValueType::text),
                                 FieldsAre("who", ValueType::actor));
  EXPECT_THAT(info.actions, ElementsAre(FieldsAre("jump", jump), FieldsAre("swing", swing)));
  EXPECT_THAT(info.actors.back(), FieldsAre("hopper", 3U, Vec3{9, 2}));
  EXPECT_THAT(info.marks.back(), FieldsAre("well", Vec3{9, 1}, 0.5F));
  EXPECT_THAT(info.gates, ElementsAre(FieldsAre("door", true), FieldsAre("grille", false)));
  EXPECT_THAT(info.spawners, ElementsAre(FieldsAre("den", 4U, Vec3{4, 4})));
}

}  // namespace
}  // namespace skulk::test
