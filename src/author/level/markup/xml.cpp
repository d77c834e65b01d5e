#include <algorithm>
#include <pugixml.hpp>

#include "author/files/text.hpp"
#include "author/level/markup/document.hpp"

namespace skulk::level {
namespace {

/// pugixml builds its whole tree before limits can be checked. This count is rough, as comments can mislead it, so it
/// only stops nesting far past the limit.
void check_before_parsing(const TextFile& file) {
  const std::string& text = file.text;
  std::size_t values = 0;
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c != '<' && c != '=' && c != '>') continue;
    if (c == '<' && text[i + 1] != '!' && text[i + 1] != '?') depth += text[i + 1] == '/' ? -1 : 1;
    if (c == '>' && i > 0 && text[i - 1] == '/') --depth;
    if (depth > 64 * max_nesting) check_limit(file.place(i), depth, max_nesting, "levels of nesting");
    if (c != '>' && text[i + 1] != '/') check_limit(file.path, ++values, max_markup_values, "values in one file");
  }
}

Encoding stated_encoding(ByteView bytes) {
  using Form = Encoding::Form;
  switch (pugi::xml_document().load_buffer(bytes.data(), std::min<std::size_t>(bytes.size(), 1024)).encoding) {
    case pugi::encoding_latin1: return {Form::latin1};
    case pugi::encoding_utf16_le: return {Form::utf16, std::endian::little};
    case pugi::encoding_utf16_be: return {Form::utf16, std::endian::big};
    case pugi::encoding_utf32_le: return {Form::utf32, std::endian::little};
    case pugi::encoding_utf32_be: return {Form::utf32, std::endian::big};
    case pugi::encoding_auto:
    case pugi::encoding_utf8:
    case pugi::encoding_utf16:
    case pugi::encoding_utf32:
    case pugi::encoding_wchar: break;
  }
  return {};
}

}  // namespace

TextFile decoded_markup(const std::string& path, ByteView bytes) {
  const Encoding encoding = stated_encoding(bytes);
  TextFile file = decoded(path, as_text(bytes), encoding);
  if (encoding.form != Encoding::Form::utf8 && !trimmed(file.text).starts_with('<')) {
    refuse(file.place(0), "JSON must be UTF-8, and this file is not; save as UTF-8");
  }
  return file;
}

class XmlBuilder {
 public:
  /// `buffer` is the copy of the text in which pugixml's names and values lie.
  XmlBuilder(Document& document, const char* buffer) : document_(document), buffer_(buffer) {}

  void add(pugi::xml_node element) {
    Document::Entry& entry = document_.open(Document::Type::object, element.name(), offset_of(element.name()) - 1);
    // A comment splits an element's text in two.
    entry.content = document_.keep("");
    for (const pugi::xml_node child : element.children()) entry.content.size += document_.keep(child.value()).size;
    for (const pugi::xml_attribute attribute : element.attributes()) {
      Document::Entry& added = document_.add(Document::Type::text, attribute.name(), offset_of(attribute.name()));
      added.content = document_.keep(attribute.value());
    }
    for (const pugi::xml_node child : element.children()) {
      if (child.type() == pugi::node_element) add(child);
    }
    document_.close();
  }

 private:
  std::size_t offset_of(const char* name) const { return static_cast<std::size_t>(name - buffer_); }

  Document& document_;
  const char* buffer_;
};

void Document::parse_xml() {
  check_before_parsing(file_);
  std::string buffer = file_.text;
  pugi::xml_document tree;
  // The text is UTF-8 by now, whatever it declares. pugixml expands no entities but XML's own five.
  const auto parsed = tree.load_buffer_inplace(buffer.data(), buffer.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!parsed) {
    const auto offset = static_cast<std::size_t>(parsed.offset);
    const bool at_end = offset + 1 >= trimmed(file_.text).size();
    refuse(file_.place(offset), "this is not valid XML: " + lower_case(parsed.description()) +
                                    (at_end ? "; the file may have been cut off" : ""));
  }
  XmlBuilder(*this, buffer.data()).add(tree.document_element());
}

}  // namespace skulk::level
