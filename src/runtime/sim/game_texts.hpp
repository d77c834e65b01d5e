// Numbers the texts that a game puts into variables. Equal texts get equal numbers, so brains compare only those.
#pragma once

#include "runtime/base/memory.hpp"
#include "runtime/pack/pack_data.hpp"
#include "runtime/state/state.hpp"

namespace skulk {

/// Keeps `State::texts`. Its first word is the size that it had when unused texts were last dropped.
class GameTexts {
 public:
  GameTexts(State& state, const PackData& data) : state_(state), data_(data) {}

  /// After the state was replaced.
  void rebuild() { is_indexed_ = false; }
  /// The pack's number for the text if it has one. It may renumber the game's other texts wherever the state has them.
  /// `text` must not lie in the state.
  Result<TextId> id_of(std::string_view text);
  /// Why `id_of` could refuse the text, once others of so many words have been added. It changes nothing.
  Status check(std::string_view text, std::size_t words_before);

 private:
  void index();
  Vector<TextId>::iterator place_of(std::string_view text);
  /// Calls `visit(id)` with every place in the state that may hold one of the game's texts.
  template <class Visit>
  void for_each_use(const Visit& visit);
  void list_used();
  bool has_room_once_tidied(std::size_t more_words);
  void drop_unused();

  State& state_;
  const PackData& data_;
  Vector<TextId> sorted_;  ///< By their texts.
  bool is_indexed_ = false;
  Vector<TextId> used_;
  TextTable spare_;
  Vector<TextId> renumbered_;
};

}  // namespace skulk
