#include "author/scene/tree.hpp"

#include <algorithm>

#include "author/files/text.hpp"
#include "author/files/utf8.hpp"

namespace skulk::scene {
namespace {

constexpr std::size_t block_bytes = 256;

std::uint32_t characters_before(const SourceFile& file, std::size_t offset) {
  const std::string_view rest = std::string_view(file.text).substr(offset - offset % block_bytes, offset % block_bytes);
  return file.characters[offset / block_bytes] +
         static_cast<std::uint32_t>(std::count_if(rest.begin(), rest.end(), starts_character));
}

void append_flow(const Node& node, std::string& out) {
  constexpr std::size_t longest = 400;
  if (out.size() > longest) return;
  if (node.is_null()) out += "null";
  if (node.is_scalar()) out += trimmed(std::string_view(node.text).substr(0, longest));
  if (!node.is_list() && !node.is_map()) return;
  out += node.is_list() ? '[' : '{';
  for (std::size_t i = 0; i < node.items.size() + node.entries.size() && out.size() <= longest; ++i) {
    if (i > 0) out += ", ";
    if (node.is_map()) out += node.entries[i].key->text + ": ";
    append_flow(node.is_map() ? *node.entries[i].value : *node.items[i], out);
  }
  out += node.is_list() ? ']' : '}';
}

}  // namespace

const Entry* Node::entry(std::string_view key) const {
  for (const Entry& candidate : entries) {
    if (candidate.key->text == key) return &candidate;
  }
  return nullptr;
}

const Node* Node::find(std::string_view key) const {
  const Entry* found = entry(key);
  return found ? found->value : nullptr;
}

std::optional<double> Node::number() const { return is_scalar() ? parse_number(text) : std::nullopt; }

std::optional<bool> Node::boolean() const {
  if (text == "true" || text == "True" || text == "TRUE") return true;
  if (text == "false" || text == "False" || text == "FALSE") return false;
  return std::nullopt;
}

std::string to_text(const Node& node) {
  std::string out;
  append_flow(node, out);
  std::replace(out.begin(), out.end(), '\n', ' ');
  return out;
}

std::string describe(const Node& node) {
  if (node.is_scalar()) return in_quotes(node.text);
  if (node.is_null()) return "nothing";
  return node.is_list() ? "a list" : "a mapping";
}

std::uint32_t Document::add_file(std::string path, std::string relative, std::string text) {
  SourceFile& file = files_.emplace_back(SourceFile{std::move(path), std::move(relative), std::move(text), {0}, {0}});
  std::uint32_t characters = 0;
  for (std::uint32_t i = 0; i < file.text.size(); ++i) {
    if (file.text[i] == '\n') file.line_starts.push_back(i + 1);
    if (starts_character(file.text[i])) ++characters;
    if ((i + 1) % block_bytes == 0) file.characters.push_back(characters);
  }
  return static_cast<std::uint32_t>(files_.size() - 1);
}

Node& Document::make(Node::Form form, Place place) {
  Node& node = nodes_.emplace_back();
  node.form = form;
  node.place = place;
  return node;
}

const Node& Document::scalar(std::string_view text, Place place) {
  Node& node = make(Node::Form::scalar, place);
  node.text = text;
  return node;
}

brain::Source Document::source(Place place) const {
  const SourceFile& file = files_[place.file];
  const std::size_t offset = std::min<std::size_t>(place.offset, file.text.size());
  const auto after = std::upper_bound(file.line_starts.begin(), file.line_starts.end(), offset);
  return {place.file, static_cast<std::uint32_t>(after - file.line_starts.begin()),
          characters_before(file, offset) - characters_before(file, *(after - 1)) + 1};
}

Place Document::place_of(brain::Source where) const {
  const SourceFile& file = files_[where.file];
  std::uint32_t low = file.line_starts[where.line - 1];
  auto high = static_cast<std::uint32_t>(file.text.size());
  const std::uint32_t wanted = characters_before(file, low) + where.column - 1;
  // The last offset that has no more characters before it.
  while (low < high) {
    const std::uint32_t middle = high - (high - low) / 2;
    if (characters_before(file, middle) <= wanted) {
      low = middle;
    } else {
      high = middle - 1;
    }
  }
  return {where.file, low};
}

Place Document::inside(const Node& scalar, std::size_t index) const {
  const std::string& text = files_[scalar.place.file].text;
  std::size_t at = scalar.place.offset;
  if (at >= text.size() || scalar.text.empty()) return scalar.place;
  if (scalar.quoted) at = text[at] == '|' || text[at] == '>' ? text.find('\n', at) : at + 1;
  // The file has every byte of the value, in order, with quotes, escapes and indentation in between.
  std::size_t found = scalar.place.offset;
  for (std::size_t i = 0; i <= index && i < scalar.text.size(); ++i) {
    if (is_space(scalar.text[i])) continue;
    const std::size_t skipped = text.find_first_not_of(" \t\n", at);
    found = text.find(scalar.text[i], skipped);
    if (found == std::string::npos || found > skipped + 8) return scalar.place;
    at = found + 1;
  }
  const bool past_end = index >= scalar.text.size() || is_space(scalar.text[index]);
  return {scalar.place.file, static_cast<std::uint32_t>(found + (past_end ? 1 : 0))};
}

}  // namespace skulk::scene
