// The engine of path search: cones of sight spread over the mesh from the start, and from each corner that they reach.
//
// This is Polyanya (Cui, Harabor and Grastien, 2017), with two additions. A cone is dropped when the way by an end of
// its edge is shorter to all of it (Xin and Wang, 2009). And the same measure, joined to landmark bounds at those ends
// (Goldberg and Harrelson, 2005), bounds the rest of the way.
#pragma once

#include <array>
#include <functional>

#include "runtime/base/memory.hpp"
#include "runtime/nav/discs.hpp"
#include "runtime/nav/terrain.hpp"

namespace skulk::nav {

class Polyanya : public memory::Allocated {
 public:
  /// A point at which a path may bend. The first nodes are the mesh's vertices.
  struct Node {
    Vec2 at;
    float cost = infinity;  ///< Of the best way here so far.
    float bound = 0;        ///< The rest of the way costs no less.
    std::uint32_t stamp = 0;
    std::uint32_t parent = none;
    std::uint32_t leaves_by = none;  ///< The polygon in which the way from the parent starts.
    std::uint32_t link = none;       ///< If the way from the parent is one.
  };

  struct Options {
    float greed = 0;         ///< The share by which the rest of the way is overstated, which spares search.
    bool thorough = false;   ///< Bend at every vertex and prune nothing, so that no rounding can hide a way.
    bool backwards = false;  ///< Take one-way links against their direction.
  };

  void reserve(const Mesh& mesh);
  /// What `terrain` refers to must stay as it is until the search has ended.
  void start(const Terrain& terrain, Location from, Location to, const Options& options);
  /// Goes on until the search ends, which returns true, or its work is past `most`.
  bool run(std::uint32_t most);
  /// The goal's node, or `none` if no way there was found.
  std::uint32_t goal() const { return nodes_[goal_node_].cost < infinity ? goal_node_ : none; }
  /// Of the nodes that it has gone on from, the one that seems nearest to the goal, and a polygon that holds it.
  struct Frontier {
    std::uint32_t node = none;
    std::uint32_t polygon = none;
    float bound = infinity;
  };
  const Frontier& frontier() const { return frontier_; }
  /// Finds the distance from the nearest source to every vertex, taking all links both ways.
  /// `lit` is told of each cone that enters a polygon: where it comes from, and the distance to there.
  using Lit = std::function<void(std::uint32_t polygon, Vec2 from, float cost, Cone cone)>;
  void flood(const Mesh& mesh, std::span<const Location> sources, const Lit* lit = nullptr);

  const Node& node(std::uint32_t index) const { return nodes_[index]; }
  float cost_to(std::uint32_t vertex) const { return nodes_[vertex].stamp == stamp_ ? nodes_[vertex].cost : infinity; }
  std::uint32_t work() const { return work_; }

 private:
  // Where sight comes from.
  struct Source {
    Vec2 at;
    float cost = 0;
    std::uint32_t node = none;
    std::uint32_t leaves_by = none;
  };

  enum class Step : std::uint32_t { cone, turn_left, turn_right, round_vertex, from_point, from_border };

  // Work in the queue: a cone that enters `polygon` by `edge`, or a node to go on from.
  struct Work {
    Source source;
    Cone cone;
    std::uint32_t edge = none;
    std::uint32_t polygon = none;
    Step step = Step::cone;
  };

  enum class Place : std::uint64_t { start, goal, fan, take_off, landing, border, disc, barrier };

  struct TableEntry {
    std::uint64_t key = 0;
    std::uint32_t stamp = 0;
    std::uint32_t node = none;
  };

  // polyanya.cpp: nodes, bounds and the queue.
  void begin(const Terrain& terrain);
  void aim(Location goal, float leeway);
  void narrow_aim(float leeway);
  void start_from(Location start, std::uint32_t number);
  void limit_tasks();
  void push(float priority, const Work& task);
  std::uint64_t pop();
  Node& vertex_node(std::uint32_t vertex, Vec2 at);
  void open_vertex(std::uint32_t vertex, Vec2 at);
  std::uint32_t extra_node(Place place, std::uint64_t number, Vec2 at);
  TableEntry& slot_of(std::uint64_t key);
  bool improve(std::uint32_t node, const Source& source, float cost);
  void queue_node(std::uint32_t node, Step step, Corner corner, Vec2 heading = {});

