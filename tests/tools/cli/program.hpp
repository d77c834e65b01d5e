// Runs the built `skulk` as a user would, with a folder of its own for files.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace skulk::cli {

struct Ran {
  int status = 0;
  std::string out;
  std::string err;
};

/// The program runs in the repository's root.
class Program : public testing::Test {
 protected:
  Program();
  ~Program() override;

  Ran skulk(const std::vector<std::string>& words) const;
  /// Standard output of a run that must end with status 0.
  std::string output(const std::vector<std::string>& words) const;

  /// The path of a file in the test's folder.
  std::string path(std::string_view name) const;
  /// Returns the file's path.
  std::string write(std::string_view name, std::string_view text) const;
  /// Empty if there is no such file.
  std::string read(std::string_view name) const;
  /// The names in the test's folder, sorted.
  std::vector<std::string> files() const;

 private:
  std::filesystem::path root_;
};

}  // namespace skulk::cli
