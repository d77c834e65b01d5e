// The level that `bake` and `path` work on: from a level file, a scene or a pack.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "author/level/read.hpp"
#include "runtime/pack/internals.hpp"
#include "tools/cli/options.hpp"
#include "tools/picture/picture.hpp"

namespace skulk::cli {

class LevelInput {
 public:
  /// The level and the body.
  void declare(Options& options);
  /// How to read the file, and the picture.
  void declare_rest(Options& options);

  /// Reads the file and prints what the reader chose. Quick, so that mistakes are found before baking.
  void read();
  void bake();

  const std::string& path() const { return path_; }
  const std::string& picture() const { return picture_; }
  bool flat() const { return data_ ? data_->ground.flat : geometry_->flat; }
  /// Null for a pack.
  const level::Geometry* geometry() const { return geometry_.get(); }

  // After `bake`.
  const LevelData& data() const { return *data_; }
  const nav::Mesh& mesh() const { return data_->ground.meshes[mesh_]; }
  /// Does nothing unless a picture was asked for.
  void write_picture(tools::PictureDef def) const;

 private:
  void read_scene();

  std::string path_;
  std::string picture_;
  std::optional<float> radius_;
  std::optional<float> height_;
  std::optional<float> max_step_;
  std::optional<float> max_slope_;
  std::optional<float> bake_radius_;
  level::ReadOptions reading_;
  std::shared_ptr<const level::Geometry> geometry_;
  std::shared_ptr<const LevelData> data_;
  std::uint32_t mesh_ = 0;
};

/// `--picture FILE`, which refuses a name that ends in neither `.png` nor `.svg`.
void declare_picture(Options& options, const std::string& help, std::string& into);

}  // namespace skulk::cli
