#include "author/level/gltf/pose.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "author/files/text.hpp"

namespace skulk::level::gltf {
namespace {

Triple triple_at(const Accessor& accessor, std::size_t element, std::size_t first = 0) {
  return {accessor.at(element, first), accessor.at(element, first + 1), accessor.at(element, first + 2)};
}

void add_scaled(Triple& sum, const Triple& part, double weight) {
  for (std::size_t axis = 0; axis < 3; ++axis) sum[axis] += part[axis] * weight;
}

}  // namespace

Pose::Pose(ReadContext& context, Item root, const IndexedList& nodes, Buffers& buffers)
    : context_(context), buffers_(buffers), skins_(root, "skins") {
  for (const Item skin : skins_.items()) {
    for (const double joint : skin["joints"].numbers()) joints_.try_emplace(nodes.checked(joint, skin["joints"]));
  }
}

void Pose::place(std::size_t node, const Transform& in_scene) {
  if (is_joint(node)) joints_[node] = in_scene;
}

Pose::Vertices Pose::vertices(Item node, Item mesh, Item primitive) {
  const Accessor& positions = buffers_.accessor(primitive["attributes"]["POSITION"], "VEC3");
  Vertices posed{std::vector<Triple>(positions.count)};
  for (std::size_t i = 0; i < positions.count; ++i) posed.points[i] = triple_at(positions, i);
  apply_morphs(primitive, (node["weights"] ? node : mesh)["weights"].numbers(), posed.points);
  if (node["skin"]) apply_skin(primitive, joint_matrices(node["skin"]), posed);
  return posed;
}

/// A small file can name one accessor very often, so each use counts towards the limit of decoded data.
const Accessor& Pose::for_each_vertex(Item reference, std::string_view type, std::size_t count) {
  const Accessor& accessor = buffers_.accessor(reference, type);
  if (accessor.count != count) {
    reference.refuse(
        fmt::format("{} has {} elements for {} vertices", in_quotes(reference.key()), accessor.count, count));
  }
  context_.count_decoded_bytes(std::uint64_t{count} * 4);
  return accessor;
}

void Pose::apply_morphs(Item primitive, std::span<const double> weights, std::vector<Triple>& points) {
  if (weights.empty()) return;
  const std::vector<Item> targets = primitive["targets"].children();
  context_.count_decoded_bytes(std::uint64_t{targets.size()} * 4);
  for (std::size_t target = 0; target < std::min(targets.size(), weights.size()); ++target) {
    if (weights[target] == 0 || !targets[target]["POSITION"]) continue;
    const Accessor& offsets = for_each_vertex(targets[target]["POSITION"], "VEC3", points.size());
    for (std::size_t i = 0; i < points.size(); ++i) add_scaled(points[i], triple_at(offsets, i), weights[target]);
  }
}

const std::vector<Transform>& Pose::joint_matrices(Item reference) {
  const auto [entry, is_new] = matrices_.try_emplace(skins_.index(reference));
  if (!is_new) return entry->second;
  const Item skin = skins_[reference];
  const Item inverses = skin["inverseBindMatrices"];
  const Accessor* binds = inverses ? &buffers_.accessor(inverses, "MAT4") : nullptr;
  const auto joints = skin["joints"].numbers();
  if (binds != nullptr && binds->count < joints.size()) inverses.refuse("this skin has fewer matrices than joints");
  context_.count_decoded_bytes(std::uint64_t{joints.size()} * sizeof(Transform));
  for (std::size_t i = 0; i < joints.size(); ++i) {
    Transform bind;
    for (std::size_t k = 0; binds != nullptr && k < 4; ++k) bind.columns[k] = triple_at(*binds, i, 4 * k);
    entry->second.push_back(joints_.at(static_cast<std::size_t>(joints[i])) * bind);
  }
  return entry->second;
}

void Pose::apply_skin(Item primitive, const std::vector<Transform>& joints, Vertices& mesh) {
  const std::size_t count = mesh.points.size();
  std::vector<Triple> sums(count);
  std::vector<double> totals(count);
  const Item attributes = primitive["attributes"];
  for (std::size_t set = 0;; ++set) {
    const std::string joints_key = fmt::format("JOINTS_{}", set);
    const std::string weights_key = fmt::format("WEIGHTS_{}", set);
    if (!attributes[joints_key]) break;
    check_limit(context_.path, 4 * (set + 1), max_vertex_joints, "joints on one vertex");
    const Accessor& indices = for_each_vertex(attributes[joints_key], "VEC4", count);
    const Accessor& weights = for_each_vertex(attributes[weights_key], "VEC4", count);
    for (std::size_t i = 0; i < 4 * count; ++i) {
      const double weight = weights.at(i / 4, i % 4);
      const double index = indices.at(i / 4, i % 4);
      if (weight == 0) continue;
      if (!(index >= 0 && index < static_cast<double>(joints.size()))) {
        primitive.refuse(fmt::format("a vertex uses joint {}, but its skin has {}", index, joints.size()));
      }
      const Transform& joint = joints[static_cast<std::size_t>(index)];
      add_scaled(sums[i / 4], joint(mesh.points[i / 4]), weight);
      totals[i / 4] += weight;
      if (i < 4) mesh.is_mirrored = joint.mirrors();
    }
  }
  for (std::size_t i = 0; i < count; ++i) {
    if (totals[i] != 0) mesh.points[i] = {sums[i][0] / totals[i], sums[i][1] / totals[i], sums[i][2] / totals[i]};
  }
}

}  // namespace skulk::level::gltf
