#include "author/scene/yaml/common_mistakes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "author/files/text.hpp"
#include "author/scene/limits.hpp"

namespace skulk::scene {
namespace {

bool is_plain(const Node& node) { return node.is_scalar() && !node.quoted; }

bool has_open_bracket(std::string_view text) {
  return text.size() < limit::expression_bytes &&
         std::count(text.begin(), text.end(), '(') > std::count(text.begin(), text.end(), ')');
}

/// Joins to `first` the pieces that `next` gives, until its brackets close.
template <class Next>
const Node* rejoin(Report& report, const Node& first, Next next) {
  if (!is_plain(first) || !has_open_bracket(first.text)) return &first;
  std::string text = first.text;
  while (has_open_bracket(text)) {
    const Node* piece = next();
    if (!piece) break;
    text += ", " + piece->text;
  }
  if (text == first.text) return &first;
  report.error(first.place, fmt::format("YAML splits this expression at its comma; put it in quotes: \"{}\"",
                                        to_text(report.document().scalar(text, first.place))));
  return &report.document().scalar(text, first.place);
}

bool has_decimal_comma(const Node& value, const Node& next) {
  return is_plain(value) && !value.text.empty() && is_digit(value.text.back()) && is_digit(next.text[0]) &&
         next.place.offset == value.place.offset + value.text.size() + 1;
}

/// As in `route[0]` or `home + [1, 0]`.
bool has_index(std::string_view line) {
  const auto is_word_then_bracket = [](char a, char b) {
    return b == '[' && ((a >= 'a' && a <= 'z') || (a >= 'A' && a <= 'Z') || is_digit(a));
  };
  return std::adjacent_find(line.begin(), line.end(), is_word_then_bracket) != line.end() ||
         line.find("+ [") != std::string_view::npos;
}

void rejoin_in_map(Report& report, Node& map) {
  std::vector<Entry> joined;
  for (std::size_t i = 0; i < map.entries.size(); ++i) {
    const auto lone_key = [&]() -> const Node* {
      const bool lone = i + 1 < map.entries.size() && map.entries[i + 1].value->is_null();
      return lone && is_plain(*map.entries[i + 1].key) ? map.entries[i + 1].key : nullptr;
    };
    Entry entry = map.entries[i];
    entry.value = rejoin(report, *entry.value, [&] {
      const Node* piece = lone_key();
      if (piece) ++i;
      return piece;
    });
    if (const Node* next = lone_key(); next && has_decimal_comma(*entry.value, *next)) {
      entry.value = &report.document().scalar(entry.value->text + "." + next->text, entry.value->place);
      report.error(next->place, "this looks like a decimal comma; write a point: " + describe(*entry.value));
      ++i;
    }
    const std::size_t colon = entry.key->text.find(':');
    if (is_plain(*entry.key) && entry.value->is_null() && colon != std::string::npos) {
      const Place place = report.document().inside(*entry.key, colon + 1);
      report.error(place, "YAML needs a space after the colon");
      entry.value = &report.document().scalar(entry.key->text.substr(colon + 1), place);
      entry.key = &report.document().scalar(entry.key->text.substr(0, colon), entry.key->place);
    }
    joined.push_back(entry);
  }
  map.entries = std::move(joined);
}

void rejoin_in_list(Report& report, Node& list) {
  std::vector<const Node*> joined;
  for (std::size_t i = 0; i < list.items.size(); ++i) {
    joined.push_back(rejoin(report, *list.items[i], [&]() -> const Node* {
      return i + 1 < list.items.size() && is_plain(*list.items[i + 1]) ? list.items[++i] : nullptr;
    }));
  }
  list.items = std::move(joined);
}

}  // namespace

void rejoin_split_values(Report& report, Node& collection) {
  if (collection.is_map()) rejoin_in_map(report, collection);
  if (collection.is_list()) rejoin_in_list(report, collection);
}

std::string explain_syntax_error(std::string_view complaint, std::string_view line) {
  const auto says = [&](std::string_view words) { return complaint.find(words) != std::string_view::npos; };
  const auto has = [&](std::string_view words) { return line.find(words) != std::string_view::npos; };
  const char* quote = has("(") || has_index(line)
                          ? " Inside {...} or [...], an expression that has a comma or a square bracket needs quotes."
                          : "";
  if (says("end of map flow")) return fmt::format("a comma or a closing }} is missing before this.{}", quote);
  if (says("end of sequence flow") || says("illegal flow end")) {
    return fmt::format("a comma is missing before this, or the brackets do not match.{}", quote);
  }
  if (says("illegal map value")) return "a colon cannot stand here: check the indentation, or put the text in quotes";
  if (says("end of map") || says("end of sequence") || says("illegal block entry")) {
    return "this does not line up with the entries above it, or follows a value that has already ended; an expression "
           "that starts with a quote or a bracket needs double quotes around all of it";
  }
  if (says("anchor is not defined")) return "no anchor has this name; text that starts with * needs quotes";
  if (says("EOF in scalar")) return "a quote is never closed";
  if (says("unknown escape")) return "a backslash starts an escape inside double quotes; write / or use single quotes";
  return "this is not valid YAML: " + in_quotes(complaint);
}

}  // namespace skulk::scene
