#include "tools/cli/level_input.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "author/files/paths.hpp"
#include "author/files/text.hpp"
#include "author/level/bake.hpp"
#include "author/scene/yaml/text.hpp"
#include "runtime/base/file.hpp"
#include "runtime/state/limits.hpp"
#include "tools/cli/command.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/files.hpp"
#include "tools/cli/outputs.hpp"
#include "tools/cli/scene_input.hpp"
#include "tools/common/json.hpp"

namespace skulk::cli {
namespace {

bool holds_scene(const std::string& path) {
  const std::string extension = extension_of(scene_file(path));
  if (extension == ".yaml" || extension == ".yml" || extension == ".skulk") return true;
  if (type_of_file(path) != FileType::other) return true;
  if (extension != ".json" || is_special_file(path)) return false;
  // Tiled maps are JSON too, but only a scene has the key `skulk`.
  const auto bytes = read_file(path, std::size_t{32} << 20);
  if (!bytes) return false;
  const std::string text = scene::decode_yaml(as_text(*bytes)).text;
  constexpr std::string_view key = "\"skulk\"";
  for (std::size_t at = text.find(key); at != std::string::npos; at = text.find(key, at + 1)) {
    const std::size_t next = text.find_first_not_of(" \t\n", at + key.size());
    if (next != std::string::npos && text[next] == ':') return true;
  }
  return false;
}

}  // namespace

void declare_picture(Options& options, const std::string& help, std::string& into) {
  options.add("--picture", "FILE", help + " (.png or .svg)", [&into](const std::string& given) {
    if (const auto format = tools::picture_format(given); !format) wrong_usage(format.error().message);
    into = given;
  });
}

void LevelInput::declare(Options& options) {
  options.argument("LEVEL", "A level file, or a scene or pack for its level", path_);
  options.number("--radius", "R", "The body's radius in metres; at 0, paths touch walls (0.4)", radius_, 0,
                 limits::body_size);
}

void LevelInput::declare_rest(Options& options) {
  declare_picture(options, "Draw it", picture_);
  options.texts("--solid", "WHAT", "What stops feet and eyes, if the usual names miss it; may be repeated",
                reading_.solid);
  options.texts("--gaps", "WHAT", "What stops feet but not eyes; may be repeated", reading_.gaps);
  options.text("--name", "NAME", "Which level of an LDtk project, or scene of a glTF file (the first)", reading_.name);
  options.number("--height", "H", "3D: the body's height in metres (1.8)", height_, 0.01, limits::body_size);
  options.number("--max-step", "H", "3D: the highest step that it climbs, in metres (0.45)", max_step_, 0,
                 limits::body_size);
  options.number("--max-slope", "A", "3D: the steepest floor, in degrees (45)", max_slope_, 0, 89);
  options.flag("--walkable", "3D: the file already is a navigation mesh", reading_.walkable);
  options.texts("--navmesh", "NAME", "glTF: the node or scene that is one, if the usual names miss it; may be repeated",
                reading_.navmesh);
  options.number("--bake-radius", "R", "3D: the radius that such a mesh was baked for (0.5)", bake_radius_, 0,
                 limits::body_size);
  options.number("--scale", "S", "3D: metres to a unit of the file (1)", reading_.scale, 1e-6, 1e6);
  options.add("--up", "AXIS", "3D: the file's up axis, y or z (y)", [this](const std::string& given) {
    const std::string axis = lower_case(given);
    if (axis != "y" && axis != "z") wrong_usage("--up must be y or z, not " + in_quotes(given));
    reading_.z_up = axis == "z";
  });
}

void LevelInput::read() {
  if (holds_scene(path_)) return read_scene();
  geometry_ = std::make_shared<level::Geometry>(must(level::read_level(path_, reading_)));
  for (const std::string& note : geometry_->notes) print_note(note);
  check_outputs({picture_}, with_images(geometry_->files, geometry_.get()));
}

void LevelInput::read_scene() {
  if (!reading_.solid.empty() || !reading_.gaps.empty() || !reading_.name.empty() || reading_.walkable ||
      reading_.scale != 1 || reading_.z_up || height_ || max_step_ || max_slope_ || !reading_.navmesh.empty() ||
      bake_radius_) {
    wrong_usage(
        "a scene says itself how its level is read; --solid, --gaps, --name, --height, --max-step, --max-slope, "
        "--walkable, --navmesh, --bake-radius, --scale and --up are for level files");
  }
  const OpenScene scene = open_scene(path_);
  if (!scene.pack.has_level()) fail(path_ + " has no level");
  check_outputs({picture_}, with_images(scene.files, scene.geometry.get()));
  geometry_ = scene.geometry;
  if (geometry_) std::for_each(geometry_->notes.begin(), geometry_->notes.end(), print_note);
  data_ = Internals::level(scene.pack);
  mesh_ = data_->ground.mesh_for(radius_.value_or(0));
  if (radius_ && *radius_ != mesh().radius()) {
    print_warning(fmt::format("no body in {} has radius {}; using its mesh for radius {}", path_,
                              tools::short_number(*radius_), tools::short_number(mesh().radius())));
  }
}

void LevelInput::bake() {
  if (data_) return;
  Progress progress("Baking");
  level::BakeOptions options;
  const level::BodySize usual;
  options.bodies = {{radius_.value_or(usual.radius), height_.value_or(usual.height)}};
  options.max_step = max_step_.value_or(options.max_step);
  options.max_slope = max_slope_.value_or(options.max_slope);
  options.bake_radius = bake_radius_.value_or(options.bake_radius);
  options.progress = [&](float done) { progress.update(done); };
  auto baked = level::bake(*geometry_, options);
  if (!baked) fail(path_ + ": " + baked.error().message);
  data_ = std::make_shared<LevelData>(LevelData{std::move(baked->ground), std::move(baked->occluders)});
  mesh_ = data_->ground.mesh_for(options.bodies[0].radius);
}

void LevelInput::write_picture(tools::PictureDef def) const {
  if (picture_.empty()) return;
  def.title = short_name(path_);
  def.geometry = geometry();
  def.radius = mesh().radius();
  must(tools::write_picture(picture_, data_->ground, data_->occluders, def));
}

}  // namespace skulk::cli
