// LDtk projects, from version 0.6 on: https://ldtk.io/json
#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <map>
#include <optional>

#include "author/files/paths.hpp"
#include "author/files/text.hpp"
#include "author/level/flat/geometry_builder.hpp"
#include "author/level/flat/labels.hpp"
#include "author/level/markup/document.hpp"

namespace skulk::level {
namespace {

/// An IntGrid value, or a tile.
struct LdtkValue {
  LabelSet labels;
  std::size_t cells = 0;
  Tile tile = Tile::floor;
};

struct LdtkLayer {
  Item item;
  std::string_view name;
  LabelSet labels;
  double cell_size = 0;  ///< In pixels, as is the offset.
  Vec2d offset;
  std::size_t width = 0;
  std::vector<std::pair<std::uint32_t, LdtkValue*>> cells;  ///< The cells in use, each with its index in row order.
  std::map<double, LdtkValue> values;
  std::vector<std::pair<Item, LabelSet>> entities;
};

Vec2d ldtk_pair(Item list) { return {list.numbers(2)[0], list.numbers(2)[1]}; }

std::map<double, Item> by_uid(Item definitions) {
  std::map<double, Item> found;
  for (const Item definition : definitions.children()) found.emplace(definition["uid"].number(), definition);
  return found;
}

Item choose_ldtk_level(ReadContext& context, Item project) {
  std::vector<Item> worlds = project["worlds"].children();
  worlds.insert(worlds.begin(), project);
  const std::string wanted = lower_case(context.options.name);
  std::string names;
  Item chosen;
  std::size_t count = 0;
  for (const Item world : worlds) {
    const std::string world_name = world["identifier"].as_string();
    for (const Item level : world["levels"].children()) {
      const std::string name = level["identifier"].as_string();
      const std::string full_name = world_name.empty() ? name : fmt::format("{}/{}", world_name, name);
      if (++count <= 40) names += (count == 1 ? "" : ", ") + in_quotes(full_name);
      const bool matches =
          wanted == lower_case(name) || wanted == lower_case(full_name) || wanted == level["iid"].text();
      if (!chosen && (wanted.empty() || matches)) chosen = level;
    }
  }
  if (count == 0) refuse(context.path, "the project has no levels");
  if (!chosen) {
    refuse(context.path,
           fmt::format("no level is called {}; there are {}{}", in_quotes(context.options.name), names,
                       count > 40 ? " and more" : ""),
           ErrorCode::unknown_name);
  }
  if (wanted.empty() && count > 1) {
    context.note(
        fmt::format("level {}, the first of {}; `name` picks another", in_quotes(chosen["identifier"].text()), count));
  }
  return chosen;
}

class LdtkLevel {
 public:
  LdtkLevel(ReadContext& context, Item project)
      : context_(context),
        labels_(context),
        builder_(context),
        layer_definitions_(by_uid(project["defs"]["layers"])),
        tilesets_(by_uid(project["defs"]["tilesets"])),
        unit_(project["defaultGridSize"].number_or(0)) {
    for (const auto& [uid, tileset] : tilesets_) context.add_image(tileset.path(), tileset["relPath"].text());
  }

  void read(Item level) {
    if (!level["layerInstances"]) level.refuse("the level has neither layers nor a file of its own");
    const std::vector<Item> items = level["layerInstances"].children();
    std::deque<LdtkLayer> layers;
    for (const Item item : items) {
      scan(item, layers.emplace_back());
      // The tiles that rules draw on an IntGrid layer have their tags, but the layer's name is about its values.
      if (item["__type"].text() == "IntGrid" && !item["autoLayerTiles"].numbers().empty()) {
        LdtkLayer& drawn = layers.emplace_back();
        measure(item, drawn);
        scan_tiles(drawn);
      }
    }
    demote_auto_layers(layers);
    labels_.choose();
    choose_unit(layers);
    builder_.floor_of_tiles({}, std::ceil(level["pxWid"].number() / unit_), std::ceil(level["pxHei"].number() / unit_));
    for (LdtkLayer& layer : layers) {
      draw_cells(layer);
      for (const auto& [entity, own] : layer.entities) draw_entity(layer, entity, own);
    }
    labels_.report();
  }

