// A scene that the studio runs itself. It keeps snapshots and the designer's input, and so can go back and branch.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "runtime/base/vec.hpp"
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
  static Result<std::unique_ptr<Sandbox>> create(const Pack& pack, std::uint64_t seed);
  explicit Sandbox(World world) : world_(std::move(world)), newest_(world_.pack()) {}

  const World& world() const override { return world_; }
  std::uint32_t tick() const override { return world_.tick(); }
  std::uint32_t first_tick() const override { return 0; }
  std::uint32_t last_tick() const override { return static_cast<std::uint32_t>(inputs_.size()); }
  Status replay_tick() override;
  Status seek(std::uint32_t tick) override;

  /// Whether this moment ran on the scene as it is now.
  bool is_current() const;
  /// The actor that was driven in the last tick.
  ActorId driven() const { return tick() == 0 ? ActorId{} : inputs_[tick() - 1].actor; }

  /// Both drop whatever came after this moment.
  Status play_tick(const Input& input);
  Result<LoadReport> reload(const Pack& pack);

 private:
  struct Keyframe {
    std::uint32_t tick = 0;
    Pack pack;
    bool is_jump = false;  ///< Stepping from the previous keyframe does not lead to it, as after a reload.
    Snapshot snapshot;
  };

  Status run_tick();
  Status add_keyframe(bool is_jump);
  Status enter(const Keyframe& keyframe);
  const Keyframe& keyframe_at(std::uint32_t tick) const;
  void drop_future();
  void move_edited_actors(const Pack& before);

  World world_;
  Pack newest_;
  std::vector<Input> inputs_;  ///< One for each tick.
  std::vector<Keyframe> keyframes_;
};

}  // namespace skulk::server
