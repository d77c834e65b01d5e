// A scene that the studio runs itself. It keeps snapshots and the designer's input, and so can go back and branch.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "runtime/base/vec.hpp"
#include "runtime/state/actor.hpp"
#include "tools/server/timeline.hpp"

namespace skulk::server {

/// The user's input for one tick.
struct Input {
  ActorId actor;  ///< Null: everyone follows their brain.
  Vec2 move;      ///< A share of the actor's speed.
  std::optional<float> facing;
  bool action = false;
};

class Sandbox final : public Timeline {
 public:
  struct Keyframe {
    std::uint32_t tick = 0;
    Pack pack;
    bool is_jump = false;  ///< Stepping from the previous keyframe does not lead to it, as after a reload.
    std::shared_ptr<const Snapshot> snapshot;
  };

  /// The timeline from one tick on.
  struct Future {
    std::uint32_t tick = 0;
    std::vector<Input> inputs;
    std::vector<Keyframe> keyframes;
  };

  static Result<std::unique_ptr<Sandbox>> create(const Pack& pack, std::uint64_t seed);
  Sandbox(World world, std::uint64_t seed) : world_(std::move(world)), newest_(world_.pack()), seed_(seed) {}

  const World& world() const override { return world_; }
  std::uint32_t tick() const override { return tick_; }
  std::uint32_t first_tick() const override { return 0; }
  std::uint32_t last_tick() const override { return static_cast<std::uint32_t>(inputs_.size()); }
  Status replay_tick(const std::function<void()>& observe) override;
  Status seek(std::uint32_t tick) override;

  /// Whether this moment ran on the scene as it is now.
  bool is_current() const { return is_same_pack(world_.pack(), newest_); }
  /// The actor that was driven in the last tick.
  ActorId driven() const { return tick_ == 0 ? ActorId{} : inputs_[tick_ - 1].actor; }
  /// The ticks at which the scene was reloaded.
  std::vector<std::uint32_t> reload_ticks() const;

  // These drop whatever came after this moment, unless they fail.
  /// It must be current.
  Status play_tick(const Input& input);
  Result<LoadReport> reload(const Pack& pack);
  Result<LoadReport> reload_newest() { return reload(Pack(newest_)); }
  /// Goes to tick 0 of a new world.
  Status restart(const Pack& pack);

  /// With only some of its keyframes, so that it is small enough to keep.
  Future future_from(std::uint32_t tick) const;
  /// Puts it in place of all from its tick on, and goes there. What lies before must be as when it was taken.
  Status set_future(const Future& future);

 private:
  Status run_tick();
  void drop_least_useful_keyframe();
  Status add_keyframe(bool is_jump);
  Status enter(const Keyframe& keyframe);
  const Keyframe& keyframe_at(std::uint32_t tick) const;
  void drop_future();
  void move_edited_actors(std::span<const Identity> before);

  World world_;
  Pack newest_;
  std::uint64_t seed_;
  std::uint32_t tick_ = 0;     ///< The world's own count differs once a reload has changed the tick rate.
  std::vector<Input> inputs_;  ///< One for each tick.
  std::vector<Keyframe> keyframes_;
};

}  // namespace skulk::server
