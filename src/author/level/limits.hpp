// The most that a level may hold. docs/limits.md lists the same figures.
#pragma once

#include <cstddef>

namespace skulk::level {

inline constexpr std::size_t max_level_bytes = std::size_t{256} << 20;    ///< Of all the files of one level.
inline constexpr std::size_t max_markup_bytes = std::size_t{128} << 20;   ///< Of one XML or JSON file.
inline constexpr std::size_t max_decoded_bytes = std::size_t{256} << 20;  ///< After decompression, in all.
inline constexpr std::size_t max_level_files = 1024;
inline constexpr std::size_t max_markup_values = 4'000'000;    ///< Of one XML or JSON file, lists of numbers apart.
inline constexpr std::size_t max_listed_numbers = 24'000'000;  ///< Of one JSON file.
inline constexpr int max_nesting = 64;                         ///< Of JSON, XML and so of Tiled's groups.
inline constexpr int max_node_depth = 256;                     ///< Of glTF nodes.
inline constexpr std::size_t max_vertex_joints = 256;
inline constexpr std::size_t max_tiles = 4096 * 4096;
inline constexpr std::size_t max_outline_points = 4'000'000;  ///< Of all the shapes of a 2D level.
inline constexpr std::size_t max_triangles = 8'000'000;
inline constexpr std::size_t max_vertices = 16'000'000;
inline constexpr std::size_t max_face_corners = 1024;
inline constexpr std::size_t max_triangulation_steps = 200'000'000;
inline constexpr std::size_t max_labels = 100'000;  ///< Different names of layers, classes and properties.
inline constexpr std::size_t max_label_uses = 4'000'000;
inline constexpr std::size_t max_name_bytes = 256;   ///< A longer name is ignored.
inline constexpr std::size_t max_properties = 1024;  ///< Of one layer, tile or object.
inline constexpr std::size_t max_marks = 65'536;

}  // namespace skulk::level
