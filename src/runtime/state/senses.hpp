// The numbers of sight and hearing, as perception uses them: a kind's, or one actor's where they are expressions.
#pragma once

#include <span>

#include "runtime/base/keep.hpp"
#include "runtime/base/trig.hpp"
#include "runtime/state/kind.hpp"
#include "runtime/state/tick.hpp"

namespace skulk {

struct Cone {
  float range = 0;
  float fov = 360;
  float cosine = -1;       ///< Of half the field of view.
  float kept_cosine = -1;  ///< The same for the slightly wider arc in which a seen actor stays seen.
  float gain = 1;

  static Cone of(float range, float fov, float gain) {
    constexpr float margin = 2;
    return {range, fov, direction_of(fov / 2).x, direction_of(lesser(fov / 2 + margin, 180)).x, gain};
  }

  template <class Visit>
  void describe(Visit& field) {
    field(1, "range", range, Keep::transient);
    field(2, "fov", fov, Keep::transient);
    field(3, "cosine", cosine, Keep::transient);
    field(4, "kept_cosine", kept_cosine, Keep::transient);
    field(5, "gain", gain, Keep::transient);
  }
};

struct Senses {
  Cone view;  ///< It holds all of its cones.
  float memory = 0;
  Tick memory_ticks = 0;
  float notice = 0;
  float fade = 0;
  std::uint32_t attention = 1;
  float hearing = 0;

  /// `value_of(number)` gives the value of one of the kind's numbers. `cones` has a row for each cone, or else one.
  template <class ValueOf, class Ticks>
  static Senses of(const Traits& kind, std::span<Cone> cones, const ValueOf& value_of, const Ticks& ticks) {
    const SightDef& sight = kind.sight;
    float widest = 0;
    float longest = 0;
    for (std::size_t i = 0; i < cones.size(); ++i) {
      const bool is_whole = sight.cones.empty();
      const float range = value_of(is_whole ? sight.range : sight.cones[i].range);
      const float fov = value_of(is_whole ? sight.fov : sight.cones[i].fov);
      cones[i] = Cone::of(range, fov, is_whole ? 1 : value_of(sight.cones[i].gain));
      longest = greater(range, longest);
      widest = greater(fov, widest);
    }
    Senses senses{Cone::of(longest, widest, 1), value_of(sight.memory)};
    senses.memory_ticks = ticks(senses.memory);
    // A kind that has `notice` keeps its awareness, even while that takes no time to fill.
    senses.notice = sight.notice > 0 ? greater(value_of(sight.notice), 1e-6F) : 0;
    const float fade = value_of(sight.fade);
    senses.fade = fade < infinity ? fade : senses.memory;
    senses.attention = value_of(sight.attention);
    senses.hearing = value_of(kind.hearing);
    return senses;
  }

  template <class Visit>
  void describe(Visit& field) {
    view.describe(field);
    field(20, "memory", memory, Keep::transient);
    field(21, "memory_ticks", memory_ticks, Keep::transient);
    field(22, "notice", notice, Keep::transient);
    field(23, "fade", fade, Keep::transient);
    field(24, "attention", attention, Keep::transient);
    field(25, "hearing", hearing, Keep::transient);
  }
};

}  // namespace skulk
