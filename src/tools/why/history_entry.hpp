// Words about a moment, such as "`sees` held".
#pragma once

#include <optional>
#include <string>

#include "runtime/brain/definition.hpp"
#include "runtime/state/tick.hpp"

namespace skulk::tools {

struct HistoryEntry {
  Tick tick = 0;
  std::string text;
  std::optional<brain::Source> source;
};

}  // namespace skulk::tools
