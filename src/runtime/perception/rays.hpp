// The ray service: whether anything lies between two points. The level answers at once. In a tick that the game runs
// with `begin_step`, the game answers, in one batch for sight, hearing and what actions asked in the tick before.
#pragma once

#include <optional>
#include <span>

#include "runtime/perception/live_occluders.hpp"
#include "runtime/state/outbox.hpp"

namespace skulk::perception {

/// A body as someone looks for it.
struct Silhouette {
  Point feet;
  float radius = 0;
  float height = 0;
};

/// Calls `visit` with the middle and sides of a body and, on a 3D level, its head and shins, until it returns false.
template <class Visit>
void for_body_points(bool flat, Point eye, const Silhouette& body, Visit&& visit) {
  const Vec2 middle = body.feet.ground();
  const Vec2 side = perpendicular(unit_or(middle - eye.ground(), {1, 0})) * (0.75F * body.radius);
  const auto level = [&](float share) { return body.feet.h + (flat ? 0 : share * body.height); };
  const Point points[] = {lifted(middle, level(0.6F)), lifted(middle, level(0.95F)), lifted(middle, level(0.25F)),
                          lifted(middle + side, level(0.6F)), lifted(middle - side, level(0.6F))};
  for (std::size_t i = 0; i < (body.radius > 0 ? 5U : 3U); i += flat && i == 0 ? 3 : 1) {
    if (!visit(points[i])) return;
  }
}

/// Whether, by the level's own walls, some part of the body can be seen from `eye`.
bool is_in_the_open(const State& state, const Setup& setup, const LiveOccluders& occluders, Point eye,
                    const Silhouette& body);

/// The rays of one running action.
class ActionRays {
 public:
  /// One that `must_end` cannot wait for the game, so the level answers.
  ActionRays(const State& state, const Setup& setup, const LiveOccluders& occluders, Outbox& outbox, Slot slot,
             std::uint32_t serial, bool must_end);

  /// Whether answers come a tick late.
  bool is_deferred() const { return is_deferred_; }

  struct Answer {
    Point subject;
    bool is_open = false;
  };
  /// To what it asked under that number in the last tick, if anything.
  std::optional<Answer> answer(std::uint32_t question) const;

  /// Whether some part of the body can be seen from `eye`. No value if the game has been asked: the answer is there in
  /// the next tick, and only then. The game ignores the bodies of the asker and of `other`.
  std::optional<bool> ask(std::uint32_t question, Point eye, const Silhouette& body, ActorId other) const;

 private:
  const State& state_;
  const Setup& setup_;
  const LiveOccluders& occluders_;
  Outbox& outbox_;
  ActorId actor_;
  std::uint32_t serial_;
  bool is_deferred_;
};

/// Replaces the last tick's queries by those in the outboxes.
void file_ray_queries(State& state, std::span<Outbox> outboxes);

/// For a tick in which the game does not answer.
void answer_ray_queries(State& state, const LiveOccluders& occluders);

}  // namespace skulk::perception
