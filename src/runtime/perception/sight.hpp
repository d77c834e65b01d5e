// Sight, in two halves, so that either the level or the game can test the rays in between.
#pragma once

#include <span>

#include "runtime/base/memory.hpp"
#include "runtime/perception/awareness.hpp"
#include "runtime/perception/rays.hpp"
#include "runtime/state/team_index.hpp"

namespace skulk::perception {

struct SightLine {
  Point from;
  Point to;
};

/// The sight checks of one run of slots.
struct SightBatch {
  Vector<Slot> due;
  Vector<Slot> observers;
  Vector<SightCandidate> candidates;
  Vector<SightLine> rays;
  Vector<std::uint8_t> clear;  ///< The answer to each ray.
  Vector<Contact> merged;      ///< Scratch, as is the next.
  Vector<std::uint64_t> order;
};

/// The teams that anyone with sight is hostile to or notices: what `cast_sight_rays` needs prepared.
std::uint32_t teams_looked_for(const State& state, const Setup& setup);

/// Lists what those in [begin, end) who are due may see, and the rays that will tell.
void cast_sight_rays(const State& state, const Setup& setup, const TeamIndex& teams, Slot begin, Slot end,
                     SightBatch& batch);
void answer_sight_rays(const State& state, const LiveOccluders& occluders, SightBatch& batch);
/// Updates their memories and targets.
void apply_sight(State& state, const Setup& setup, const SightGain& gain, SightBatch& batch, Outbox& outbox);

/// Whether a hostile actor sees it, or would if it did not attend to others.
bool is_watched(const State& state, const Setup& setup, const LiveOccluders& occluders, TeamIndex& teams, Slot slot);

/// 0 on a 2D level.
inline float height_of(const State& state, const Setup& setup, Slot slot) {
  return setup.flat ? 0 : setup.kinds[state.body(slot).kind].body.height * state.identities[slot].scale;
}
Point eye_of(const State& state, const Setup& setup, Slot slot);
inline Silhouette silhouette_of(const State& state, const Setup& setup, Slot slot) {
  return {state.body(slot).position, state.body(slot).radius, height_of(state, setup, slot)};
}

enum class View : std::uint8_t { blind, out_of_range, outside_arc, inside };

/// Where a body lies for an observer, walls aside. One that is `already_seen` gets a margin, against flicker.
View view_of(const State& state, const Setup& setup, Slot observer, Point feet, float height, bool already_seen);

/// Of the observer's cones that hold the body, the index of the one with the highest gain. `none` if none does. A kind
/// without `cones` has one, of its `range` and `fov`.
std::uint32_t best_cone(const State& state, const Setup& setup, Slot observer, Point feet, float height,
                        bool already_seen);

}  // namespace skulk::perception
