// A question from the page, once it has passed the guards.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>

#include "author/files/text.hpp"
#include "skulk/result.hpp"

namespace skulk::server {

struct Request {
  std::string route;
  std::map<std::string, std::string, std::less<>> params;
  std::string body;

  bool has(std::string_view name) const { return params.contains(name); }

  std::string text(std::string_view name) const {
    const auto found = params.find(name);
    return found != params.end() ? found->second : "";
  }

  /// Held within the range; what is missing or no number counts as 0.
  double number(std::string_view name, double least, double most) const {
    const double value = parse_number(text(name)).value_or(0);
    return value < least ? least : value > most ? most : value;
  }

  std::uint32_t count(std::string_view name) const { return static_cast<std::uint32_t>(number(name, 0, 4e9)); }
  std::uint64_t id(std::string_view name) const { return static_cast<std::uint64_t>(number(name, 0, 4e15)); }
};

/// JSON, or what went wrong.
using Reply = Result<std::string>;

}  // namespace skulk::server
