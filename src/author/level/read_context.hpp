// What the readers of all formats share. A reader throws `Refusal`, which `read_level` turns into a value.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "author/files/encoding.hpp"
#include "author/level/limits.hpp"
#include "author/level/read.hpp"
#include "runtime/base/archive.hpp"

namespace skulk::level {

class Item;

struct Refusal {
  Error error;
};

/// `where` is a file, with `:LINE:COLUMN` if that is known.
[[noreturn]] void refuse(const std::string& where, const std::string& what, ErrorCode code = ErrorCode::bad_data);

/// Refuses with "more than LIMIT THINGS" when `count` is over `limit`.
void check_limit(const std::string& where, std::size_t count, std::size_t limit, std::string_view things);

struct TextFile {
  std::string path;
  std::string text;

  /// `PATH:LINE:COLUMN` of a byte of `text`. Slow: for messages only.
  std::string place(std::size_t offset) const;
  std::string place(std::string_view part) const { return place(static_cast<std::size_t>(part.data() - text.data())); }
};

/// Refuses bytes that are not text in that encoding.
TextFile decoded(const std::string& path, std::string_view bytes, Encoding encoding = {});

/// One level being read: its options, its files, what it has used of the limits, and the result so far.
class ReadContext {
 public:
  ReadContext(std::string level_path, const ReadOptions& level_options, const FileProvider& provider)
      : path(std::move(level_path)), options(level_options), files(provider) {}

  /// The file that `beside_file` calls `relative`.
  std::string resolve(const std::string& beside_file, std::string_view relative) const;
  Bytes bytes(const std::string& file, std::size_t max_bytes = max_level_bytes);
  /// The text of an XML or JSON file.
  TextFile markup(const std::string& file);
  /// The files with that extension in the level's folder and above. One with the level's name is first, then the
  /// nearest.
  std::vector<std::string> files_above(std::string_view extension) const;
  /// Notes an image that `beside_file` names. It is not read, and need not exist.
  void add_image(const std::string& beside_file, std::string_view relative);

  /// Call before making room for that many bytes of decompressed data.
  void count_decoded_bytes(std::uint64_t size);

  void note(std::string text) { geometry.notes.push_back(std::move(text)); }

  /// Keeps the mark if it has a name. `read_level` later numbers those that share one.
  void add_mark(Mark mark);

  /// Takes a 3D file's own coordinates, and applies the options' scale and up axis.
  Point point_3d(const std::array<double, 3>& in_file) const;

  const std::string path;
  const ReadOptions& options;
  const FileProvider& files;
  Geometry geometry;
  bool has_chosen_level = false;  ///< Whether the file was one in which `options.name` means something.
  bool has_nodes = false;         ///< Likewise for `options.navmesh`.

 private:
  std::size_t bytes_read_ = 0;
  std::size_t bytes_decoded_ = 0;
};

/// Takes doubles, so that no size in a file can overflow.
void check_grid_size(const std::string& where, double width, double height);

/// Makes a grid of floor tiles, or refuses its size.
TileGrid floor_grid(const std::string& where, double width, double height);

void read_moving_ai(ReadContext& context);
void read_obj(ReadContext& context);
void read_tiled(ReadContext& context, Item map);
void read_ldtk(ReadContext& context, Item root);
void read_gltf(ReadContext& context, Item root, ByteView binary_chunk = {});
void read_glb(ReadContext& context, ByteView file);

}  // namespace skulk::level
