// The nodes that stand for actors.
#pragma once

#include <unordered_set>
#include <vector>

#include "runtime/space.hpp"

namespace skulk::godot {

/// SkulkActor has the same numbers.
enum class Motion : std::uint8_t {
  placed,  ///< skulk moves the actor, and the node is put where it is.
  slid,    ///< A CharacterBody, which is given the wished velocity.
  moved,   ///< Any other node that goes by the wished velocity.
  game,    ///< The game moves the node, and the actor follows.
};

struct Body {
  skulk_actor_id actor{};
  GDObjectInstanceID node = 0;
  GDObjectInstanceID listener = 0;  ///< The SkulkActor, which has the signals.
  Motion motion = Motion::placed;
  bool by_host = false;
  bool turns = false;
  float front = 0;    ///< The angle from the node's x axis to where it looks.
  skulk_vec3 lift{};  ///< From the feet to the node's origin.

  skulk_vec3 left_at{};  ///< Where the node's origin was last seen or put.
  float art_angle = 0;   ///< In degrees.
  int gait = -1;         ///< Whether it moves and which way, as last reported.
  bool is_refused = false;
};

class Bodies {
 public:
  explicit Bodies(const Space& space) : space_(space) {}

  void add(Body body);
  void remove(skulk_actor_id actor);
  /// Null if the actor has no node.
  const Body* find(skulk_actor_id actor) const;
  bool has_node(GDObjectInstanceID node) const { return nodes_.contains(node); }
  std::size_t count() const { return nodes_.size(); }

  /// Tells the world where the game has put the nodes. A place that it refuses stops nobody else: `faults` gets the
  /// actor and the reason, once until a place is taken again.
  void read(skulk_world* world, const Variant& faults);
  /// Moves the nodes. `on_gait` is called for each actor that has started, stopped or changed its direction.
  template <class OnGait>
  void write(std::span<const skulk_pose> poses, float seconds, const OnGait& on_gait) {
    for (const skulk_pose& pose : poses) {
      if (find(pose.actor) == nullptr) continue;
      Body& body = by_index_[pose.actor.index];
      const int gait = pose.direction4 + (pose.moving ? 4 : 0);
      if (std::exchange(body.gait, gait) != gait) on_gait(body, pose);
      move(body, pose, seconds);
    }
  }

 private:
  const skulk_error* report_place(skulk_world* world, Body& body, GDExtensionObjectPtr node) const;
  void move(Body& body, const skulk_pose& pose, float seconds) const;
  void slide(GDObjectInstanceID node, skulk_vec3 velocity, float seconds) const;

  const Space& space_;
  std::vector<Body> by_index_;
  std::unordered_multiset<GDObjectInstanceID> nodes_;
};

}  // namespace skulk::godot
