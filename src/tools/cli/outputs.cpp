#include "tools/cli/outputs.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "author/files/paths.hpp"
#include "author/files/text.hpp"
#include "author/scene/tables/keys.hpp"
#include "author/scene/yaml/text.hpp"
#include "runtime/base/file.hpp"
#include "runtime/base/path.hpp"
#include "tools/cli/command.hpp"
#include "tools/cli/files.hpp"

namespace skulk::cli {
namespace {

bool has_source_extension(const std::string& path) {
  constexpr std::string_view extensions =
      " .yaml .yml .skulk .tmx .tmj .tsx .tsj .tx .tj .world .tiled-project .ldtk .ldtkl .gltf .glb .bin .obj .mtl "
      ".map ";
  return extensions.find(" " + extension_of(path) + " ") != std::string_view::npos;
}

/// Without comments and YAML's own headings.
std::string_view first_statement(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = trimmed(take_line(text));
    if (!line.empty() && !line.starts_with('#') && !line.starts_with('%') && !line.starts_with("---")) return line;
  }
  return {};
}

/// A JUnit report, a picture, a playtest's page, a trace or the schema.
bool is_earlier_output(std::string_view text) {
  std::string start(text.substr(0, 200));
  std::erase_if(start, [](char c) { return c == ' ' || c == '\n'; });
  if (start.starts_with("<?xml")) start.erase(0, start.find('>') + 1);
  constexpr std::array starts{"<testsuite", "<svg", "<!DOCTYPEhtml", R"({"tick":)",
                              R"({"$schema":"http://json-schema.org)"};
  return std::any_of(starts.begin(), starts.end(), [&](const char* one) { return start.starts_with(one); });
}

/// A scene may have any extension, and either may be half written, so all XML and JSON counts.
bool starts_as_source(std::string_view text) {
  const std::string_view line = first_statement(text);
  if (line.starts_with('<') || line.starts_with('{')) return true;
  std::string key(line.substr(0, line.find(':')));
  std::erase_if(key, [](char c) { return c == ' ' || c == '"' || c == '\''; });
  const auto& keys = scene::tables::scene.keys;
  return line.find(':') != std::string_view::npos &&
         std::any_of(keys.begin(), keys.end(), [&](const auto& known) { return known.name == key; });
}

bool holds_source(const std::string& path) {
  const Bytes start = start_of_file(path, 1 << 16);
  const std::string_view bytes = as_text(start);
  if (start.empty() || file_type(start) != FileType::other || is_earlier_output(bytes)) return false;
  return has_source_extension(path) || has_source_extension(real_path(path)) || starts_as_source(tidy_text(bytes)) ||
         starts_as_source(scene::decode_yaml(bytes).text);
}

}  // namespace

std::vector<std::string> with_images(std::vector<std::string> files, const level::Geometry* geometry) {
  if (geometry != nullptr) files.insert(files.end(), geometry->images.begin(), geometry->images.end());
  return files;
}

Status may_replace(const std::string& output, const std::vector<std::string>& inputs) {
  const std::string real = real_path(output);
  const auto is_same = [&](const std::string& input) {
    std::error_code ignored;
    return !input.empty() &&
           (real_path(input) == real || std::filesystem::equivalent(native_path(input), native_path(real), ignored));
  };
  if (std::any_of(inputs.begin(), inputs.end(), is_same)) {
    return Error{ErrorCode::invalid_argument, output + " is an input; name another file to write"};
  }
  if (!holds_source(output)) return {};
  return Error{
      ErrorCode::invalid_argument,
      output + " looks like a scene, a level or a part of one, and is not replaced; name another file to write"};
}

void check_outputs(const std::vector<std::string>& outputs, const std::vector<std::string>& inputs) {
  std::vector<std::string> taken;
  for (const std::string& output : outputs) {
    std::error_code ignored;
    const bool is_folder = std::filesystem::is_directory(native_path(output), ignored);
    // Opening a pipe only to close it would end its reader.
    if (output.empty() || (is_special_file(output) && !is_folder)) continue;
    if (const Status allowed = may_replace(output, inputs); !allowed) wrong_usage(allowed.error().message);
    const std::string real = real_path(output);
    if (std::find(taken.begin(), taken.end(), real) != taken.end()) wrong_usage(output + " is named for two outputs");
    taken.push_back(real);
    must(FileWriter::open(output));
  }
}

}  // namespace skulk::cli
