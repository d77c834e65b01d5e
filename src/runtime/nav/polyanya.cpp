#include "runtime/nav/polyanya.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace skulk::nav {
namespace {

constexpr std::size_t first_slot_count = 1024;

}  // namespace

void Polyanya::reserve(const Mesh& mesh) {
  const std::size_t tasks = std::min<std::size_t>(4096 + mesh.edge_count(), 1U << 16);
  vertex_nodes_ = std::max(vertex_nodes_, mesh.data().vertices.size());
  nodes_.reserve(vertex_nodes_ + 2 * first_slot_count);
  nodes_.resize(vertex_nodes_);
  if (slots_.empty()) slots_.resize(first_slot_count);
  tasks_.reserve(tasks);
  queue_.reserve(tasks);
  around_.reserve(64);
  blockers_.reserve(64);
}

namespace {

/// From a place on a barrier's very edge, that edge cannot be seen.
Location off_the_edge(const Mesh& mesh, Location place) {
  constexpr float gap = 0.02F;
  const Vec2 at = place.point.ground();
  if (mesh.depth(place.polygon, at) >= gap) return place;
  Vec2 to_middle;
  const std::span<const Edge> edges = mesh.edges_of(place.polygon);
  for (const Edge& edge : edges) to_middle += (edge.at - at) * (1 / static_cast<float>(edges.size()));
  return mesh.locate(place.polygon, at + limited(to_middle, 2 * gap));
}

}  // namespace

void Polyanya::start(const Terrain& terrain, Location from, Location to, const Options& options) {
  begin(terrain);
  blockers_.reset(terrain, from, to);
  work_ = blockers_.count() / 4;
  // Looking through a few polygons takes less time than judging whether that is worth while, unless they hold much.
  most_unqueued_ = blockers_.empty() && !terrain.has_costs() && terrain.tolls == nullptr ? 3 : 0;
  plain_ = most_unqueued_ > 0 &&
           std::find(terrain.gates_open.begin(), terrain.gates_open.end(), 0U) == terrain.gates_open.end();
  thorough_ = options.thorough;
  backwards_ = options.backwards;
  greed_ = options.greed;
  start_polygon_ = options.backwards ? to.polygon : from.polygon;
  aim(to, greed_ * distance(from.point, to.point));
  if (terrain.tolls != nullptr) from = off_the_edge(*mesh_, from);
  start_from(from, 0);
  limit_tasks();
}

void Polyanya::flood(const Mesh& mesh, std::span<const Location> sources, const Lit* lit) {
  begin({&mesh});
  lit_ = lit;
  plain_ = true;
  thorough_ = false;
  greed_ = 0;
  goal_node_ = extra_node(Place::goal, 0, {});
  for (std::uint32_t i = 0; i < sources.size(); ++i) start_from(sources[i], i);
  limit_tasks();
  run(none);
}

void Polyanya::begin(const Terrain& terrain) {
  terrain_ = terrain;
  mesh_ = terrain.mesh;
  lit_ = nullptr;
  if (++stamp_ == 0) {
    nodes_.clear();
    slots_.clear();
    stamp_ = 1;
  }
  vertex_nodes_ = std::max(vertex_nodes_, mesh_->data().vertices.size());
  nodes_.resize(vertex_nodes_);
  if (slots_.empty()) slots_.resize(first_slot_count);
  tasks_.clear();
  free_task_ = none;
  queue_.clear();
  goal_ = {};
  landmarks_ = {};
  work_ = 0;
  frontier_ = {};
  rate_ = 1;
  shaded_ = false;
}

