#include "runtime/variant.hpp"

#include <cstring>

namespace skulk::godot {
namespace {

/// Takes over a String that Godot has made.
Variant adopt_string(void* string) {
  Variant result = Variant::of(type::string, &string);
  engine.variant_get_ptr_destructor(type::string)(&string);
  return result;
}

}  // namespace

Variant::Variant(std::string_view text) {
  void* string = nullptr;
  engine.string_new_with_utf8_chars_and_len2(&string, text.data(), static_cast<GDExtensionInt>(text.size()));
  *this = adopt_string(string);
}

Variant Variant::of(Type type, const void* value) {
  Variant result;
  engine.get_variant_from_type_constructor(type)(result.raw(), const_cast<void*>(value));
  return result;
}

Variant Variant::empty(Type type) {
  Variant result;
  GDExtensionCallError error{};
  engine.variant_construct(type, result.raw(), nullptr, 0, &error);
  return result;
}

Variant Variant::copy_of(GDExtensionConstVariantPtr other) {
  Variant result;
  engine.variant_new_copy(result.raw(), other);
  return result;
}

Variant Variant::singleton(const char* name) {
  const GDExtensionObjectPtr found = engine.global_get_singleton(Name(name).raw());
  return found != nullptr ? of(type::object, &found) : Variant();
}

Variant Variant::object(GDObjectInstanceID id) {
  const GDExtensionObjectPtr found = engine.object_get_instance_from_id(id);
  return found != nullptr ? of(type::object, &found) : Variant();
}

Variant Variant::packed(Type type, std::size_t count, std::span<const std::byte> bytes) {
  Variant result = empty(type);
  if (count == 0) return result;
  result.call("resize", static_cast<std::int64_t>(count));
  void* first = nullptr;
  switch (type) {
    case type::bytes: first = engine.packed_byte_array_operator_index(result.inside(), 0); break;
    case type::floats: first = engine.packed_float32_array_operator_index(result.inside(), 0); break;
    case type::colors: first = engine.packed_color_array_operator_index(result.inside(), 0); break;
    default: first = engine.packed_vector3_array_operator_index(result.inside(), 0); break;
  }
  if (first != nullptr) std::memcpy(first, bytes.data(), bytes.size());
  return result;
}

std::string Variant::type_name() const {
  void* string = nullptr;
  engine.variant_get_type_name(type(), &string);
  return adopt_string(string).text();
}

std::string Variant::text() const {
  std::string result(static_cast<std::size_t>(engine.string_to_utf8_chars(inside(), nullptr, 0)), '\0');
  engine.string_to_utf8_chars(inside(), result.data(), static_cast<GDExtensionInt>(result.size()));
  return result;
}

bool Variant::convert_to(Type wanted) {
  if (wanted == type::any || wanted == type()) return true;
  if (engine.variant_can_convert_strict(type(), wanted) == 0) return false;
  Variant result;
  GDExtensionCallError error{};
  const GDExtensionConstVariantPtr from = raw();
  engine.variant_construct(wanted, result.raw(), &from, 1, &error);
  if (error.error != GDEXTENSION_CALL_OK) return false;
  *this = std::move(result);
  return true;
}

Variant Variant::get(const Variant& key) const {
  Variant result;
  GDExtensionBool is_valid = 0;
  engine.variant_get(raw(), key.raw(), result.raw(), &is_valid);
  return result;
}

void Variant::set(const Variant& key, const Variant& value) const {
  GDExtensionBool is_valid = 0;
  engine.variant_set(raw(), key.raw(), value.raw(), &is_valid);
}

}  // namespace skulk::godot
