// Makes a 2D level from rows of tiles, without the author library.
#pragma once

#include <string_view>

#include "runtime/nav/ground.hpp"
#include "runtime/perception/occluders.hpp"

namespace skulk::perception {

/// `rows` are as `Pack::with_tiles` describes.
Status build_tile_level(Vec2 origin, std::string_view rows, std::span<const nav::BodySize> bodies,
                        const nav::Features& features, nav::Ground& ground, Occluders& occluders);

}  // namespace skulk::perception
