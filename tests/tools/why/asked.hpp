// Asks why of an actor of a scene.
#pragma once

#include "support/play.hpp"
#include "tools/why/why.hpp"

namespace skulk::test {

/// Plays a scene, with a history of the actor `it`.
class Asked {
 public:
  Asked(const std::string& yaml, double seconds, const std::string& name = "it") : play(yaml), history_(play.id(name)) {
    history_.attach(play.world);
    run(seconds);
  }

  void run(double seconds) {
    play.run(seconds, [&] { history_.observe(play.world); });
  }
  std::string why() const { return text_of(tools::explain(play.world, history_)); }
  std::string why_not(const std::string& name) const {
    const Result<tools::Explanation> answer = tools::explain_not(play.world, history_, name);
    return answer ? text_of(*answer) : answer.error().message;
  }
  tools::Explanation sight() const { return tools::explain_sight(play.world, play.id("it"), play.id("player")); }
  std::string sight_of(const std::string& name) const {
    return text_of(tools::explain_sight(play.world, play.id("it"), play.id(name)));
  }

  Play play;

 private:
  std::string text_of(const tools::Explanation& explanation) const {
    return tools::to_text(explanation, play.world.pack());
  }

  tools::History history_;
};

}  // namespace skulk::test
