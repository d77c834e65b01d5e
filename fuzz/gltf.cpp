#include "levels.hpp"

SKULK_FUZZ_TARGET(gltf) { skulk::fuzz::read_as_level("level.gltf", input); }
