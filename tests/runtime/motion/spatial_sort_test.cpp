#include "runtime/motion/spatial_sort.hpp"

#include "runtime/sim/simulation.hpp"
#include "runtime/state/fields.hpp"
#include "support/play.hpp"

namespace skulk::test {
namespace {

/// A crowd that has walked for long enough to be out of order.
Play milling_crowd() {
  Play play(R"(
level: {size: [30, 30]}
kinds:
  walker: {brain: {roam: {radius: 40}}}
  wisp: {body: {ghost: true}, brain: {roam: {radius: 40}}}
actors:
  - {kind: wisp, at: [15, 15], count: 5, scatter: 20}
  - {kind: walker, at: [15, 15], count: 300, scatter: 20}
)");
  must(play.world.add_disc({15, 15}, 2));
  play.run(2);
  return play;
}

State sorted(const Play& play) {
  const Simulation& sim = Internals::view(play.world);
  State state = sim.state;
  motion::Crowd crowd;
  crowd.update(state, sim.setup, {});
  motion::SpatialSort().sort(state, crowd, {});
  return state;
}

TEST(SpatialSort, LeavesEachActorItsOwnRowsAndNeighbours) {
  const Play play = milling_crowd();
  const State& before = Internals::view(play.world).state;
  const State after = sorted(play);
  EXPECT_NE(after.body_indices, before.body_indices);
  int touches = 0;
  for (Slot slot = 0; slot < before.slot_count(); ++slot) {
    ASSERT_EQ(after.body_slots[after.body_indices[slot]], slot);
    EXPECT_EQ(after.body(slot).position, before.body(slot).position);
    EXPECT_EQ(after.order(slot).goal.point, before.order(slot).goal.point);
    ASSERT_EQ(after.travel(slot).touch_count, before.travel(slot).touch_count);
    for (std::size_t i = 0; i < before.travel(slot).touch_count; ++i, ++touches) {
      const BodyIndex was = before.travel(slot).touches[i];
      const BodyIndex is = after.travel(slot).touches[i];
      EXPECT_TRUE(index_of(was) < before.slot_count() ? after.body_slots[is] == before.body_slots[was] : is == was);
    }
  }
  EXPECT_GT(touches, 50);
}

TEST(SpatialSort, PutsNeighboursSideBySide) {
  const Play play = milling_crowd();
  const State state = sorted(play);
  float way = 0;
  for (std::uint32_t i = 1; i < 300; ++i)
    way += distance(state.bodies[BodyIndex{i - 1}].position, state.bodies[BodyIndex{i}].position);
  // Two places at random are 15 m apart.
  EXPECT_LT(way / 300, 4);
}

TEST(SpatialSort, IsNoDifferenceThatADigestBlamesOnAnActor) {
  const Play play = milling_crowd();
  const State& state = Internals::view(play.world).state;
  EXPECT_EQ(digest_of(sorted(play)).actors, digest_of(state).actors);
}

}  // namespace
}  // namespace skulk::test
