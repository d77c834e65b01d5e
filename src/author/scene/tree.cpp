#include "author/scene/tree.hpp"

#include <algorithm>

#include "author/files/text.hpp"
#include "author/files/utf8.hpp"
#include "author/scene/yaml/extent.hpp"
#include "runtime/base/assert.hpp"

namespace skulk::scene {
namespace {

constexpr std::size_t block_bytes = 256;

std::uint32_t characters_before(const SourceFile& file, std::size_t offset) {
  const std::string_view rest = std::string_view(file.text).substr(offset - offset % block_bytes, offset % block_bytes);
  return file.characters[offset / block_bytes] +
         static_cast<std::uint32_t>(std::count_if(rest.begin(), rest.end(), starts_character));
}

/// Without an extent, just the start of `whole`.
Place part_of(Place whole, std::optional<Extent> extent) {
  if (!extent) return {whole.file, whole.offset};
  SKULK_ASSERT(extent->start <= extent->end);
  return {whole.file, whole.offset + static_cast<std::uint32_t>(extent->start),
          static_cast<std::uint32_t>(extent->end - extent->start)};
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
  SKULK_ASSERT(place.file < files_.size());
  const SourceFile& file = files_[place.file];
  const std::size_t offset = std::min<std::size_t>(place.offset, file.text.size());
  const auto after = std::upper_bound(file.line_starts.begin(), file.line_starts.end(), offset);
  return {place.file, static_cast<std::uint32_t>(after - file.line_starts.begin()),
          characters_before(file, offset) - characters_before(file, *(after - 1)) + 1};
}

Place Document::place_of(brain::Source where) const {
  const SourceFile& file = files_[where.file];
  SKULK_ASSERT(where.line >= 1 && where.line <= file.line_starts.size());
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

std::string_view Document::text_from(Place place) const {
  const std::string_view text = files_[place.file].text;
  return text.substr(std::min<std::size_t>(place.offset, text.size()));
}

Place Document::inside(const Node& scalar, std::size_t index, std::size_t size) const {
  const Extent part{index, index + std::max<std::size_t>(size, 1)};
  Place found = part_of(
      scalar.place, scalar.text.empty() ? std::nullopt : extent_in_scalar(text_from(scalar.place), scalar.text, part));
  if (size == 0) found.size = 0;
  return found;
}

Place Document::name_within(Place place, std::string_view name) const {
  if (place.size == 0) return place;
  return part_of(place, extent_of_name(text_from(place).substr(0, place.size), name));
}

Place Document::end_of(Place place) const {
  const std::size_t size = place.size > 0 ? place.size : token_size(text_from(place));
  return {place.file, place.offset + static_cast<std::uint32_t>(size)};
}

}  // namespace skulk::scene
