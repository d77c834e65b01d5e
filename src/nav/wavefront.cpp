#include "nav/wavefront.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace skulk::nav {
namespace {

constexpr std::size_t first_slot_count = 1024;

// Overstating the rest of the way by this share spares most of the search among scattered obstacles, where many ways
// are nearly as good. A path is longer than the shortest by twice this share at most, and as a rule by a tenth of it.
constexpr float flat_greed = 0.014F;

}  // namespace

void Wavefront::reserve(const Mesh& mesh) {
  const std::size_t tasks = std::min<std::size_t>(4096 + mesh.data().corners.size(), 1U << 16);
  nodes_.reserve(mesh.data().vertices.size() + first_slot_count);
  if (slots_.empty()) slots_.resize(first_slot_count);
  tasks_.reserve(tasks);
  queue_.reserve(tasks);
  around_.reserve(64);
  blockers_.reserve(64);
}

std::uint32_t Wavefront::search(const Terrain& terrain, Location from, Location to, bool thorough) {
  begin(terrain);
  blockers_.reset(terrain, from.point, to.point);
  const auto costs = [](float cost) { return cost > 1; };
  prunes_ = blockers_.empty() && std::none_of(terrain.area_costs.begin(), terrain.area_costs.end(), costs);
  plain_ = prunes_ && std::find(terrain.gates_open.begin(), terrain.gates_open.end(), 0U) == terrain.gates_open.end();
  prunes_ = prunes_ && !thorough;
  thorough_ = thorough;
  greed_ = mesh_->flat() ? flat_greed : 0;
  start_polygon_ = from.polygon;
  aim(to, greed_ * distance(from.point, to.point));
  start_from(from, 0);
  run();
  return nodes_[goal_node_].cost < infinity ? goal_node_ : none;
}

void Wavefront::flood(const Mesh& mesh, std::span<const Location> sources) {
  begin({&mesh});
  plain_ = prunes_ = true;
  thorough_ = false;
  greed_ = 0;
  goal_node_ = extra_node(Place::goal, 0, {});
  for (std::uint32_t i = 0; i < sources.size(); ++i) start_from(sources[i], i);
  run();
}

void Wavefront::begin(const Terrain& terrain) {
  terrain_ = terrain;
  mesh_ = terrain.mesh;
  if (++stamp_ == 0) {
    nodes_.clear();
    slots_.clear();
    stamp_ = 1;
  }
  nodes_.resize(mesh_->data().vertices.size());
  if (slots_.empty()) slots_.resize(first_slot_count);
  tasks_.clear();
  free_task_ = none;
  queue_.clear();
  goal_ = {};
  work_ = 0;
  rate_ = 1;
  shaded_ = false;
}

void Wavefront::aim(Location goal, float leeway) {
  goal_ = goal;
  goal_rank_ = mesh_->polygon(goal.polygon).pocket_first;
  goal_node_ = extra_node(Place::goal, 0, goal.point.ground());
  goal_most_.fill(infinity);
  goal_least_.fill(0);
  if (mesh_->data().landmarks.empty()) return;
  for (const Edge& edge : mesh_->edges_of(goal.polygon)) {
    const float* distances = &mesh_->data().landmarks[std::size_t{edge.vertex} * landmark_count];
    const float apart = distance(edge.at, goal.point.ground());
    for (std::uint32_t i = 0; i < landmark_count; ++i) {
      goal_most_[i] = lesser(goal_most_[i], distances[i] + apart);
      goal_least_[i] = greater(goal_least_[i], distances[i] - apart);
    }
  }
  if (leeway > 1) narrow_aim(leeway);
}

