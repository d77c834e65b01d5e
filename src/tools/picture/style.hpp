// The colours of pictures.
#pragma once

#include <array>

#include "tools/picture/canvas/drawing.hpp"

namespace skulk::tools::style {

inline constexpr Color paper{255, 255, 255};
inline constexpr Color ink{28, 34, 46};
inline constexpr Color faint_ink{100, 109, 125};
inline constexpr Color floor{247, 245, 238};
inline constexpr Color floor_lines{60, 56, 40, 14};
inline constexpr Color wall{66, 76, 96};
inline constexpr Color low_wall{150, 158, 174};  ///< Eyes see over it.
inline constexpr Color gap{186, 215, 232};
inline constexpr Color beyond{205, 211, 220};  ///< Where no body walks, if it is not known why.
inline constexpr Color low_ground{214, 226, 210};
inline constexpr Color high_ground{252, 248, 238};
inline constexpr Color obstacle{140, 104, 72};
inline constexpr Color open_obstacle{214, 184, 142};  ///< Eyes see through it.
inline constexpr Color changed_tile{214, 150, 60};
inline constexpr Color jump{150, 90, 210};
inline constexpr Color route{214, 48, 80};
inline constexpr Color highlight{226, 0, 122};
inline constexpr Color calm_view{226, 178, 36};
inline constexpr Color alert_view{226, 58, 48};
inline constexpr Color awareness{240, 120, 24};
inline constexpr Color resting{132, 142, 158};
inline constexpr Color projectile{70, 48, 24};
inline constexpr Color hit{170, 20, 60};

/// Far apart in hue or lightness, and all dark enough for a thin line on the floor.
inline constexpr std::array<Color, 10> palette{{{36, 116, 208},
                                                {22, 156, 112},
                                                {146, 84, 204},
                                                {206, 164, 10},
                                                {222, 96, 172},
                                                {30, 178, 204},
                                                {142, 94, 58},
                                                {124, 170, 40},
                                                {240, 120, 24},
                                                {212, 44, 52}}};
inline constexpr std::size_t green = 1;
inline constexpr std::size_t orange = 8;
inline constexpr std::size_t red = 9;

/// From 0 to 1: pale yellow, through orange and red, to deep purple.
inline Color heat(float share) {
  constexpr std::array<Color, 4> stops{{{254, 232, 150}, {248, 150, 60}, {204, 52, 80}, {76, 20, 104}}};
  const float along = clamp(share, 0, 0.9999F) * 3;
  const auto stop = static_cast<std::size_t>(along);
  return mixed(stops[stop], stops[stop + 1], along - static_cast<float>(stop));
}

}  // namespace skulk::tools::style
