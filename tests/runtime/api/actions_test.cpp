// The game's own actions: by ticket, and inside the tick.
#include "runtime/api/support.hpp"

namespace skulk::test {
namespace {

constexpr const char* smith = R"(
level: {size: [10, 10]}
actions: {swing: {params: {power: 1}, stand_in: {wait: 0.5}}}
kinds:
  smith:
    vars: {tired: false, blows: 0}
    brain:
      priority:
        - {do: idle, while: tired}
        - fallback: [{sequence: [{call: swing, with: {power: 2}}, {emit: struck}]}, {emit: missed}]
actors: [{name: smith, kind: smith, at: [5, 5]}]
)";

class HostActions : public testing::Test {
 protected:
  Ticket next_call() { return run_until(world, 120, EventType::call, "swing").value().ticket; }

  World world = world_of(smith);
  ActorId actor = must(world.find("smith"));
};

TEST_F(HostActions, ABrainWaitsForTheTicketAndTakesItsOutcome) {
  const Event call = run_until(world, 10, EventType::call).value();
  ASSERT_EQ(call.arguments.size(), 1U);
  EXPECT_EQ(call.arguments[0].name, "power");
  EXPECT_EQ(call.arguments[0].value.number, 2);
  EXPECT_FALSE(run_until(world, 200, EventType::emit));
  must(world.finish(call.ticket));
  EXPECT_TRUE(run_until(world, 1, EventType::emit, "struck"));
  // The brain has started again in that same tick.
  must(world.finish(event_in(world, EventType::call).value().ticket, false));
  EXPECT_TRUE(run_until(world, 1, EventType::emit, "missed"));
}

TEST_F(HostActions, ADoubleFinishEndsNoLaterCall) {
  const Ticket first = next_call();
  must(world.finish(first));
  must(world.finish(first, false));
  EXPECT_TRUE(run_until(world, 1, EventType::emit, "struck"));
  EXPECT_NE(event_in(world, EventType::call).value().ticket, first);
  const std::uint64_t hash = world.hash();
  must(world.finish(first));
  EXPECT_EQ(world.hash(), hash);
}

TEST_F(HostActions, AnInterruptionCancelsAndALateFinishIsHarmless) {
  const Ticket ticket = next_call();
  must(world.set_var(actor, "tired", true));
  EXPECT_EQ(run_until(world, 10, EventType::cancel).value().ticket, ticket);
  must(world.finish(ticket));
  EXPECT_FALSE(run_until(world, 30, EventType::emit));
}

TEST_F(HostActions, ATicketOfAGoneActorNeverReachesItsSuccessor) {
  const Ticket ticket = next_call();
  must(world.despawn(actor));
  EXPECT_EQ(run_until(world, 1, EventType::cancel).value().ticket, ticket);
  must(world.spawn({"smith", {5, 5}}));
  next_call();
  must(world.finish(ticket));
  EXPECT_FALSE(run_until(world, 30, EventType::emit));
}

TEST_F(HostActions, AHandlerRunsEveryTickUntilItHasAnOutcome) {
  must(world.set_handler("swing", [](World& inner, const Event& event) {
    EXPECT_EQ(inner.step().error().code, ErrorCode::wrong_time);
    const float blows = must(inner.var(event.actor, "blows")).number + event.arguments[0].value.number;
    must(inner.set_var(event.actor, "blows", blows));
    return blows < 10 ? Outcome::none : Outcome::success;
  }));
  next_call();
  const std::uint32_t began = world.tick();
  ASSERT_TRUE(run_until(world, 10, EventType::emit, "struck"));
  EXPECT_EQ(world.tick() - began, 5U);
  EXPECT_EQ(must(world.var(actor, "blows")).number, 10);
}

TEST_F(HostActions, AHandlerIsToldOnceOfACancellation) {
  int cancellations = 0;
  must(world.set_handler("swing", [&](World&, const Event& event) {
    cancellations += event.type == EventType::cancel;
    return Outcome::none;
  }));
  next_call();
  must(world.set_var(actor, "tired", true));
  run(world, 30);
  EXPECT_EQ(cancellations, 1);
}

TEST_F(HostActions, AStandInServesWhereThereIsNoGame) {
  World alone = must(World::create(world.pack(), {.stand_ins = true}));
  EXPECT_TRUE(run_until(alone, 45, EventType::emit, "struck"));
}

TEST_F(HostActions, AHandlerThatThrowsFailsItsActionAndTheStepEnds) {
  must(world.set_handler("swing", [](World&, const Event&) -> Outcome { throw std::runtime_error("no anvil"); }));
  next_call();
  const std::uint32_t began = world.tick();
  const Status stepped = world.step();
  EXPECT_EQ(stepped.error().code, ErrorCode::callback);
  EXPECT_EQ(stepped.error().message, "the handler of 'swing' threw an exception: no anvil");
  EXPECT_EQ(world.tick(), began + 1);
  EXPECT_TRUE(event_in(world, EventType::emit, "missed"));

  must(world.set_handler("swing", [](World&, const Event&) -> Outcome { throw 7; }));
  EXPECT_EQ(world.advance(0.1F).error().code, ErrorCode::callback);
  EXPECT_EQ(world.tick(), began + 7);
  must(world.set_handler("swing", {}));
  EXPECT_TRUE(world.step());
}

}  // namespace
}  // namespace skulk::test
