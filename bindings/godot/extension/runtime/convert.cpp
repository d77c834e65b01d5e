#include "runtime/convert.hpp"

namespace skulk::godot {

Variant expect(const Variant& value, Type wanted, const char* name) {
  Variant converted = value;
  if (!converted.convert_to(wanted)) {
    refuse(std::string("`") + name + "` must be of type " + Variant::empty(wanted).type_name() + ", not " +
           value.type_name());
  }
  return converted;
}

void expect_keys(const Variant& value, const char* name, std::initializer_list<std::string_view> keys) {
  const Variant given = expect(value, type::dictionary, name).call("keys");
  for (std::int64_t i = 0; std::cmp_less(i, given.size()); ++i) {
    const std::string key = expect(given.get(i), type::string, "a key").text();
    if (std::ranges::find(keys, key) != keys.end()) continue;
    std::string message = std::string("`") + name + "` has the unknown key `" + key + "`; its keys are:";
    for (const std::string_view known : keys) message.append(" ").append(known);
    refuse(std::move(message));
  }
}

Variant dictionary(std::initializer_list<std::pair<const char*, Variant>> entries) {
  Variant result = Variant::empty(type::dictionary);
  for (const auto& [key, value] : entries) result.set(key, value);
  return result;
}

template <>
Variant to_variant(const skulk_value& value) {
  switch (value.type) {
    case SKULK_VALUE_NUMBER: return to_variant(value.number);
    case SKULK_VALUE_BOOLEAN: return value.boolean;
    case SKULK_VALUE_TEXT: return value.text;
    case SKULK_VALUE_POINT: return to_variant(value.point);
    case SKULK_VALUE_POINTS: return to_list(value.points, value.point_count);
    case SKULK_VALUE_ACTOR: return to_variant(value.actor);
    default: return {};
  }
}

template <>
Variant to_list(const skulk_argument* items, std::size_t count) {
  Variant result = Variant::empty(type::dictionary);
  for (const skulk_argument& item : std::span(items, count)) result.set(item.name, to_variant(item.value));
  return result;
}

Variant to_bytes(skulk_bytes* bytes) {
  const std::unique_ptr<skulk_bytes, void (*)(skulk_bytes*)> owned(bytes, skulk_bytes_destroy);
  return Variant::packed(type::bytes, std::span(skulk_bytes_data(bytes), skulk_bytes_size(bytes)));
}

template <>
skulk_value read(Call& call, const Variant& value, const char* name) {
  switch (value.type()) {
    case type::integer:
    case type::real: return {.type = SKULK_VALUE_NUMBER, .number = read<float>(call, value, name)};
    case type::boolean: return {.type = SKULK_VALUE_BOOLEAN, .boolean = value.is_true()};
    case type::string:
    case type::string_name: return {.type = SKULK_VALUE_TEXT, .text = read<const char*>(call, value, name)};
    case type::vector3: return {.type = SKULK_VALUE_POINT, .point = value.as<skulk_vec3>()};
    case type::vector2i: return {.type = SKULK_VALUE_ACTOR, .actor = value.as<skulk_actor_id>()};
    case type::array:
    case type::points: {
      const std::span<const skulk_vec3> points = read_list<skulk_vec3>(call, value, name);
      return {.type = SKULK_VALUE_POINTS, .points = points.data(), .point_count = points.size()};
    }
    default:
      refuse(std::string("`") + name + "` must be a number, a bool, a text, a point, points or an actor, not " +
             value.type_name());
  }
}

template <>
std::span<const std::uint8_t> read_list(Call& call, const Variant& value, const char* name) {
  const Variant& bytes = call.keep(expect(value, type::bytes, name));
  const std::size_t size = bytes.size();
  return {size != 0 ? engine.packed_byte_array_operator_index_const(bytes.inside(), 0) : nullptr, size};
}

template <>
std::span<const skulk_named_value> read_list(Call& call, const Variant& value, const char* name) {
  const Variant keys = expect(value, type::dictionary, name).call("keys");
  std::vector<skulk_named_value>& items = call.keep(std::vector<skulk_named_value>(keys.size()));
  std::int64_t index = 0;
  for (skulk_named_value& item : items) {
    const Variant key = keys.get(index++);
    item.name = read<const char*>(call, key, "a key");
    item.value = read<skulk_value>(call, value.get(key), item.name);
  }
  return items;
}

}  // namespace skulk::godot
