// Points as people type and read them: in the level's own form.
#pragma once

#include <string>
#include <vector>

#include "runtime/base/vec.hpp"

namespace skulk::cli {

struct Query {
  Point from;
  Point to;
};

/// `X,Y` or `X,Y,Z`, as the value of `option`.
std::vector<float> read_coordinates(const std::string& option, std::string_view given);
/// Fails as wrong usage unless there are as many as the level has axes.
Point to_point(const std::string& option, const std::vector<float>& coordinates, bool flat);

/// A query a line. Blank lines, and whatever follows `#`, are ignored.
std::vector<Query> read_queries(const std::string& path, bool flat);

std::string point_text(Point point, bool flat);

}  // namespace skulk::cli
