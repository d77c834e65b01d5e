// Reads the defaults in the runtime's own tables, with the same bits everywhere.
#pragma once

#include <string_view>

namespace skulk {

/// Digits, perhaps with a point and a minus sign.
constexpr float plain_decimal(std::string_view text) {
  if (text.starts_with('-')) return -plain_decimal(text.substr(1));
  double digits = 0;
  double divisor = 1;
  bool in_fraction = false;
  for (const char letter : text) {
    if (letter == '.') {
      in_fraction = true;
      continue;
    }
    digits = digits * 10 + (letter - '0');
    if (in_fraction) divisor *= 10;
  }
  return static_cast<float>(digits / divisor);
}

}  // namespace skulk
