// The library of the editor, and of a game that is run from it: the runtime and the author library.
#include "editor/editor.hpp"

SKULK_GODOT_ENTRY GDExtensionBool skulk_godot_init(GDExtensionInterfaceGetProcAddress find,
                                                   GDExtensionClassLibraryPtr library,
                                                   GDExtensionInitialization* initialization) {
  static constexpr skulk::godot::Edition editor{skulk::godot::author_classes, skulk::godot::add_help};
  return skulk::godot::initialize(editor, find, library, initialization);
}
