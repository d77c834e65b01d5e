#include "level/text.hpp"
#include "level/encoding.hpp"

#include <filesystem>
#include <random>

#include "base/file.hpp"
#include "support.hpp"

namespace skulk::level::read_tests {
namespace {

std::string decoded_text(const std::string& bytes) {
  const auto text = decode_text({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()});
  return text ? *text : text.error().message;
}

std::string utf16_bytes(const std::u16string& text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

TEST(Text, EveryEncodingGivesTheSameUtf8) {
  const std::string clean = "caf\xc3\xa9 \xe2\x82\xac\nend\n";
  EXPECT_EQ(decoded_text(clean), clean);
  EXPECT_EQ(decoded_text("\xef\xbb\xbf" + clean), clean);
  EXPECT_EQ(decoded_text("caf\xe9 \x80\r\nend\r"), clean);
  for (const bool big_endian : {false, true}) {
    EXPECT_EQ(decoded_text(utf16_bytes(u"caf\u00e9 \u20ac\r\nend\n", big_endian)), clean);
    EXPECT_EQ(decoded_text(utf16_bytes(u"\ufeffcaf\u00e9 \u20ac\nend\n", big_endian)), clean);
    EXPECT_EQ(decoded_text(utf16_bytes(u"\ufeff\U0001F47E", big_endian)), "\xf0\x9f\x91\xbe");
  }
}

TEST(Text, BinaryDataAndBrokenUtf16AreRefused) {
  EXPECT_THAT(decoded_text(std::string("some text, then \0 and more", 26)), HasSubstr("binary"));
  EXPECT_THAT(decoded_text("\xff\xfe"
                           "a"),
              HasSubstr("UTF-16"));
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

TEST_F(OnDisk, MissingAndOversizedFilesAreNamed) {
  EXPECT_THAT(read_level(folder + "/no.obj", {}).error().message, StartsWith(folder + "/no.obj: cannot be read: "));
  ASSERT_TRUE(write_file(folder + "/a.tmx", tmx("<tileset firstgid='1' source='Sets'/>")));
  EXPECT_THAT(read_level(folder + "/a.tmx", {}).error().message, HasSubstr("Sets, which is not an ordinary file"));
  std::filesystem::resize_file(folder + "/a.tmx", std::uintmax_t{129} << 20);
  EXPECT_THAT(read_level(folder + "/a.tmx", {}).error().message, HasSubstr("limit of 128 MiB"));
}

}  // namespace
}  // namespace skulk::level::read_tests
