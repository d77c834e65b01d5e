#include "runtime/base/file.hpp"

#include <cerrno>
#include <chrono>
#include <filesystem>
#include <system_error>

#include "runtime/base/file_system.hpp"
#include "runtime/base/path.hpp"

namespace skulk {
namespace {

namespace fs = std::filesystem;

File open_native(const std::string& path, const char* mode) { return File(file_system::open(path, mode)); }

Error too_large(const std::string& path, std::size_t max_bytes) {
  return {ErrorCode::limit, path + " is larger than the limit of " + std::to_string(max_bytes >> 20) + " MiB"};
}

}  // namespace

Error io_error(std::string_view doing, std::string_view what, std::string_view reason) {
  if (reason.empty()) reason = "no reason was given";
  return {ErrorCode::io, "cannot " + std::string(doing) + " " + std::string(what) + ": " + std::string(reason)};
}

Error file_error(const std::string& path, std::string_view doing) {
  return io_error(doing, path, std::generic_category().message(errno));
}

Result<File> open_file(const std::string& path, const char* mode) {
  File file = open_native(path, mode);
  if (!file) return file_error(path, mode[0] == 'r' ? "read" : "write");
  return file;
}

Result<Bytes> read_file(const std::string& path, std::size_t max_bytes) {
  auto file = open_file(path, "rb");
  if (!file) return file.error();
  Bytes bytes;
  std::error_code unknown;
  const auto size = fs::file_size(native_path(path), unknown);
  if (!unknown && size > max_bytes) return too_large(path, max_bytes);
  std::size_t block = unknown ? 1 << 16 : static_cast<std::size_t>(size) + 1;
  while (std::feof(file->get()) == 0) {
    const std::size_t held = bytes.size();
    bytes.resize(held + block);
    bytes.resize(held + std::fread(bytes.data() + held, 1, block, file->get()));
    if (std::ferror(file->get()) != 0) return file_error(path, "read");
    if (bytes.size() > max_bytes) return too_large(path, max_bytes);
    block = 1 << 16;
  }
  return bytes;
}

Result<FileWriter> FileWriter::open(const std::string& path) {
  FileWriter writer;
  writer.path_ = path;
  std::error_code ignored;
  const fs::file_status status = fs::status(native_path(path), ignored);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    writer.file_ = open_native(path, "wb");
  } else {
    const fs::path real = fs::canonical(native_path(path), ignored);
    writer.target_ = real.empty() ? path : utf8_path(real);
    const auto now = std::chrono::steady_clock::now().time_since_epoch().count();
    writer.temporary_ = writer.target_ + "." + std::to_string(now % 1000000000) + ".part";
    writer.file_ = open_native(writer.temporary_, "wb");
    if (writer.file_ && fs::exists(status))
      fs::permissions(native_path(writer.temporary_), status.permissions(), ignored);
  }
  if (!writer.file_) return file_error(path, "write");
  return writer;
}

FileWriter::~FileWriter() {
  if (!file_) return;
  file_.reset();
  discard_temporary();
}

void FileWriter::discard_temporary() const {
  std::error_code ignored;
  if (temporary_.empty()) return;
  // It has the old file's permissions, and Windows does not remove a read-only file.
  fs::permissions(native_path(temporary_), fs::perms::owner_write, fs::perm_options::add, ignored);
  fs::remove(native_path(temporary_), ignored);
}

void FileWriter::write(ByteView bytes) {
  if (!status_ || !file_ || bytes.empty()) return;
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) status_ = file_error(path_, "write");
}

Status FileWriter::commit() {
  if (!file_) return status_;
  if (status_ && !temporary_.empty() && !file_system::flush_to_disk(file_.get())) status_ = file_error(path_, "write");
  if (std::fclose(file_.release()) != 0 && status_) status_ = file_error(path_, "write");
  if (status_ && !temporary_.empty()) {
    const std::error_code fault = file_system::move(temporary_, target_, file_system::IfLocked::wait);
    if (fault) status_ = io_error("write", path_, fault.message());
  }
  if (!status_) discard_temporary();
  return status_;
}

Status write_file(const std::string& path, ByteView bytes) {
  auto writer = FileWriter::open(path);
  if (!writer) return writer.error();
  writer->write(bytes);
  return writer->commit();
}

Status write_file(const std::string& path, std::string_view text) {
  return write_file(path, ByteView(reinterpret_cast<const std::uint8_t*>(text.data()), text.size()));
}

}  // namespace skulk
