// A folder of a test's own, which goes with it.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <random>
#include <string>

#include "runtime/base/file.hpp"

namespace skulk::test {

class Folder {
 public:
  Folder() { std::filesystem::create_directories(root_); }
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder() { std::filesystem::remove_all(root_); }

  std::string path(const std::string& name) const { return (root_ / name).generic_string(); }

  /// Returns its path.
  std::string write(const std::string& name, const std::string& text) const {
    std::filesystem::create_directories((root_ / name).parent_path());
    EXPECT_TRUE(write_file(path(name), text));
    return path(name);
  }

  std::ptrdiff_t file_count() const { return std::distance(std::filesystem::directory_iterator(root_), {}); }

 private:
  std::filesystem::path root_ =
      std::filesystem::temp_directory_path() / ("skulk-test-" + std::to_string(std::random_device()()));
};

}  // namespace skulk::test
