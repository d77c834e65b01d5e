// Moves one run of bodies through one tick. Its methods are in steering.cpp (what each wishes), avoidance.cpp (what is
// in its way), waiting.cpp, firing_line.cpp and yielding.cpp (those who stand), advance.cpp and contact.cpp (what comes
// of it), stuck.cpp and off_mesh_links.cpp.
#pragma once

#include <algorithm>
#include <array>

#include "runtime/motion/active_bodies.hpp"
#include "runtime/motion/crowd.hpp"
#include "runtime/motion/kernels/kernel.hpp"
#include "runtime/motion/navigator.hpp"
#include "runtime/state/outbox.hpp"

namespace skulk::motion {

/// The most bodies that one considers when it looks round, which only a heap of overlapping ones reaches.
inline constexpr std::uint32_t max_neighbours = 255;

/// One that makes way does so for walkers within this many metres of it.
inline constexpr float dodging_gap = 0.9F;

inline constexpr float diagonal = 0.70710678F;
inline constexpr Vec2 eight_ways[] = {{1, 0},  {diagonal, diagonal},   {0, 1},  {-diagonal, diagonal},
                                      {-1, 0}, {-diagonal, -diagonal}, {0, -1}, {diagonal, -diagonal}};

/// What a body would do if it were alone.
struct Intent {
  BodyIndex body_index{};
  Vec2 heading;  ///< A unit vector, or zero.
  float speed = 0;
  float left = infinity;  ///< Metres to where it will stop.
  float free_run = 0;     ///< Metres for which this intent holds as it is.
};

/// One for each thread.
class Mover {
 public:
  Mover(const Navigator& navigator, const Crowd& crowd);

  /// Takes a run of body indices.
  void move(std::uint32_t begin, std::uint32_t end, const Kernel& kernel, Outbox& outbox);

 private:
  Slot slot_of(BodyIndex body_index) const { return state_.body_slots[body_index]; }
  Route& route_of(BodyIndex body_index) const { return state_.routes[slot_of(body_index)]; }
  const Proxy& proxy_of(ActorId actor) const { return crowd_.of(state_.body_index_of(actor)); }
  bool is_due(BodyIndex body_index) const { return ((slot_of(body_index) + state_.now()) & avoidance_mask_) == 0; }
  void steer_all(std::span<const BodyIndex> body_indices, const Kernel& kernel);

  bool is_avoidance_due(BodyIndex body_index) const;
  /// Lets a body cruise for as long as it can do without looking round.
  void set_cruising(const Intent& intent, Vec2 wish);
  /// Whether it could go there in a straight line, other bodies aside.
  bool is_walkable(BodyIndex body_index, Vec2 to) const;

  Intent steer(BodyIndex body_index);
  bool has_passed_corner(BodyIndex body_index, Vec2 way) const;
  bool can_skip_corner(BodyIndex body_index) const;
  Intent follow_route(BodyIndex body_index);
  Intent approach(BodyIndex body_index, Vec2 goal, float detour);
  Intent ram(BodyIndex body_index);
  Vec2 goal_of(const Order& order) const;
  bool is_among_walkers(BodyIndex body_index);
  void check_route(BodyIndex body_index);
  /// Progress is judged at every eighth look.
  bool is_progress_due(BodyIndex body_index) const {
    return ((slot_of(body_index) + state_.now()) & (8 * avoidance_mask_ + 7)) == 0;
  }
  void check_progress(const Intent& intent);
  bool has_advanced(BodyIndex body_index, float left) const;
  bool faces_one_standing(const Intent& intent);
  bool may_plan_round(BodyIndex body_index) const;
  void plan_round(BodyIndex body_index);
  void ask_for_path(BodyIndex body_index, Route::Need need = Route::Need::path);
  void look_along_route(BodyIndex body_index);
  bool faces_oncoming(BodyIndex body_index) const;

  void avoid_neighbours(const Intent& intent);
  /// Lists the others on its floor whose edges are within `gap` as `neighbours`.
  void find_neighbours(BodyIndex body_index, Vec2 focus, float gap);
  std::span<const std::uint32_t> neighbours() const { return {neighbours_.data(), neighbour_count_}; }
  /// True if it has stopped for one of those that it touches.
  bool meet_standing(const Intent& intent);
  /// Where those who have arrived bar the way to `stop_at`, it walks along their backs to a free place. False if none
  /// do.
  bool skirt_arrivals(const Intent& intent, std::span<const std::uint32_t> near);
  /// Whether it touches a standing body that walls leave no way round. Trying each side in turn would be jitter.
  bool faces_blocked_passage(const Intent& intent) const;
  void queue_avoidance(const Intent& intent, std::span<const std::uint32_t> threats);
  void avoid(const Kernel& kernel);
  bool is_crowded_out(BodyIndex body_index, const Proxy& other) const;

