#ifdef SKULK_KERNEL_SSE2
#include "runtime/motion/kernels/avoid.hpp"
#include "runtime/motion/kernels/xsimd_pack.hpp"

void skulk::motion::avoid_sse2(AvoidanceBlock* blocks, std::size_t count, std::size_t threats) {
  avoid_with<XsimdPack<xsimd::sse2>>(blocks, count, threats);
}
#endif
