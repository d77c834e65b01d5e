// The classes of the extension.
#pragma once

#include "runtime/classes.hpp"

namespace skulk::godot {

/// The low layer: the runtime's C API, call for call.
std::vector<Class> runtime_classes();
/// What the add-on's nodes do for every actor in every frame.
Class driver_class();

// Methods of the low layer that have no plain form in C.

Method draw_method();
std::vector<Method> error_methods();

/// What one library has that the other lacks.
struct Edition {
  std::vector<Class> (*classes)() = nullptr;
  /// Runs once the classes are registered.
  void (*start)(std::span<const Class> classes) = nullptr;
};

GDExtensionBool initialize(const Edition& edition, GDExtensionInterfaceGetProcAddress find,
                           GDExtensionClassLibraryPtr library, GDExtensionInitialization* initialization);

}  // namespace skulk::godot

#if defined(_WIN32)
#define SKULK_GODOT_ENTRY extern "C" __declspec(dllexport)
#else
#define SKULK_GODOT_ENTRY extern "C" __attribute__((visibility("default")))
#endif
