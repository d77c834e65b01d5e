#include "serve/desk.hpp"

namespace skulk::serve {
namespace {

using Views = Desk;

TEST_F(Views, CostsHaveTheShapeThatTheirFormLooksFor) {
  open();
  EXPECT_THAT(ask("language").dump(), testing::HasSubstr(R"("shape":"costs")"));
}

}  // namespace
}  // namespace skulk::serve
