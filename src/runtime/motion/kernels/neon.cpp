#ifdef SKULK_KERNEL_NEON
#include "runtime/motion/kernels/avoid.hpp"
#include "runtime/motion/kernels/xsimd_pack.hpp"

void skulk::motion::avoid_neon(AvoidanceBlock* blocks, std::size_t count, std::size_t threats) {
  avoid_with<XsimdPack<xsimd::neon64>>(blocks, count, threats);
}
#endif