 private:
  static void measure(Item item, LdtkLayer& layer) {
    layer.item = item;
    layer.name = item["__identifier"].text().substr(0, max_name_bytes + 1);
    layer.cell_size = static_cast<double>(item["__gridSize"].whole(1, 1 << 20));
    layer.offset = {item["__pxTotalOffsetX"].number_or(item["pxOffsetX"].number_or(0)),
                    item["__pxTotalOffsetY"].number_or(item["pxOffsetY"].number_or(0))};
    layer.width = item["__cWid"].size();
    check_grid_size(item.path(), item["__cWid"].number(), item["__cHei"].number());
  }

  void scan(Item item, LdtkLayer& layer) {
    measure(item, layer);
    labels_.add(layer.labels, LabelType::layer, layer.name);
    const std::string_view type = item["__type"].text();
    if (type == "IntGrid") scan_int_grid(layer);
    if (type == "Tiles" || type == "AutoLayer") scan_tiles(layer);
    for (const Item entity : item["entityInstances"].children()) scan_entity(layer, entity);
    labels_.count(layer.labels, layer.cells.size(), layer.entities.size());
  }

  /// Where an IntGrid says what is solid, an auto-layer `Walls` is its picture, with fronts and shadows on the floor.
  void demote_auto_layers(const std::deque<LdtkLayer>& layers) {
    const auto says_solid = [&](const LdtkLayer& layer) {
      return layer.item["__type"].text() == "IntGrid" &&
             std::any_of(layer.values.begin(), layer.values.end(), [&](const auto& entry) {
               return labels_.names_solid(layer.labels) || labels_.names_solid(entry.second.labels);
             });
    };
    if (std::none_of(layers.begin(), layers.end(), says_solid)) return;
    for (const LdtkLayer& layer : layers) {
      if (layer.item["__type"].text() == "AutoLayer") labels_.take_as_art(layer.labels);
    }
  }

  void add_cell(LdtkLayer& layer, std::size_t place, double number) {
    LdtkValue& value = layer.values[number];
    check_limit(context_.path, layer.values.size(), max_labels, "different values in one layer");
    ++value.cells;
    layer.cells.emplace_back(static_cast<std::uint32_t>(place), &value);
  }

  void scan_int_grid(LdtkLayer& layer) {
    const std::size_t size = layer.width * layer.item["__cHei"].size();
    if (const Item csv = layer.item["intGridCsv"]) {
      const auto numbers = csv.numbers(size);
      for (std::size_t place = 0; place < size; ++place) {
        if (numbers[place] != 0) add_cell(layer, place, numbers[place]);
      }
    } else {
      // Before version 0.8, only the cells in use were listed, and values counted from 0.
      for (const Item cell : layer.item["intGrid"].children()) {
        const auto place = cell["coordId"].whole(0, static_cast<std::int64_t>(size) - 1);
        if (cell["v"].number() >= 0) add_cell(layer, static_cast<std::size_t>(place), cell["v"].number() + 1);
      }
    }
    for (auto& [number, value] : layer.values) {
      labels_.add(value.labels, LabelType::value, fmt::format("{}", number), /*alias=*/true);
    }
    name_values(layer);
  }

  void name_values(LdtkLayer& layer) {
    const Item definition = layer_definitions_[layer.item["layerDefUid"].number_or(-1)];
    std::map<double, Item> groups = by_uid(definition["intGridValuesGroups"]);
    // A value can be chosen by its own name or by the name of its group.
    std::map<double, std::vector<std::string_view>> names;
    LabelSet defined;
    double position = 0;
    for (const Item value : definition["intGridValues"].children()) {
      std::vector<std::string_view>& own = names[value["value"].number_or(++position)];
      for (const Item named : {value, groups[value["groupUid"].number_or(0)]}) {
        const std::string_view name = named["identifier"].text().substr(0, max_name_bytes + 1);
        labels_.add(defined, LabelType::value, name);
        if (!name.empty()) own.push_back(name);
      }
    }
    for (auto& [number, value] : layer.values) {
      const std::vector<std::string_view>& own = names[number];
      labels_.add(value.labels, LabelType::value, fmt::format("{}/{}", layer.name, number), /*alias=*/!own.empty());
      for (const std::string_view name : own) {
        labels_.add(value.labels, LabelType::value, name);
        labels_.add(value.labels, LabelType::value, fmt::format("{}/{}", layer.name, name), /*alias=*/true);
      }
      count_cells(value);
    }
    labels_.narrow(layer.labels, defined);
  }

