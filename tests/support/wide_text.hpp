// Text as a file in UTF-16 or UTF-32 holds it.
#pragma once

#include <bit>
#include <string>

namespace skulk::test {

template <class Unit>
std::string wide_bytes(const std::basic_string<Unit>& text, std::endian order = std::endian::little) {
  std::string bytes;
  for (const Unit unit : text) {
    for (std::size_t i = 0; i < sizeof unit; ++i) {
      bytes += static_cast<char>(unit >> (8 * (order == std::endian::little ? i : sizeof unit - 1 - i)));
    }
  }
  return bytes;
}

}  // namespace skulk::test
