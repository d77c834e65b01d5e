// The part of a frame that describes the spawners and the gates.
#pragma once

#include "skulk/world.hpp"
#include "tools/server/messages/message.hpp"

namespace skulk::server {

struct FixtureState {
  std::string name;
  std::string state;   ///< Such as "closed", or "wave 2 of 3".
  std::string detail;  ///< Such as "4 alive, 1 to come".
  Point at;
  SKULK_MESSAGE(FixtureState, name, state, detail, at)
};

// Each gives the first hundred.
std::vector<FixtureState> spawners_of(const World& world);
std::vector<FixtureState> gates_of(const World& world);

}  // namespace skulk::server
