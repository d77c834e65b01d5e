// Levels for the soak: generated ones, baked or as ready meshes, and real ones where they are present.
#pragma once

#include <string>
#include <vector>

#include "runtime/base/random.hpp"
#include "support/folder.hpp"
#include "support/play.hpp"

namespace skulk::test {

/// A level, with places on its largest island.
class Site {
 public:
  /// `keys` are those under `level`, a line each.
  Site(std::string keys, float radius, Random& random);

  static Site generated(std::uint32_t number, float radius, Random& random, const Folder& folder);
  /// The keys of each real level that is present.
  static std::vector<std::string> real_levels();

  float floor_size() const { return floor_size_; }
  Vec3 place(Random& random) const { return places_[random.below(static_cast<std::uint32_t>(places_.size()))]; }
  std::string place_text(Random& random) const { return text_of(place(random)); }
  /// The key `level`, with gates named `gate0` and so on, and with areas, of which `area0` is the first.
  std::string level(int gates, int areas, Random& random) const;

 private:
  std::string text_of(Vec3 point) const;
  std::string box_text(float most, Random& random) const;

  std::string keys_;
  bool is_3d_ = false;
  float floor_size_ = 0;
  std::vector<Vec3> places_;
};

}  // namespace skulk::test
