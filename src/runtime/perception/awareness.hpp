// Sight that is more than yes or no: awareness that fills and drains, and things that are noticed but never hunted.
#pragma once

#include <span>

#include "runtime/perception/attention.hpp"
#include "runtime/state/actor_rows.hpp"
#include "runtime/state/outbox.hpp"

namespace skulk::perception {

/// Works out a kind's `gain`, as perception knows nothing of expressions.
class SightGain {
 public:
  /// 1 for a kind without.
  virtual float gain(Slot observer, Slot other) const = 0;

 protected:
  ~SightGain() = default;
};

/// Appends a bounded number of those in view that the observer `notices`: the nearest, and others in turn.
void find_things_to_notice(const State& state, const Setup& setup, const TeamIndex& teams, Slot slot,
                           Vector<SightCandidate>& candidates);

/// One look of one observer, at all of its candidates. It sets the `visibility` of those that are not yet seen to 0.
void update_awareness(ActorRows own, const Setup& setup, const SightGain& gain, std::span<SightCandidate> candidates,
                      Outbox& outbox);

/// After that look: unless it knows where its target is, `last_known` follows the actor that it is most aware of.
void follow_glimpse(ActorRows own, const Setup& setup);

/// Whether, at its last look, the actor that it is most aware of was in view.
bool has_glimpse(const State& state, const Setup& setup, Slot slot);

}  // namespace skulk::perception
