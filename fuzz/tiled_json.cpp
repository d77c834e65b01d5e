#include "levels.hpp"

SKULK_FUZZ_TARGET(tiled_json) { skulk::fuzz::read_as_level("level.tmj", input); }