  /// A value and its group may share a name.
  void count_cells(LdtkValue& value) {
    std::sort(value.labels.begin(), value.labels.end());
    value.labels.erase(std::unique(value.labels.begin(), value.labels.end()), value.labels.end());
    labels_.count(value.labels, value.cells, 0);
  }

  void scan_tiles(LdtkLayer& layer) {
    const auto width = static_cast<double>(layer.width);
    const double height = layer.item["__cHei"].number();
    // A rule may shift its tiles by a few pixels.
    const auto add_tile = [&](Vec2d pixel, double id) {
      const Vec2d cell{std::floor(pixel.x / layer.cell_size + 0.5), std::floor(pixel.y / layer.cell_size + 0.5)};
      if (cell.x < 0 || cell.y < 0 || cell.x >= width || cell.y >= height) return;
      add_cell(layer, static_cast<std::size_t>(cell.y * width + cell.x), id);
    };
    for (const Item tile : layer.item["gridTiles"].children()) add_tile(ldtk_pair(tile["px"]), tile["t"].number_or(0));
    const auto drawn = layer.item["autoLayerTiles"].numbers();
    for (std::size_t i = 0; i + 2 < drawn.size(); i += 3) add_tile({drawn[i], drawn[i + 1]}, drawn[i + 2]);
    for (const Item tag : tilesets_[layer.item["__tilesetDefUid"].number_or(-1)]["enumTags"].children()) {
      LabelSet tagged;
      labels_.add_tag(tagged, LabelType::property, tag["enumValueId"].text());
      for (const double id : tag["tileIds"].numbers()) {
        labels_.count(tagged, 0, 0);
        const auto value = layer.values.find(id);
        if (value != layer.values.end() && !tagged.empty()) value->second.labels.push_back(tagged[0]);
      }
    }
    for (auto& [id, value] : layer.values) count_cells(value);
  }

  void scan_entity(LdtkLayer& layer, Item entity) {
    LabelSet own;
    labels_.add(own, LabelType::klass, entity["__identifier"].text());
    for (const Item tag : entity["__tags"].children()) labels_.add_tag(own, LabelType::klass, tag.text());
    for (const Item field : entity["fieldInstances"].children()) {
      labels_.add_property(own, field["__identifier"].text(), field["__value"].as_string());
    }
    labels_.count(own, 0, 1);
    layer.entities.emplace_back(entity, std::move(own));
  }

  void leave_out(const LdtkLayer& layer, const LabelSet& own) {
    labels_.left_out(layer.labels);
    labels_.left_out(own);
  }

  /// A metre is a cell of the coarsest layer that has something solid.
  void choose_unit(std::deque<LdtkLayer>& layers) {
    double solid_size = 0;
    for (LdtkLayer& layer : layers) {
      for (auto& [number, value] : layer.values) {
        value.tile = (labels_.effect_of(layer.labels) | labels_.effect_of(value.labels)).tile();
        if (value.tile != Tile::floor) solid_size = std::max(solid_size, layer.cell_size);
        if (value.tile == Tile::floor) leave_out(layer, value.labels);
      }
    }
    if (solid_size > 0) unit_ = solid_size;
    if (unit_ < 1) unit_ = layers.empty() ? 16 : layers[0].cell_size;
    if (std::any_of(layers.begin(), layers.end(), [&](const LdtkLayer& layer) { return layer.cell_size != unit_; })) {
      context_.note(fmt::format("the layers have grids of several sizes; {} pixels are 1 m", unit_));
    }
  }

