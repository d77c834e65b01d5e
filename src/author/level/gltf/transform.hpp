// Affine maps of space, as glTF nodes give them.
#pragma once

#include <array>

namespace skulk::level::gltf {

using Triple = std::array<double, 3>;

struct Transform {
  /// Where the three axes go, and then the origin.
  std::array<Triple, 4> columns{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}}};

  /// `rotation` is a quaternion, with its real part last.
  static Transform of(Triple translation, std::array<double, 4> rotation, Triple scale) {
    const auto [x, y, z, w] = rotation;
    const double norm = x * x + y * y + z * z + w * w;
    const double s = norm > 0 ? 2 / norm : 0;
    Transform made{{{{1 - s * (y * y + z * z), s * (x * y + z * w), s * (x * z - y * w)},
                     {s * (x * y - z * w), 1 - s * (x * x + z * z), s * (y * z + x * w)},
                     {s * (x * z + y * w), s * (y * z - x * w), 1 - s * (x * x + y * y)},
                     translation}}};
    for (int axis = 0; axis < 3; ++axis) {
      for (double& part : made.columns[axis]) part *= scale[axis];
    }
    return made;
  }

  /// `weight` is 1 for a point and 0 for a direction.
  Triple operator()(const Triple& v, double weight = 1) const {
    Triple result{};
    for (int i = 0; i < 3; ++i) {
      result[i] = columns[0][i] * v[0] + columns[1][i] * v[1] + columns[2][i] * v[2] + columns[3][i] * weight;
    }
    return result;
  }

  /// First `inner`, then this.
  Transform operator*(const Transform& inner) const {
    Transform product;
    for (int i = 0; i < 4; ++i) product.columns[i] = (*this)(inner.columns[i], i == 3 ? 1 : 0);
    return product;
  }

  bool mirrors() const {
    const auto& [a, b, c, origin] = columns;
    return a[0] * (b[1] * c[2] - b[2] * c[1]) - a[1] * (b[0] * c[2] - b[2] * c[0]) +
               a[2] * (b[0] * c[1] - b[1] * c[0]) <
           0;
  }
};

}  // namespace skulk::level::gltf
