// The library of an exported game: the runtime alone.
#include "runtime/api.hpp"

SKULK_GODOT_ENTRY GDExtensionBool skulk_godot_init(GDExtensionInterfaceGetProcAddress find,
                                                   GDExtensionClassLibraryPtr library,
                                                   GDExtensionInitialization* initialization) {
  static constexpr skulk::godot::Edition game;
  return skulk::godot::initialize(game, find, library, initialization);
}
