// How a bot attacks with one kind of player.
#pragma once

#include <string_view>
#include <vector>

#include "tools/why/brain_map.hpp"

namespace skulk::tools {

/// The signal that the studio's action key sends.
inline constexpr std::string_view action_key = "action";

struct Weapon {
  enum class Use : std::uint8_t {
    assumed,     ///< It has no strikes, so the game's own code would do the harm.
    host_call,   ///< The bot makes the strikes, as a game would.
    key_signal,  ///< Its brain attacks when it gets `action_key`.
  };

  Use use = Use::assumed;
  std::vector<std::uint32_t> strikes;  ///< Among its kind's. Empty if the key leads only to the action `damage`.
};

Weapon weapon_of(const PackData& data, const BrainMap& map);

}  // namespace skulk::tools
