// Sight, in two halves, so that either the level or the game can test the rays in between.
#pragma once

#include <span>
#include <vector>

#include "senses/occluders.hpp"
#include "state/outbox.hpp"
#include "state/team_index.hpp"

namespace skulk::senses {

/// An actor that lies in an observer's range and arc.
struct Glimpse {
  Slot observer = 0;
  Slot other = 0;
  std::uint32_t rays = 0;  ///< How many of the rays are its own; 0 if walls do not matter.
};

struct SightLine {
  Point from;
  Point to;
};

/// The looks of one run of slots.
struct Looks {
  std::vector<Slot> due;
  std::vector<Slot> observers;
  std::vector<Glimpse> glimpses;
  std::vector<SightLine> rays;
  std::vector<std::uint8_t> clear;  ///< The answer to each ray.
  std::vector<Contact> merged;      ///< Scratch.
};

/// The teams that anyone with sight is hostile to: what `begin_looks` needs prepared.
std::uint32_t teams_looked_for(const State& state, const Setup& setup);

/// Finds what those in [begin, end) whose turn it is may see.
void begin_looks(const State& state, const Setup& setup, const TeamIndex& teams, Slot begin, Slot end, Looks& looks);
void answer_looks(const State& state, const Occluders& occluders, Looks& looks);
/// Updates their memories and targets.
void end_looks(State& state, const Setup& setup, Looks& looks, Outbox& outbox);

Point eye_of(const State& state, const Setup& setup, Slot slot);

/// Whether nothing lies between an actor's eyes and some part of a body of that size at that place.
bool is_in_the_open(const State& state, const Setup& setup, const Occluders& occluders, Point eye, Point feet,
                    float radius, float height);

enum class View : std::uint8_t { blind, out_of_range, outside_arc, inside };

/// Where a body lies for an observer, walls aside. One that is `already_seen` gets a margin, against flicker.
View view_of(const State& state, const Setup& setup, Slot observer, Point feet, float height, bool already_seen);

}  // namespace skulk::senses
