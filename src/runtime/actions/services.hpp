// The parts of a world, beside its state, that actions may ask.
#pragma once

#include "runtime/brain/context.hpp"
#include "runtime/encounter/claims.hpp"
#include "runtime/motion/crowd.hpp"
#include "runtime/motion/navigator.hpp"
#include "runtime/perception/live_occluders.hpp"

namespace skulk::actions {

struct Services {
  const motion::Navigator& navigator;
  const motion::Crowd& crowd;
  const perception::LiveOccluders& occluders;
  const encounter::Claims& claims;
};

using brain::Action;
using brain::Context;
using brain::failure;
using brain::keyword_index;
using brain::Param;
using brain::param_index;
using brain::ParamRole;
using brain::ParamType;
using brain::Place;
using brain::Progress;
using brain::running;
using brain::success;
using brain::words_of;

}  // namespace skulk::actions
