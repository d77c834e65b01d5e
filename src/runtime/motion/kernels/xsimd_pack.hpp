// What the kernel needs of a vector, in terms of xsimd.
#pragma once

#include <xsimd/xsimd.hpp>

namespace skulk::motion {

template <class Arch>
struct XsimdPack {
  using Real = xsimd::batch<float, Arch>;
  static constexpr std::size_t width = Real::size;

  static Real load(const float* from) { return Real::load_aligned(from); }
  static void store(float* to, Real value) { value.store_aligned(to); }
  static Real root(Real value) { return xsimd::sqrt(value); }
  static Real choose(xsimd::batch_bool<float, Arch> first, Real a, Real b) { return xsimd::select(first, a, b); }
};

}  // namespace skulk::motion
