// Wavefront OBJ. Only positions and faces matter.
#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "author/files/text.hpp"
#include "author/level/face_triangles.hpp"
#include "author/level/read_context.hpp"

namespace skulk::level {
namespace {

/// In Shift JIS and GBK, the second byte of a name's last character may look like a backslash.
bool is_continued(std::string_view line) {
  line = trimmed(line);
  return line.ends_with('\\') && (line.size() < 2 || (line[line.size() - 2] & 0x80) == 0) &&
         line.find('#') == std::string_view::npos;
}

/// Comments and names may hold any bytes, but a word that matters may not.
void check_ascii(const TextFile& file, std::string_view word) {
  if (std::all_of(word.begin(), word.end(), [](unsigned char c) { return c > 0 && c < 0x80; })) return;
  const std::string_view fault = decode_text(std::string(word) + ' ').fault;
  refuse(file.place(word),
         !fault.empty()
             ? std::string(fault)
             : in_quotes(word) +
                   " has a character that OBJ allows only in names and comments; it may be an invisible one");
}

/// The next line, with those that a backslash joins to it, and without its comment.
std::string_view take_statement(std::string_view& rest) {
  // Files that were joined may each have had a byte order mark.
  if (rest.starts_with("\xef\xbb\xbf")) rest.remove_prefix(3);
  const char* start = rest.data();
  std::string_view line = take_line(rest);
  while (!rest.empty() && is_continued(line)) line = take_line(rest);
  const std::string_view whole(start, static_cast<std::size_t>(line.data() + line.size() - start));
  return whole.substr(0, whole.find('#'));
}

std::string_view take_argument(std::string_view& statement) {
  std::string_view word = take_word(statement);
  while (word == "\\") word = take_word(statement);
  if (word.ends_with('\\')) word.remove_suffix(1);
  return word;
}

void read_obj_vertex(ReadContext& context, const TextFile& file, std::string_view statement) {
  std::array<double, 3> position{};
  for (double& coordinate : position) {
    const std::string_view word = take_argument(statement);
    const auto number = parse_number(word);
    if (!number) check_ascii(file, word);
    if (!number) refuse(file.place(word), why_not_a_number(word));
    coordinate = *number;
  }
  context.geometry.vertices.push_back(context.point_3d(position));
}

/// Fills `face` with indices from 0.
void read_obj_face(const Geometry& geometry, const TextFile& file, std::string_view statement,
                   std::vector<std::uint32_t>& face) {
  const std::string_view start = statement;
  const auto count = static_cast<std::int64_t>(geometry.vertices.size());
  face.clear();
  for (std::string_view word; !(word = take_argument(statement)).empty();) {
    const std::string_view digits = word.substr(0, word.find('/'));
    std::int64_t index = 0;
    const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), index).ptr;
    if (end != digits.data() + digits.size() || index == 0 || index > count || index < -count) {
      check_ascii(file, digits);
      refuse(file.place(word),
             fmt::format("{} is none of the {} vertices so far, which count from 1", in_quotes(digits), count));
    }
    face.push_back(static_cast<std::uint32_t>(index > 0 ? index - 1 : count + index));
    if (face.size() > max_face_corners) check_limit(file.place(start), face.size(), max_face_corners, "corners a face");
  }
  if (face.size() < 3) refuse(file.place(start), "a face needs at least 3 corners");
}

/// Counts first, so that a file past a limit costs no memory beyond its own text.
void reserve_for_obj(Geometry& geometry, const TextFile& file) {
  std::size_t vertices = 0;
  std::size_t triangles = 0;
  for (std::string_view rest = file.text; !rest.empty();) {
    std::string_view statement = take_statement(rest);
    const std::string_view keyword = take_word(statement);
    check_ascii(file, keyword);
    if (keyword == "v") check_limit(file.path, ++vertices, max_vertices, "vertices");
    for (std::size_t corner = 0; keyword == "f" && !take_argument(statement).empty(); ++corner) {
      if (corner >= 2) check_limit(file.path, ++triangles, max_triangles, "triangles");
    }
  }
  geometry.vertices.reserve(vertices);
  geometry.triangles.reserve(3 * triangles);
}

}  // namespace

void read_obj(ReadContext& context) {
  const TextFile file{context.path, tidy_text(as_text(context.bytes(context.path)))};
  context.geometry.flat = false;
  reserve_for_obj(context.geometry, file);
  std::vector<std::uint32_t> face;
  std::size_t work = 0;
  for (std::string_view rest = file.text; !rest.empty();) {
    std::string_view statement = take_statement(rest);
    const std::string_view keyword = take_word(statement);
    if (keyword == "v") read_obj_vertex(context, file, statement);
    if (keyword == "f") {
      read_obj_face(context.geometry, file, statement, face);
      work += triangulate(context.geometry, face);
      check_limit(file.path, work, max_triangulation_steps, "steps to cut up concave faces; export them as triangles");
    }
    if (keyword == "surf") refuse(file.place(keyword), "free-form surfaces are not read; export them as polygons");
  }
}

}  // namespace skulk::level
