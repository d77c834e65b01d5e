#ifdef SKULK_KERNEL_AVX2
#include "runtime/motion/kernels/avoid.hpp"
#include "runtime/motion/kernels/xsimd_pack.hpp"

void skulk::motion::avoid_avx2(AvoidanceBlock* blocks, std::size_t count, std::size_t threats) {
  avoid_with<XsimdPack<xsimd::avx2>>(blocks, count, threats);
}
#endif
