// Lets a script give the author library its files.
#include "editor/editor.hpp"

namespace skulk::godot {
namespace {

struct ScriptFiles {
  Variant script;
  std::string reason;

  static const char* read_file(void* user, const char* path, skulk_write_bytes write, void* context) {
    ScriptFiles& files = *static_cast<ScriptFiles*>(user);
    const Variant content = files.script.call("read", path);
    if (content.type() != type::bytes) {
      files.reason = content.type() == type::string ? content.text() : "the provider's `read` gave no PackedByteArray";
      return files.reason.c_str();
    }
    const std::size_t size = content.size();
    return size != 0 ? write(context, engine.packed_byte_array_operator_index_const(content.inside(), 0), size)
                     : nullptr;
  }

  static std::uint32_t type_of(void* user, const char* path) {
    const Variant found = static_cast<ScriptFiles*>(user)->script.call("type_of", path);
    return static_cast<std::uint32_t>(found.type() == type::integer ? found.as<std::int64_t>() : 0);
  }

  static void list(void* user, const char* folder, skulk_add_name add, void* context) {
    const Variant names = static_cast<ScriptFiles*>(user)->script.call("list", folder);
    for (std::int64_t i = 0; names.type() >= type::array && std::cmp_less(i, names.size()); ++i) {
      if (Variant name = names.get(i); name.convert_to(type::string)) add(context, name.text().c_str());
    }
  }
};

}  // namespace

template <>
skulk_file_provider read(Call& call, const Variant& value, const char* name) {
  if (!value.call("has_method", "read").is_true() || !value.call("has_method", "type_of").is_true()) {
    refuse(std::string("`") + name + "` must be an object with the methods `read` and `type_of`");
  }
  skulk_file_provider provider = skulk_default_file_provider();
  provider.read = ScriptFiles::read_file;
  provider.type_of = ScriptFiles::type_of;
  provider.list = value.call("has_method", "list").is_true() ? ScriptFiles::list : nullptr;
  provider.user = &call.keep(ScriptFiles{value});
  return provider;
}

}  // namespace skulk::godot
