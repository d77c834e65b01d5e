#include "author/scene/manual/manual.hpp"

#include "author/files/encoding.hpp"
#include "author/scene/support.hpp"

namespace skulk::scene {
namespace {

TEST(Manual, TheReferenceIsWhatTheTablesGive) {
  EXPECT_TRUE(*read_text("docs/reference.md", 1 << 20) == reference_page())
      << "run: skulk schema --markdown -o docs/reference.md";
}

}  // namespace
}  // namespace skulk::scene
