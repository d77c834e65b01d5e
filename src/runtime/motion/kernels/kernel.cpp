#include "runtime/motion/kernels/kernel.hpp"

#if defined(SKULK_KERNEL_AVX2) && defined(_MSC_VER)
#include <immintrin.h>
#include <intrin.h>
#endif

namespace skulk::motion {
namespace {

#ifdef SKULK_KERNEL_AVX2
/// The operating system must support it too, which xsimd 8's own check does not ask.
bool can_run_avx2() {
#ifdef _MSC_VER
  int registers[4];
  __cpuid(registers, 1);
  if ((registers[2] >> 27 & 1) == 0 || (_xgetbv(0) & 6) != 6) return false;
  __cpuidex(registers, 7, 0);
  return (registers[1] >> 5 & 1) != 0;
#else
  __builtin_cpu_init();
  return __builtin_cpu_supports("avx2");
#endif
}
#endif

constexpr Kernel built_kernels[] = {
#ifdef SKULK_KERNEL_AVX2
    {"avx2", avoid_avx2},
#endif
#ifdef SKULK_KERNEL_SSE2
    {"sse2", avoid_sse2},
#endif
#ifdef SKULK_KERNEL_NEON
    {"neon", avoid_neon},
#endif
    {"scalar", avoid_scalar}, {nullptr, nullptr},
};

}  // namespace

const Kernel* kernels() {
#ifdef SKULK_KERNEL_AVX2
  if (!can_run_avx2()) return built_kernels + 1;
#endif
  return built_kernels;
}

}  // namespace skulk::motion
