// Motion owns the flags of bodies, so only its own files may include this. Others use body_control.hpp and route.hpp.
#pragma once

#include "runtime/state/actor.hpp"

namespace skulk::motion {

template <class Row>
void set_flag(Row& row, typename Row::Flag flag, bool on) {
  row.flags = static_cast<decltype(row.flags)>(on ? row.flags | flag : row.flags & ~flag);
}

}  // namespace skulk::motion
