#include "runtime/hordes.hpp"

namespace skulk::godot {

std::size_t Hordes::show(const Horde& horde, std::span<const skulk_pose> poses) {
  const Variant& multimesh = horde.multimesh;
  const Layout layout{multimesh.call("get_transform_format").is_true(), multimesh.call("is_using_colors").is_true(),
                      multimesh.call("is_using_custom_data").is_true()};
  now_.clear();
  before_.clear();
  std::size_t count = 0;
  for (const skulk_pose& pose : poses) {
    if (pose.kind != horde.kind || bodies_.find(pose.actor) != nullptr) continue;
    ++count;
    append(now_, horde, layout, pose);
    if (!horde.is_interpolated) continue;
    if (pose.actor.index >= last_shown_.size()) last_shown_.resize(pose.actor.index + 1);
    const skulk_pose last = std::exchange(last_shown_[pose.actor.index], pose);
    append(before_, horde, layout, last.actor.generation == pose.actor.generation ? last : pose);
  }

  auto room = static_cast<std::size_t>(multimesh.call("get_instance_count").as<std::int64_t>());
  if (room < count) {
    room = count + count / 4;
    multimesh.call("set_instance_count", static_cast<std::int64_t>(room));
  }
  multimesh.call("set_visible_instance_count", static_cast<std::int64_t>(count));
  if (count == 0) return 0;

  // Godot takes only whole buffers, and its bounding box covers the spare instances too. They repeat the last.
  const auto whole = [&](std::vector<float>& buffer) {
    const std::size_t stride = buffer.size() / count;
    buffer.resize(room * stride);
    for (std::size_t i = count * stride; i < buffer.size(); ++i) buffer[i] = buffer[i - stride];
    return Variant::packed(type::floats, std::span(std::as_const(buffer)));
  };
  if (horde.is_interpolated) {
    multimesh.call("set_buffer_interpolated", whole(now_), whole(before_));
  } else {
    multimesh.call("set_buffer", whole(now_));
  }
  return count;
}

void Hordes::append(std::vector<float>& buffer, const Horde& horde, Layout layout, const skulk_pose& pose) const {
  const float angle = horde.turns ? pose.art_rotation * radians_per_degree - horde.front : 0;
  const float cosine = std::cos(angle) * pose.scale;
  const float sine = std::sin(angle) * pose.scale;
  const skulk_vec3 at = space_.to_scene(pose.position);
  for (std::size_t row = 0; row < (layout.is_3d ? 3U : 2U); ++row) {
    const float x = horde.to_local[3 * row];
    const float y = horde.to_local[3 * row + 1];
    const float z = horde.to_local[3 * row + 2];
    const float origin = x * at.x + y * at.y + z * at.z + horde.to_local[9 + row];
    if (space_.is_3d) {
      buffer.insert(buffer.end(), {x * cosine + z * sine, y * pose.scale, z * cosine - x * sine, origin});
    } else {
      buffer.insert(buffer.end(), {x * cosine + y * sine, y * cosine - x * sine, z, origin});
    }
  }
  if (layout.has_colors) buffer.insert(buffer.end(), {1, 1, 1, 1});
  if (layout.has_custom_data) {
    // Multiples of the golden ratio spread the phases evenly.
    const auto phase = static_cast<float>(std::fmod(pose.actor.index * std::numbers::phi, 1.0));
    buffer.insert(buffer.end(), {pose.speed, phase, static_cast<float>(pose.direction8), pose.dead ? 1.0F : 0.0F});
  }
}

}  // namespace skulk::godot
