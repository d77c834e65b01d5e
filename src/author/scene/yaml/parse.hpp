// Reads YAML, and so JSON, into a tree.
#pragma once

#include "author/scene/report.hpp"

namespace skulk::scene {

/// Parses one of the report's document's files. Null, with an error, if it cannot be read as a whole.
const Node* parse_yaml(Report& report, std::uint32_t file);

}  // namespace skulk::scene
