// Short ways to read a level from text and to look at the result.
#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <string>

#include "author/level/read.hpp"

namespace skulk::level::read_tests {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

inline Geometry parsed(const std::string& name, const std::string& text, const ReadOptions& options = {},
                       FileContents others = {}) {
  others[name] = text;
  auto geometry = read_level(name, options, MemoryFiles(std::move(others)));
  EXPECT_TRUE(geometry) << geometry.error().message;
  return geometry ? *geometry : Geometry{};
}

inline std::string failure(const std::string& name, const std::string& text, const ReadOptions& options = {},
                           FileContents others = {}) {
  others[name] = text;
  const auto geometry = read_level(name, options, MemoryFiles(std::move(others)));
  return geometry ? "(accepted)" : geometry.error().message;
}

/// The grid as a scene would draw it, with `/` between rows.
inline std::string drawn(const Geometry& geometry) {
  std::string rows;
  for (std::size_t i = 0; i < geometry.grid.tiles.size(); ++i) {
    if (i > 0 && i % geometry.grid.width == 0) rows += '/';
    rows += ".#~"[static_cast<int>(geometry.grid.tiles[i])];
  }
  return rows;
}

inline bool same_level(const Geometry& a, const Geometry& b) {
  return a.grid == b.grid && a.floors == b.floors && a.obstacles == b.obstacles && a.vertices == b.vertices &&
         a.triangles == b.triangles && a.marks == b.marks;
}

inline float area_within(const std::vector<Vec2>& outline) {
  float twice = 0;
  for (std::size_t i = 0; i < outline.size(); ++i) twice += cross(outline[i], outline[(i + 1) % outline.size()]);
  return std::fabs(twice) / 2;
}

/// Least x and y, then greatest.
inline std::vector<float> box_of(const std::vector<Vec2>& points) {
  std::vector<float> box{infinity, infinity, -infinity, -infinity};
  for (const Vec2 p : points)
    box = {lesser(box[0], p.x), lesser(box[1], p.y), greater(box[2], p.x), greater(box[3], p.y)};
  return box;
}

/// Seen from above; a triangle that faces down counts against it.
inline float upward_area(const Geometry& geometry) {
  float twice = 0;
  for (std::size_t i = 0; i < geometry.triangles.size(); i += 3) {
    const auto corner = [&](std::size_t k) { return geometry.vertices[geometry.triangles[i + k]].ground(); };
    twice += cross(corner(2) - corner(0), corner(1) - corner(0));
  }
  return twice / 2;
}

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
  EXPECT_THAT(text, HasSubstr(from));
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

inline std::string repeated(const std::string& text, std::size_t times) {
  std::string all;
  for (std::size_t i = 0; i < times; ++i) all += text;
  return all;
}

/// A Tiled map of 3 by 2 tiles of 16 pixels, unless `attributes` says otherwise.
inline std::string tmx(const std::string& content, const std::string& attributes = "") {
  std::string head = "<map " + attributes;
  for (const std::string usual : {"width='3'", "height='2'", "tilewidth='16'", "tileheight='16'"}) {
    if (head.find(" " + usual.substr(0, usual.find('='))) == std::string::npos) head += " " + usual;
  }
  return head + ">\n" + content + "\n</map>";
}

inline std::string csv_layer(const std::string& name, const std::string& csv, const std::string& attributes = "") {
  return "<layer name='" + name + "' width='3' height='2' " + attributes + "><data encoding='csv'>" + csv +
         "</data></layer>";
}

inline std::string object_layer(const std::string& name, const std::string& objects) {
  return "<objectgroup name='" + name + "'>" + objects + "</objectgroup>";
}

inline std::string tileset(const std::string& content) {
  return "<tileset firstgid='1' tilewidth='16' tileheight='16'>" + content + "</tileset>";
}

inline std::string property(const std::string& name, const std::string& value) {
  return "<properties><property name='" + name + "' value='" + value + "'/></properties>";
}

}  // namespace skulk::level::read_tests
