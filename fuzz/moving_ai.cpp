#include "levels.hpp"

SKULK_FUZZ_TARGET(moving_ai) { skulk::fuzz::read_as_level("level.map", input); }
