// Checks what commands are about to write, so that no output takes the place of someone's work.
#pragma once

#include <string>
#include <vector>

#include "author/level/geometry.hpp"
#include "skulk/result.hpp"

namespace skulk::cli {

/// The files that were read, and the images that their level shows. `geometry` may be null.
std::vector<std::string> with_images(std::vector<std::string> files, const level::Geometry* geometry);

/// Refuses one of the inputs, and any scene, level or part of one, whether the command reads it or not.
Status may_replace(const std::string& output, const std::vector<std::string>& inputs);

/// Fails unless each output may and can be written, and is no other output. Empty paths are ignored.
void check_outputs(const std::vector<std::string>& outputs, const std::vector<std::string>& inputs);

}  // namespace skulk::cli
