#include "author/scene/rename.hpp"

#include "support.hpp"

namespace skulk::scene {
namespace {

const std::string cat_scene = R"(skulk: 1
level: {size: [20, 20]}
marks: {well: [3, 3]}
brains: {nap: {params: {hours: 1}, do: {wait: hours + lives}}}
kinds:
  cat:
    health: 5
    vars: {lives: 9, é: 1}
    brain: [{use: nap}, {if: health > é and distance_to(well) > lives, move_to: tom}]
  dog: {vars: {bones: 1}}
actors: [{name: tom, kind: cat, at: [1, 1]}]
)";

/// The new text, or the message of the refusal. `old` is the first place where that text is written.
std::string after_renaming(const std::string& old, const std::string& name, const std::string& text = cat_scene) {
  const std::string_view before = std::string_view(text).substr(0, text.find(old));
  EditedFiles files;
  files.set_text("scene.yaml", text);
  const Result<FileContents> texts =
      rename_symbol("scene.yaml", files,
                    {"scene.yaml", static_cast<std::uint32_t>(std::ranges::count(before, '\n') + 1),
                     static_cast<std::uint32_t>(before.size() - before.rfind('\n')), name});
  return !texts ? texts.error().message : texts->empty() ? "no name" : texts->at("scene.yaml");
}

TEST(Rename, StartsFromAUseOrADefinition) {
  EXPECT_THAT(after_renaming("lives}", "souls"), HasSubstr("health > é and distance_to(well) > souls"));
  EXPECT_EQ(after_renaming("lives}", "souls"), after_renaming("lives: 9", "souls"));
  EXPECT_EQ(after_renaming("size", "area"), "no name");
}

TEST(Rename, TakesANameOfAnotherScope) { EXPECT_THAT(after_renaming("lives", "bones"), HasSubstr("{bones: 9")); }

TEST(Rename, RefusesWhatWouldChangeTheMeaning) {
  EXPECT_EQ(after_renaming("lives", "é"), "'lives' cannot be renamed to 'é': that name is taken");
  EXPECT_THAT(after_renaming("lives", "health"), HasSubstr("already means something else"));
  EXPECT_THAT(after_renaming("lives", "hours"), HasSubstr("already means something else"));
  EXPECT_THAT(after_renaming("well", "tom"), HasSubstr("cannot be renamed"));
  for (const std::string name : {"two words", "a, b", "a: b", "#", "", "x\ny"})
    EXPECT_THAT(after_renaming("lives", name), HasSubstr("cannot be renamed")) << name;
}

TEST(Rename, MayMendAMistake) {
  const std::string text = cat_scene + "spawners: [{kind: dog, at: pond, waves: [1]}]\n";
  EXPECT_THAT(after_renaming("well", "pond", text), HasSubstr("marks: {pond:"));
}

TEST(Rename, NeedsValidYaml) { EXPECT_THAT(after_renaming("cat", "lynx", cat_scene + "["), HasSubstr("read as YAML")); }

}  // namespace
}  // namespace skulk::scene
