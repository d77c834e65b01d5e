// XML and JSON as one type of tree, whose items know their position in the file. An XML element is an object that holds
// its attributes and then its child elements, so one reader serves both forms of a format.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "author/level/read_context.hpp"

namespace skulk::level {

class Document;

/// A view of one value of a `Document`, or of a missing value. A value of the wrong type throws `Refusal`.
class Item {
 public:
  Item() = default;

  /// False for a missing item and for JSON's null.
  explicit operator bool() const;
  /// The first member, attribute or element with that key. Takes time in proportion to their number.
  Item operator[](std::string_view key) const;
  /// Members, elements or the items of a list. For a list of numbers, see `numbers`.
  std::vector<Item> children() const;

  std::string_view key() const;
  bool in_xml() const;
  bool is_list() const;
  bool is_object() const;
  bool is_text() const;
  const std::string& path() const;

  /// Empty unless this is a string, an attribute or an element with text.
  std::string_view text() const;
  /// A string, number or boolean as text, as XML would write it.
  std::string as_string() const;
  bool flag() const;
  double number() const;
  double number_or(double fallback) const { return *this ? number() : fallback; }
  std::int64_t whole(std::int64_t least, std::int64_t most) const;
  /// A count, an index or an offset.
  std::size_t size() const { return static_cast<std::size_t>(whole(0, 0x7fffffff)); }
  std::size_t size_or(std::size_t fallback) const { return *this ? size() : fallback; }
  /// Empty if the item is missing.
  std::span<const double> numbers() const;
  /// Refuses any other count.
  std::span<const double> numbers(std::size_t count) const;

  /// `PATH:LINE:COLUMN`; for a missing item, that of the item which lacks it. Slow: for messages only.
  std::string place() const;
  [[noreturn]] void refuse(const std::string& what, ErrorCode code = ErrorCode::bad_data) const;

 private:
  friend class Document;
  Item(const Document* document, std::uint32_t index, std::string_view missing_key = {})
      : document_(document), index_(index), missing_key_(missing_key) {}

  const Document* document_ = nullptr;
  std::uint32_t index_ = 0;
  std::string_view missing_key_;  ///< If not empty, the key that entry `index_` does not have.
};

/// JSON is UTF-8. XML may state another encoding, by a byte order mark or its declaration.
TextFile decoded_markup(const std::string& path, ByteView bytes);

class Document {
 public:
  /// Parses XML or JSON, whichever the text is. LDtk's `autoLayerTiles`, which make up most of a large project, become
  /// one list of numbers: x, y and the id of each tile.
  explicit Document(TextFile file);
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;

  /// JSON's outermost value or XML's outermost element.
  Item root() const { return {this, 0}; }

 private:
  friend class Item;
  friend class JsonBuilder;
  friend class XmlBuilder;

  enum class Type : std::uint8_t { null, truth, number, text, list, object };
  struct Range {
    std::uint32_t first = 0;
    std::uint32_t size = 0;
  };
  struct Entry {
    double number = 0;
    Range key;
    Range content;  ///< In `strings_`; for a list, its leading numbers in `numbers_`.
    std::uint32_t offset = 0;
    std::uint32_t end = 0;  ///< The entry after this one's last descendant.
    Type type = Type::null;
  };

  void parse_json();
  void parse_xml();
  /// Adds an entry within those that are open. The reference lasts until the next is added.
  Entry& add(Type type, std::string_view key, std::size_t offset);
  Entry& open(Type type, std::string_view key, std::size_t offset);
  void close();
  Range keep(std::string_view text);
  std::string_view kept(Range range) const { return std::string_view(strings_).substr(range.first, range.size); }

  TextFile file_;
  bool xml_ = false;
  std::vector<Entry> entries_;  ///< In the file's order.
  std::vector<std::uint32_t> open_;
  std::string strings_;
  std::vector<double> numbers_;
};

}  // namespace skulk::level
