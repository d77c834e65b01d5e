// Chooses up to 255 colours for pictures as they come. A colour keeps the number that it first got.
#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

namespace skulk::tools {

class Palette {
 public:
  /// For each pixel of red, green and blue, the number of a near colour, from 1.
  std::vector<std::uint8_t> numbers_of(std::span<const std::uint8_t> pixels);

  /// Red, green and blue, beginning with the unused number 0.
  const std::vector<std::uint8_t>& colors() const { return colors_; }

 private:
  std::uint8_t choose(std::uint32_t color, std::uint32_t uses);

  std::vector<std::uint8_t> colors_{0, 0, 0};
  std::unordered_map<std::uint32_t, std::uint8_t> numbers_;
};

}  // namespace skulk::tools
