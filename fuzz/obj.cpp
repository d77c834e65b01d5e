#include "levels.hpp"

SKULK_FUZZ_TARGET(obj) { skulk::fuzz::read_as_level("level.obj", input); }
