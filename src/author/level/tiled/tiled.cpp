// Turns a Tiled map into geometry: counts what carries each label, has the solid ones chosen, and draws them.
#include <algorithm>

#include "author/files/text.hpp"
#include "author/level/tiled/map.hpp"
#include "author/level/tiled/projection.hpp"
#include "author/level/tiled/shapes.hpp"

namespace skulk::level {
namespace tiled {
namespace {

class Converter {
 public:
  Converter(ReadContext& context, Item root)
      : context_(context),
        root_(root),
        labels_(context),
        builder_(context),
        projection_(root),
        map_(context, labels_, root) {}

  void convert() {
    if (!map_.infinite) check_grid_size(context_.path, root_["width"].number(), root_["height"].number());
    for (Layer& layer : map_.layers) scan(layer);
    for_each_tile_type([&](TileType& type) { labels_.count(type.labels, type.cells, 0); });
    make_floor();
    labels_.choose();
    for_each_tile_type([&](TileType& type) { type.effect = labels_.effect_of(type.labels); });
    for (const Layer& layer : map_.layers) {
      const Effect effect = labels_.effect_of(layer.labels);
      const Affine ground = projection_.ground_from_screen * Affine::shift(layer.offset);
      has_left_out_ = false;
      for (const Chunk& chunk : layer.chunks) draw_chunk(chunk, effect, ground);
      for (const Object& object : layer.objects) draw_object(layer, object, effect, ground);
      if (has_left_out_) labels_.left_out(layer.labels);
    }
    for_each_tile_type([&](const TileType& type) {
      if (type.is_left_out) labels_.left_out(type.labels);
    });
    labels_.report();
  }

 private:
  template <class Visit>
  void for_each_tile_type(Visit visit) {
    for (auto& [path, tileset] : map_.tilesets) {
      for (auto& [id, type] : tileset.tiles) visit(type);
    }
  }

  /// Neighbouring cells mostly hold the same tile.
  TileRef find(std::uint32_t gid) {
    if (gid != last_gid_) last_tile_ = map_.find(gid);
    last_gid_ = gid;
    return last_tile_;
  }

  void scan(Layer& layer) {
    std::size_t tiles = 0;
    for (Chunk& chunk : layer.chunks) {
      decode(chunk);
      const std::uint32_t* gid = chunk.gids.data();
      for (std::int64_t row = chunk.y; row < chunk.y + static_cast<std::int64_t>(chunk.height); ++row) {
        for (std::int64_t column = chunk.x; column < chunk.x + static_cast<std::int64_t>(chunk.width);
             ++column, ++gid) {
          if ((*gid & id_bits) == 0) continue;
          ++tiles;
          if (TileType* type = find(*gid).type) ++type->cells;
          include(column, row);
        }
      }
    }
    for (const Object& object : layer.objects) labels_.count(object.labels, 0, 1);
    labels_.count(layer.labels, tiles, layer.objects.size());
  }

  void include(std::int64_t column, std::int64_t row) {
    if (used_.right < used_.left) used_ = {column, row, column, row};
    used_ = {std::min(used_.left, column), std::min(used_.top, row), std::max(used_.right, column),
             std::max(used_.bottom, row)};
  }

  /// An infinite map reaches as far as its tiles do.
  void make_floor() {
    CellRange cells = used_;
    if (!map_.infinite || used_.right < used_.left) {
      cells = {0, 0, static_cast<std::int64_t>(root_["width"].size()) - 1,
               static_cast<std::int64_t>(root_["height"].size()) - 1};
    }
    const auto width = static_cast<double>(cells.right - cells.left + 1);
    const auto height = static_cast<double>(cells.bottom - cells.top + 1);
    check_grid_size(context_.path, width, height);
    if (projection_.has_square_cells()) {
      builder_.floor_of_tiles({static_cast<double>(cells.left), static_cast<double>(cells.top)}, width, height);
    } else {
      builder_.floor_within(mapped(projection_.ground_from_screen, projection_.outline_of(cells)));
    }
  }

  void draw_chunk(const Chunk& chunk, Effect of_layer, const Affine& ground) {
    const Vec2d shift = ground({}) - projection_.ground_from_screen({});
    std::vector<Tile> cells(chunk.width);
    for (std::size_t line = 0; line < chunk.height; ++line) {
      const std::int64_t row = chunk.y + static_cast<std::int64_t>(line);
      for (std::size_t i = 0; i < chunk.width; ++i) {
        cells[i] = draw_cell(chunk.gids[line * chunk.width + i], chunk.x + static_cast<std::int64_t>(i), row, of_layer,
                             ground);
      }
      builder_.add_row(shift + Vec2d{static_cast<double>(chunk.x), static_cast<double>(row)}, 1, cells);
    }
  }

