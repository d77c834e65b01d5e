#include "runtime/base/assert.hpp"

#include <cstdio>
#include <cstdlib>

namespace skulk {

void assertion_failed(const char* condition, const char* file, int line) {
  static_cast<void>(std::fprintf(stderr, "%s:%d: skulk's assertion failed: %s\n", file, line, condition));
  std::abort();
}

}  // namespace skulk
