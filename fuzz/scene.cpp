// A scene either compiles or says where it is wrong, and one that compiles runs, with its tests.
#include "scenes.hpp"

SKULK_FUZZ_TARGET(scene) {
  // Without a slash that could be part of a path, includes and levels are looked for only in a folder that is not
  // there.
  for (std::size_t i = 0; i < input.size(); ++i) {
    if (input[i] == '\\' || (input[i] == '/' && input.substr(i + 1, 1) != " ")) return;
  }
  skulk::fuzz::compile_and_run(input);
}
