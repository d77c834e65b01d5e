#include "scene/manual/manual.hpp"

#include "level/encoding.hpp"
#include "scene/support.hpp"

namespace skulk::scene {
namespace {

TEST(Manual, TheReferenceIsWhatTheTablesGive) {
  EXPECT_TRUE(*level::read_text("docs/reference.md", 1 << 20) == reference_page())
      << "run: skulk schema --markdown -o docs/reference.md";
}

}  // namespace
}  // namespace skulk::scene
