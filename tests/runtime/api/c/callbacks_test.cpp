// The game's own files and sink in C, and the results that it must destroy.
#include <cstring>
#include <map>
#include <vector>

#include "runtime/api/c/support.hpp"

namespace skulk::test {
namespace {

using CFiles = std::map<std::string, std::string>;

/// It gives each file in two pieces, and knows one folder.
skulk_file_provider provider_of(CFiles& files) {
  skulk_file_provider provider = skulk_default_file_provider();
  provider.user = &files;
  provider.read = [](void* user, const char* path, skulk_write_bytes write, void* context) -> const char* {
    const CFiles& known = *static_cast<CFiles*>(user);
    if (!known.contains(path)) return "not in the archive";
    const auto* bytes = reinterpret_cast<const uint8_t*>(known.at(path).data());
    const char* failure = write(context, bytes, 3);
    return failure ? failure : write(context, bytes + 3, known.at(path).size() - 3);
  };
  provider.type_of = [](void* user, const char* path) -> uint32_t {
    return static_cast<CFiles*>(user)->contains(path) ? SKULK_PATH_FILE : SKULK_PATH_MISSING;
  };
  provider.list = [](void* user, const char* folder, skulk_add_name add, void* context) {
    if (std::strcmp(folder, ".") != 0) return;
    for (const auto& file : *static_cast<CFiles*>(user)) add(context, file.first.c_str());
  };
  return provider;
}

TEST_F(CApi, ASceneAndALevelComeFromTheGamesFiles) {
  CFiles files{{"scene.yaml", "skulk: 1\ninclude: KINDS.yaml"},
               {"kinds.yaml", "kinds: {orc: {}}"},
               {"yard.map", "type octile\nheight 2\nwidth 2\nmap\n..\n..\n"}};
  skulk_file_provider provider = provider_of(files);
  skulk_pack* loaded = nullptr;
  ASSERT_OK(skulk_author_load_scene_from(&provider, "scene.yaml", nullptr, &loaded));
  EXPECT_STREQ(skulk_pack_kind(loaded, 0), "orc");
  skulk_file_level_def level = skulk_default_file_level_def();
  level.path = "yard.map";
  skulk_pack* baked = nullptr;
  ASSERT_OK(skulk_author_with_file_level_from(loaded, &level, &provider, &baked));
  EXPECT_TRUE(skulk_pack_has_level(baked));
  skulk_pack_destroy(baked);
  skulk_pack_destroy(loaded);

  const auto refusal = [&] { return message(skulk_author_load_scene_from(&provider, "scene.yaml", nullptr, &loaded)); };
  provider.list = nullptr;
  EXPECT_THAT(refusal(), testing::HasSubstr("cannot read KINDS.yaml: not in the archive"));
  files["scene.yaml"].append(16 << 20, ' ');
  EXPECT_THAT(refusal(), testing::HasSubstr("larger than the limit"));
  provider.read = nullptr;
  EXPECT_EQ(refusal(), "`read` is a null pointer");
}

TEST_F(CApi, ACheckGivesItsDiagnostics) {
  CFiles files{{"scene.yaml", "skulk: 1\nkinds: {orc: {brain: chace}}"}};
  const skulk_file_provider provider = provider_of(files);
  skulk_check_report* report = nullptr;
  ASSERT_OK(skulk_author_check_scene_from(&provider, "scene.yaml", &report));
  EXPECT_FALSE(report->ok);
  ASSERT_EQ(report->diagnostic_count, 1U);
  EXPECT_THAT(*report->diagnostics[0], testing::FieldsAre(uint32_t{SKULK_SEVERITY_ERROR}, testing::StrEq("scene.yaml"),
                                                          2U, 22U, testing::HasSubstr("did you mean 'chase'?")));
  skulk_check_report_destroy(report);
  ASSERT_OK(skulk_author_check_scene("examples/scene.yaml", &report));
  EXPECT_TRUE(report->ok);
  skulk_check_report_destroy(report);
  skulk_check_report_destroy(nullptr);
}

TEST_F(CApi, ARecordingGoesToTheGamesFunction) {
  std::vector<uint8_t> recorded;
  const skulk_write_bytes append = [](void* user, const uint8_t* bytes, size_t size) -> const char* {
    auto& all = *static_cast<std::vector<uint8_t>*>(user);
    all.insert(all.end(), bytes, bytes + size);
    return nullptr;
  };
  ASSERT_OK(skulk_world_record_to(world, append, &recorded));
  ASSERT_OK(skulk_world_advance(world, 0.2F));
  ASSERT_OK(skulk_world_stop_recording(world));
  skulk_replay* replay = nullptr;
  ASSERT_OK(skulk_replay_load(recorded.data(), recorded.size(), &replay));
  ASSERT_OK(skulk_replay_seek(replay, 12));
  EXPECT_EQ(hash(skulk_replay_world(replay)), hash(world));
  skulk_replay_destroy(replay);

  const skulk_write_bytes refuse = [](void*, const uint8_t*, size_t) { return "offline"; };
  EXPECT_EQ(message(skulk_world_record_to(world, refuse, nullptr)), "cannot write the recording: offline");
  EXPECT_EQ(code(skulk_world_record_to(world, nullptr, nullptr)), SKULK_ERROR_INVALID_ARGUMENT);
}

TEST_F(CApi, ThePacksInfoOutlivesIt) {
  skulk_pack* old = nullptr;
  ASSERT_OK(skulk_pack_load_file("tests/fixtures/version-1/everything.pack", &old));
  skulk_scene_info* info = nullptr;
  ASSERT_OK(skulk_pack_info(old, &info));
  skulk_pack_destroy(old);
  ASSERT_EQ(info->kind_count, 6U);
  const skulk_kind_info& keeper = *info->kinds[0];
  ASSERT_EQ(keeper.variable_count, 6U);
  EXPECT_EQ(keeper.variables[2]->type, SKULK_VALUE_TEXT);
  EXPECT_STREQ(keeper.variables[2]->text, "calm");
  ASSERT_EQ(keeper.state_count, 3U);
  EXPECT_STREQ(keeper.states[2], "trading");
  EXPECT_STREQ(info->actions[1]->parameters[4]->name, "who");
  EXPECT_EQ(info->spawners[0]->position.y, 4);
  skulk_scene_info_destroy(info);
}

}  // namespace
}  // namespace skulk::test
