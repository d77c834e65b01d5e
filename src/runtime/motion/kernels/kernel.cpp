#include "runtime/motion/kernels/kernel.hpp"

#if defined(SKULK_KERNEL_AVX2) && defined(_MSC_VER)
#include <immintrin.h>
#include <intrin.h>
#elif defined(SKULK_KERNEL_AVX2)
#include <cpuid.h>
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
  // Not __builtin_cpu_supports, which needs a table that zig's support library lacks.
  unsigned a = 0;
  unsigned b = 0;
  unsigned c = 0;
  unsigned d = 0;
  if (__get_cpuid(1, &a, &b, &c, &d) == 0 || (c & bit_OSXSAVE) == 0) return false;
  __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
  return (a & 6) == 6 && __get_cpuid_count(7, 0, &a, &b, &c, &d) != 0 && (b & bit_AVX2) != 0;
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
  static const bool has_avx2 = can_run_avx2();  // In a virtual machine, asking is slow.
  if (!has_avx2) return built_kernels + 1;
#endif
  return built_kernels;
}

}  // namespace skulk::motion
