// The files of a scene as trees of values that know their places.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/brain/definition.hpp"

namespace skulk::scene {

struct Place {
  std::uint32_t file = 0;
  std::uint32_t offset = 0;  ///< In bytes of the decoded text.
  std::uint32_t size = 0;    ///< In bytes; 0 if only the start is known.
};

struct Node;

struct Entry {
  const Node* key = nullptr;  ///< A scalar.
  const Node* value = nullptr;
};

/// Nodes are shared, by aliases and by merging, and so never change once they are in a tree.
struct Node {
  enum class Form : std::uint8_t { null, scalar, list, map };

  Form form = Form::null;
  bool quoted = false;
  Place place;
  std::string text;
  std::vector<const Node*> items;
  std::vector<Entry> entries;

  bool is_null() const { return form == Form::null; }
  bool is_scalar() const { return form == Form::scalar; }
  bool is_list() const { return form == Form::list; }
  bool is_map() const { return form == Form::map; }
  const Entry* entry(std::string_view key) const;
  const Node* find(std::string_view key) const;
  /// The value of a scalar that is a plain decimal number.
  std::optional<double> number() const;
  /// The value of a scalar that is `true` or `false`.
  std::optional<bool> boolean() const;
};

/// The node on one line, in YAML's flow style.
std::string to_text(const Node& node);
/// What the node is, for a message: its text in quotes, "a list", "a mapping" or "nothing".
std::string describe(const Node& node);

struct SourceFile {
  std::string path;      ///< As messages name it.
  std::string relative;  ///< To the folder of the scene.
  std::string text;
  std::vector<std::uint32_t> line_starts;
  std::vector<std::uint32_t> characters;  ///< How many come before each block of bytes.
};

/// Owns the texts and every node.
class Document {
 public:
  std::uint32_t add_file(std::string path, std::string relative, std::string text);
  const std::deque<SourceFile>& files() const { return files_; }

  Node& make(Node::Form form, Place place);
  Node& copy(const Node& node) { return nodes_.emplace_back(node); }
  const Node& scalar(std::string_view text, Place place);

  brain::Source source(Place place) const;
  Place place_of(brain::Source where) const;
  /// Where `size` bytes of a scalar's text, from `index` on, are in the file, whatever its quotes and line breaks.
  Place inside(const Node& scalar, std::size_t index, std::size_t size = 0) const;
  /// The part of `place` that spells `name`. Its size is 0 if there is none.
  Place name_within(Place place, std::string_view name) const;
  /// Just after `place`. If its size is not known, just after the word or the brackets that start there.
  Place end_of(Place place) const;
  /// The text of the file from `place` on.
  std::string_view text_from(Place place) const;

 private:
  std::deque<SourceFile> files_;
  std::deque<Node> nodes_;
};

constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_space(char byte) { return byte == ' ' || byte == '\t' || byte == '\n'; }

}  // namespace skulk::scene
