#include "author/files/text.hpp"
#include "author/files/encoding.hpp"

#include <filesystem>
#include <random>

#include "runtime/base/file.hpp"
#include "support.hpp"
#include "support/wide_text.hpp"

namespace skulk::level::read_tests {
namespace {

const std::string cyrillic_1251 = "\xf1\xf2\xe5\xed\xe0";

std::string map_with_mark(const std::string& name) {
  return tmx(csv_layer("Walls", "1,0,0,0,0,0") + "\n" + object_layer("a", "<object name='" + name + "'/>"));
}

TEST(Text, OnlyWellFormedUtf8Passes) {
  EXPECT_EQ(decode_text("\xef\xbb\xbfg\xc3\xa4rd \xed\x9f\xbf \xf0\x9f\x91\xbe\r\nend\r").text,
            "g\xc3\xa4rd \xed\x9f\xbf \xf0\x9f\x91\xbe\nend\n");
  // A stray byte, a character cut short, one spelt too long, a surrogate, one past the last, and a zero.
  for (const std::string& bad : std::vector<std::string>{"\xe9 ", "\x80", "\xe2\x82", "\xc0\xaf", "\xed\xa0\x80",
                                                         "\xf4\x90\x80\x80", std::string("\0z", 2)}) {
    const auto text = whole_text("a.txt", decode_text("g\xc3\xa4rd\r\nz" + bad));
    ASSERT_FALSE(text) << bad;
    EXPECT_THAT(text.error().message, AllOf(StartsWith("a.txt:2: "), HasSubstr("save as UTF-8")));
  }
}

TEST(Text, XmlIsReadInTheEncodingThatItStates) {
  const auto mark = [](const std::string& bytes) { return parsed("a.tmx", bytes).marks.at(0).name; };
  EXPECT_EQ(mark("<?xml version='1.0' encoding='ISO-8859-1'?>" + map_with_mark("g\xe4rd")), "g\xc3\xa4rd");
  const std::string map = map_with_mark("@");
  std::u16string wide(map.begin(), map.end());
  wide.replace(wide.find(u'@'), 1, u"\u20ac\U0001F47E");
  for (const std::endian order : {std::endian::little, std::endian::big}) {
    EXPECT_EQ(mark(test::wide_bytes(wide, order)), "\xe2\x82\xac\xf0\x9f\x91\xbe");
    EXPECT_EQ(mark(test::wide_bytes(u"\ufeff" + wide, order)), "\xe2\x82\xac\xf0\x9f\x91\xbe");
    EXPECT_EQ(mark(test::wide_bytes(U"\ufeff" + std::u32string(map.begin(), map.end()), order)), "@");
  }
  wide.erase(wide.find(u'\u20ac') + 2, 1);
  EXPECT_THAT(failure("a.tmx", test::wide_bytes(wide)), AllOf(StartsWith("a.tmx:3:"), HasSubstr("save as UTF-8")));
}

TEST(Text, NoEncodingIsGuessed) {
  const auto refused_at = [](const std::string& place) { return AllOf(StartsWith(place), HasSubstr("save as UTF-8")); };
  const std::string map = map_with_mark(cyrillic_1251);
  EXPECT_THAT(failure("a.tmx", map), refused_at("a.tmx:3:37: "));
  EXPECT_THAT(failure("a.tmx", "<?xml version='1.0' encoding='windows-1251'?>" + map), refused_at("a.tmx:3:37: "));
  EXPECT_THAT(failure("a.tmx", tmx("<tileset firstgid='1' source='s.tsx'/>"), {},
                      {{"s.tsx", "<tileset\nname='" + cyrillic_1251 + "'/>"}}),
              refused_at("s.tsx:2:7: "));
  for (const std::string name : {"a.tmj", "a.ldtk", "a.gltf", "a.map"}) {
    EXPECT_THAT(failure(name, "{\n\"" + cyrillic_1251 + "\": 1}"), refused_at(name + ":2:2: "));
    EXPECT_THAT(failure(name, test::wide_bytes(std::u16string(u"\ufeff{}\n"))), refused_at(name + ":1:1: "));
  }
  EXPECT_THAT(failure("a.obj", test::wide_bytes(std::u16string(u"\ufeff# Floor\nv 0 0 0\n"))),
              refused_at("a.obj:1:1: "));
}

TEST(Text, AnObjMayHaveAnyBytesInItsCommentsAndNames) {
  const std::string corners = "v 0 0 0\nv 0 0 1\nv 1 0 0\n";
  const Geometry clean = parsed("a.obj", corners + "f 1 2 3");
  // In Shift JIS, the second ends in the byte of a backslash.
  for (const std::string& name : {cyrillic_1251, std::string("\x95\x5c"), std::string("\xff\xfe")}) {
    const std::string file = "# @\nmtllib @.mtl\no @\n" + corners + "g @\nusemtl @\nf 1 2 3 # @";
    EXPECT_TRUE(same_level(parsed("a.obj", replaced(file, "@", name)), clean)) << name;
  }
  EXPECT_THAT(failure("a.obj", corners + "f\xc2\xa0" + "1 2 3"),
              AllOf(StartsWith("a.obj:4:1: "), HasSubstr("invisible")));
}

TEST(Text, NumbersAreFiniteAndWhole) {
  EXPECT_EQ(parse_number(" +1.5e1 "), 15);
  EXPECT_EQ(parse_number("-.25"), -0.25);
  for (const char* bad : {"", "+", "+-1", "1,5", "1 2", "nan", "inf", "1e999", "0x10", "2m"}) {
    EXPECT_FALSE(parse_number(bad)) << bad;
  }
  EXPECT_EQ(why_not_a_number("1,5"), "'1,5' has a decimal comma; write '1.5'");
}

TEST(Text, QuotingShortensAndHidesControlCharacters) {
  EXPECT_EQ(in_quotes("a\x1b[2J"), "'a?[2J'");
  EXPECT_EQ(in_quotes("a" + repeated("\xc3\xa9", 40)), "'a" + repeated("\xc3\xa9", 29) + "...'");
}

class OnDisk : public testing::Test {
 protected:
  void SetUp() override { std::filesystem::create_directories(folder + "/Sets"); }
  void TearDown() override { std::filesystem::remove_all(folder); }

