#include "tools/common/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "author/files/utf8.hpp"
#include "tools/common/json.hpp"

namespace skulk::tools {

std::string with_commas(std::uint64_t count) {
  std::string text = std::to_string(count);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, ",");
  return text;
}

std::string counted(std::uint64_t count, std::string_view thing) {
  return fmt::format("{} {}{}", with_commas(count), thing, count == 1 ? "" : "s");
}

std::string seconds_text(std::uint32_t ticks, const Pack& pack) {
  return short_number(static_cast<double>(ticks) / pack.tick_rate()) + " s";
}

std::string printable(std::string_view text) {
  std::string clean;
  while (!text.empty()) {
    const Character next = take_character(text);
    clean += next.code < ' ' || (next.code >= 0x7f && next.code < 0xa0) ? std::string_view(" ") : next.bytes;
  }
  return clean;
}

std::string shell_word(std::string_view text) {
  std::string word = printable(text);
  if (word.find_first_of(" !\"#$&'()*;<>?[\\]^`{|}~") == std::string::npos) return word;
  // Double quotes also work on Windows.
  if (word.find_first_of("!\"$`") == std::string::npos) return '"' + word + '"';
  std::string quoted = "'";
  for (const char byte : word) quoted += byte == '\'' ? std::string("'\\''") : std::string(1, byte);
  return quoted + "'";
}

std::string xml_text(std::string_view text) {
  std::string escaped;
  while (!text.empty()) {
    const Character next = take_character(text);
    const char32_t code = next.code;
    if (code == '&' || code == '<' || code == '>' || code == '"') {
      escaped += code == '&' ? "&amp;" : code == '<' ? "&lt;" : code == '>' ? "&gt;" : "&quot;";
    } else {
      const bool forbidden = (code < ' ' && code != '\n') || code == 0xfffe || code == 0xffff;
      escaped += forbidden ? Character{}.bytes : next.bytes;
    }
  }
  return escaped;
}

std::string table_text(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths;
  for (const std::vector<std::string>& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], character_count(row[i]));
  }
  std::string text;
  for (const std::vector<std::string>& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      text +=
          printable(row[i]) + (i + 1 < row.size() ? std::string(widths[i] + 3 - character_count(row[i]), ' ') : "\n");
    }
  }
  return text;
}

std::string_view activity_of(const ActorInfo& info) {
  if (info.pose.dead) return "dead";
  return info.state.empty() ? info.action : info.state;
}

}  // namespace skulk::tools