void Polyanya::aim(Location goal, float leeway) {
  goal_ = goal;
  goal_rank_ = mesh_->polygon(goal.polygon).pocket_first;
  goal_node_ = extra_node(Place::goal, 0, goal.point.ground());
  goal_most_.fill(infinity);
  goal_least_.fill(0);
  landmarks_ = mesh_->landmarks();
  if (landmarks_.empty()) return;
  for (const Edge& edge : mesh_->edges_of(goal.polygon)) {
    const Anchor anchor = mesh_->anchor(edge.vertex);
    if (anchor.vertex == none) continue;
    const float* distances = &landmarks_[std::size_t{anchor.vertex} * landmark_count];
    const float apart = distance(edge.at, goal.point.ground()) + anchor.metres;
    for (std::uint32_t i = 0; i < landmark_count; ++i) {
      goal_most_[i] = lesser(goal_most_[i], distances[i] + apart);
      goal_least_[i] = greater(goal_least_[i], distances[i] - apart);
    }
  }
  if (leeway > 1 && !mesh_->is_live()) narrow_aim(leeway);
}

// The bounds on the goal's distances lie as far apart as its polygon is wide. This moves them towards an estimate, by
// `leeway` at most: the distance to a point that is as far from both ends of an edge as the landmark is.
void Polyanya::narrow_aim(float leeway) {
  std::array<float, landmark_count> estimates = goal_most_;
  for (const Edge& edge : mesh_->edges_of(goal_.polygon)) {
    if (edge.neighbour == none) continue;
    const Edge& next = mesh_->edge(edge.next);
    const float* from_start = &landmarks_[std::size_t{edge.vertex} * landmark_count];
    const float* from_end = &landmarks_[std::size_t{next.vertex} * landmark_count];
    const float width = distance(edge.at, next.at);
    const Vec2 goal{cross(goal_.point.ground() - edge.at, edge.normal),
                    dot(goal_.point.ground() - edge.at, edge.normal)};
    for (std::uint32_t i = 0; i < landmark_count; ++i) {
      const float along = ((from_start[i] - from_end[i]) * (from_start[i] + from_end[i]) / width + width) / 2;
      const float behind = std::sqrt(greater(square(from_start[i]) - square(along), 0));
      const float crossing = (along * goal.y + goal.x * behind) / (goal.y + behind);
      const float estimate = length(goal - Vec2{along, -behind});
      estimates[i] = lesser(crossing > 0 && crossing < width ? estimate : infinity, estimates[i]);
    }
  }
  for (std::uint32_t i = 0; i < landmark_count; ++i) {
    goal_most_[i] = greater(estimates[i], goal_most_[i] - leeway);
    goal_least_[i] = lesser(estimates[i], goal_least_[i] + leeway);
  }
}

void Polyanya::start_from(Location start, std::uint32_t number) {
  const std::uint32_t node = extra_node(Place::start, number, start.point.ground());
  nodes_[node].cost = 0;
  queue_node(node, Step::from_point, {none, start.polygon});
}

// Far more than any sound mesh needs.
void Polyanya::limit_tasks() {
  const std::size_t places = mesh_->edge_count() + mesh_->jumps().size() + Blockers::sides * terrain_.discs.size();
  tasks_left_ = std::min<std::size_t>((plain_ && !thorough_ ? 32 : 256) * (places + 64), 1U << 25);
}

bool Polyanya::run(std::uint32_t most) {
  for (; work_ <= most; --tasks_left_) {
    if (queue_.empty() || queue_.size() >= tasks_left_) return true;
    if (std::bit_cast<float>(static_cast<std::uint32_t>(queue_[0] >> 32)) >= nodes_[goal_node_].cost) return true;
    const auto index = static_cast<std::uint32_t>(pop());
    const Work task = tasks_[index];
    tasks_[index].edge = std::exchange(free_task_, index);
    const Node& node = nodes_[task.source.node];
    if (task.source.cost != node.cost) continue;
    if (node.bound < frontier_.bound && task.step != Step::cone && node.parent != none)
      frontier_ = {task.source.node, task.polygon, node.bound};
    perform(task);
  }
  return false;
}