  const std::string folder =
      (std::filesystem::temp_directory_path() / ("skulk-read-" + std::to_string(std::random_device()())))
          .generic_string();
};

TEST_F(OnDisk, AMapSavedOnWindowsFindsItsTileset) {
  const std::string set = folder + "/Sets/For\xc3\xaat.TSX";
  const std::string map = folder + "/MAP.TMX";
  ASSERT_TRUE(write_file(set, tileset("<tile id='0' type='wall'/>")));
  ASSERT_TRUE(
      write_file(map, tmx("<tileset firstgid='1' source='sets\\for\xc3\xaat.tsx'/>" + csv_layer("a", "1,0,0,0,0,0"))));
  const auto geometry = read_level(map, {});
  ASSERT_TRUE(geometry) << geometry.error().message;
  EXPECT_EQ(drawn(*geometry), "#../...");
  EXPECT_THAT(geometry->files, ElementsAre(map, testing::StrCaseEq(set)));
}

TEST_F(OnDisk, AMapFindsTheProjectAboveThatListsItsFolder) {
  const std::string project = folder + "/game.tiled-project";
  const std::string map = folder + "/Sets/a.tmx";
  const std::string types =
      R"("propertyTypes": [{"name": "Rock", "type": "class", "members": [{"name": "solid", "value": true}]}])";
  ASSERT_TRUE(write_file(map, tmx(tileset("<tile id='0' type='Rock'/>") + csv_layer("a", "1,0,0,0,0,0"))));
  ASSERT_TRUE(write_file(project, R"({"folders": ["Sets"], )" + types + "}"));
  const auto geometry = read_level(map, {});
  ASSERT_TRUE(geometry) << geometry.error().message;
  EXPECT_EQ(drawn(*geometry), "#../...");
  EXPECT_THAT(geometry->files, ElementsAre(map, project));
  ASSERT_TRUE(write_file(project, R"({"folders": ["Others"], )" + types + "}"));
  EXPECT_THAT(read_level(map, {}).error().message, HasSubstr("cannot tell what is solid"));
}

TEST_F(OnDisk, MissingAndOversizedFilesAreNamed) {
  EXPECT_THAT(read_level(folder + "/no.obj", {}).error().message, StartsWith(folder + "/no.obj: cannot be read: "));
  ASSERT_TRUE(write_file(folder + "/a.tmx", tmx("<tileset firstgid='1' source='Sets'/>")));
  EXPECT_THAT(read_level(folder + "/a.tmx", {}).error().message, HasSubstr("Sets, which is not an ordinary file"));
  std::filesystem::resize_file(folder + "/a.tmx", std::uintmax_t{129} << 20);
  EXPECT_THAT(read_level(folder + "/a.tmx", {}).error().message, HasSubstr("limit of 128 MiB"));
}

}  // namespace
}  // namespace skulk::level::read_tests
