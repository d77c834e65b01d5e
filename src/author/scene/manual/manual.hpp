// The descriptions of the scene language that are derived from its tables of keys.
#pragma once

#include <string>

#include "author/scene/tables/keys.hpp"

namespace skulk::scene {

/// Draft 7, which editors know best.
std::string json_schema();

/// The text of docs/reference.md.
std::string reference_page();

/// What a key's value looks like, with its unit and range: "number, m, 0 to 100".
std::string describe_value(const Key& key);

}  // namespace skulk::scene