  /// The standing bodies just ahead that are before it in the queue for its goal.
  struct Queue {
    bool exists = false;
    bool is_long = false;  ///< One of them waits too.
    bool is_busy = false;
  };
  bool has_place_before(BodyIndex body_index, const Proxy& other) const;
  /// Its next corner, or its goal.
  Vec2 next_aim(BodyIndex body_index) const;
  Queue queue_ahead(const Intent& intent, float gap) const;
  /// A free direction that takes it `gain` metres nearer, or zero.
  Vec2 way_up(const Intent& intent, float gain) const;
  /// Gets in line for a link, for a goal that others are bound for too, or in a stream that has jammed.
  bool joins_line(const Intent& intent, std::span<const std::uint32_t> near);
  /// In place of avoidance: picks a velocity that keeps behind those who are nearer to the head of the line.
  void keep_in_line(const Intent& intent);
  /// For one that goes straight and is held up: it stands while walkers file past, and does not dart at each gap.
  void wait_for_gap(const Intent& intent);
  bool begin_waiting(const Intent& intent);
  void go_on_waiting(const Intent& intent);
  bool forms_line(BodyIndex body_index) const;
  /// True if it has set off for a free place among those who stand in range of its target.
  bool walk_along_line(BodyIndex body_index);

  /// Asks the smaller bodies that stand in its way to make way, and allies too if `of_allies`.
  void ask_for_way(const Intent& intent, bool of_allies);
  struct Dodge {
    Vec2 way;  ///< Zero if no walker is near.
    bool has_room = true;
  };
  /// Out of the nearest walker's way.
  Dodge dodge(BodyIndex body_index) const;
  void go_on_yielding(const Intent& intent);

  void advance(const Intent& intent);
  void stand(const Intent& intent);
  void cruise(std::span<const BodyIndex> body_indices);
  inline Vec2 accelerated(const Body& body, Vec2 wish) const;
  Vec2 braked(const Body& body, Vec2 wish, Vec2 heading) const;
  /// True if it touched another.
  bool travel_at(BodyIndex body_index, Vec2 velocity, float top_speed_squared, Vec2 heading, bool may_touch);
  inline bool may_touch(const Body& body, const Travel& travel, Vec2 step) const;
  bool give_way(BodyIndex body_index, Vec2& step) const;
  void take_step(BodyIndex body_index, Vec2 next, Vec2 heading);
  void take_leg_step(const Intent& intent);
  void follow_host(BodyIndex body_index, Vec2 wish);
  /// For one that is jostled: its heading, but past corners so near that each push would swing it round.
  Vec2 way_on(const Intent& intent) const;
  bool turn(const Intent& intent);

  /// The free place nearest to a link's end, or none.
  Location free_landing(BodyIndex body_index, Location end, bool minds_walkers) const;
  /// False while the far end has no room.
  bool begin_crossing(BodyIndex body_index);
  void cross_link(BodyIndex body_index);

  const Navigator& navigator_;
  const Crowd& crowd_;
  State& state_;
  const Setup& setup_;
  const float dt_;
  const float per_dt_;
  Tick avoidance_mask_ =
      0;  ///< A body looks round when its slot plus the tick has none of these bits: 15 times a second.
  float avoidance_interval_ = 0;
  ActiveBodies active_;
  Outbox* outbox_ = nullptr;
  std::array<Intent, run_length> intents_;
  /// Those with as many threats as each other, rounded up to an even number.
  struct Avoiders {
    std::array<AvoidanceBlock, run_length / lanes> blocks{};
    std::array<BodyIndex, run_length> body_indices{};
    std::uint32_t count = 0;
  };
  std::array<Avoiders, max_threats / 2> avoiders_;
  std::array<std::uint32_t, max_neighbours + 1> neighbours_{};  ///< Indices of the proxies round one body.
  std::uint32_t neighbour_count_ = 0;
};

inline bool are_opposed(const Body& body, const Proxy& other) {
  return ((body.heading8 - other.heading8 - 3U) & 7) < 3;
}

/// The share of their radii that two walkers keep apart. Those jammed face to face squeeze past each other, more so the
/// longer it lasts, so that no doorway stays blocked for good.
inline float squeeze(const Body& body, const Proxy& other) {
  constexpr float patience = 4;
  const auto jam = static_cast<float>(std::max(body.jam, other.jam));
  return are_opposed(body, other) ? clamp(1 + 0.25F * (patience - jam), 0, 1) : 1;
}

/// A body makes way for one that is this many times as wide.
inline constexpr float outweighing = 1.5F;
template <class Any>
bool outweighs(const Any& body, const Proxy& other) {
  return both(body.radius >= outweighing * other.radius, other.can_be_moved());
}

/// Whether one that makes way has no room to, and lets walkers squeeze past. For a body or a proxy.
template <class Any>
bool lets_pass(const Any& body) {
  return body.is(Body::yielding) && body.jam > 0;
}

/// Makes a standing body step out of the way of walkers for a while, and then go back.
void begin_yielding(State& state, const Setup& setup, Slot slot);

/// Sets the directions that sprites show, which change only once `way` is well past the edge of the present one.
void show_direction(Body& body, Vec2 way);

/// Tells the game to take a body across its link.
void announce_crossing(const State& state, Slot slot, Outbox& outbox);

/// Puts a body down at the far end of its link.
void land(State& state, Slot slot);
/// From its second failure in a row, its paths leave that link out for a while.
void note_failed_crossing(State& state, const Setup& setup, Slot slot);

}  // namespace skulk::motion
