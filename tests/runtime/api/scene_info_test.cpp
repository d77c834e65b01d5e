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

TEST(PackInfo, TellsOfBodiesAndViews) {
  const SceneInfo info = cooked_info(R"(
kinds:
  hero: {body: {by: host, radius: 0.5, height: 2}}
  orc: {sight: {range: 8, fov: 90}}
  owl: {sight: {cones: [{range: 5}, {range: 9, fov: 10}]}}
)");
  const KindInfo& hero = info.kinds.at(0);
  EXPECT_EQ(std::tuple(hero.radius, hero.height, hero.by_host), std::tuple(0.5F, 2.0F, true));
  EXPECT_THAT(hero.cones, IsEmpty());
  EXPECT_FALSE(info.kinds.at(1).by_host);
  EXPECT_THAT(info.kinds.at(1).cones, ElementsAre(FieldsAre(8, 90)));
  EXPECT_THAT(info.kinds.at(2).cones, ElementsAre(FieldsAre(5, 360), FieldsAre(9, 10)));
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

TEST(PackInfo, TellsOfStrikesSquadsDirectorsAndComputedNumbers) {
  const SceneInfo info = cooked_info(R"(
level: {size: [9, 9]}
globals: {level: 2}
squads: {alpha: {vars: {losses: 3}}}
kinds:
  orc:
    health: 10 * level
    body: {speed: level}
    hearing: 2 * level
    sight: {cones: [{range: 5}, {range: 9, fov: 10 * level}]}
    strikes:
      cleave: {arc: 90, hits: all, push: 2, signal: dazed, friendly_fire: true}
      spit: {damage: level, projectile: {speed: 9, radius: 0.5, lead: 1, spread: 20, count: level, gravity: 3, blast: 2, by: host}}
  fate: {body: none}
  imp: {}
actors: [{name: boss, kind: orc, at: [2, 2], squad: alpha}]
spawners: [{name: pit, at: [5, 5], squad: alpha, waves: [{kinds: {imp: 2}}, {kinds: {orc: 1, imp: 1}}]}]
)");
  const KindInfo& orc = info.kinds.at(0);
  EXPECT_THAT(orc.computed, ElementsAre("body.speed", "health.max", "hearing", "sight.cones.1.fov"));
  const StrikeInfo& cleave = orc.strikes.at(0);
  EXPECT_THAT(std::tie(cleave.arc, cleave.hits_all, cleave.push, cleave.signal, cleave.friendly_fire, cleave.computed),
              FieldsAre(90, true, 2, "dazed", true, IsEmpty()));
  const StrikeInfo& spit = orc.strikes.at(1);
  EXPECT_THAT(
      std::tie(spit.speed, spit.radius, spit.lead, spit.spread, spit.gravity, spit.blast, spit.by_host, spit.computed),
      FieldsAre(9, 0.5F, 1, 20, 3, 2, true, ElementsAre("damage", "projectile.count")));
  EXPECT_EQ(std::pair(orc.bodiless, info.kinds.at(1).bodiless), std::pair(false, true));
  EXPECT_THAT(info.signals, ElementsAre("dazed"));
  EXPECT_EQ(info.actors.at(0).squad, "alpha");
  EXPECT_THAT(info.spawners, ElementsAre(FieldsAre("pit", 2U, Vec3{5, 5}, ElementsAre(2U, 0U), "alpha")));
  EXPECT_THAT(info.squads, ElementsAre(FieldsAre(
                               "alpha", ElementsAre(FieldsAre("losses", ValueType::number, 3, false, "", IsEmpty())))));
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
  ASSERT_EQ(info.kinds[4].strikes.size(), 1U);
  const StrikeInfo& club = info.kinds[4].strikes[0];
  EXPECT_THAT(std::tie(club.name, club.damage, club.range, club.windup, club.recover, club.arc, club.speed),
              FieldsAre("club", 2, 1.6F, 0.1F, 0.1F, 180, 0));
  EXPECT_THAT(info.signals, ElementsAre("help", "hurt", "knock"));
  EXPECT_THAT(info.cues, ElementsAre("tired"));
  EXPECT_THAT(info.emits, ElementsAre("merry"));
  const auto jump = ElementsAre(FieldsAre("from", ValueType::point), FieldsAre("to", ValueType::point));
  const auto swing = ElementsAre(FieldsAre("power", ValueType::number), FieldsAre("at", ValueType::point),
                                 FieldsAre("way", ValueType::points), FieldsAre("cry", ValueType::text),
                                 FieldsAre("who", ValueType::actor));
  EXPECT_THAT(info.actions, ElementsAre(FieldsAre("jump", jump), FieldsAre("swing", swing)));
  EXPECT_THAT(info.actors.back(), FieldsAre("hopper", 3U, Vec3{9, 2}, ""));
  EXPECT_THAT(info.marks.back(), FieldsAre("well", Vec3{9, 1}, 0.5F));
  EXPECT_THAT(info.gates, ElementsAre(FieldsAre("door", true), FieldsAre("grille", false)));
  EXPECT_THAT(info.spawners, ElementsAre(FieldsAre("den", 4U, Vec3{4, 4}, ElementsAre(4U), "")));
}

}  // namespace
}  // namespace skulk::test
