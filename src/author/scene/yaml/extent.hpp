// Where a value's characters are in the YAML text. yaml-cpp only says where each value starts.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace skulk::scene {

/// A range of bytes.
struct Extent {
  std::size_t start = 0;
  std::size_t end = 0;
};

/// Where the bytes `part` of a scalar's `value` are in `source`, which starts with that scalar as it is written: with
/// its anchor, quotes, escapes and line breaks. None if `source` does not spell the value.
std::optional<Extent> extent_in_scalar(std::string_view source, std::string_view value, Extent part);

/// The size of the whole scalar as it is written; 0 if `source` does not spell the value.
std::size_t scalar_size(std::string_view source, std::string_view value);

/// Where `name` is in `source`, which is a scalar or a part of an expression. None if it is not there.
std::optional<Extent> extent_of_name(std::string_view source, std::string_view name);

/// The size of what `source` starts with: a word, a `[...]` or `{...}`, the line of a `-`, or else one character.
std::size_t token_size(std::string_view source);

}  // namespace skulk::scene
