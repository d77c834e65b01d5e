// Reads the script and the expectations of one test, or of the playtest.
#pragma once

#include "author/scene/parts/draft.hpp"
#include "author/scene/playtest.hpp"
#include "author/scene/tables/test_keys.hpp"

namespace skulk::scene {

/// The names that events can have, by the key of the event. Any other name could never match, and is an error.
using Vocabulary = ByName<NameSet>;
void add_vocabulary(const Draft& draft, Vocabulary& vocabulary);

class TestReader {
 public:
  /// Adds probes to the draft.
  TestReader(Report& report, Draft& draft, const Vocabulary& vocabulary, float seconds)
      : report_(report), draft_(draft), vocabulary_(vocabulary), seconds_(seconds) {}

  HostCall host_call(const Node& node);
  Expectation expectation(const Node& node);
  Acceptance acceptance(const Node& node);

 private:
  Selector selector(const Node* name);
  void note_actor_or_kind(const Node& name);
  /// Such a spawner is called after its kind.
  void note_unnamed_spawner(const std::string& name, Place place);
  void script_input(HostCall& call, const ScriptInput& input, const Fields& fields);
  std::optional<Point> point(const Fields& fields, std::string_view key);
  std::optional<Range> range(const Fields& fields, std::string_view key);
  Range window(const Fields& fields);
  /// `subject` is the actor to use if the condition names none.
  Condition condition(const Node& node, const Selector& subject, bool bound, bool is_step = false);
  EventPattern pattern(const Key& key, const Fields& fields, Condition& condition);
  /// Records the use of a name that an event has, and reports it unless the vocabulary has it under `key`. `kind` is
  /// that
  /// of the event's actor, if that is known.
  void check_word(std::string_view key, const std::string& word, Place place, std::uint32_t kind = none);
  bool knows(std::string_view key, const std::string& word) const;
  void check_vocabulary(std::string_view key, const std::string& word, Place place);
  void expression(const Node& node, Condition& condition);
  Term untyped_term(const brain::Expr& expr, const KindDef& kind, Place place, std::uint32_t& slots);
  Term term(const brain::Expr& expr, const KindDef& kind, Place place, std::uint32_t& slots);

  Report& report_;
  Draft& draft_;
  const Vocabulary& vocabulary_;
  float seconds_;
};

}  // namespace skulk::scene
