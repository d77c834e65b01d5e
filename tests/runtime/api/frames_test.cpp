// A body that the game moves has its true speed, whatever the frame rate and the order of the game's calls.
#include <random>

#include "runtime/api/support.hpp"

namespace skulk::test {
namespace {

constexpr const char* runway = R"(
level: {size: [60, 10]}
kinds: {runner: {body: {by: host}, vars: {felt: 0}, rate: 60, brain: {set: {felt: speed}}}}
actors: [{name: runner, kind: runner, at: [2, 5]}]
)";

/// When a game moves its body, within a frame.
enum class Moves { before_advance, after_advance, after_add_time, by_whole_ticks, before_each_tick };

struct FrameLoop {
  void move(double seconds) {
    x += speed * seconds;
    must(world.set_position(runner, {static_cast<float>(x), 5}));
  }

  void frame(float seconds) {
    if (moves == Moves::before_advance) move(seconds);
    if (moves == Moves::before_advance || moves == Moves::after_advance) {
      must(world.advance(seconds));
      if (moves == Moves::after_advance) move(seconds);
      return;
    }
    const std::uint32_t due = must(world.add_time(seconds));
    if (moves == Moves::after_add_time) move(seconds);
    if (moves == Moves::by_whole_ticks) move(due / 60.0);
    for (std::uint32_t tick = 0; tick < due; ++tick) {
      if (moves == Moves::before_each_tick) move(1 / 60.0);
      must(world.step());
    }
  }

  /// The largest error of the speed that the game and the brain read, in the second after `settling` seconds.
  float worst_error(float rate, float jitter, float settling) {
    float worst = 0;
    for (float time = 0; time < settling + 1;) {
      const float seconds = (1 + jitter * (static_cast<float>(random() % 2001) / 1000 - 1)) / rate;
      frame(seconds);
      time += seconds;
      if (time < settling) continue;
      for (const float read : {must(world.info(runner)).pose.speed, must(world.var(runner, "felt")).number})
        worst = std::max(worst, std::fabs(read - speed));
    }
    return worst;
  }

  Moves moves = Moves::before_advance;
  float speed = 3;
  double x = 2;
  std::mt19937 random{7};
  World world = world_of(runway);
  ActorId runner = must(world.find("runner"));
};

TEST(HostFrames, ASteadyBodyReportsItsSpeedAtAnyFrameRate) {
  for (const Moves moves : {Moves::before_advance, Moves::after_advance, Moves::after_add_time, Moves::by_whole_ticks,
                            Moves::before_each_tick}) {
    for (const float rate : {20.0F, 30.0F, 45.0F, 50.0F, 59.94F, 60.0F, 75.0F, 90.0F, 120.0F, 144.0F, 240.0F}) {
      for (const float jitter : {0.0F, 0.02F, 0.4F}) {
        EXPECT_LT(FrameLoop{moves}.worst_error(rate, jitter, 0.3F), 0.01F)
            << "order " << static_cast<int>(moves) << " at " << rate << " frames a second, with jitter " << jitter;
      }
    }
  }
}

TEST(HostFrames, AChangeOfSpeedShowsWithinAFewTicks) {
  for (const Moves moves : {Moves::before_advance, Moves::after_advance, Moves::by_whole_ticks}) {
    for (const float rate : {45.0F, 75.0F, 144.0F}) {
      FrameLoop game{moves};
      game.worst_error(rate, 0.2F, 0);
      for (const float speed : {6.0F, 0.0F, 1.5F, 3.0F}) {
        game.speed = speed;
        EXPECT_LT(game.worst_error(rate, 0.2F, 0.1F), 0.01F) << static_cast<int>(moves) << " " << rate << " " << speed;
      }
    }
  }
}

}  // namespace
}  // namespace skulk::test
