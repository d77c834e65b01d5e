// Keeps and explains the moment at which a scenario test failed.
#pragma once

#include "tools/scenario/run.hpp"

namespace skulk::tools {

/// Writes a recording that ends at the first failure, and returns what its actors say then, as indented lines. If
/// the test waited for a state, an action or a sighting that never came, that includes what was in the way.
Result<std::string> record_and_explain(const std::string& path, const scene::Scenario& scenario,
                                       const Verdict& verdict);

}  // namespace skulk::tools
