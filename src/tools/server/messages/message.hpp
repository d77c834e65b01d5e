// How a request or a reply is described. The JSON and the page's TypeScript types both come from this description.
//
//   struct FileVersion {
//     std::string name;
//     std::string version;
//     SKULK_MESSAGE(FileVersion, name, version)
//   };
//
// A field is a bool, a `std::uint32_t`, a `double`, a `std::string`, an `ActorId`, a `Point`, another message, one of
// the types below, or a `std::vector`, `std::optional` or `Dictionary` of these. An empty optional is left out of the
// JSON. A request must give every field that is not optional.
#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "runtime/base/vec.hpp"
#include "runtime/state/limits.hpp"
#include "skulk/types.hpp"

/// Lists the members of a message, in any order. The structured binding fails to compile if one is missing.
#define SKULK_MESSAGE(Type, ...)                                                    \
  static constexpr std::string_view type_name() { return #Type; }                   \
  static constexpr std::string_view field_names() { return #__VA_ARGS__; }          \
  auto fields() { return std::tie(__VA_ARGS__); }                                   \
  auto fields() const { return std::tie(__VA_ARGS__); }                             \
  static void check_that_all_members_are_listed([[maybe_unused]] const Type& all) { \
    [[maybe_unused]] const auto& [__VA_ARGS__] = all;                               \
  }

namespace skulk::server {

template <class T>
concept Message = requires {
  T::field_names();
};

/// A request or a reply without fields.
struct Empty {
  static constexpr std::string_view field_names() { return {}; }
  static std::tuple<> fields() { return {}; }
};

/// A finite number, sent with at most this many decimal places.
template <int Places>
struct Rounded {
  Rounded(float number = 0) : value(number) {}
  float value;
};

template <int Places>
std::optional<Rounded<Places>> if_finite(float number) {
  return std::isfinite(number) ? std::optional<Rounded<Places>>(number) : std::nullopt;
}

/// An enum, sent as its name. `name_of` is as `tools::enum_values` needs it. For replies only.
template <class Enum, std::string_view (*name_of)(Enum)>
struct Named {
  Named(Enum initial = {}) : value(initial) {}
  Enum value;
};

/// A long list of messages, sent as one array for each field so that the keys are not repeated. For replies only.
template <Message Row>
struct Columns {
  std::vector<Row> rows;
};

template <class T>
using Dictionary = std::map<std::string, T, std::less<>>;

/// JSON in the notation of scene files. The page gets it as `unknown`, and reads it as it reads YAML. For replies only.
struct SceneNotation {
  std::string json;
};

inline constexpr unsigned actor_index_bits = 20;
static_assert(limits::actors <= 1U << actor_index_bits);

/// An `ActorId` is sent as one number that JavaScript holds exactly; 0 for nobody.
constexpr std::uint64_t number_of(ActorId actor) {
  return actor ? std::uint64_t{actor.generation} << actor_index_bits | actor.index : 0;
}

constexpr ActorId actor_of(std::uint64_t number) {
  return {static_cast<std::uint32_t>(number & ((1U << actor_index_bits) - 1)),
          static_cast<std::uint32_t>(number >> actor_index_bits)};
}

/// Removes the first name from a list such as "x, y, height", and returns it.
constexpr std::string_view take_field_name(std::string_view& names) {
  const std::string_view name = names.substr(0, names.find(','));
  names.remove_prefix(std::min(names.find_first_not_of(", ", name.size()), names.size()));
  return name;
}

/// Calls `visit(name, get)` for each field, where `get(message)` returns a reference to that field.
template <Message T, class Visit>
void for_each_field(const Visit& visit) {
  [&]<std::size_t... index>(std::index_sequence<index...>) {
    [[maybe_unused]] std::string_view names = T::field_names();
    (visit(
         take_field_name(names), [](auto& message) -> auto& { return std::get<index>(message.fields()); }),
     ...);
  }
  (std::make_index_sequence<std::tuple_size_v<decltype(std::declval<T&>().fields())>>());
}

}  // namespace skulk::server
