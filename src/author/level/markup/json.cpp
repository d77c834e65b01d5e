#include <algorithm>
#include <array>
#include <iterator>
#include <nlohmann/json.hpp>

#include "author/files/text.hpp"
#include "author/level/markup/document.hpp"

namespace skulk::level {
namespace {

/// Reads characters, and shows how far the parser has come, which its events do not say.
struct TrackingIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char** at;

  reference operator*() const { return **at; }
  TrackingIterator& operator++() {
    ++*at;
    return *this;
  }
  bool operator==(const TrackingIterator& other) const { return *at == *other.at; }
};

/// Names the mistakes that people and exporters make, and otherwise gives the parser's own reason.
std::string json_mistake(std::string_view text, std::size_t end, std::string_view reason) {
  const std::size_t start = text.find_last_not_of("0123456789-,", end == 0 ? 0 : end - 1) + 1;
  const std::string_view digits = text.substr(start, end > start ? end - start : 0);
  if (digits.find(',') != std::string_view::npos && !digits.starts_with(',') && !digits.ends_with(',') &&
      std::count(digits.begin(), digits.end(), ',') == 1) {
    return why_not_a_number(digits);
  }
  const std::string near = lower_case(text.substr(end < 2 ? 0 : end - 2, 5));
  if (near.find("nan") != std::string::npos || near.find("inf") != std::string::npos) {
    return "NaN and infinity are not allowed; write a finite number";
  }
  if (reason.find("number overflow") != std::string_view::npos) return "this number is too large to be finite";
  if (end >= trimmed(text).size() && reason.find("unexpected end of input") != std::string_view::npos) {
    return "the JSON ends too soon; the file may have been cut off";
  }
  reason.remove_prefix(reason.find(" - ") == std::string_view::npos ? 0 : reason.find(" - ") + 3);
  return "this is not valid JSON: " + std::string(reason.substr(0, reason.find("; last read")));
}

}  // namespace

/// Receives the events of nlohmann's SAX parser, which dictates the method names.
class JsonBuilder {
 public:
  JsonBuilder(Document& document, const char* const& cursor) : document_(document), cursor_(cursor) {}

  bool null() { return value(Type::null, 0); }
  bool boolean(bool truth) { return value(Type::truth, truth ? 1 : 0); }
  bool number_integer(std::int64_t whole) { return number(static_cast<double>(whole)); }
  bool number_unsigned(std::uint64_t whole) { return number(static_cast<double>(whole)); }
  bool number_float(double real, const std::string& /*text*/) { return number(real); }
  static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Type::object); }
  bool start_array(std::size_t /*size*/) { return open(Type::list); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool string(const std::string& text) {
    if (tiles_depth_ > 0) return true;
    value(Type::text, 0);
    document_.entries_.back().content = document_.keep(text);
    return true;
  }

  bool key(const std::string& name) {
    if (tiles_depth_ == 2) tile_field_ = name == "px" ? 0 : name == "t" ? 2 : tile_.size();
    if (tiles_depth_ > 0) return true;
    key_ = name;
    key_offset_ = read() - std::min(read(), name.size() + 2);
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/, const std::exception& fault) const {
    const TextFile& file = document_.file_;
    const std::size_t end = std::min(position, file.text.size());
    refuse(file.place(end == 0 ? 0 : end - 1), json_mistake(file.text, end, fault.what()));
  }

 private:
  using Type = Document::Type;

  std::size_t read() const { return static_cast<std::size_t>(cursor_ - document_.file_.text.data()); }
  std::size_t offset() const { return key_.empty() ? read() - 1 : key_offset_; }

  bool value(Type type, double held) {
    if (tiles_depth_ > 0) return true;
    document_.add(type, key_, offset()).number = held;
    key_.clear();
    return true;
  }

  bool number(double held) {
    if (tiles_depth_ > 0) {
      if (tiles_depth_ == (tile_field_ < 2 ? 3U : 2U) && tile_field_ < tile_.size()) tile_[tile_field_++] = held;
      return true;
    }
    const bool leads_list = !document_.open_.empty() && document_.open_.back() + 1 == document_.entries_.size() &&
                            document_.entries_.back().type == Type::list;
    if (!leads_list) return value(Type::number, held);
    document_.numbers_.push_back(held);
    ++document_.entries_.back().content.size;
    return true;
  }

  bool open(Type type) {
    if (tiles_depth_ > 0) {
      check_limit(document_.file_.path, ++tiles_depth_, max_nesting, "levels of nesting");
      return true;
    }
    Document::Entry& entry = document_.open(type, key_, offset());
    if (type == Type::list) entry.content.first = static_cast<std::uint32_t>(document_.numbers_.size());
    if (type == Type::list && key_ == "autoLayerTiles") tiles_depth_ = 1;
    key_.clear();
    return true;
  }

  bool close() {
    if (tiles_depth_ == 2) {
      document_.numbers_.insert(document_.numbers_.end(), tile_.begin(), tile_.end());
      check_limit(document_.file_.path, document_.numbers_.size(), max_listed_numbers, "listed values in one file");
      document_.entries_.back().content.size += 3;
      tile_ = {-1e9, -1e9, 0};
    }
    if (tiles_depth_ > 0) --tiles_depth_;
    if (tiles_depth_ == 0) document_.close();
    return true;
  }

  Document& document_;
  const char* const& cursor_;
  std::string key_;
  std::size_t key_offset_ = 0;
  std::size_t tiles_depth_ = 0;                ///< 1 in `autoLayerTiles`, 2 in one of its tiles, and so on.
  std::array<double, 3> tile_{-1e9, -1e9, 0};  ///< Outside any level until it has a place.
  std::size_t tile_field_ = 0;
};

void Document::parse_json() {
  const auto commas = static_cast<std::size_t>(std::count(file_.text.begin(), file_.text.end(), ','));
  check_limit(file_.path, commas, max_listed_numbers, "listed values in one file");
  const char* cursor = file_.text.data();
  const char* end = cursor + file_.text.size();
  JsonBuilder builder(*this, cursor);
  nlohmann::json::sax_parse(TrackingIterator{&cursor}, TrackingIterator{&end}, &builder,
                            nlohmann::json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
}

}  // namespace skulk::level
