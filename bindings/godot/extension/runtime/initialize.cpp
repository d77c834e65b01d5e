// Adds the classes when Godot loads the library, and removes them when it unloads it.
#include "runtime/api.hpp"

namespace skulk::godot {
namespace {

std::vector<Class> registered;

void enter_level(void* user, GDExtensionInitializationLevel level) {
  const Edition& edition = *static_cast<const Edition*>(user);
  if (level == GDEXTENSION_INITIALIZATION_EDITOR && edition.start != nullptr) edition.start(registered);
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  registered = runtime_classes();
  registered.push_back(driver_class());
  if (edition.classes != nullptr) {
    for (Class& more : edition.classes()) registered.push_back(std::move(more));
  }
  for (const Class& each : registered) add_class(each);
}

void leave_level(void* /*user*/, GDExtensionInitializationLevel level) {
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  for (; !registered.empty(); registered.pop_back()) remove_class(registered.back());
}

}  // namespace

GDExtensionBool initialize(const Edition& edition, GDExtensionInterfaceGetProcAddress find,
                           GDExtensionClassLibraryPtr library, GDExtensionInitialization* initialization) {
  if (!engine.connect(find, library)) return 0;
  *initialization = {GDEXTENSION_INITIALIZATION_SCENE, const_cast<Edition*>(&edition), enter_level, leave_level};
  return 1;
}

}  // namespace skulk::godot
