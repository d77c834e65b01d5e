#include "author/scene/hints.hpp"

#include <algorithm>

#include "author/files/text.hpp"

namespace skulk::scene {
namespace {

struct Hint {
  std::string_view words;
  std::string_view where;  ///< The advice applies only where this word would be valid.
  std::string_view advice;
};

constexpr Hint hints[] = {
    {"selector select", "fallback", "write `fallback`, or `priority` for one that looks again on every think"},
    {"when condition guard", "cooldown", "write `if` to judge it at the start, or `while` to judge it on every think"},
    {"until", "cooldown", "write `while: not (...)`"},
    {"unless", "cooldown", "write `if: not (...)`"},
    {"then else", "cooldown", "it belongs to a rule, as in rules: [{if: ..., then: ..., else: ...}]"},
    {"loop", "cooldown", "write `repeat: forever`"},
    {"states", "machine", "it belongs inside `machine`"},
    {"goto go_to move walk walk_to", "move_to", "write `move_to`"},
    {"pursue seek", "chase", "write `chase`"},
    {"attack", "strike", "write {strike: NAME}, with one of the kind's `strikes`"},
    {"effects effect", "gives", "write `gives`"},
    {"precondition preconditions requires needs", "gives", "write `if`"},
    {"summon", "spawn", "write `spawn`"},
    {"knockback", "push", "write `push`"},
    {"sleep delay pause", "wait", "write `wait`"},
    {"look_at turn", "face", "write `face`"},
    {"transitions on", "on_fail", "write go: [{to: STATE, if: ...}]"},
    {"hp life", "health", "write `health`"},
    {"pos position", "at", "write `at`"},
    {"within timeout", "before", "write `before`"},
    {"hurt damaged", "sees", "write got(hurt)"},
    {"forever", "sees", "`idle` waits for ever"},
};

}  // namespace

std::string_view advice_on(std::string_view word, const Words& candidates) {
  for (const Hint& hint : hints) {
    if (is_among(split_words(hint.words), word) && is_among(candidates, hint.where)) return hint.advice;
  }
  return {};
}

std::string why_no_number(std::string_view text) {
  const std::size_t end = std::min(text.find_first_not_of("0123456789.-"), text.size());
  const bool has_unit =
      parse_number(text.substr(0, end)) &&
      is_among(split_words("s sec secs seconds ms min m cm km px m/s deg degrees ° %"), trimmed(text.substr(end)));
  if (!has_unit) return why_not_a_number(text);
  return in_quotes(text) + " has a unit; write a plain number of metres, seconds or degrees";
}

}  // namespace skulk::scene
