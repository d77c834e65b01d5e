#include "runtime/base/memory.hpp"
#include "skulk/skulk.hpp"

namespace skulk {

const char* version() { return SKULK_VERSION; }

Status set_allocator(const Allocator& allocator) {
  if ((allocator.allocate == nullptr) != (allocator.free == nullptr))
    return Error{ErrorCode::invalid_argument, "an allocator needs both `allocate` and `free`"};
  memory::use_allocator(allocator);
  return {};
}

}  // namespace skulk
