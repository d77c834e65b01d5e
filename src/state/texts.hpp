// Every name and text of a pack, by number. State and events hold the numbers.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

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
};
}  // namespace word

class Texts {
 public:
  Texts();

  TextId add(std::string_view text);
  /// `none` if the pack does not hold it.
  TextId find(std::string_view text) const;
  /// Ends in a zero byte. Empty for a number that the pack does not hold.
  std::string_view operator[](TextId id) const { return texts_[id < texts_.size() ? id : word::empty]; }
  const std::vector<std::string>& all() const { return texts_; }

 private:
  std::vector<std::string> texts_;
  std::map<std::string, TextId, std::less<>> ids_;
};

}  // namespace skulk
