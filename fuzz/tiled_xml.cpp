#include "levels.hpp"

SKULK_FUZZ_TARGET(tiled_xml) { skulk::fuzz::read_as_level("level.tmx", input); }