  /// Returns the tile for the grid: floor if the cell was added as an obstacle instead.
  Tile draw_cell(std::uint32_t gid, std::int64_t column, std::int64_t row, Effect effect, const Affine& ground) {
    if ((gid & id_bits) == 0) return Tile::floor;
    const TileRef tile = find(gid);
    if (tile.type != nullptr) effect = effect | tile.type->effect;
    has_left_out_ = has_left_out_ || !effect.blocks();
    if (tile.type != nullptr && !effect.blocks()) tile.type->is_left_out = true;
    if (effect.by_shapes) {
      draw_shapes(tile, effect,
                  ground * placement_of_tile(tile, gid, projection_.tile_anchor(column, row), projection_));
      return Tile::floor;
    }
    if (projection_.has_square_cells() || !effect.stops_feet) return effect.tile();
    builder_.add_obstacle(mapped(ground, projection_.cell_outline(column, row)), true, effect.tile());
    return Tile::floor;
  }

  void draw_shapes(TileRef tile, Effect effect, const Affine& ground_from_image) {
    const Affine image = image_from_shape(tile);
    for (const Object& shape : tile.type->shapes) {
      builder_.add_obstacle(mapped(ground_from_image * placement_of(shape, image), outline_of(shape)),
                            shape.shape != Object::Shape::polyline, effect.is_see_through ? Tile::gap : Tile::wall);
    }
  }

  void draw_object(const Layer& layer, const Object& object, Effect effect, const Affine& ground) {
    effect = effect | labels_.effect_of(object.labels);
    if (!effect.blocks() && object.shape != Object::Shape::point) {
      has_left_out_ = true;
      labels_.left_out(object.labels);
    }
    const bool named = !object.name.empty() && object.name.size() <= max_name_bytes;
    if (!named && !effect.blocks()) return;

    const bool is_tile = object.shape == Object::Shape::tile;
    const Vec2d size = is_tile ? image_size(object.tile, projection_) : object.size;
    const Affine place = ground * (is_tile ? placement_of_image(object, projection_)
                                           : placement_of(object, projection_.screen_from_object));
    const std::vector<Vec2d> outline = mapped(place, is_tile ? rectangle({}, size) : outline_of(object));
    if (effect.by_shapes) {
      draw_shapes(object.tile, effect, place);
    } else {
      builder_.add_obstacle(outline, object.shape != Object::Shape::polyline, effect.tile());
    }
    const bool has_extent = size.x + size.y > 0 || object.points != nullptr;
    if (named && add_mark(object, ground, place, size, outline) && effect.blocks() && has_extent && !outline.empty()) {
      labels_.made_solid(layer.labels, object.labels);
    }
  }

  bool add_mark(const Object& object, const Affine& ground, const Affine& place, Vec2d size,
                const std::vector<Vec2d>& outline) {
    if (object.points != nullptr && !outline.empty()) {
      Vec2d sum;
      for (const Vec2d corner : outline) sum = sum + corner;
      const Vec2d middle = sum * (1 / static_cast<double>(outline.size()));
      return builder_.add_mark(object.name, object.shape == Object::Shape::polyline ? outline[0] : middle, 0, outline);
    }
    if (object.shape == Object::Shape::tile && projection_.isometric) {
      // The image stands upright on its position, so its middle is not on the ground.
      return builder_.add_mark(object.name, ground(projection_.screen_from_object(object.at)), 0, {});
    }
    const double shorter =
        std::min(size.x * std::hypot(place.x.x, place.x.y), size.y * std::hypot(place.y.x, place.y.y));
    return builder_.add_mark(object.name, place(size * 0.5), shorter / 2, {});
  }

  ReadContext& context_;
  Item root_;
  Labels labels_;
  GeometryBuilder builder_;
  Projection projection_;
  Map map_;
  CellRange used_;
  std::uint32_t last_gid_ = 0;
  TileRef last_tile_;
  bool has_left_out_ = false;  ///< Something in the layer that is being drawn does not block.
};

}  // namespace
}  // namespace tiled

void read_tiled(ReadContext& context, Item map) { tiled::Converter(context, map).convert(); }

}  // namespace skulk::level
