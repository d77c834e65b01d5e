#include "runtime/base/archive.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "runtime/base/column_codec.hpp"
#include "runtime/base/hash.hpp"
#include "runtime/base/random.hpp"

namespace skulk {
namespace {

struct Older {
  std::uint16_t count = 0;
  std::string retired;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, count);
    archive.field(2, retired);
  }
};

struct Newer {
  std::uint16_t count = 0;
  float added = 7;
  std::vector<Newer> children;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, count);
    archive.field(3, added);
    archive.field(200, children);
  }
};

TEST(Archive, HasTheBytesThatTheDocsDescribe) {
  EXPECT_EQ(to_bytes(Older{0x0102, "hi"}), (Bytes{1, 2, 2, 1, 2, 2, 'h', 'i'}));
  const Bytes child{1, 2, 0, 0, 3, 4, 0, 0, 0, 0};
  Bytes parent{1, 2, 5, 0, 3, 4, 0, 0, 0x80, 0x3f, 0xc8, 1, 11, 10};
  parent.insert(parent.end(), child.begin(), child.end());
  EXPECT_EQ(to_bytes(Newer{5, 1, {{0, 0}}}), parent);
}

TEST(Archive, SkipsUnknownFieldsAndKeepsTheDefaultsOfMissingOnes) {
  Newer newer;
  ASSERT_TRUE(from_bytes(to_bytes(Older{3, "gone"}), newer));
  EXPECT_EQ(newer.count, 3);
  EXPECT_EQ(newer.added, 7);
  Older older;
  ASSERT_TRUE(from_bytes(to_bytes(Newer{4, 1, {{}}}), older));
  EXPECT_EQ(older.count, 4);
}

TEST(Archive, RefusesNaNWrongSizesDeepNestingAndRecordsThatWouldFillMemory) {
  Newer read;
  EXPECT_FALSE(from_bytes(to_bytes(Newer{1, std::nanf("")}), read));
  EXPECT_FALSE(from_bytes(Bytes{1, 1, 0}, read));
  EXPECT_FALSE(from_bytes(Bytes{1, 9, 0}, read));
  Newer deep;
  for (int depth = 0; depth < 400; ++depth) deep = {0, 0, {deep}};
  EXPECT_FALSE(from_bytes(to_bytes(deep), read));
  EXPECT_TRUE(from_bytes(to_bytes(deep.children[0]), read));

  struct Wide : Older {
    char room[1 << 16];
  };
  std::vector<Wide> wide;
  EXPECT_FALSE(from_bytes(Bytes(1000), wide));
}

TEST(Archive, VarintsComeBackAndACutOneIsNoticed) {
  for (const std::uint64_t value : {0ULL, 127ULL, 128ULL, 1ULL << 35, ~0ULL}) {
    Bytes bytes;
    append_varint(bytes, value);
    ByteView whole = bytes;
    ByteView cut = whole.first(bytes.size() - 1);
    EXPECT_EQ(take_varint(whole), value);
    EXPECT_TRUE(whole.empty());
    EXPECT_FALSE(take_varint(cut));
  }
}

TEST(Squeeze, HasTheBytesThatTheDocsDescribe) {
  Bytes rows{9, 0, 9, 0, 9, 4};
  EXPECT_EQ(encode_column({rows.data(), 3, 2, 2}), (Bytes{1, 0b100001, 9, 4}));
}

TEST(Squeeze, GivesBackAnyColumnAndRefusesOneOfAnotherLength) {
  Random random = Random::stream(1, 0);
  for (int round = 0; round < 200; ++round) {
    const std::size_t rows = 1 + random.below(40);
    const std::size_t width = 1 + random.below(20);
    const std::size_t stride = width + random.below(5);
    Bytes table(rows * stride);
    for (std::size_t i = 0; i < table.size(); ++i) {
      if (i % stride < width && random.below(4) == 0) table[i] = static_cast<std::uint8_t>(random.next());
    }
    Bytes packed = encode_column({table.data(), rows, width, stride});
    Bytes back(table.size());
    const Column column{back.data(), rows, width, stride};
    ASSERT_TRUE(decode_column(packed, column));
    EXPECT_EQ(back, table);
    EXPECT_FALSE(decode_column(ByteView(packed).first(packed.size() - 1), column));
    packed.push_back(0);
    EXPECT_FALSE(decode_column(packed, column));
  }
}

TEST(Hash, NoticesEveryChangedBitAndEveryLength) {
  Bytes bytes(70);
  const std::uint64_t plain = hash_bytes(bytes.data(), bytes.size());
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    EXPECT_NE(hash_bytes(bytes.data(), at), plain);
    for (unsigned bit = 0; bit < 8; ++bit) {
      bytes[at] = static_cast<std::uint8_t>(1U << bit);
      EXPECT_NE(hash_bytes(bytes.data(), bytes.size()), plain);
    }
    bytes[at] = 0;
  }
}

}  // namespace
}  // namespace skulk
