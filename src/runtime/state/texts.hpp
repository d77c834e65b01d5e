// Every name and text of a pack, by number. State and events hold the numbers.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>
#include "runtime/base/memory.hpp"

namespace skulk {

using TextId = std::uint32_t;

/// The texts that the runtime itself uses. Their numbers are in saves: add only at the end.
namespace word {
enum : TextId {
  empty,
  unreachable,
  stuck,
  cornered,
  lost,
  bumped,
  crowded,
  missed,
  no_point,
  hurt,
  died,
  despawn,
  host,
  outside,
  from,
  to,
  reload,
  nobody,
  blocked,
  no_room,
  no_plan,
  plan,
  damage,
  spawn,
  wall,
  body,
  spent,
  velocity,
  gravity,
  radius,
  range,
  height,
  climb,
  jump,
  seconds,
};
/// For more of them, so that adding one does not renumber a scene's.
inline constexpr TextId room = 64;
}  // namespace word

/// A text that the game has brought has this bit, plus the index of its first word in a `TextTable`.
inline constexpr TextId game_text = 1U << 31;

/// Texts one after another, each padded with one to four zero bytes to a whole number of words.
using TextTable = Vector<std::uint32_t>;

inline std::size_t words_for_text(std::string_view text) { return text.size() / 4 + 1; }
TextId append_text(TextTable& table, std::string_view text);
/// Empty for a number beyond the table.
std::string_view text_in(const TextTable& table, TextId id);

class Texts {
 public:
  Texts();

  TextId add(std::string_view text);
  /// `none` if the pack does not hold it.
  TextId find(std::string_view text) const;
  /// Ends in a zero byte. Empty for a number that the pack does not hold.
  std::string_view operator[](TextId id) const { return texts_[id < texts_.size() ? id : word::empty]; }
  /// For the value of a variable or an argument, which may be one of the game's texts.
  std::string_view value(TextId id, const TextTable& table) const {
    return id >= game_text ? text_in(table, id) : (*this)[id];
  }
  const std::vector<std::string>& all() const { return texts_; }

 private:
  std::vector<std::string> texts_;
  std::map<std::string, TextId, std::less<>> ids_;
};

}  // namespace skulk
