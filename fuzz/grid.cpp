#include "levels.hpp"

SKULK_FUZZ_TARGET(grid) {
  if (const auto geometry = skulk::level::read_grid(input)) skulk::fuzz::require_sound(*geometry);
}
