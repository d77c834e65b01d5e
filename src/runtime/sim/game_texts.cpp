#include "runtime/sim/game_texts.hpp"

#include <algorithm>

namespace skulk {
namespace {

/// The table may grow by this many words, and one for each actor, before the search for unused texts is worth its time.
constexpr std::size_t spare_text_words = 1024;

}  // namespace

void GameTexts::index() {
  const TextTable& table = state_.texts;
  sorted_.clear();
  for (std::size_t at = 1; at < table.size(); at += words_for_text(text_in(table, sorted_.back())))
    sorted_.push_back(game_text | static_cast<TextId>(at));
  std::sort(sorted_.begin(), sorted_.end(),
            [&table](TextId a, TextId b) { return std::pair(text_in(table, a), a) < std::pair(text_in(table, b), b); });
  is_indexed_ = true;
}

Vector<TextId>::iterator GameTexts::place_of(std::string_view text) {
  if (!is_indexed_) index();
  return std::partition_point(sorted_.begin(), sorted_.end(),
                              [&](TextId id) { return text_in(state_.texts, id) < text; });
}

template <class Visit>
void GameTexts::for_each_use(const Visit& visit) {
  for (const Slot slot : state_.living) {
    for (const brain::Variable& variable : data_.variables[state_.identities[slot].kind]) {
      if (variable.type == ValueType::text) visit(state_.memory[state_.brain_states[slot].memory + variable.offset]);
    }
  }
  for (const brain::Variable& variable : data_.globals) {
    if (variable.type == ValueType::text) visit(state_.globals[variable.offset]);
  }
  for (const brain::Variable& variable : data_.squad_variables) {
    for (std::size_t squad = 0; variable.type == ValueType::text && squad < state_.squads.size(); ++squad)
      visit(state_.squad_memory[squad * data_.setup.squad_words + variable.offset]);
  }
  for (SpawnValue& value : state_.spawn_values) {
    if (value.is_text != 0) visit(value.word);
  }
  for (PendingArgument& argument : state_.arguments) {
    if (argument.type == ValueType::text) visit(argument.word);
  }
}

void GameTexts::list_used() {
  used_.clear();
  for_each_use([this](TextId id) {
    if (id >= game_text) used_.push_back(id);
  });
  std::sort(used_.begin(), used_.end());
  used_.erase(std::unique(used_.begin(), used_.end()), used_.end());
}

void GameTexts::drop_unused() {
  list_used();
  spare_.assign(1, 0);
  renumbered_.clear();
  for (const TextId id : used_) renumbered_.push_back(append_text(spare_, text_in(state_.texts, id)));
  spare_[0] = static_cast<std::uint32_t>(spare_.size());
  state_.texts = spare_;
  for_each_use([this](TextId& id) {
    if (id >= game_text)
      id = renumbered_[static_cast<std::size_t>(std::lower_bound(used_.begin(), used_.end(), id) - used_.begin())];
  });
  is_indexed_ = false;
}

/// Changes nothing, as a call that is refused must not.
bool GameTexts::has_room_once_tidied(std::size_t more_words) {
  list_used();
  std::size_t words = 1 + more_words;
  for (const TextId id : used_) words += words_for_text(text_in(state_.texts, id));
  return words < limits::text_words / 2;
}

Status GameTexts::check(std::string_view text, std::size_t words_before) {
  if (data_.setup.texts.find(text) != none) return {};
  if (text.size() > limits::text_bytes) return Error{ErrorCode::limit, "a text holds at most 4096 bytes"};
  if (text.find('\0') != std::string_view::npos)
    return Error{ErrorCode::invalid_argument, "a text cannot hold a zero byte"};
  if (state_.texts.size() + words_before >= limits::text_words && !has_room_once_tidied(words_before))
    return Error{ErrorCode::limit, "the variables of a world hold more than the limit of 128 MiB of different texts"};
  return {};
}

Result<TextId> GameTexts::id_of(std::string_view text) {
  if (const TextId id = data_.setup.texts.find(text); id != none) return id;
  TextTable& table = state_.texts;
  if (const auto place = place_of(text); place != sorted_.end() && text_in(table, *place) == text) return *place;

  if (const Status checked = check(text, 0); !checked) return checked.error();
  if (table.empty()) table.push_back(0);
  const std::size_t allowed = 2 * std::size_t{table[0]} + spare_text_words + state_.slot_count();
  if (table.size() >= std::min<std::size_t>(allowed, limits::text_words)) drop_unused();
  const auto place = sorted_.insert(place_of(text), none);
  is_indexed_ = false;  // Until the text is there, for which memory may be lacking.
  *place = append_text(table, text);
  is_indexed_ = true;
  return *place;
}

}  // namespace skulk
