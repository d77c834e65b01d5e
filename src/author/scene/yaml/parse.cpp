#include "author/scene/yaml/parse.hpp"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <optional>
#include <sstream>
#include <utility>

#include "author/files/text.hpp"
#include "author/scene/limits.hpp"
#include "author/scene/yaml/common_mistakes.hpp"
#include "author/scene/yaml/extent.hpp"
#include "author/scene/yaml/prescan.hpp"
#include "runtime/base/assert.hpp"

namespace skulk::scene {
namespace {

/// Thrown through yaml-cpp, which has no other way to stop.
struct ParseFailure {
  Place place;
  std::string message;
};

class TreeBuilder final : public YAML::EventHandler {
 public:
  TreeBuilder(Report& report, std::uint32_t file) : report_(report), file_(file) {}

  const Node* root() const { return root_; }
  Place place(const YAML::Mark& mark) const { return {file_, static_cast<std::uint32_t>(std::max(mark.pos, 0))}; }

  void OnDocumentStart(const YAML::Mark&) override {}
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    // The mark of a missing value is that of whatever comes next.
    const Node* key = open_.empty() ? nullptr : open_.back().key;
    add({&report_.document().make(Node::Form::null, key ? key->place : place(mark))}, anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) throw ParseFailure{place(mark), "this alias stands inside the value that it names"};
    if (open_.size() + found->second.height > limit::nesting) throw ParseFailure{place(mark), too_deep_message()};
    count(found->second.size, place(mark));
    add(found->second, YAML::NullAnchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& text) override {
    Node& node = start(Node::Form::scalar, mark, tag);
    node.text = text;
    node.quoted = tag != "?";
    node.place.size = static_cast<std::uint32_t>(scalar_size(report_.document().text_from(node.place), text));
    if (tag.size() > 1 && tag[0] == '!' && text.empty()) node.text = tag.substr(1);
    add({&node, 1 + text.size() / 64}, anchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    open(start(Node::Form::list, mark, tag), anchor, style);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    open(start(Node::Form::map, mark, tag), anchor, style);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  /// A node, with how large and how deep it is once aliases are expanded.
  struct Measured {
    const Node* node = nullptr;
    std::size_t size = 1;
    std::size_t height = 1;
  };

  struct Open {
    Node* node = nullptr;
    Measured measured;
    YAML::anchor_t anchor = YAML::NullAnchor;
    bool flow = false;
    const Node* key = nullptr;  ///< Waits for its value.
  };

  void count(std::size_t values, Place at) {
    values_ += values;
    if (values_ > limit::values) throw ParseFailure{at, too_many_values_message()};
  }

  Node& start(Node::Form form, const YAML::Mark& mark, const std::string& tag) {
    count(1, place(mark));
    if (tag.size() > 1 && tag[0] == '!') {
      report_.error(place(mark), "YAML reads ! as the start of a tag; for the opposite of a condition, write `not`");
    }
    return report_.document().make(form, place(mark));
  }

  void open(Node& node, YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
    if (open_.size() >= limit::nesting) throw ParseFailure{node.place, too_deep_message()};
    open_.push_back({&node, {&node}, anchor, style == YAML::EmitterStyle::Flow});
  }

  void close() {
    SKULK_ASSERT(!open_.empty() && open_.back().key == nullptr);
    const Open closed = open_.back();
    open_.pop_back();
    if (closed.flow) rejoin_split_values(report_, *closed.node);
    if (closed.node->is_map()) resolve_keys(*closed.node);
    add(closed.measured, closed.anchor);
  }

  void add(const Measured& value, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) anchors_[anchor] = value;
    if (open_.empty()) {
      if (root_ && !value.node->is_null()) {
        throw ParseFailure{value.node->place,
                           "the scene has ended before this: check the indentation and the brackets"};
      }
      if (!root_) root_ = value.node;
      return;
    }
    Open& parent = open_.back();
    parent.measured.size += value.size;
    parent.measured.height = std::max(parent.measured.height, value.height + 1);
    if (parent.node->is_list()) {
      parent.node->items.push_back(value.node);
    } else if (parent.key) {
      parent.node->entries.push_back({std::exchange(parent.key, nullptr), value.node});
    } else {
      parent.key = value.node;
    }
  }

  /// Drops keys that are not scalars or are duplicates, and applies YAML's merge key.
  void resolve_keys(Node& map) {
    std::map<std::string_view, const Node*> seen;
    std::vector<const Node*> merged;
    std::erase_if(map.entries, [&](const Entry& entry) {
      if (!entry.key->is_scalar()) {
        report_.error(entry.key->place, fmt::format("a key must be a name, not {}", describe(*entry.key)));
        return true;
      }
      if (entry.key->text == "<<" && !entry.key->quoted) {
        if (!entry.value->is_list()) merged.push_back(entry.value);
        merged.insert(merged.end(), entry.value->items.begin(), entry.value->items.end());
        return true;
      }
      const auto [first, fresh] = seen.emplace(entry.key->text, entry.key);
      if (!fresh) {
        report_.error(entry.key->place, fmt::format("duplicate key {}: it is already on line {}", describe(*entry.key),
                                                    report_.source(*first->second).line));
      }
      return !fresh;
    });
    for (const Node* other : merged) {
      if (!other->is_map()) report_.error(other->place, "<< merges a mapping, not " + describe(*other));
      for (const Entry& entry : other->entries) {
        if (seen.emplace(entry.key->text, entry.key).second) map.entries.push_back(entry);
      }
    }
  }

  Report& report_;
  std::uint32_t file_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Measured> anchors_;
  const Node* root_ = nullptr;
  std::size_t values_ = 0;
};

/// The half of a surrogate pair that an escape at the start of `text` gives, if it is in the 1,024 from `first`.
std::optional<std::uint32_t> surrogate_at(std::string_view text, std::uint32_t first) {
  std::uint32_t code = 0;
  if (text.size() < 6 || !text.starts_with("\\u")) return std::nullopt;
  std::from_chars(text.data() + 2, text.data() + 6, code, 16);
  return code - first < 0x400 ? std::optional(code - first) : std::nullopt;
}

/// JSON escapes an emoji as two halves, which yaml-cpp refuses. YAML's own escape is two bytes shorter, and spaces
/// after the string make up for them, so that every place in the file stays where it is.
std::string with_surrogates_joined(std::string_view text) {
  if (!trimmed(text).starts_with('{')) return std::string(text);
  std::string joined;
  std::size_t padding = 0;
  while (!text.empty()) {
    const auto high = surrogate_at(text, 0xd800);
    if (const auto low = high ? surrogate_at(text.substr(6), 0xdc00) : std::nullopt) {
      joined += fmt::format("\\U{:08x}", 0x10000 + (*high << 10) + *low);
      padding += 2;
      text.remove_prefix(12);
      continue;
    }
    const std::string_view piece = text.substr(0, text[0] == '\\' ? 2 : 1);
    joined += piece;
    if (piece == "\"") joined.append(std::exchange(padding, 0), ' ');
    text.remove_prefix(piece.size());
  }
  return joined;
}

}  // namespace

const Node* parse_yaml(Report& report, std::uint32_t file) {
  if (!prescan_yaml(report, file)) return nullptr;
  const SourceFile& source = report.document().files()[file];
  TreeBuilder builder(report, file);
  try {
    // The byte order mark keeps yaml-cpp from guessing the encoding.
    std::istringstream stream("\xef\xbb\xbf" + with_surrogates_joined(source.text));
    YAML::Parser parser(stream);
    if (parser.HandleNextDocument(builder)) parser.HandleNextDocument(builder);
    return builder.root() ? builder.root() : &report.document().make(Node::Form::null, {file, 0});
  } catch (const ParseFailure& failure) {
    report.error(failure.place, failure.message);
  } catch (const YAML::Exception& exception) {
    Place place = builder.place(exception.mark);
    place.offset = std::min(place.offset, static_cast<std::uint32_t>(source.text.find_last_not_of(" \n") + 1));
    std::string_view rest =
        std::string_view(source.text).substr(source.line_starts[report.document().source(place).line - 1]);
    report.error(place, explain_syntax_error(exception.msg, take_line(rest)));
  }
  return nullptr;
}

}  // namespace skulk::scene
