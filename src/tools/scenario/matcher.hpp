// Evaluates one condition of a test against events and actors.
#pragma once

#include <optional>

#include "tools/scenario/observer.hpp"

namespace skulk::tools {

class Matcher {
 public:
  Matcher(const scene::Condition& condition, const Observer& observer) : condition_(&condition), observer_(&observer) {}

  const scene::Condition& condition() const { return *condition_; }

  /// `picked` is the actor that `when` or `each` has picked, or null.
  bool concerns(const Event& event, ActorId picked) const;
  bool matches(const Event& event, ActorId picked);
  /// The actors for which to evaluate the expression now. Only the null id, if it is not about an actor.
  std::vector<ActorId> subjects(ActorId picked) const;
  /// None if it is undefined: the actor is gone or of a kind without those variables, or `previous` has no value yet.
  std::optional<bool> holds(ActorId actor);
  /// The values in the expression, such as "speed was 2.5 and time was 3"; may be empty.
  std::string values(ActorId actor);

 private:
  using Number = std::optional<float>;

  struct Remembered {
    std::uint32_t tick = 0;
    Number now;
    Number before;
  };

  const scene::Term* term_for(ActorId actor) const;
  Number value(const scene::Term& term, ActorId actor);
  Number output(std::string_view name, ActorId actor) const;
  Number aggregate(const scene::Term& term);
  Number previous(const scene::Term& term, ActorId actor);
  void list_values(const scene::Term& term, ActorId actor, std::vector<std::string>& list);

  const scene::Condition* condition_;
  const Observer* observer_;
  std::map<std::pair<std::uint32_t, std::uint64_t>, Remembered> remembered_;
};

}  // namespace skulk::tools
