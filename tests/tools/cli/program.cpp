#include "tools/cli/program.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <random>

#ifndef _WIN32
#include <sys/wait.h>
#endif

namespace skulk::cli {
namespace {

std::string for_shell(const std::string& word) {
#ifdef _WIN32
  return '"' + word + '"';
#else
  std::string text = "'";
  for (const char letter : word) text += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  return text + "'";
#endif
}

int run_in_shell(const std::string& line) {
#ifdef _WIN32
  return std::system(('"' + line + '"').c_str());
#else
  const int status = std::system(line.c_str());
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
#endif
}

std::string contents_of(const std::filesystem::path& file) {
  std::ifstream stream(file, std::ios::binary);
  return {std::istreambuf_iterator<char>(stream), {}};
}

}  // namespace

Program::Program() {
  do {
    root_ = std::filesystem::temp_directory_path() / ("skulk-test-" + std::to_string(std::random_device()()));
  } while (!std::filesystem::create_directory(root_));
  std::filesystem::create_directory(root_ / "files");
}

Program::~Program() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

Ran Program::skulk(const std::vector<std::string>& words) const {
  std::string line = for_shell(SKULK_PROGRAM);
  for (const std::string& word : words) line += ' ' + for_shell(word);
  line += " >" + for_shell((root_ / "out").string()) + " 2>" + for_shell((root_ / "err").string());
  const int status = run_in_shell(line);
  return {status, contents_of(root_ / "out"), contents_of(root_ / "err")};
}

std::string Program::output(const std::vector<std::string>& words) const {
  const Ran ran = skulk(words);
  EXPECT_EQ(ran.status, 0) << ran.err;
  return ran.out;
}

std::string Program::path(std::string_view name) const { return (root_ / "files" / name).string(); }

std::string Program::write(std::string_view name, std::string_view text) const {
  std::filesystem::create_directories(std::filesystem::path(path(name)).parent_path());
  std::ofstream(path(name), std::ios::binary) << text;
  return path(name);
}

std::string Program::read(std::string_view name) const { return contents_of(path(name)); }

std::vector<std::string> Program::files() const {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(root_ / "files")) {
    names.push_back(entry.path().filename().string());
  }
  std::sort(names.begin(), names.end());
  return names;
}

}  // namespace skulk::cli
