// Godot's values. None may be kept in a static variable, which would outlive the engine.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "runtime/engine.hpp"

namespace skulk::godot {

using Type = GDExtensionVariantType;

namespace type {
constexpr Type any = GDEXTENSION_VARIANT_TYPE_NIL;
constexpr Type boolean = GDEXTENSION_VARIANT_TYPE_BOOL;
constexpr Type integer = GDEXTENSION_VARIANT_TYPE_INT;
constexpr Type real = GDEXTENSION_VARIANT_TYPE_FLOAT;
constexpr Type string = GDEXTENSION_VARIANT_TYPE_STRING;
constexpr Type string_name = GDEXTENSION_VARIANT_TYPE_STRING_NAME;
constexpr Type vector2 = GDEXTENSION_VARIANT_TYPE_VECTOR2;
constexpr Type vector2i = GDEXTENSION_VARIANT_TYPE_VECTOR2I;
constexpr Type vector3 = GDEXTENSION_VARIANT_TYPE_VECTOR3;
constexpr Type vector3i = GDEXTENSION_VARIANT_TYPE_VECTOR3I;
constexpr Type transform2d = GDEXTENSION_VARIANT_TYPE_TRANSFORM2D;
constexpr Type transform3d = GDEXTENSION_VARIANT_TYPE_TRANSFORM3D;
constexpr Type object = GDEXTENSION_VARIANT_TYPE_OBJECT;
constexpr Type dictionary = GDEXTENSION_VARIANT_TYPE_DICTIONARY;
constexpr Type array = GDEXTENSION_VARIANT_TYPE_ARRAY;
constexpr Type bytes = GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY;
constexpr Type floats = GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY;
constexpr Type points = GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR3_ARRAY;
constexpr Type colors = GDEXTENSION_VARIANT_TYPE_PACKED_COLOR_ARRAY;
}  // namespace type

/// A StringName.
class Name {
 public:
  explicit Name(const char* text) { engine.string_name_new_with_utf8_chars(&data_, text); }
  Name(Name&& other) noexcept : data_(std::exchange(other.data_, nullptr)) {}
  Name& operator=(Name&&) = delete;
  ~Name() { engine.variant_get_ptr_destructor(type::string_name)(&data_); }

  void* raw() const { return &data_; }

 private:
  mutable void* data_ = nullptr;
};

/// Like the containers in it, a Variant is a reference: a const one does not protect them.
class Variant {
 public:
  Variant() = default;
  Variant(const Variant& other) { engine.variant_new_copy(raw(), other.raw()); }
  Variant(Variant&& other) noexcept : data_(std::exchange(other.data_, {})) {}
  Variant& operator=(Variant other) noexcept {
    std::swap(data_, other.data_);
    return *this;
  }
  ~Variant() { engine.variant_destroy(raw()); }

  Variant(bool value) : Variant(of(type::boolean, &value)) {}
  Variant(std::int64_t value) : Variant(of(type::integer, &value)) {}
  Variant(double value) : Variant(of(type::real, &value)) {}
  Variant(std::string_view text);
  Variant(const char* text) : Variant(std::string_view(text != nullptr ? text : "")) {}

  /// From a value that is laid out as Godot lays out that type.
  static Variant of(Type type, const void* value);
  static Variant empty(Type type);
  static Variant copy_of(GDExtensionConstVariantPtr other);
  static Variant singleton(const char* name);
  /// Nil if the object has been freed.
  static Variant object(GDObjectInstanceID id);
  /// A packed array of bytes, floats, points or colours, with a copy of these items.
  template <class T>
  static Variant packed(Type type, std::span<const T> items) {
    return packed(type, items.size(), std::as_bytes(items));
  }

  Type type() const { return engine.variant_get_type(raw()); }
  std::string type_name() const;
  bool is_true() const { return engine.variant_booleanize(raw()) != 0; }
  GDObjectInstanceID object_id() const { return engine.variant_get_object_instance_id(raw()); }
  /// Where the value itself lies. It must not be nil.
  void* inside() const { return engine.variant_get_ptr_internal_getter(type())(raw()); }
  /// The caller knows its type.
  template <class T>
  const T& as() const {
    return *static_cast<const T*>(inside());
  }
  /// Of a String.
  std::string text() const;
  /// False if GDScript would not pass it for a parameter of that type either.
  bool convert_to(Type wanted);

  /// An item, a dictionary's value or an object's property. Nil if there is none.
  Variant get(const Variant& key) const;
  void set(const Variant& key, const Variant& value) const;
  std::size_t size() const { return static_cast<std::size_t>(call("size").as<std::int64_t>()); }
  void append(const Variant& item) const { call("append", item); }

  /// Nil if it has no such method.
  template <class... Arguments>
  Variant call(const char* method, const Arguments&... arguments) const {
    const std::array<Variant, sizeof...(Arguments)> values{Variant(arguments)...};
    std::array<GDExtensionConstVariantPtr, sizeof...(Arguments) + 1> pointers{};
    for (std::size_t i = 0; i != values.size(); ++i) pointers[i] = values[i].raw();
    Variant result;
    GDExtensionCallError error{};
    engine.variant_call(raw(), Name(method).raw(), pointers.data(), values.size(), result.raw(), &error);
    return result;
  }

  void* raw() const { return data_.data(); }

 private:
  static Variant packed(Type type, std::size_t count, std::span<const std::byte> bytes);

  mutable std::array<std::uint64_t, 3> data_{};  // Zeros are nil. This is the size in a single-precision Godot.
};

/// A method of one of Godot's classes, called without Variants. The hash is that in extension_api.json, which later
/// versions of Godot keep answering to.
class MethodBind {
 public:
  MethodBind(const char* owner, const char* name, GDExtensionInt hash)
      : bind_(engine.classdb_get_method_bind(Name(owner).raw(), Name(name).raw(), hash)) {}

  template <class... Arguments>
  void operator()(GDExtensionObjectPtr object, void* result, const Arguments*... arguments) const {
    const GDExtensionConstTypePtr pointers[] = {arguments..., nullptr};
    engine.object_method_bind_ptrcall(bind_, object, pointers, result);
  }

 private:
  GDExtensionMethodBindPtr bind_;
};

}  // namespace skulk::godot
