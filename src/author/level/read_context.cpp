#include "author/level/read_context.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "author/files/paths.hpp"
#include "author/files/text.hpp"
#include "author/files/utf8.hpp"
#include "author/level/markup/document.hpp"

namespace skulk::level {

void refuse(const std::string& where, const std::string& what, ErrorCode code) {
  throw Refusal{{code, where.empty() ? what : where + ": " + what}};
}

void check_limit(const std::string& where, std::size_t count, std::size_t limit, std::string_view things) {
  if (count > limit) refuse(where, fmt::format("more than the limit of {} {}", limit, things), ErrorCode::limit);
}

std::string TextFile::place(std::size_t offset) const {
  std::size_t line = 1;
  std::size_t column = 1;
  for (const char c : std::string_view(text).substr(0, offset)) {
    line += c == '\n' ? 1 : 0;
    column = c == '\n' ? 1 : column + (starts_character(c) ? 1 : 0);
  }
  return fmt::format("{}{}{}:{}", path, path.empty() ? "" : ":", line, column);
}

TextFile decoded(const std::string& path, std::string_view bytes, Encoding encoding) {
  auto [text, fault] = decode_text(bytes, encoding);
  TextFile file{path, std::move(text)};
  if (!fault.empty()) refuse(file.place(file.text.size()), std::string(fault));
  return file;
}

std::string ReadContext::resolve(const std::string& beside_file, std::string_view relative) const {
  if (relative.empty() || relative.size() > 4096 || relative.find('\0') != std::string_view::npos) {
    refuse(beside_file, in_quotes(relative) + " is not the name of a file");
  }
  return resolve_path(files, beside_file, relative);
}

Bytes ReadContext::bytes(const std::string& file, std::size_t max_bytes) {
  const auto fail = [&](const std::string& why, ErrorCode code) {
    refuse(path, file == path ? why : fmt::format("it needs {}, which {}", file, why), code);
  };
  const std::string too_large = fmt::format("is larger than the limit of {} MiB", max_bytes >> 20);
  check_limit(path, geometry.files.size() + 1, max_level_files, "files in one level");
  // Reading a pipe or a terminal that a level names could wait for ever.
  if (files.type_of(file) == PathType::other) fail("is not an ordinary file", ErrorCode::io);
  Result<Bytes> read = files.read(file, max_bytes);
  if (!read && read.error().code == ErrorCode::limit) fail(too_large, ErrorCode::limit);
  if (!read) {
    const std::string_view message = read.error().message;
    fail(fmt::format("cannot be read: {}", trimmed(message.substr(message.find(": ", file.size()) + 1))),
         ErrorCode::io);
  }
  Bytes data = *std::move(read);
  if (as_text(data).starts_with("version https://git-lfs")) {
    refuse(file, "this is a Git LFS pointer, not the file itself; run 'git lfs pull'");
  }
  bytes_read_ += data.size();
  check_limit(path, (bytes_read_ + (1 << 20) - 1) >> 20, max_level_bytes >> 20, "MiB in the files of one level");
  geometry.files.push_back(file);
  return data;
}

TextFile ReadContext::markup(const std::string& file) { return decoded_markup(file, bytes(file, max_markup_bytes)); }

std::vector<std::string> ReadContext::files_above(std::string_view extension) const {
  std::vector<std::string> found = find_above(files, path, extension);
  const std::string same_name = path.substr(0, path.size() - extension_of(path).size()) + std::string(extension);
  std::stable_partition(found.begin(), found.end(),
                        [&](const std::string& file) { return join_path("", file) == join_path("", same_name); });
  return found;
}

void ReadContext::add_image(const std::string& beside_file, std::string_view relative) {
  if (relative.empty() || relative.size() > 4096 || geometry.images.size() >= max_labels) return;
  geometry.images.push_back(join_path(beside_file, relative));
}

void ReadContext::count_decoded_bytes(std::uint64_t size) {
  if (size > max_decoded_bytes - bytes_decoded_) {
    refuse(path, fmt::format("more than the limit of {} MiB of decompressed data", max_decoded_bytes >> 20),
           ErrorCode::limit);
  }
  bytes_decoded_ += static_cast<std::size_t>(size);
}

void ReadContext::add_mark(Mark mark) {
  mark.name = std::string(trimmed(mark.name));
  if (mark.name.empty() || mark.name.size() > max_name_bytes) return;
  check_limit(path, geometry.marks.size() + 1, max_marks, "named objects");
  geometry.marks.push_back(std::move(mark));
}

Point ReadContext::point_3d(const std::array<double, 3>& in_file) const {
  std::array<float, 3> metres{};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const double value = in_file[axis] * options.scale;
    if (!std::isfinite(value)) refuse(path, "a coordinate is NaN or infinite");
    if (std::fabs(value) > max_coordinate) {
      refuse(path,
             fmt::format("a point lies {:g} m from the origin, past the limit of {:g} m; if the file's unit is not the "
                         "metre, set `scale`",
                         std::fabs(value), max_coordinate),
             ErrorCode::limit);
    }
    metres[axis] = static_cast<float>(value);
  }
  // Standing a z-up file upright is a quarter turn about x, which keeps its handedness.
  return options.z_up ? Point{metres[0], 0 - metres[1], metres[2]} : Point{metres[0], metres[2], metres[1]};
}

void check_grid_size(const std::string& where, double width, double height) {
  const auto size = [&] { return fmt::format("the level is {:.10g} by {:.10g} tiles", width, height); };
  if (!(width >= 1 && height >= 1)) refuse(where, size() + "; both must be at least 1");
  if (std::max(width, height) > max_coordinate || width * height > static_cast<double>(max_tiles)) {
    refuse(where, fmt::format("{}, past the limit of {:g} a side and {} in all", size(), max_coordinate, max_tiles),
           ErrorCode::limit);
  }
}

TileGrid floor_grid(const std::string& where, double width, double height) {
  check_grid_size(where, width, height);
  TileGrid grid{static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)};
  grid.tiles.resize(std::size_t{grid.width} * grid.height, Tile::floor);
  return grid;
}

}  // namespace skulk::level
