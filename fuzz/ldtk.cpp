#include "levels.hpp"

SKULK_FUZZ_TARGET(ldtk) { skulk::fuzz::read_as_level("level.ldtk", input); }
