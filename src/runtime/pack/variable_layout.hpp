// Where the variables of each kind, and the globals, lie in their words.
#pragma once

#include "runtime/pack/pack_data.hpp"

namespace skulk {

/// Fills in `variables`, `globals` and `squad_variables`.
void lay_out_variables(PackData& data);

}  // namespace skulk
