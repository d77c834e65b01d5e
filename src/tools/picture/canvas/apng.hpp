// Writes drawings as the frames of an animated PNG, which every browser plays in a loop.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tools/picture/canvas/drawing.hpp"
#include "tools/picture/canvas/palette.hpp"

namespace skulk::tools {

class AnimatedPng {
 public:
  /// Each frame lasts `ticks` of which `tick_rate` make a second.
  AnimatedPng(std::uint16_t ticks, std::uint16_t tick_rate) : ticks_(ticks), tick_rate_(tick_rate) {}

  /// The first frame sets the size. Later ones are cut or padded to it.
  Status add(const Drawing& drawing);

  /// The bytes of the file.
  std::string bytes() const;

 private:
  std::uint16_t ticks_;
  std::uint16_t tick_rate_;
  Vec2 size_;
  std::uint32_t width_ = 0;
  std::uint32_t height_ = 0;
  std::uint32_t frames_ = 0;
  std::uint32_t sequence_ = 0;
  Palette palette_;
  std::vector<std::uint8_t> shown_;
  std::string chunks_;
};

}  // namespace skulk::tools
