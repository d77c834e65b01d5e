#include "runtime/base/file.hpp"

#include <gmock/gmock.h>

#include "support/folder.hpp"
#include "support/full_disk.hpp"

namespace skulk::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string text_of(const std::string& path) {
  const auto bytes = read_file(path, 1 << 20);
  return bytes ? std::string(bytes->begin(), bytes->end()) : bytes.error().message;
}

TEST(File, AFullDiskLeavesThePreviousFileAndNoOther) {
  if (!FullDisk::is_possible) GTEST_SKIP();
  const Folder folder;
  const std::string path = folder.write("été.save", "old");
  // A short write fails when the file is closed, and a long one before.
  for (const std::size_t size : {200, 200000}) {
    const Status written = (FullDisk(100), write_file(path, std::string(size, 'x')));
    EXPECT_EQ(written.error().code, ErrorCode::io);
    EXPECT_THAT(written.error().message, HasSubstr("cannot write " + path));
    EXPECT_EQ(text_of(path), "old");
    EXPECT_EQ(folder.file_count(), 1);
  }
}

TEST(File, AWriteThatIsNeverCommittedChangesNothing) {
  const Folder folder;
  const std::string path = folder.write("a", "old");
  {
    auto writer = FileWriter::open(path);
    writer->write(std::string(100000, 'x'));
    EXPECT_EQ(text_of(path), "old");
  }
  EXPECT_EQ(text_of(path), "old");
  EXPECT_EQ(folder.file_count(), 1);
}

TEST(File, AnUnwritablePathIsNamedWithTheReason) {
  const Folder folder;
  const std::string file = folder.write("a", "");
  EXPECT_THAT(write_file(folder.path("no/b"), "x").error().message, AllOf(HasSubstr("no/b"), HasSubstr("No such")));
#ifndef _WIN32  // Which does not tell this from a missing folder.
  EXPECT_THAT(write_file(file + "/b", "x").error().message, HasSubstr("Not a directory"));
#endif
  EXPECT_THAT(write_file(folder.path(""), "x").error().message, HasSubstr("Is a directory"));
  EXPECT_THAT(text_of(folder.path("")), HasSubstr("Is a directory"));
}

TEST(File, ALinkIsWrittenThrough) {
  const Folder folder;
  const std::string real = folder.write("real", "old");
  std::filesystem::create_symlink(real, folder.path("link"));
  ASSERT_TRUE(write_file(folder.path("link"), "new"));
  EXPECT_EQ(text_of(real), "new");
}

TEST(File, OneBeyondTheLimitIsRefusedByIt) {
  const Folder folder;
  const std::string path = folder.write("large", "");
  std::filesystem::resize_file(path, (1 << 20) + 1);
  EXPECT_THAT(text_of(path), HasSubstr("limit of 1 MiB"));
}

}  // namespace
}  // namespace skulk::test