void Polyanya::push(float priority, const Work& task) {
  if (free_task_ == none) {
    free_task_ = static_cast<std::uint32_t>(tasks_.size());
    tasks_.emplace_back();
  }
  const std::uint32_t index = std::exchange(free_task_, tasks_[free_task_].edge);
  tasks_[index] = task;
  const std::uint64_t key = std::uint64_t{std::bit_cast<std::uint32_t>(greater(priority, 0))} << 32 | index;
  std::size_t hole = queue_.size();
  queue_.push_back(key);
  for (; hole > 0 && queue_[(hole - 1) / 2] > key; hole = (hole - 1) / 2) queue_[hole] = queue_[(hole - 1) / 2];
  queue_[hole] = key;
}

std::uint64_t Polyanya::pop() {
  std::uint64_t* heap = queue_.data();
  const std::uint64_t top = heap[0];
  const std::size_t size = queue_.size() - 1;
  const std::uint64_t last = heap[size];
  std::size_t hole = 0;
  for (std::size_t child = 1; child < size; child = 2 * hole + 1) {
    child += heap[child + 1] < heap[child] ? 1 : 0;
    if (heap[child] >= last) break;
    heap[hole] = heap[child];
    hole = child;
  }
  heap[hole] = last;
  queue_.pop_back();
  return top;
}

void Polyanya::open_vertex(std::uint32_t vertex, Vec2 at) {
  float bound = goal_ ? distance(at, goal_.point.ground()) : 0;
  if (const Anchor anchor = mesh_->anchor(vertex); !landmarks_.empty() && anchor.vertex != none) {
    const float* distances = &landmarks_[std::size_t{anchor.vertex} * landmark_count];
    // Four running maxima, which compilers turn into vector code.
    float most[4] = {0, 0, 0, 0};
    for (std::uint32_t i = 0; i < landmark_count; i += 4) {
      for (std::uint32_t lane = 0; lane < 4; ++lane) {
        const float own = distances[i + lane];
        most[lane] = greater(most[lane], greater(own - goal_most_[i + lane], goal_least_[i + lane] - own));
      }
    }
    bound = greater(bound, greater(greater(most[0], most[1]), greater(most[2], most[3])) - anchor.metres);
  }
  nodes_[vertex] = {at, infinity, bound, stamp_};
}

Polyanya::TableEntry& Polyanya::slot_of(std::uint64_t key) {
  std::size_t index = mix(key) & (slots_.size() - 1);
  while (slots_[index].stamp == stamp_ && slots_[index].key != key) index = (index + 1) & (slots_.size() - 1);
  return slots_[index];
}

std::uint32_t Polyanya::extra_node(Place place, std::uint64_t number, Vec2 at) {
  if (2 * (nodes_.size() - vertex_nodes_) >= slots_.size()) {
    Vector<TableEntry> old(2 * slots_.size());
    old.swap(slots_);
    for (const TableEntry& slot : old) {
      if (slot.stamp == stamp_) slot_of(slot.key) = slot;
    }
  }
  const std::uint64_t key = number << 3 | static_cast<std::uint64_t>(place);
  TableEntry& slot = slot_of(key);
  if (slot.stamp != stamp_) {
    slot = {key, stamp_, static_cast<std::uint32_t>(nodes_.size())};
    nodes_.push_back({at, infinity, goal_ ? distance(at, goal_.point.ground()) : 0, stamp_});
  }
  return slot.node;
}

bool Polyanya::improve(std::uint32_t node, const Source& source, float cost) {
  Node& own = nodes_[node];
  if (!(cost * (1 + 0x1p-20F) < own.cost)) return false;
  own.cost = cost;
  own.parent = source.node;
  own.leaves_by = source.leaves_by;
  own.link = none;
  return true;
}

void Polyanya::queue_node(std::uint32_t node, Step step, Corner corner, Vec2 heading) {
  const Node& own = nodes_[node];
  push(own.cost + own.bound * (1 + greed_),
       {{own.at, own.cost, node}, {heading, {}}, corner.edge, corner.polygon, step});
}

}  // namespace skulk::nav
