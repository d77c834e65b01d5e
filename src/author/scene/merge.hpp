// Makes new trees from old ones: for `include`, `extends`, overrides and the changes that a test makes.
#pragma once

#include "author/scene/report.hpp"

namespace skulk::scene {

/// `over` on top of `base`, key by key. Its `brain` and its variables replace those of `base`.
const Node& merge_kind(Report& report, const Node& base, const Node& over);

/// `over` on top of `base`: lists are joined, kinds and squads merged, and any other name is that of `over`.
const Node& merge_scene(Report& report, const Node& base, const Node& over);

/// A copy of a mapping in which `key` has this value, or is left out if that is null.
const Node& with_entry(Document& document, const Node& map, std::string_view key, const Node* value);

/// A copy of `root` with the value at a dotted key replaced. Reports a key that leads nowhere.
const Node& with_override(Report& report, const Node& root, const Node& dotted_key, const Node& value);

}  // namespace skulk::scene
