#include "author/level/tiled/map.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "author/files/text.hpp"
#include "author/level/flat/usual_names.hpp"

namespace skulk::level::tiled {
namespace {

/// XML repeats an element where JSON has a list.
std::vector<Item> list_of(Item parent, std::string_view element, std::string_view list) {
  if (!parent.in_xml()) return parent[list].children();
  std::vector<Item> found = parent.children();
  std::erase_if(found, [&](Item child) { return child.key() != element || child.is_text(); });
  return found;
}

/// Tiled 1.9 alone wrote `class` for the `type` of a tile or an object.
std::string_view class_of(Item item) { return item["class"] ? item["class"].text() : item["type"].text(); }

std::vector<Vec2d> read_outline(Item item) {
  std::vector<Vec2d> points;
  if (!item.in_xml()) {
    for (const Item point : item.children()) points.push_back({point["x"].number(), point["y"].number()});
    return points;
  }
  std::string_view rest = item["points"].text();
  for (std::string_view pair; !(pair = take_word(rest)).empty();) {
    if (std::count(pair.begin(), pair.end(), ',') > 1) {
      item["points"].refuse(fmt::format("the point {} has a decimal comma; write X,Y with points", in_quotes(pair)));
    }
    const std::size_t comma = pair.find(',');
    const auto x = parse_number(pair.substr(0, comma));
    const auto y = comma == std::string_view::npos ? std::nullopt : parse_number(pair.substr(comma + 1));
    if (!x || !y) item["points"].refuse(in_quotes(pair) + " is not a point of two finite numbers, X,Y");
    points.push_back({*x, *y});
    check_limit(item.path(), points.size(), max_outline_points, "corners in the level's shapes");
  }
  return points;
}

double extent_or(Item item, double fallback) {
  const double extent = item.number_or(fallback);
  if (extent < 0) item.refuse(in_quotes(item.key()) + " cannot be negative");
  return extent;
}

std::uint32_t gid_of(Item item) { return static_cast<std::uint32_t>(item.whole(0, 0xffffffff)); }

void note_image(ReadContext& context, Item item) {
  const Item name = item.in_xml() ? item["image"]["source"] : item["image"];
  if (name) context.add_image(name.path(), name.text());
}

TileRef tile_in(Tileset& tileset, std::uint32_t id) {
  const auto type = tileset.tiles.find(id);
  return {&tileset, type == tileset.tiles.end() ? nullptr : &type->second};
}

}  // namespace

Map::Map(ReadContext& context, Labels& labels, Item root)
    : infinite(root["infinite"].flag()), context_(context), labels_(labels), properties_(context) {
  for (const Item item : list_of(root, "tileset", "tilesets")) {
    by_first_gid_[gid_of(item["firstgid"])] = &read_tileset(item);
  }
  read_layers(root, {}, "");
}

TileRef Map::find(std::uint32_t gid) const {
  auto after = by_first_gid_.upper_bound(gid & id_bits);
  if ((gid & id_bits) == 0 || after == by_first_gid_.begin()) return {};
  --after;
  return tile_in(*after->second, (gid & id_bits) - after->first);
}

Item Map::load(Item source) {
  return documents_.emplace_back(context_.markup(context_.resolve(source.path(), source.text()))).root();
}

Tileset& Map::read_tileset(Item item) {
  const Item source = item["source"];
  // The tileset of Tiled's automapping rules is built into the editor.
  const bool external = source && !source.text().starts_with(":/") && !source.text().starts_with("qrc:");
  const std::string key =
      external ? context_.resolve(item.path(), source.text()) : fmt::format("\n{}", tilesets.size());
  const auto [entry, is_new] = tilesets.try_emplace(key);
  Tileset& tileset = entry->second;
  if (!is_new) return tileset;
  if (external) {
    item = load(source);
    if (item.in_xml() ? item.key() != "tileset" : !item["tilewidth"] || item["layers"])
      item.refuse("this is not a Tiled tileset");
  }
  tileset.tile_size = {extent_or(item["tilewidth"], 0), extent_or(item["tileheight"], 0)};
  tileset.offset = {item["tileoffset"]["x"].number_or(0), item["tileoffset"]["y"].number_or(0)};
  tileset.alignment = item["objectalignment"].text().substr(0, max_name_bytes);
  tileset.fitted_to_grid = item["tilerendersize"].text() == "grid";
  tileset.keeps_aspect = item["fillmode"].text() == "preserve-aspect-fit";
  note_image(context_, item);
  if (const Item grid = item["grid"]; grid["orientation"].text() == "isometric") {
    tileset.isometric_grid = {extent_or(grid["width"], 0), extent_or(grid["height"], 0)};
  }
  // Before Tiled 1.2, JSON keyed tiles by their id, and kept their properties apart.
  const auto id_in_key = [](Item tile) {
    const auto id = parse_number(tile.key());
    if (!id || *id < 0 || *id > id_bits) tile.refuse(in_quotes(tile.key()) + " is not the id of a tile");
    return static_cast<std::uint32_t>(*id);
  };
  const bool keyed = !item.in_xml() && !item["tiles"].is_list();
  for (const Item tile : list_of(item, "tile", "tiles")) {
    read_tile(tileset, keyed ? id_in_key(tile) : gid_of(tile["id"]), tile, {});
  }
  for (const Item properties : item["tileproperties"].children())
    read_tile(tileset, id_in_key(properties), {}, properties);
  for (auto& [id, tile] : tileset.tiles) label_tile(tile);
  return tileset;
}

void Map::read_tile(Tileset& tileset, std::uint32_t id, Item item, Item old_properties) {
  TileType& tile = tileset.tiles.try_emplace(id, TileType{tileset.tile_size}).first->second;
  const Item image = item["image"];
  tile.size = {
      extent_or(item["width"], extent_or(item.in_xml() ? image["width"] : item["imagewidth"], tile.size.x)),
      extent_or(item["height"], extent_or(item.in_xml() ? image["height"] : item["imageheight"], tile.size.y))};
  if (item) tile.klass = class_of(item);
  note_image(context_, item);
  properties_.inherit(tile.properties, properties_.read(item ? item["properties"] : old_properties));
  for (const Item shape : list_of(item["objectgroup"], "object", "objects")) {
    Object object = read_object(shape, true);
    const bool is_drawn = object.points != nullptr ? object.points->size() > 1 : object.size.x + object.size.y > 0;
    if (!is_drawn || object.shape == Object::Shape::point) continue;
    tile.shapes.push_back(std::move(object));
  }
}

void Map::label(LabelSet& set, std::string_view klass, std::string_view use, Properties properties) {
  labels_.add(set, LabelType::klass, klass);
  properties_.inherit_class(properties, klass, use);
  for (const auto& [name, value] : properties) {
    labels_.add_property(set, name, value);
    const std::size_t dot = name.rfind('.');
    if (dot == std::string::npos || !properties.contains(name.substr(0, dot))) continue;
    // A member can also be chosen by its own name, and `solid` can name the property that holds it.
    labels_.add_property(set, name.substr(dot + 1), value);
    labels_.add(set, LabelType::property, name.substr(0, dot), /*alias=*/true);
  }
  std::sort(set.begin(), set.end());
  set.erase(std::unique(set.begin(), set.end()), set.end());
}

void Map::label_tile(TileType& tile) {
  label(tile.labels, tile.klass, "tile", tile.properties);
  if (!tile.shapes.empty()) labels_.add(tile.labels, LabelType::shapes, "shapes");
}

/// What an object says comes first, then its template, its tile and its class.
void Map::label_object(Object& object, Item item, const Template* base) {
  const TileType* tile = object.tile.type;
  Properties properties = properties_.read(item["properties"]);
  if (base != nullptr) properties_.inherit(properties, base->properties);
  if (tile != nullptr) properties_.inherit(properties, tile->properties);
  const std::string_view klass = class_of(item).empty() && base != nullptr ? base->klass : class_of(item);
  const bool by_tile = klass.empty() && tile != nullptr;
  label(object.labels, by_tile ? tile->klass : klass, by_tile ? "tile" : "object", std::move(properties));
  labels_.add(object.labels, LabelType::object, object.name,
              usual_meaning(object.name.substr(0, max_name_bytes)) == Meaning::unknown);
  if (tile != nullptr && !tile->shapes.empty()) labels_.add(object.labels, LabelType::shapes, "shapes");
}

void Map::read_layers(Item parent, const Layer& group, const std::string& path) {
  for (const Item item : parent.in_xml() ? parent.children() : parent["layers"].children()) {
    const std::string_view type = item.in_xml() ? item.key() : item["type"].text();
    const bool of_tiles = type == "layer" || type == "tilelayer";
    if (type == "imagelayer") note_image(context_, item);
    if (item.is_text() || (!of_tiles && type != "objectgroup" && type != "group")) continue;
    Layer layer{group.offset + Vec2d{item["offsetx"].number_or(0), item["offsety"].number_or(0)}, group.labels};
    labels_.count(layer.labels, 0, 0);
    const std::string name = item["name"].as_string().empty() ? "unnamed" : item["name"].as_string();
    labels_.add(layer.labels, LabelType::layer, name);
    if (!path.empty()) labels_.add(layer.labels, LabelType::layer, path + name, /*alias=*/true);
    label(layer.labels, item["class"].text(), "layer", properties_.read(item["properties"]));
    if (type == "group") {
      read_layers(item, layer, path + name + "/");
      continue;
    }
    if (of_tiles) read_chunks(item, layer);
    for (const Item object : list_of(item, "object", "objects")) layer.objects.push_back(read_object(object, false));
    layers.push_back(std::move(layer));
  }
}

void Map::read_chunks(Item item, Layer& layer) {
  const Item format = item.in_xml() ? item["data"] : item;
  const std::string_view encoding = format["encoding"].text();
  const std::string_view compression = format["compression"].text();
  const auto add = [&](Item area, Item data, std::int64_t x, std::int64_t y) {
    check_grid_size(item.path(), area["width"].number(), area["height"].number());
    layer.chunks.push_back({x, y, area["width"].size(), area["height"].size(), data, encoding, compression});
    context_.count_decoded_bytes(layer.chunks.back().width * layer.chunks.back().height * 4);
  };
  constexpr std::int64_t far = 1 << 30;
  const std::vector<Item> chunks = list_of(format, "chunk", "chunks");
  for (const Item chunk : chunks) {
    add(chunk, item.in_xml() ? chunk : chunk["data"], chunk["x"].whole(-far, far), chunk["y"].whole(-far, far));
  }
  const Item data = item["data"];
  const bool bare = item.in_xml() ? trimmed(data.text()).empty() && !data["tile"] : !data;
  if (chunks.empty() && !(bare && infinite)) add(item, data, 0, 0);
}

void Map::read_shape(Item item, Object& object) {
  const auto has = [&](std::string_view key) {
    return item.in_xml() ? static_cast<bool>(item[key]) : item[key].flag();
  };
  if (has("ellipse")) object.shape = Object::Shape::ellipse;
  if (has("capsule")) object.shape = Object::Shape::capsule;
  if (has("point") || item["text"]) object.shape = Object::Shape::point;
  if (const Item outline = item["polygon"] ? item["polygon"] : item["polyline"]) {
    object.shape = item["polygon"] ? Object::Shape::polygon : Object::Shape::polyline;
    object.points = &outlines_.emplace_back(read_outline(outline));
  }
  if (item["name"]) object.name = item["name"].text();
  object.at = {item["x"].number_or(0), item["y"].number_or(0)};
  object.size = {extent_or(item["width"], object.size.x), extent_or(item["height"], object.size.y)};
  object.rotation = item["rotation"].number_or(object.rotation);
}

Object Map::read_object(Item item, bool in_tileset) {
  const Template* base = item["template"] ? &read_template(item["template"]) : nullptr;
  Object object = base != nullptr ? base->object : Object{};
  read_shape(item, object);
  if (in_tileset) return object;
  if (item["gid"]) {
    object.gid = gid_of(item["gid"]);
    object.tile = find(object.gid);
  }
  if (object.gid != 0) object.shape = Object::Shape::tile;
  label_object(object, item, base);
  return object;
}

const Map::Template& Map::read_template(Item source) {
  const Template*& known = template_names_[{source.path(), source.text()}];
  if (known != nullptr) return *known;
  const auto [entry, is_new] = templates_.try_emplace(context_.resolve(source.path(), source.text()));
  known = &entry->second;
  if (!is_new) return *known;
  const Item root = load(source);
  const Item item = root["object"];
  if (!item) root.refuse("this is not a Tiled template: it has no object");
  Template& made = entry->second;
  read_shape(item, made.object);
  made.klass = class_of(item);
  made.properties = properties_.read(item["properties"]);
  if (item["gid"]) made.object.gid = gid_of(item["gid"]);
  if (const Item tileset = root["tileset"]; tileset && item["gid"]) {
    made.object.tile = tile_in(read_tileset(tileset), (made.object.gid & id_bits) - gid_of(tileset["firstgid"]));
  }
  return made;
}

}  // namespace skulk::level::tiled