  void draw_cells(LdtkLayer& layer) {
    std::erase_if(layer.cells, [](const auto& cell) { return cell.second->tile == Tile::floor; });
    std::stable_sort(layer.cells.begin(), layer.cells.end(), [](auto a, auto b) { return a.first < b.first; });
    std::vector<Tile> run;
    for (std::size_t i = 0; i < layer.cells.size();) {
      const std::size_t column = layer.cells[i].first % layer.width;
      const std::size_t row = layer.cells[i].first / layer.width;
      const std::size_t first = layer.cells[i].first;
      run.clear();
      while (i < layer.cells.size() && layer.cells[i].first == first + run.size() &&
             column + run.size() < layer.width) {
        run.push_back(layer.cells[i++].second->tile);
      }
      const Vec2d corner =
          layer.offset + Vec2d{static_cast<double>(column), static_cast<double>(row)} * layer.cell_size;
      builder_.add_row(corner * (1 / unit_), layer.cell_size / unit_, run);
    }
  }

  void draw_entity(const LdtkLayer& layer, Item entity, const LabelSet& own) {
    const Vec2d size = Vec2d{entity["width"].number_or(0), entity["height"].number_or(0)} * (1 / unit_);
    if (size.x < 0 || size.y < 0) entity.refuse("an entity's size cannot be negative");
    const Vec2d pivot = entity["__pivot"] ? ldtk_pair(entity["__pivot"]) : Vec2d{};
    const Vec2d corner =
        (ldtk_pair(entity["px"]) + layer.offset) * (1 / unit_) - Vec2d{pivot.x * size.x, pivot.y * size.y};
    const Tile tile = (labels_.effect_of(layer.labels) | labels_.effect_of(own)).tile();
    builder_.add_obstacle(rectangle(corner, size), true, tile);
    if (tile == Tile::floor) leave_out(layer, own);

    std::string_view name = entity["__identifier"].text();
    std::vector<Vec2d> route;
    for (const Item field : entity["fieldInstances"].children()) {
      const Item value = field["__value"];
      if (lower_case(field["__identifier"].as_string()) == "name" && !value.text().empty()) name = value.text();
      if (field["__type"].text() != "Array<Point>" || !route.empty()) continue;
      for (const Item point : value.children()) {
        if (!point) continue;
        const Vec2d centre{point["cx"].number() + 0.5, point["cy"].number() + 0.5};
        route.push_back((layer.offset + centre * layer.cell_size) * (1 / unit_));
      }
    }
    const bool is_mark = builder_.add_mark(name, corner + size * 0.5, std::min(size.x, size.y) / 2, route);
    if (is_mark && tile != Tile::floor && size.x + size.y > 0) labels_.made_solid(layer.labels, own);
  }

  ReadContext& context_;
  Labels labels_;
  GeometryBuilder builder_;
  std::map<double, Item> layer_definitions_;
  std::map<double, Item> tilesets_;
  double unit_;  ///< Pixels to a metre.
};

/// The names of values are in the project, which LDtk keeps beside the folder of its level files.
void read_ldtk_level_file(ReadContext& context, Item level) {
  const std::string path = context.resolve(context.path, "../" + folder_name_of(context.files, context.path) + ".ldtk");
  std::optional<Document> project;
  try {
    project.emplace(context.markup(path));
  } catch (const Refusal& refusal) {
    if (refusal.error.code != ErrorCode::io) throw;
    context.note("the level's project was not found beside its folder, so its IntGrid values have no names");
  }
  LdtkLevel(context, project ? project->root() : Item()).read(level);
}

}  // namespace

void read_ldtk(ReadContext& context, Item root) {
  if (!root["levels"] && !root["worlds"] && root["layerInstances"]) return read_ldtk_level_file(context, root);
  const Item level = choose_ldtk_level(context, root);
  context.has_chosen_level = true;
  const Item external = level["externalRelPath"];
  if (level["layerInstances"] || !external) return LdtkLevel(context, root).read(level);
  const Document file(context.markup(context.resolve(context.path, external.text())));
  LdtkLevel(context, root).read(file.root());
}

}  // namespace skulk::level
