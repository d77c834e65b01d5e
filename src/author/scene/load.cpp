#include "author/scene/load.hpp"

#include <fmt/format.h>

#include "author/files/encoding.hpp"
#include "author/scene/compiler.hpp"
#include "author/scene/limits.hpp"
#include "author/scene/sources.hpp"
#include "author/scene/tests/scenarios.hpp"

namespace skulk::scene {
namespace {

Loaded unreadable(const std::string& path, std::string_view message) {
  if (message.starts_with(path + ": ")) message.remove_prefix(path.size() + 2);
  const std::string said =
      message.starts_with(path + " ") ? "this file" + std::string(message.substr(path.size())) : std::string(message);
  return {{Diagnostic{Severity::error, path, 0, 0, said}}, std::nullopt, nullptr, {path}};
}

/// With an `analysis` to fill, it does not bake.
Loaded load_bytes(std::string_view bytes, const std::string& path, const LoadOptions& options, Analysis* analysis) {
  Loaded loaded;
  loaded.files.push_back(path);
  Document document;
  SymbolCollector symbols(document, options.symbols);
  Report report(document, symbols);
  const Sources sources = read_sources(report, bytes, path, options, loaded.files);
  if (sources.root) {
    Compiler compiler(report, options, analysis ? Baking::off : Baking::on, loaded.files);
    const Draft draft = compiler.draft(*sources.root);
    if (analysis) analysis->sources = sources.paths;
    if (analysis && options.symbols) {
      for (const Entry& kind : draft.kind_entries)
        analysis->kinds.push_back({kind.key->text, settings_of_kind(*kind.value)});
    }
    loaded.geometry = draft.geometry;
    loaded.pack = compiler.finish(draft);
    loaded.kept_level = compiler.first_level();
    const bool reads_tests = options.tests || options.symbols;
    if (reads_tests || options.playtest) loaded.playtest = read_playtest(report, compiler, draft, loaded.pack);
    if (reads_tests) loaded.tests = read_scenarios(report, compiler, draft);
  }
  if (report.errors() > 0) loaded.pack.reset();
  loaded.diagnostics = report.sorted();
  if (analysis) analysis->symbols = symbols.finish();
  return loaded;
}

Loaded load_path(const std::string& path, const LoadOptions& options, Analysis* analysis) {
  const Result<Bytes> bytes = options.provider->read(path, limit::text_bytes);
  return bytes ? load_bytes(as_text(*bytes), path, options, analysis) : unreadable(path, bytes.error().message);
}

}  // namespace

Loaded load_file(const std::string& path, const LoadOptions& options) { return load_path(path, options, nullptr); }

Loaded load_text(std::string_view text, const std::string& path, const LoadOptions& options) {
  if (text.size() > limit::text_bytes) {
    return unreadable(path, fmt::format("the scene is larger than the limit of {} MiB", limit::text_bytes >> 20U));
  }
  return load_bytes(text, path, options, nullptr);
}

Analysis check_file(const std::string& path, const LoadOptions& options) {
  Analysis analysis;
  analysis.diagnostics = load_path(path, options, &analysis).diagnostics;
  return analysis;
}

}  // namespace skulk::scene
