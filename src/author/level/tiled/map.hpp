// A Tiled map as its XML or JSON file gives it, in pixels: https://doc.mapeditor.org/en/stable/reference/
#pragma once

#include <deque>
#include <map>
#include <vector>

#include "author/level/flat/geometry_builder.hpp"
#include "author/level/flat/labels.hpp"
#include "author/level/markup/document.hpp"
#include "author/level/tiled/properties.hpp"

namespace skulk::level::tiled {

// The high bits of a global tile id.
inline constexpr std::uint32_t flipped_across = 0x80000000U;
inline constexpr std::uint32_t flipped_down = 0x40000000U;
inline constexpr std::uint32_t flipped_diagonally = 0x20000000U;  ///< On a hexagonal map: turned by 60 degrees.
inline constexpr std::uint32_t turned_120 = 0x10000000U;
inline constexpr std::uint32_t id_bits = 0x0fffffffU;

struct TileType;
struct Tileset;

struct TileRef {
  const Tileset* tileset = nullptr;
  TileType* type = nullptr;  ///< Null for a tile of which its tileset says nothing.
};

struct Object {
  enum class Shape { rectangle, ellipse, capsule, polygon, polyline, point, tile };

  std::string_view name;
  Shape shape = Shape::rectangle;
  Vec2d at;
  Vec2d size;
  double rotation = 0;                         ///< Degrees clockwise about `at`, on the screen.
  const std::vector<Vec2d>* points = nullptr;  ///< Of a polygon or polyline, from `at`.
  std::uint32_t gid = 0;
  TileRef tile;
  LabelSet labels;  ///< With all that it inherits from its template, tile and class.
};

struct TileType {
  Vec2d size;
  std::vector<Object> shapes;
  std::string_view klass;
  Properties properties;  ///< Without those of its class.
  LabelSet labels;
  std::size_t cells = 0;
  Effect effect;
  bool is_left_out = false;  ///< Some cell that holds it does not block.
};

struct Tileset {
  Vec2d tile_size;
  Vec2d offset;
  std::string_view alignment;
  Vec2d isometric_grid;         ///< If not zero, the tiles' shapes were drawn on an isometric cell of this size.
  bool fitted_to_grid = false;  ///< Tiles are drawn at the map's tile size, not their own.
  bool keeps_aspect = false;    ///< A tile that is drawn at another size is scaled evenly, about the middle.
  std::map<std::uint32_t, TileType> tiles;
};

/// A finite layer is one chunk.
struct Chunk {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::size_t width = 0;
  std::size_t height = 0;
  Item data;
  std::string_view encoding;
  std::string_view compression;
  std::vector<std::uint32_t> gids;  ///< Filled by `decode`.
};

struct Layer {
  Vec2d offset;  ///< On the screen, with that of its groups.
  LabelSet labels;
  std::vector<Chunk> chunks;
  std::vector<Object> objects;
};

class Map {
 public:
  /// Loads the tilesets and templates too. Leaves the chunks packed, so that their size is checked first.
  Map(ReadContext& context, Labels& labels, Item root);

  TileRef find(std::uint32_t gid) const;

  bool infinite = false;
  std::vector<Layer> layers;
  std::map<std::string, Tileset> tilesets;  ///< By path; an embedded one has a number instead.

 private:
  struct Template {
    Object object;
    std::string_view klass;
    Properties properties;
  };

  Item load(Item source);
  Tileset& read_tileset(Item item);
  void read_tile(Tileset& tileset, std::uint32_t id, Item item, Item old_properties);
  void read_layers(Item parent, const Layer& group, const std::string& path);
  void read_chunks(Item item, Layer& layer);
  Object read_object(Item item, bool in_tileset);
  void read_shape(Item item, Object& object);
  const Template& read_template(Item source);
  void label_tile(TileType& tile);
  void label_object(Object& object, Item item, const Template* base);
  void label(LabelSet& set, std::string_view klass, std::string_view use, Properties properties);

  ReadContext& context_;
  Labels& labels_;
  PropertyReader properties_;
  std::deque<Document> documents_;
  std::deque<std::vector<Vec2d>> outlines_;
  std::map<std::string, Template> templates_;
  /// A cache by the referring file and the path as it is written, which saves looking on the disk.
  std::map<std::pair<std::string_view, std::string_view>, const Template*> template_names_;
  std::map<std::uint32_t, Tileset*> by_first_gid_;
};

void decode(Chunk& chunk);

}  // namespace skulk::level::tiled
