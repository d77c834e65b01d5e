#include "author/scene/sources.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "author/files/paths.hpp"
#include "author/scene/fields.hpp"
#include "author/scene/limits.hpp"
#include "author/scene/merge.hpp"
#include "author/scene/yaml/parse.hpp"
#include "author/scene/yaml/text.hpp"

namespace skulk::scene {
namespace {

const Node* parse_source(Report& report, std::string_view bytes, const std::string& path, const std::string& relative) {
  auto [text, fault] = decode_yaml(bytes);
  const auto end = static_cast<std::uint32_t>(text.size());
  const std::uint32_t file = report.document().add_file(path, relative, std::move(text));
  if (fault.empty()) return parse_yaml(report, file);
  report.error({file, end}, std::string(fault));
  return nullptr;
}

class SourceReader {
 public:
  SourceReader(Report& report, const FileProvider& provider, std::vector<std::string>& files)
      : report_(report), provider_(provider), files_(files) {}

  const Node* read(std::string_view bytes, const std::string& path, const std::string& relative) {
    bytes_ += bytes.size();
    const Node* root = parse_source(report_, bytes, path, relative);
    if (!root || !check_header(*root)) return nullptr;
    chain_.push_back(provider_.real_path(path));
    done_.push_back(chain_.back());
    const Node* merged = &report_.document().make(Node::Form::map, root->place);
    bool whole = true;
    for (const Node* name : items_of(root->find("include"))) {
      const Node* included = include(*name, path, relative);
      whole = whole && included;
      if (included) merged = &merge_scene(report_, *merged, *included);
    }
    chain_.pop_back();
    merged_.insert(merged_.begin(), path);
    return whole ? &merge_scene(report_, *merged, *root) : nullptr;
  }

  const std::vector<std::string>& merged() const { return merged_; }

 private:
  bool check_header(const Node& root) {
    if (!root.is_map()) {
      report_.error(root.place, fmt::format("a scene is a mapping that starts with `skulk: {}`, but this file holds {}",
                                            limit::version, describe(root)));
      return false;
    }
    const Node* version = root.find("skulk");
    if (!version && chain_.empty()) {
      report_.error(root.place, fmt::format("the scene lacks its format's version; add `skulk: {}`", limit::version));
    }
    if (version && version->number().value_or(0) >= limit::version + 1) {
      report_.error(version->place, fmt::format("this scene has format version {}, and needs a newer skulk: this one "
                                                "reads version {}",
                                                to_text(*version), limit::version));
      return false;
    }
    Fields(report_, &root, tables::scene).count("skulk");
    return true;
  }

  const Node* refuse(const Node& name, std::string message) {
    report_.error(name.place, std::move(message));
    return nullptr;
  }

  const Node* include(const Node& name, const std::string& beside, const std::string& beside_relative) {
    if (!name.is_scalar() || name.text.empty())
      return refuse(name, "`include` needs a file's name, not " + describe(name));
    if (++includes_ > limit::files) {
      return includes_ > limit::files + 1
                 ? nullptr
                 : refuse(name, fmt::format("this passes the limit of {} includes", limit::files));
    }
    const std::string path = resolve_path(provider_, beside, name.text);
    const std::string identity = provider_.real_path(path);
    if (std::find(chain_.begin(), chain_.end(), identity) != chain_.end()) {
      return refuse(name, fmt::format("the includes form a cycle: {} leads back to this file", describe(name)));
    }
    if (std::find(done_.begin(), done_.end(), identity) != done_.end()) {
      return &report_.document().make(Node::Form::map, name.place);
    }
    if (chain_.size() > limit::include_depth) {
      return refuse(name, fmt::format("includes are nested deeper than the limit of {}", limit::include_depth));
    }
    files_.push_back(path);
    if (provider_.type_of(path) == PathType::other) return refuse(name, describe(name) + " is not an ordinary file");
    const Result<Bytes> bytes = provider_.read(path, limit::text_bytes);
    if (!bytes) return refuse(name, bytes.error().message);
    if (bytes_ + bytes->size() > limit::text_bytes) {
      return refuse(name, fmt::format("the scene's files together pass the limit of {} MiB", limit::text_bytes >> 20U));
    }
    return read(as_text(*bytes), path, join_path(beside_relative, name.text));
  }

  Report& report_;
  const FileProvider& provider_;
  std::vector<std::string>& files_;
  std::vector<std::string> chain_;   ///< The real paths of the files that are being read, outermost first.
  std::vector<std::string> done_;    ///< Those of all files so far. Each is included only once.
  std::vector<std::string> merged_;  ///< The paths of those that are merged, the latest first.
  std::size_t bytes_ = 0;
  std::size_t includes_ = 0;
};

}  // namespace

Sources read_sources(Report& report, std::string_view bytes, const std::string& path, const LoadOptions& options,
                     std::vector<std::string>& files) {
  SourceReader reader(report, *options.provider, files);
  const Node* root = reader.read(bytes, path, path.substr(path.find_last_of("/\\") + 1));
  for (const Override& change : options.overrides) {
    if (!root) break;
    // The name has no folder, so a file that the value names is looked for from the current one.
    const std::string name = "--set " + change.key;
    const auto file = static_cast<std::uint32_t>(report.document().files().size());
    if (const Node* value = parse_source(report, change.value, name, name))
      root = &with_override(report, *root, report.document().scalar(change.key, {file, 0}), *value);
  }
  return {root, reader.merged()};
}

}  // namespace skulk::scene
