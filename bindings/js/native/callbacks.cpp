// The C API's callbacks, as calls of the one function that a module imports from the package. `user` tells that
// function which of the game's to run. It never throws.
#include <cstdint>
#include <ctime>

#include "skulk/author.h"

#ifdef __wasm__
#define SKULK_IMPORTED(name) __attribute__((import_module("skulk"), import_name(name)))
#else
#define SKULK_IMPORTED(name)  // For clang-tidy, which reads this as native code.
#endif

extern "C" SKULK_IMPORTED("call") std::uintptr_t
    call_script(void* user, std::uint32_t which, const void* a, const void* b, const void* c, const void* d);
extern "C" SKULK_IMPORTED("now") double milliseconds();

namespace {

std::uintptr_t call(void* user, std::uint32_t which, const void* a, const void* b = nullptr, const void* c = nullptr,
                    const void* d = nullptr) {
  return call_script(user, which, a, b, c, d);
}

/// A failure's reason, or null.
const char* reason(std::uintptr_t address) {
  return reinterpret_cast<const char*>(address);  // NOLINT(performance-no-int-to-ptr): a script has only numbers.
}

}  // namespace

extern "C" {

/// In place of the system's, whose 64-bit argument would be garbage for the script's collector in every tick.
int clock_gettime(clockid_t /*clock*/, timespec* time) {
  const auto nanoseconds = static_cast<std::int64_t>(milliseconds() * 1e6);
  *time = {nanoseconds / 1000000000, static_cast<long>(nanoseconds % 1000000000)};
  return 0;
}

/// The result lasts until the next call.
const skulk_file_provider* js_file_provider(void* user, bool can_list) {
  static skulk_file_provider files = skulk_default_file_provider();
  files.user = user;
  files.read = [](void* user, const char* path, skulk_write_bytes write, void* context) {
    return reason(call(user, 0, path, reinterpret_cast<const void*>(write), context));
  };
  files.type_of = [](void* user, const char* path) -> std::uint32_t { return call(user, 1, path); };
  const skulk_list_folder list = [](void* user, const char* folder, skulk_add_name add, void* context) {
    call(user, 2, folder, reinterpret_cast<const void*>(add), context);
  };
  files.list = can_list ? list : nullptr;
  return &files;
}

const char* js_write(skulk_write_bytes write, void* context, const std::uint8_t* bytes, size_t size) {
  return write(context, bytes, size);
}

void js_add_name(skulk_add_name add, void* context, const char* name) { add(context, name); }

const skulk_error* js_draw(const skulk_world* world, void* user, std::uint32_t overlays, skulk_actor_id only) {
  const skulk_debug_draw draw{
      [](void* user, skulk_vec3 from, skulk_vec3 to, skulk_color color) { call(user, 0, &color, &from, &to); },
      [](void* user, skulk_vec3 a, skulk_vec3 b, skulk_vec3 c, skulk_color color) {
        call(user, 1, &color, &a, &b, &c);
      },
      [](void* user, skulk_vec3 at, const char* text, skulk_color color) { call(user, 2, &color, &at, text); }, user};
  return skulk_world_draw(world, &draw, overlays, only);
}

/// A null `user` takes the handler away.
const skulk_error* js_set_handler(skulk_world* world, const char* action, void* user) {
  const skulk_action_handler handler = [](void* user, skulk_world*, const skulk_event* event) -> std::uint32_t {
    return call(user, 0, event);
  };
  return skulk_world_set_handler(world, action, user != nullptr ? handler : nullptr, user);
}

const skulk_error* js_record_to(skulk_world* world, void* user) {
  const skulk_write_bytes write = [](void* user, const std::uint8_t* bytes, size_t size) {
    return reason(call(user, 0, bytes, bytes + size));
  };
  return skulk_world_record_to(world, write, user);
}
}