// The bounds on the goal's distances lie as far apart as its polygon is wide. This moves them towards an estimate, by
// `leeway` at most: the distance to a point that is as far from both ends of an edge as the landmark is.
void Wavefront::narrow_aim(float leeway) {
  std::array<float, landmark_count> estimates = goal_most_;
  for (const Edge& edge : mesh_->edges_of(goal_.polygon)) {
    if (edge.neighbour == none) continue;
    const Edge& next = mesh_->edge(edge.next);
    const float* from_start = &mesh_->data().landmarks[std::size_t{edge.vertex} * landmark_count];
    const float* from_end = &mesh_->data().landmarks[std::size_t{next.vertex} * landmark_count];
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

void Wavefront::start_from(Location start, std::uint32_t number) {
  const std::uint32_t node = extra_node(Place::start, number, start.point.ground());
  nodes_[node].cost = 0;
  queue_node(node, Step::from_point, {none, start.polygon});
}

void Wavefront::run() {
  // Far more than any sound mesh needs.
  const std::size_t places =
      mesh_->data().corners.size() + mesh_->jumps().size() + Blockers::sides * terrain_.discs.size();
  const std::size_t most_tasks = std::min<std::size_t>((prunes_ ? 32 : 256) * (places + 64), 1U << 25);
  for (std::size_t done = 0; !queue_.empty() && done + queue_.size() < most_tasks; ++done) {
    const std::uint64_t key = pop();
    if (std::bit_cast<float>(static_cast<std::uint32_t>(key >> 32)) >= nodes_[goal_node_].cost) break;
    const auto index = static_cast<std::uint32_t>(key);
    const Task task = tasks_[index];
    tasks_[index].edge = std::exchange(free_task_, index);
    if (task.source.cost == nodes_[task.source.node].cost) perform(task);
  }
}

void Wavefront::push(float priority, const Task& task) {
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

std::uint64_t Wavefront::pop() {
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

void Wavefront::open_vertex(std::uint32_t vertex, Vec2 at) {
  float bound = goal_ ? distance(at, goal_.point.ground()) : 0;
  if (goal_ && !mesh_->data().landmarks.empty()) {
    const float* distances = &mesh_->data().landmarks[std::size_t{vertex} * landmark_count];
    // Four running maxima, which compilers turn into vector code.
    float most[4] = {0, 0, 0, 0};
    for (std::uint32_t i = 0; i < landmark_count; i += 4) {
      for (std::uint32_t lane = 0; lane < 4; ++lane) {
        const float own = distances[i + lane];
        most[lane] = greater(most[lane], greater(own - goal_most_[i + lane], goal_least_[i + lane] - own));
      }
    }
    bound = greater(bound, greater(greater(most[0], most[1]), greater(most[2], most[3])));
  }
  nodes_[vertex] = {at, infinity, bound, stamp_};
}

Wavefront::Slot& Wavefront::slot_of(std::uint64_t key) {
  std::size_t index = mix(key) & (slots_.size() - 1);
  while (slots_[index].stamp == stamp_ && slots_[index].key != key) index = (index + 1) & (slots_.size() - 1);
  return slots_[index];
}

std::uint32_t Wavefront::extra_node(Place place, std::uint64_t number, Vec2 at) {
  if (2 * (nodes_.size() - mesh_->data().vertices.size()) >= slots_.size()) {
    std::vector<Slot> old(2 * slots_.size());
    old.swap(slots_);
    for (const Slot& slot : old) {
      if (slot.stamp == stamp_) slot_of(slot.key) = slot;
    }
  }
  const std::uint64_t key = number << 3 | static_cast<std::uint64_t>(place);
  Slot& slot = slot_of(key);
  if (slot.stamp != stamp_) {
    slot = {key, stamp_, static_cast<std::uint32_t>(nodes_.size())};
    nodes_.push_back({at, infinity, goal_ ? distance(at, goal_.point.ground()) : 0, stamp_});
  }
  return slot.node;
}

bool Wavefront::improve(std::uint32_t node, const Source& source, float cost) {
  Node& own = nodes_[node];
  if (!(cost * (1 + 0x1p-20F) < own.cost)) return false;
  own.cost = cost;
  own.parent = source.node;
  own.leaves_by = source.leaves_by;
  own.link = none;
  return true;
}

void Wavefront::queue_node(std::uint32_t node, Step step, Corner corner, Vec2 heading) {
  const Node& own = nodes_[node];
  push(own.cost + own.bound * (1 + greed_),
       {{own.at, own.cost, node}, {heading, {}}, corner.edge, corner.polygon, step});
}

}  // namespace skulk::nav
