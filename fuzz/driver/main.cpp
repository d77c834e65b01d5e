// One libFuzzer program serves all targets; the environment names the one to run.
#include <cstdint>

#include "../target.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const skulk::fuzz::Target target = [] {
    const char* name = std::getenv("SKULK_FUZZ_TARGET");
    const auto found = skulk::fuzz::targets().find(name != nullptr ? name : "");
    skulk::fuzz::require(found != skulk::fuzz::targets().end(), "SKULK_FUZZ_TARGET names a file of fuzz/");
    return found->second;
  }();
  target({reinterpret_cast<const char*>(data), size});
  return 0;
}
