#include "tools/picture/canvas/palette.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <limits>

namespace skulk::tools {

std::vector<std::uint8_t> Palette::numbers_of(std::span<const std::uint8_t> pixels) {
  struct Run {
    std::uint32_t color = 0;
    std::uint32_t length = 0;
  };
  std::vector<Run> runs;
  for (std::size_t i = 0; i < pixels.size(); i += 3) {
    const auto color = static_cast<std::uint32_t>(pixels[i] << 16 | pixels[i + 1] << 8 | pixels[i + 2]);
    if (runs.empty() || runs.back().color != color) runs.push_back({color});
    ++runs.back().length;
  }
  std::unordered_map<std::uint32_t, std::uint32_t> uses;
  for (const Run run : runs) {
    if (!numbers_.contains(run.color)) uses[run.color] += run.length;
  }
  std::vector<std::pair<std::uint32_t, std::uint32_t>> by_use;
  by_use.reserve(uses.size());
  for (const auto& [color, count] : uses) by_use.emplace_back(count, color);
  std::ranges::sort(by_use, std::greater());
  for (const auto& [count, color] : by_use) numbers_[color] = choose(color, count);

  std::vector<std::uint8_t> numbers;
  numbers.reserve(pixels.size() / 3);
  for (const Run run : runs) numbers.insert(numbers.end(), run.length, numbers_[run.color]);
  return numbers;
}

std::uint8_t Palette::choose(std::uint32_t color, std::uint32_t uses) {
  const std::array wanted{static_cast<std::uint8_t>(color >> 16), static_cast<std::uint8_t>(color >> 8),
                          static_cast<std::uint8_t>(color)};
  const std::size_t count = colors_.size() / 3;
  std::size_t nearest = 0;
  int least = std::numeric_limits<int>::max();
  for (std::size_t number = 1; number < count; ++number) {
    int squares = 0;
    for (std::size_t i = 0; i < 3; ++i) {
      const int difference = wanted[i] - colors_[3 * number + i];
      squares += difference * difference;
    }
    if (squares >= least) continue;
    least = squares;
    nearest = number;
  }
  // A surface shows a small error, and the few pixels of a smooth edge do not. The last room is kept for clear errors.
  const int allowed = count >= 224 ? 1500 : uses >= 200 ? 12 : 400;
  if (least <= allowed || count == 256) return static_cast<std::uint8_t>(nearest);
  colors_.insert(colors_.end(), wanted.begin(), wanted.end());
  return static_cast<std::uint8_t>(count);
}

}  // namespace skulk::tools
