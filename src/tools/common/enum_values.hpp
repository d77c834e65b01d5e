// Lists an enum's values from the switch that names them, so that no code needs to know which value is the last.
#pragma once

#include <string_view>
#include <vector>

namespace skulk::tools {

/// `name_of` must return an empty name, or "unknown", for a number that is not a value of the enum. Values must be
/// below 256.
template <class Enum>
std::vector<Enum> enum_values(std::string_view (*name_of)(Enum)) {
  std::vector<Enum> values;
  for (unsigned number = 0; number < 256; ++number) {
    const std::string_view name = name_of(static_cast<Enum>(number));
    if (!name.empty() && name != "unknown") values.push_back(static_cast<Enum>(number));
  }
  return values;
}

}  // namespace skulk::tools
