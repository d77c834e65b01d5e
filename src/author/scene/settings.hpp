// What a kind is once its parents and its parts in other files are merged, for an editor to show.
#pragma once

#include <string>
#include <vector>

namespace skulk::scene {

struct Node;

struct Setting {
  std::vector<std::string> keys;  ///< From the kind on, as in `sight`, `range`; also where a plain value stands for it.
  std::string value;              ///< In YAML's flow style, for people to read. A long one is cut short.
};

struct KindSettings {
  std::string kind;
  std::vector<Setting> settings;
};

/// Every value that a kind's mapping gives, apart from its brain.
std::vector<Setting> settings_of_kind(const Node& kind);

}  // namespace skulk::scene
