// Classes that the extension adds to Godot. Each is a RefCounted that holds one native object.
#pragma once

#include <memory>
#include <vector>

#include "runtime/errors.hpp"
#include "runtime/variant.hpp"

namespace skulk::godot {

/// The native side of one object. One that `new` made in a script holds nothing.
struct Instance {
  std::string_view class_name;
  std::shared_ptr<void> handle;
  bool is_read_only = false;
};

/// A parameter or a result.
struct Slot {
  Type type = type::any;
  const char* name = "";
  const char* class_name = "";
  Variant (*fallback)() = nullptr;  ///< Its default, if it has one.
};

/// The arguments have the types of the parameters.
struct Call {
  Instance* self;
  std::span<const Variant> arguments;
  std::vector<std::shared_ptr<void>> kept;  ///< What the arguments' C forms point to.

  template <class T>
  T& keep(T value) {
    auto held = std::make_shared<T>(std::move(value));
    kept.push_back(held);
    return *held;
  }

  template <class T>
  const T* reading() const {
    return static_cast<const T*>(self->handle.get());
  }

  template <class T>
  T* writing() const {
    if (self->is_read_only) refuse("the simulation of a replay can only be read");
    return static_cast<T*>(self->handle.get());
  }
};

struct Method {
  const char* name;
  const char* doc;
  bool is_static;
  Slot result;
  std::vector<Slot> parameters;
  Variant (*run)(Call&);
  bool can_fail = true;  ///< It then clears the last error first.
};

struct Constant {
  const char* enum_name;
  const char* name;
  std::int64_t number;
  const char* doc;
};

struct Class {
  const char* name;
  const char* doc;
  std::vector<Method> methods;
  std::vector<Constant> constants;
};

/// The class must stay where it is until it is removed.
void add_class(const Class& added);
void remove_class(const Class& removed);

/// A new object of one of these classes.
Variant make_object(const char* class_name, std::shared_ptr<void> handle, bool is_read_only = false);
/// Refuses anything but an object of that class.
const Instance& instance_of(const Variant& object, const char* class_name);

}  // namespace skulk::godot
