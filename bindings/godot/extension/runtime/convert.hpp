// Between Variants and the C API's plain values. structs.hpp adds the structs that are Dictionaries.
#pragma once

#include <algorithm>
#include <limits>

#include "runtime/classes.hpp"

namespace skulk::godot {

/// The type of a struct that Godot lays out as C does, or `any`.
template <class T>
inline constexpr Type vector_type = type::any;
template <>
inline constexpr Type vector_type<skulk_vec3> = type::vector3;
template <>
inline constexpr Type vector_type<skulk_actor_id> = type::vector2i;
template <>
inline constexpr Type vector_type<skulk_squad_id> = type::vector2i;
template <>
inline constexpr Type vector_type<skulk_ticket> = type::vector3i;

/// A copy with the wanted type. `name` is for the refusal.
Variant expect(const Variant& value, Type wanted, const char* name);
/// Refuses anything but a Dictionary with some of these keys.
void expect_keys(const Variant& value, const char* name, std::initializer_list<std::string_view> keys);
Variant dictionary(std::initializer_list<std::pair<const char*, Variant>> entries);

template <class T>
Variant to_variant(const T& value) {
  if constexpr (vector_type<T> != type::any) {
    return Variant::of(vector_type<T>, &value);
  } else if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, const char*>) {
    return value;
  } else if constexpr (std::is_pointer_v<T>) {
    return to_variant(*value);
  } else if constexpr (std::is_floating_point_v<T>) {
    return static_cast<double>(value);
  } else {
    return static_cast<std::int64_t>(value);
  }
}

template <>
Variant to_variant(const skulk_value& value);

template <class T>
Variant to_list(const T* items, std::size_t count) {
  if constexpr (std::is_same_v<T, skulk_vec3>) {
    return Variant::packed(type::points, std::span(items, count));
  } else {
    Variant list = Variant::empty(type::array);
    for (const T& item : std::span(items, count)) list.append(to_variant(item));
    return list;
  }
}

/// By name, as a Dictionary.
template <>
Variant to_list(const skulk_argument* items, std::size_t count);

/// Takes over the bytes.
Variant to_bytes(skulk_bytes* bytes);

template <class T>
T read(Call& call, const Variant& value, const char* name) {
  if constexpr (vector_type<T> != type::any) {
    return expect(value, vector_type<T>, name).template as<T>();
  } else if constexpr (std::is_same_v<T, const char*>) {
    return call.keep(expect(value, type::string, name).text()).c_str();
  } else if constexpr (std::is_same_v<T, bool>) {
    return expect(value, type::boolean, name).is_true();
  } else if constexpr (std::is_floating_point_v<T>) {
    return static_cast<T>(expect(value, type::real, name).as<double>());
  } else {
    const auto number = expect(value, type::integer, name).as<std::int64_t>();
    if (sizeof(T) < sizeof number && !std::in_range<T>(number)) {
      refuse(std::string("`") + name + "` must be from 0 to " + std::to_string(std::numeric_limits<T>::max()));
    }
    return static_cast<T>(number);
  }
}

template <>
skulk_value read(Call& call, const Variant& value, const char* name);

/// From an Array or any packed array.
template <class T>
std::span<const T> read_list(Call& call, const Variant& value, const char* name) {
  const Variant list = value.type() >= type::array ? value : expect(value, type::array, name);
  std::vector<T>& items = call.keep(std::vector<T>(list.size()));
  std::int64_t index = 0;
  for (T& item : items) item = read<T>(call, list.get(index++), name);
  return items;
}

template <>
std::span<const std::uint8_t> read_list(Call& call, const Variant& value, const char* name);

/// From a Dictionary of values by name.
template <>
std::span<const skulk_named_value> read_list(Call& call, const Variant& value, const char* name);

/// Leaves the field as it is if the Dictionary lacks the key.
template <class T>
void read_field(Call& call, const Variant& from, const char* key, T& field) {
  if (const Variant value = from.get(key); value.type() != type::any) field = read<T>(call, value, key);
}

template <class T>
void read_field(Call& call, const Variant& from, const char* key, const T*& first, std::size_t& count) {
  const Variant value = from.get(key);
  if (value.type() == type::any) return;
  const std::span<const T> items = read_list<T>(call, value, key);
  first = items.data();
  count = items.size();
}

/// Null for nil.
template <class T>
const T* read_optional(Call& call, const Variant& value, const char* name) {
  return value.type() == type::any ? nullptr : &call.keep(read<T>(call, value, name));
}

}  // namespace skulk::godot
