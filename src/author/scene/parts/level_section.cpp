#include "author/scene/parts/level_section.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "author/files/paths.hpp"
#include "author/files/text.hpp"
#include "author/level/read.hpp"
#include "author/scene/shared_levels.hpp"

namespace skulk::scene {
namespace {

using MaybeGeometry = std::optional<level::Geometry>;

MaybeGeometry geometry_or_error(Report& report, Result<level::Geometry> result, Place place) {
  if (result) return *std::move(result);
  report.error(place, result.error().message);
  return std::nullopt;
}

MaybeGeometry read_field(Report& report, const Key& key, const Node& size) {
  if (size.items.size() != 2) {
    report.error(size.place, "`size` is [width, height]");
    return std::nullopt;
  }
  const std::optional<double> width = read_number(report, key, *size.items[0]);
  const std::optional<double> height = read_number(report, key, *size.items[1]);
  if (!width || !height) return std::nullopt;
  return geometry_or_error(report, level::open_field(static_cast<float>(*width), static_cast<float>(*height)),
                           size.place);
}

MaybeGeometry read_rows(Report& report, const Node& grid) {
  // Without the bar, YAML joins the rows with spaces.
  const std::string_view rows = trimmed(grid.text);
  if (!grid.is_scalar() || (rows.find('\n') == std::string_view::npos && rows.find(' ') != std::string_view::npos)) {
    report.error(grid.place, "`grid` needs text: write `grid: |`, and the rows below it");
    return std::nullopt;
  }
  Result<level::Geometry> result = level::read_grid(grid.text);
  if (result) return *std::move(result);
  // The message starts with ROW:COLUMN within the text.
  const std::string_view message = result.error().message;
  const std::size_t colon = message.find(':');
  const std::size_t end = message.find(": ");
  const std::optional<double> row = parse_number(message.substr(0, colon));
  const std::optional<double> column =
      colon < end ? parse_number(message.substr(colon + 1, end - colon - 1)) : std::nullopt;
  if (!row || !column || end == std::string_view::npos) return geometry_or_error(report, std::move(result), grid.place);
  std::string_view rest = grid.text;
  for (int skipped = 1; skipped < *row; ++skipped) take_line(rest);
  const std::size_t index = grid.text.size() - rest.size() + static_cast<std::size_t>(std::max(*column, 1.0)) - 1;
  report.error(report.document().inside(grid, index), std::string(message.substr(end + 2)));
  return std::nullopt;
}

std::shared_ptr<const level::Geometry> read_level_file(Report& report, const Fields& fields,
                                                       const FileProvider& provider, std::vector<std::string>& files) {
  const std::size_t errors = report.errors();
  const auto path_of = [&](std::string_view key) {
    const Node* node = fields.get(key);
    if (!node) return std::string();
    if (!node->is_scalar() || node->text.empty()) {
      report.error(node->place, fmt::format("`{}` needs a file's name, not {}", key, describe(*node)));
      return std::string();
    }
    std::string path = resolve_path(provider, report.document().files()[node->place.file].path, node->text);
    if (std::find(files.begin(), files.end(), path) == files.end()) files.push_back(path);
    return path;
  };
  const Node& file = *fields.get("file");
  const std::string path = path_of("file");
  const level::ReadOptions options{.solid = fields.names("solid"),
                                   .gaps = fields.names("gaps"),
                                   .name = fields.name("name"),
                                   .walkable = fields.boolean("walkable"),
                                   .scale = fields.number("scale"),
                                   .z_up = fields.keyword("up") == "z",
                                   .navmesh = fields.names("navmesh"),
                                   .scenery = path_of("scenery")};
  if (report.errors() != errors) return nullptr;
  const Result<std::shared_ptr<const level::Geometry>> geometry = read_shared(path, options, provider);
  if (!geometry) {
    report.error(file.place, geometry.error().message);
    return nullptr;
  }
  for (const std::string& read : (*geometry)->files) {
    if (std::find(files.begin(), files.end(), read) == files.end()) files.push_back(read);
  }
  return *geometry;
}

/// A mark's own outline, or else one around its radius.
std::vector<Point> outline_of(const level::Mark& mark) {
  if (mark.points.size() >= 2 || mark.radius <= 0) return mark.points;
  constexpr float side = 0.41421356F;
  std::vector<Point> octagon;
  for (const Vec2 corner :
       {Vec2{1, -side}, {1, side}, {side, 1}, {-side, 1}, {-1, side}, {-1, -side}, {-side, -1}, {side, -1}}) {
    octagon.push_back(lifted(mark.at.ground() + corner * mark.radius, mark.at.h));
  }
  return octagon;
}

float doubled_area(const std::vector<Vec2>& outline) {
  float sum = 0;
  for (std::size_t i = 2; i < outline.size(); ++i) sum += cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
  return sum;
}

nav::Region read_region(Report& report, const Names& names, const Node& node, bool is_box) {
  const level::Mark* mark = find_mark(report, names, node);
  const std::optional<std::vector<Point>> points = mark ? outline_of(*mark) : read_points(report, names, node);
  if (!points || !report.spend(node.place, points->size() / 8)) return {};
  if (mark ? points->size() < 2 : is_box ? points->size() != 2 : points->size() < 3) {
    report.error(node.place, mark     ? fmt::format("the mark {} has no outline and no radius", describe(node))
                             : is_box ? "`box` needs two opposite corners, as in [[1, 1], [3, 2]]"
                                      : "`polygon` needs at least three corners");
    return {};
  }
  Point low = points->front();
  Point high = low;
  nav::Region region;
  for (const Point point : *points) {
    low = {lesser(low.x, point.x), lesser(low.y, point.y), lesser(low.h, point.h)};
    high = {greater(high.x, point.x), greater(high.y, point.y), greater(high.h, point.h)};
    region.outline.push_back(point.ground());
  }
  if (is_box) region.outline = {{low.x, low.y}, {high.x, low.y}, {high.x, high.y}, {low.x, high.y}};
  if (doubled_area(region.outline) == 0)
    report.error(node.place, "this outline covers no ground: it needs a width and a depth");
  if (!names.flat.value_or(false)) {
    // Points on a floor mean the room above it, and not the floors above and below.
    region.bottom = low.h - 0.5F;
    region.top = greater(high.h + 0.5F, low.h + 2);
  }
  return region;
}

/// Tells a list of outlines from a list of points.
bool holds_outlines(const Names& names, const Node& node) {
  if (node.items.empty()) return false;
  const Node& first = *node.items[0];
  if (const level::Mark* mark = find_named(names.marks, first.text)) return !outline_of(*mark).empty();
  return !first.items.empty() && !first.items[0]->number();
}

nav::Area read_area(Report& report, const Names& names, const Entry& entry) {
  const std::size_t errors = report.errors();
  const Fields fields(report, entry.value, tables::area);
  nav::Area area{read_name(report, *entry.key, definition_of(SymbolType::area)), {}, fields.number("cost")};
  for (const std::string_view key : {"box", "polygon"}) {
    const Node* node = fields.get(key);
    if (!node) continue;
    for (const Node* outline : holds_outlines(names, *node) ? node->items : std::vector{node}) {
      area.regions.push_back(read_region(report, names, *outline, key == "box"));
    }
  }
  if (area.regions.empty() && fields.keyword("by") != "host" && report.errors() == errors)
    report.error(entry.key->place, "an area needs `box` or `polygon`, or `by: host` if the game places it");
  return area;
}

nav::Link read_link(Report& report, const Names& names, const Node& node) {
  const Fields fields(report, &node, tables::link);
  const auto end = [&](std::string_view key) {
    return (fields.get(key) ? read_point(report, names, *fields.get(key)) : std::nullopt).value_or(Point{});
  };
  nav::Link link{fields.name("name", definition_of(SymbolType::link)),
                 end("from"),
                 end("to"),
                 fields.boolean("both_ways"),
                 fields.number("cost"),
                 fields.name("call", use_of(SymbolType::action))};
  if (!link.action.empty() && !names.actions.contains(link.action)) {
    report.unknown(fields.get("call")->place, fmt::format("there is no {} under `actions`", in_quotes(link.action)),
                   link.action, keys_of(names.actions));
  }
  return link;
}

}  // namespace

std::shared_ptr<const level::Geometry> read_geometry(Report& report, const Fields& level, const FileProvider& provider,
                                                     std::vector<std::string>& files) {
  const Key* source = level.main();
  if (!source) return nullptr;
  for (const std::string_view key :
       {"solid", "gaps", "name", "walkable", "navmesh", "scenery", "bake_radius", "scale", "up"})
    level.only_with(key, "file");
  if (source->name == "by") return nullptr;
  if (source->name == "file") return read_level_file(report, level, provider, files);
  const Node& value = *level.get(source->name);
  MaybeGeometry geometry = source->name == "size" ? read_field(report, *source, value) : read_rows(report, value);
  return geometry ? std::make_shared<const level::Geometry>(*std::move(geometry)) : nullptr;
}

void read_marks(Report& report, const Fields& scene, const level::Geometry* geometry, Names& names) {
  for (std::size_t i = 0; geometry && i < geometry->marks.size(); ++i) {
    const level::Mark& mark = geometry->marks[i];
    if (!mark.name.empty()) names.marks.emplace(mark.name, mark);
    report.symbols().add(definition_of(SymbolType::mark), mark.name);
  }
  for (const Entry& entry : scene.entries("marks")) {
    const std::size_t errors = report.errors();
    const Fields fields(report, entry.value, tables::mark);
    level::Mark mark{read_name(report, *entry.key, definition_of(SymbolType::mark)), {}, fields.number("radius")};
    if (const Node* points = fields.get("points"))
      mark.points = read_points(report, names, *points).value_or(mark.points);
    if (const Node* at = fields.get("at")) {
      mark.at = read_point(report, names, *at).value_or(Point{});
    } else if (!mark.points.empty()) {
      mark.at = mark.points[0];
    } else if (report.errors() == errors && !names.level_failed) {
      report.error(entry.key->place, "a mark needs `at` or `points`");
    }
    if (!mark.name.empty()) names.marks[entry.key->text] = std::move(mark);
  }
}

nav::Features read_features(Report& report, const Fields& level, Names& names) {
  nav::Features features;
  for (const Entry& entry : level.entries("gates")) {
    const Fields fields(report, entry.value, tables::gate);
    nav::Gate gate{read_name(report, *entry.key, definition_of(SymbolType::gate)),
                   {},
                   fields.boolean("open"),
                   fields.boolean("stops_eyes")};
    if (const Key* key = fields.main())
      gate.region = read_region(report, names, *fields.get(key->name), key->name == "box");
    names.gates.insert(gate.name);
    features.gates.push_back(std::move(gate));
  }
  for (const Entry& entry : level.entries("areas")) features.areas.push_back(read_area(report, names, entry));
  for (const Node* item : level.items("links")) features.links.push_back(read_link(report, names, *item));
  return features;
}

}  // namespace skulk::scene
