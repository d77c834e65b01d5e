// The parts of a world, beside its state, that actions may ask.
#pragma once

#include "brain/context.hpp"
#include "encounter/claims.hpp"
#include "motion/crowd.hpp"
#include "motion/navigator.hpp"
#include "senses/occluders.hpp"

namespace skulk::actions {

struct Surroundings {
  const motion::Navigator& navigator;
  const motion::Crowd& crowd;
  const senses::Occluders& occluders;
  const encounter::Claims& claims;
};

using brain::Action;
using brain::Context;
using brain::failure;
using brain::Param;
using brain::ParamType;
using brain::Place;
using brain::Progress;
using brain::running;
using brain::success;
using brain::words_of;

}  // namespace skulk::actions
