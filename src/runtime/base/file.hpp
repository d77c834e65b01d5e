// Reading and writing whole files. Paths are UTF-8 on every platform.
#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

#include "runtime/base/archive.hpp"
#include "skulk/result.hpp"

namespace skulk {

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

/// `mode` is that of fopen.
Result<File> open_file(const std::string& path, const char* mode);

/// `cannot DOING WHAT: REASON`, with the code `io`.
Error io_error(std::string_view doing, std::string_view what, std::string_view reason);

/// The error for a failed read or write of `path`, with the system's reason.
Error file_error(const std::string& path, std::string_view doing);

/// Refuses a file of more than `max_bytes` without reading it.
Result<Bytes> read_file(const std::string& path, std::size_t max_bytes);

/// Writes a temporary file, which replaces `path` on `commit`, so that a failure never damages the previous file. A
/// path that is no ordinary file, such as a pipe or a terminal, is written directly.
class FileWriter {
 public:
  static Result<FileWriter> open(const std::string& path);
  FileWriter(FileWriter&&) noexcept = default;
  ~FileWriter();

  /// A failure is kept for `commit` to report.
  void write(ByteView bytes);
  void write(std::string_view text) { write({reinterpret_cast<const std::uint8_t*>(text.data()), text.size()}); }
  [[nodiscard]] Status commit();

 private:
  FileWriter() = default;
  void discard_temporary() const;

  std::string path_;
  std::string target_;     ///< `path_` with links followed.
  std::string temporary_;  ///< The file that is being written. Empty when writing directly.
  File file_;
  Status status_;
};

[[nodiscard]] Status write_file(const std::string& path, ByteView bytes);
[[nodiscard]] Status write_file(const std::string& path, std::string_view text);

}  // namespace skulk
