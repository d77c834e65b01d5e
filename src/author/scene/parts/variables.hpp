// Declarations of variables, globals and squads, and other start values for them.
#pragma once

#include "author/scene/parts/draft.hpp"

namespace skulk::scene {

/// Reads `vars` into a kind that has its name, and adds them to `names`.
void read_kind_variables(Report& report, const Fields& fields, Names& names, KindDef& kind);

/// The values that `entries` gives to variables of a kind.
std::vector<brain::Binding> read_start_values(Report& report, const Names& names, const KindDef& kind,
                                              std::span<const Entry> entries);
/// The same for several kinds, of which one at least must have each variable.
std::vector<brain::Binding> read_start_values(Report& report, const Names& names, const Words& kinds,
                                              std::span<const Entry> entries);
/// The same for globals.
std::vector<brain::Binding> read_global_values(Report& report, const Names& names, std::span<const Entry> entries);

}  // namespace skulk::scene
