// The messages about obstacles and ways to move.
#include "author/scene/support.hpp"

namespace skulk::scene {

TEST(WaysMistakes, InObstacles) {
  at_caret("kinds: {a: {obstacle: ^[1, 2, 3]}}", "`size` is [length, width]");
  at_caret("kinds: {a: {obstacle: [1, ^0]}}", "0.01");
  at_caret("kinds: {a: {obstacle: {corners: ^[[0, 0], [2, 0], [1, 0.2], [1, 2]]}}}", "convex");
  at_caret("kinds: {a: {body: none, ^obstacle: [1, 1]}}", "`obstacle` needs a body");
}

TEST(WaysMistakes, InWhatIsPassed) {
  at_caret("kinds: {crate: {obstacle: [1, 1]}, a: {passes: {^crat: 5}}}", "is neither a gate nor a kind (crate)");
  at_caret("kinds: {crate: {obstacle: [1, 1]}, a: {passes: {crate: ^-5}}}", "0.01");
}

TEST(WaysMistakes, InTheKindsOfALink) {
  const std::string start =
      "skulk: 1\nkinds: {cat: {}}\nlevel: {size: [9, 9], links: [{from: [1, 1], to: [8, 8],\n  for: ";
  expect_one(start + "[cta]}]}", "4:9", "(cat)");
  expect_one(start + "[]}]}", "4:8", "needs at least one kind");
}

TEST(WaysMistakes, TooManyWaysAreRefused) {
  std::string kinds = "kinds:\n";
  for (int i = 1; i <= 16; ++i)
    kinds += fmt::format("  k{}: {}{{body: {{jump: {}}}}}\n", i + 10, i == 16 ? "^" : "", i);
  at_caret(kinds, "the limit of 16 ways to move");
}

}  // namespace skulk::scene
