#include "author/scene/rename.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "author/files/text.hpp"
#include "author/files/utf8.hpp"
#include "author/scene/limits.hpp"
#include "author/scene/load.hpp"
#include "author/scene/yaml/text.hpp"

namespace skulk::scene {
namespace {

std::vector<TextRange> all_ranges(const Symbol& symbol) {
  std::vector<TextRange> ranges = symbol.definitions;
  ranges.insert(ranges.end(), symbol.uses.begin(), symbol.uses.end());
  return ranges;
}

const Symbol* symbol_at(const std::vector<Symbol>& symbols, const Renaming& at) {
  const auto holds = [&](const TextRange& range) {
    return range.file == at.file && range.line == at.line && range.column <= at.column && at.column <= range.end_column;
  };
  const auto found =
      std::ranges::find_if(symbols, [&](const Symbol& one) { return std::ranges::any_of(all_ranges(one), holds); });
  return found == symbols.end() ? nullptr : &*found;
}

std::size_t byte_offset(std::string_view text, std::uint32_t line, std::uint32_t column) {
  std::string_view rest = text;
  for (; line > 1; --line) take_line(rest);
  for (; column > 1 && !rest.empty(); --column) take_character(rest);
  return text.size() - rest.size();
}

Result<FileContents> with_replaced(const FileProvider& files, std::vector<TextRange> ranges, const std::string& name) {
  std::ranges::sort(ranges, std::greater(), [](const TextRange& range) { return std::pair(range.line, range.column); });
  FileContents texts;
  for (const TextRange& range : ranges) {
    if (!texts.contains(range.file)) {
      const Result<Bytes> bytes = files.read(range.file, limit::text_bytes);
      if (!bytes) return bytes.error();
      texts[range.file] = decode_yaml(as_text(*bytes)).text;
    }
    std::string& text = texts[range.file];
    const std::size_t start = byte_offset(text, range.line, range.column);
    text.replace(start, byte_offset(text, range.end_line, range.end_column) - start, name);
  }
  return texts;
}

using Start = std::tuple<std::string, std::uint32_t, std::uint32_t>;
using StartsByType = std::map<SymbolType, std::set<Start>>;

void add_starts(StartsByType& starts, const Symbol& symbol) {
  for (const TextRange& range : all_ranges(symbol)) starts[symbol.type].emplace(range.file, range.line, range.column);
}

/// How many places of the text name a symbol of each type.
std::map<SymbolType, std::size_t> count_mentions(const std::vector<const Symbol*>& symbols) {
  StartsByType starts;
  for (const Symbol* symbol : symbols) add_starts(starts, *symbol);
  std::map<SymbolType, std::size_t> counts;
  for (const auto& [type, found] : starts) counts[type] = found.size();
  return counts;
}

std::vector<const Symbol*> symbols_named(const Analysis& analysis, std::string_view name) {
  std::vector<const Symbol*> named;
  for (const Symbol& symbol : analysis.symbols) {
    if (symbol.name == name) named.push_back(&symbol);
  }
  return named;
}

std::vector<std::string> error_messages(const Analysis& analysis) {
  std::vector<std::string> messages;
  for (const Diagnostic& found : analysis.diagnostics) {
    if (found.severity == Severity::error) messages.push_back(found.message);
  }
  return messages;
}

bool is_taken(const std::vector<const Symbol*>& renamed, const std::vector<const Symbol*>& namesakes) {
  return std::ranges::any_of(renamed, [&](const Symbol* one) {
    return std::ranges::any_of(namesakes, [&](const Symbol* other) {
      return std::tie(one->type, one->scope_type, one->scope) == std::tie(other->type, other->scope_type, other->scope);
    });
  });
}

/// Empty if the scene means what it meant. `merged` are the symbols of `before` that are to have the name.
std::string why_it_differs(const Analysis& before, const Analysis& after, const std::vector<const Symbol*>& merged,
                           const std::string& name) {
  const std::vector<std::string> old_errors = error_messages(before);
  const std::vector<std::string> errors = error_messages(after);
  if (errors.size() > old_errors.size()) {
    const auto fresh = std::ranges::find_if(
        errors, [&](const std::string& message) { return std::ranges::count(old_errors, message) == 0; });
    return fresh == errors.end() ? errors.back() : *fresh;
  }
  std::map<SymbolType, std::size_t> found = count_mentions(symbols_named(after, name));
  if (found.empty()) return "YAML would not read it as that name";
  for (const auto& [type, count] : count_mentions(merged)) {
    // A name that was unknown may now be found.
    const bool mends = found[type] > count && errors.size() < old_errors.size();
    if (found[type] != count && !mends) return "that word already means something else where it would be used";
  }
  return {};
}

}  // namespace

Result<FileContents> rename_symbol(const std::string& scene_path, EditedFiles files, const Renaming& renaming) {
  const LoadOptions options{.provider = &files, .symbols = true};
  const Analysis before = check_file(scene_path, options);
  if (before.symbols.empty())
    return Error{ErrorCode::bad_data, "nothing can be renamed until all files of the scene can be read as YAML"};
  const Symbol* symbol = symbol_at(before.symbols, renaming);
  if (!symbol) return FileContents();
  const auto refusal = [&](std::string_view why) {
    return Error{ErrorCode::invalid_argument,
                 fmt::format("{} cannot be renamed to {}: {}", in_quotes(symbol->name), in_quotes(renaming.name), why)};
  };
  const std::optional<std::vector<TextRange>> ranges = ranges_to_rename(before.symbols, *symbol);
  if (!ranges) return refusal("the name also comes from the level file, or from skulk itself");

  std::vector<const Symbol*> merged = symbols_named(before, symbol->name);
  std::erase_if(merged, [&](const Symbol* one) {
    const std::vector<TextRange> own = all_ranges(*one);
    return own.empty() || std::ranges::count(*ranges, own[0]) == 0;
  });
  const std::vector<const Symbol*> namesakes = symbols_named(before, renaming.name);
  if (is_taken(merged, namesakes)) return refusal("that name is taken");
  merged.insert(merged.end(), namesakes.begin(), namesakes.end());

  Result<FileContents> texts = with_replaced(files, *ranges, renaming.name);
  if (!texts) return texts;
  for (const auto& [path, text] : *texts) files.set_text(path, text);
  const std::string why = why_it_differs(before, check_file(scene_path, options), merged, renaming.name);
  if (!why.empty()) return refusal(why);
  return texts;
}

}  // namespace skulk::scene
