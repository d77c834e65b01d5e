#include "tools/common/json.hpp"

#include <gtest/gtest.h>

#include "runtime/base/vec.hpp"
#include "tools/common/wording.hpp"

namespace skulk::tools {
namespace {

TEST(Json, NumbersAreShort) {
  EXPECT_EQ(short_number(0.1F, 4), "0.1");
  EXPECT_EQ(short_number(-2.05, 4), "-2.05");
  EXPECT_EQ(short_number(0.99996, 4), "1");
  EXPECT_EQ(short_number(-0.00001, 4), "0");
  EXPECT_EQ(short_number(1200, 0), "1200");
  EXPECT_EQ(short_number(1200, 2), "1200");
  EXPECT_EQ(short_number(-0.003, 9), "-0.003");
  EXPECT_EQ(short_number(1e20, 4), "100000000000000000000");
}

TEST(Json, PutsTheCommasIn) {
  Json json;
  json.begin_object().key("a").begin_array().whole(1).number(infinity).begin_object().end_object().end_array();
  json.key("b").point({1, 2, 3}, false).end_object().end_line().boolean(true).end_line();
  EXPECT_EQ(json.str(), "{\"a\":[1,null,{}],\"b\":[1,2]}\ntrue\n");
}

TEST(Json, AnyBytesMakeAValidString) {
  EXPECT_EQ(Json().text("a\"\\\n\x01é").str(), R"("a\"\\\n\u0001é")");
  // A stray byte, an overlong slash, and a character that is cut off.
  EXPECT_EQ(Json().text("\xff \xc0\xaf \xe2\x82").str(),
            "\"\xef\xbf\xbd \xef\xbf\xbd\xef\xbf\xbd \xef\xbf\xbd\xef\xbf\xbd\"");
}

TEST(Wording, CountsAndNamesReadWell) {
  EXPECT_EQ(counted(1, "tick"), "1 tick");
  EXPECT_EQ(counted(1234567, "tick"), "1,234,567 ticks");
  EXPECT_EQ(printable("a\x1b[2Jé"), "a [2Jé");
}

TEST(Wording, AShellTakesAWordAsItIs) {
  EXPECT_EQ(shell_word("out/1-stuck.recording"), "out/1-stuck.recording");
  EXPECT_EQ(shell_word("Bo's dog#1"), "\"Bo's dog#1\"");
  EXPECT_EQ(shell_word("Bo's $5"), "'Bo'\\''s $5'");
}

}  // namespace
}  // namespace skulk::tools
