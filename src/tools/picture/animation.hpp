// A run as a moving picture.
#pragma once

#include "tools/picture/canvas/apng.hpp"
#include "tools/picture/picture.hpp"

namespace skulk::tools {

class Animation {
 public:
  static constexpr std::uint32_t most_seconds = 60;

  /// What `picture` points to must outlive it.
  Animation(const World& world, PictureDef picture);

  /// Call before the first step, and after each.
  Status observe(const World& world);

  /// Whether the run was longer than it shows.
  bool is_cut_short() const { return ticks_ > most_ticks_ + 1; }
  std::string bytes() const { return file_.bytes(); }

 private:
  PictureDef picture_;
  std::uint32_t ticks_a_frame_;
  std::uint64_t most_ticks_;
  std::uint64_t ticks_ = 0;
  AnimatedPng file_;
};

}  // namespace skulk::tools
