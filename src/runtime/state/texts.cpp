#include "runtime/state/texts.hpp"

#include "runtime/base/vec.hpp"

namespace skulk {

TextId append_text(TextTable& table, std::string_view text) {
  const std::size_t first = table.size();
  table.resize(first + words_for_text(text));
  text.copy(reinterpret_cast<char*>(table.data() + first), text.size());
  return game_text | static_cast<TextId>(first);
}

std::string_view text_in(const TextTable& table, TextId id) {
  const std::size_t first = id & ~game_text;
  return first < table.size() ? reinterpret_cast<const char*>(table.data() + first) : "";
}

Texts::Texts() {
  for (const char* text :
       {"",         "unreachable", "stuck",   "cornered", "lost",    "bumped", "crowded", "missed", "no_point",
        "hurt",     "died",        "despawn", "host",     "outside", "from",   "to",      "reload", "nobody",
        "blocked",  "no_room",     "no_plan", "plan",     "damage",  "spawn",  "wall",    "body",   "spent",
        "velocity", "gravity",     "radius",  "range",    "height",  "climb",  "jump",    "seconds"}) {
    add(text);
  }
  texts_.resize(word::room);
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
