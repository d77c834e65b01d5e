// The one place that knows CLI11, which is slow to compile.
#pragma once

#include <string>
#include <vector>

#include "tools/cli/options.hpp"

namespace skulk::cli {

struct SortedWords {
  std::vector<std::vector<std::string>> values;  ///< For each option, what it was given each time.
  std::vector<std::string> unknown;              ///< The words that fit no option.
  std::string fault;                             ///< Empty unless the words cannot be sorted.
};

/// Sorts the words after a command's name by option. It judges no value.
SortedWords sort_words(const std::vector<Option>& options, const std::vector<std::string>& words);

}  // namespace skulk::cli
