// What the editor's library adds to that of a game.
#pragma once

#include "runtime/api.hpp"
#include "runtime/structs.hpp"
#include "skulk/author.h"

namespace skulk::godot {

/// The low layer of the author library.
std::vector<Class> author_classes();

/// Gives the editor's help the comments of the classes.
void add_help(std::span<const Class> classes);

/// From an object with the methods `read(path) -> PackedByteArray or String`, `type_of(path) -> int` and
/// `list(folder) -> PackedStringArray`. A String from `read` says why it failed.
template <>
skulk_file_provider read(Call& call, const Variant& value, const char* name);

}  // namespace skulk::godot