  // polyanya_expand.cpp: sight within one polygon.
  void perform(const Work& task);
  void go_round_wall(const Work& task);
  void go_round_vertex(const Work& task);
  void go_from_point(const Work& task);
  void go_from_border(const Work& task);
  void spread_from_corner(Source source, Corner corner, Cone cone);
  void spread(const Source& source, std::uint32_t polygon, std::uint32_t edge, std::uint32_t count, Cone cone);
  inline void enter(const Source& source, std::uint32_t polygon, Cone cone);
  inline void reach_vertex(const Source& source, Corner corner);
  void reach_corner(const Source& source, const Edge& edge);
  void flood_corner(const Source& source, const Edge& edge, const Pivot& pivot);
  void queue_turn(std::uint32_t node, const Pivot& pivot, Vec2 heading);
  bool is_cut_off(const Source& source, const Edge& edge, Cone cone) const;
  void queue_cone(const Source& source, const Edge& edge, Cone cone);
  void pass_edge(const Source& source, const Edge& edge, Cone cone);

  // polyanya_features.cpp: gates, areas, links and discs.
  bool can_enter(std::uint32_t polygon) const;
  float rate_of(std::uint32_t polygon) const;
  bool sees(const Source& source, Cone cone, Vec2 point) const;
  bool reach(std::uint32_t node, const Source& source);
  void reach_fan(const Source& source, Corner corner);
  void reach_features(const Source& source, std::uint32_t polygon, Cone cone);
  void pass_edge_with_care(const Source& source, const Edge& edge, Cone cone);
  void cross_border(const Source& source, const Edge& edge, Cone cone, Barrier barrier);

  Terrain terrain_;
  const Mesh* mesh_ = nullptr;
  std::uint32_t start_polygon_ = none;
  Location goal_;  // None in a flood.
  std::uint32_t goal_node_ = none;
  std::uint32_t goal_rank_ = none;
  std::span<const float> landmarks_;               // Empty in a flood.
  std::array<float, landmark_count> goal_most_{};  // Bounds on the goal's distance from each landmark.
  std::array<float, landmark_count> goal_least_{};
  float greed_ = 0;    // The share by which bounds are overstated.
  bool plain_ = true;  // No gate is closed, no area costs, and there is no disc.
  int most_unqueued_ = 0;
  bool thorough_ = false;
  bool backwards_ = false;
  std::uint32_t work_ = 0;
  std::size_t tasks_left_ = 0;
  Frontier frontier_;
  const Lit* lit_ = nullptr;

  // Of the polygon at hand.
  float rate_ = 1;
  std::uint32_t task_polygon_ = none;  // Closed by the same gates.
  bool shaded_ = false;
  int unqueued_ = 0;  // How many edges its cone has passed since it was queued.

  std::uint32_t stamp_ = 0;
  std::size_t vertex_nodes_ = 0;  // As many as the largest mesh has vertices, so that changing meshes costs nothing.
  Vector<Node> nodes_;
  Vector<TableEntry> slots_;  // A hash table of the nodes that are no vertex.
  Vector<Work> tasks_;
  std::uint32_t free_task_ = none;  // Those that are done are chained through `edge`.
  Vector<std::uint64_t> queue_;     // A heap: the bits of a priority, then the index of a task.
  Vector<std::uint32_t> around_;
  Blockers blockers_;
};

inline Polyanya::Node& Polyanya::vertex_node(std::uint32_t vertex, Vec2 at) {
  if (nodes_[vertex].stamp != stamp_) open_vertex(vertex, at);
  return nodes_[vertex];
}

}  // namespace skulk::nav
