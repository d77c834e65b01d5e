#include "tools/picture/animation.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace skulk::tools {

constexpr std::uint32_t frames_a_second = 15;

Animation::Animation(const World& world, PictureDef picture)
    : picture_(std::move(picture)),
      ticks_a_frame_(std::max(world.pack().tick_rate() / frames_a_second, 1U)),
      most_ticks_(std::uint64_t{most_seconds} * world.pack().tick_rate()),
      file_(static_cast<std::uint16_t>(ticks_a_frame_), static_cast<std::uint16_t>(world.pack().tick_rate())) {
  picture_.is_frame = true;
}

Status Animation::observe(const World& world) {
  const std::uint64_t tick = ticks_++;
  if (tick > most_ticks_ || tick % ticks_a_frame_ != 0) return {};
  picture_.caption = fmt::format("{:.1f} s", static_cast<double>(world.tick()) / world.pack().tick_rate());
  return file_.add(draw_picture(world, picture_));
}

}  // namespace skulk::tools
