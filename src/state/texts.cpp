#include "state/texts.hpp"

#include "base/vec.hpp"

namespace skulk {

Texts::Texts() {
  for (const char* text : {"", "unreachable", "stuck", "cornered", "lost", "bumped", "crowded", "missed", "no_point",
                           "hurt", "died", "despawn", "host", "outside", "from", "to", "reload"}) {
    add(text);
  }
  // Room for more of the runtime's own, so that adding one does not renumber a scene's.
  texts_.resize(64);
}

TextId Texts::add(std::string_view text) {
  const auto [entry, is_new] = ids_.emplace(text, static_cast<TextId>(texts_.size()));
  if (is_new) texts_.emplace_back(text);
  return entry->second;
}

TextId Texts::find(std::string_view text) const {
  const auto entry = ids_.find(text);
  return entry == ids_.end() ? none : entry->second;
}

}  // namespace skulk
