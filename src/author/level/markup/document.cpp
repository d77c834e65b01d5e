#include "author/level/markup/document.hpp"

#include <fmt/format.h>

#include "author/files/text.hpp"
#include "runtime/base/assert.hpp"

namespace skulk::level {

Document::Document(TextFile file) : file_(std::move(file)) {
  const std::string_view text = trimmed(file_.text);
  if (text.empty()) refuse(file_.path, "the file is empty");
  xml_ = text[0] == '<';
  xml_ ? parse_xml() : parse_json();
}

Document::Entry& Document::add(Type type, std::string_view key, std::size_t offset) {
  check_limit(file_.path, entries_.size() + 1, max_markup_values, "values in one file");
  const auto end = static_cast<std::uint32_t>(entries_.size() + 1);
  return entries_.emplace_back(Entry{0, keep(key), {}, static_cast<std::uint32_t>(offset), end, type});
}

Document::Entry& Document::open(Type type, std::string_view key, std::size_t offset) {
  if (open_.size() == max_nesting) check_limit(file_.place(offset), open_.size() + 1, max_nesting, "levels of nesting");
  open_.push_back(static_cast<std::uint32_t>(entries_.size()));
  return add(type, key, offset);
}

void Document::close() {
  SKULK_ASSERT(!open_.empty());
  entries_[open_.back()].end = static_cast<std::uint32_t>(entries_.size());
  open_.pop_back();
}

Document::Range Document::keep(std::string_view text) {
  const Range range{static_cast<std::uint32_t>(strings_.size()), static_cast<std::uint32_t>(text.size())};
  strings_ += text;
  return range;
}

Item::operator bool() const {
  return document_ != nullptr && missing_key_.empty() && document_->entries_[index_].type != Document::Type::null;
}

Item Item::operator[](std::string_view key) const {
  if (!*this) return *this;
  const auto& entries = document_->entries_;
  for (std::uint32_t i = index_ + 1; i < entries[index_].end; i = entries[i].end) {
    if (document_->kept(entries[i].key) == key) return {document_, i};
  }
  return {document_, index_, key};
}

std::vector<Item> Item::children() const {
  std::vector<Item> found;
  if (!*this) return found;
  const auto& entries = document_->entries_;
  const Document::Entry& entry = entries[index_];
  if (!in_xml() && entry.type != Document::Type::object && (!is_list() || entry.content.size > 0)) {
    refuse(in_quotes(key()) + " must be a list of objects");
  }
  for (std::uint32_t i = index_ + 1; i < entry.end; i = entries[i].end) found.push_back({document_, i});
  return found;
}

std::string_view Item::key() const {
  return missing_key_.empty() && document_ != nullptr ? document_->kept(document_->entries_[index_].key) : missing_key_;
}

bool Item::in_xml() const { return document_ != nullptr && document_->xml_; }
bool Item::is_list() const { return *this && document_->entries_[index_].type == Document::Type::list; }
bool Item::is_object() const { return *this && document_->entries_[index_].type == Document::Type::object; }
bool Item::is_text() const { return *this && document_->entries_[index_].type == Document::Type::text; }
const std::string& Item::path() const { return document_->file_.path; }

std::string_view Item::text() const {
  return *this && !is_list() ? document_->kept(document_->entries_[index_].content) : std::string_view();
}

std::string Item::as_string() const {
  if (!*this) return "";
  const Document::Entry& entry = document_->entries_[index_];
  if (entry.type == Document::Type::truth) return entry.number != 0 ? "true" : "false";
  if (entry.type == Document::Type::number) return fmt::format("{}", entry.number);
  return std::string(trimmed(text().substr(0, max_name_bytes + 1)));
}

bool Item::flag() const {
  const std::string word = lower_case(as_string());
  return word == "true" || word == "1";
}

double Item::number() const {
  if (!*this) refuse(in_quotes(key()) + " is missing");
  const Document::Entry& entry = document_->entries_[index_];
  if (entry.type == Document::Type::number) return entry.number;
  if (!is_text()) refuse(in_quotes(key()) + " must be a number");
  const auto value = parse_number(text());
  if (!value) refuse(fmt::format("in {}, {}", in_quotes(key()), why_not_a_number(text())));
  return *value;
}

std::int64_t Item::whole(std::int64_t least, std::int64_t most) const {
  const double value = number();
  if (value != std::floor(value) || value < static_cast<double>(least) || value > static_cast<double>(most)) {
    refuse(fmt::format("{} must be a whole number from {} to {}, not {}", in_quotes(key()), least, most, value));
  }
  return static_cast<std::int64_t>(value);
}

std::span<const double> Item::numbers() const {
  if (!*this) return {};
  const Document::Entry& entry = document_->entries_[index_];
  if (!is_list() || entry.end != index_ + 1) refuse(in_quotes(key()) + " must be a list of numbers");
  return std::span(document_->numbers_).subspan(entry.content.first, entry.content.size);
}

std::span<const double> Item::numbers(std::size_t count) const {
  const auto found = numbers();
  if (found.size() == count) return found;
  const bool split = count <= 16 && found.size() > count && found.size() <= 2 * count;
  refuse(fmt::format("{} must have {} numbers, not {}{}", in_quotes(key()), count, found.size(),
                     split ? "; if one has a decimal comma, write a point" : ""));
}

std::string Item::place() const {
  return document_ == nullptr ? "" : document_->file_.place(document_->entries_[index_].offset);
}

void Item::refuse(const std::string& what, ErrorCode code) const { level::refuse(place(), what, code); }

}  // namespace skulk::level
