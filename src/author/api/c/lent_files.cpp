#include "author/api/c/lent_files.hpp"

namespace skulk::c {
namespace {

// The game's code calls the two functions below, so no exception may leave them.

struct FileBuffer {
  std::size_t max_bytes = 0;
  std::vector<std::uint8_t> bytes;
  const char* failure = nullptr;
  ErrorCode code = ErrorCode::io;
};

const char* append_bytes(void* context, const uint8_t* bytes, size_t size) noexcept {
  FileBuffer& file = *static_cast<FileBuffer*>(context);
  if (file.failure) return file.failure;
  if (!array(bytes, size)) return file.failure = "the provider gave a null pointer for its bytes";
  if (size > file.max_bytes - file.bytes.size()) {
    file.code = ErrorCode::limit;
    return file.failure = "the file is too large";
  }
  try {
    file.bytes.insert(file.bytes.end(), bytes, bytes + size);
  } catch (const std::bad_alloc&) {
    file.failure = "out of memory";
  }
  return file.failure;
}

struct NameList {
  std::vector<std::string> names;
  bool is_out_of_memory = false;
};

void append_name(void* context, const char* name) noexcept {
  NameList& list = *static_cast<NameList*>(context);
  try {
    if (name) list.names.emplace_back(name);
  } catch (const std::bad_alloc&) {
    list.is_out_of_memory = true;
  }
}

}  // namespace

Result<std::vector<std::uint8_t>> LentFiles::read(const std::string& path, std::size_t max_bytes) const {
  FileBuffer file{max_bytes};
  const char* reason = functions_.read(functions_.user, path.c_str(), append_bytes, &file);
  if (file.failure) return Error{file.code, file.failure};
  if (reason) return Error{ErrorCode::io, reason};
  return std::move(file.bytes);
}

PathType LentFiles::type_of(const std::string& path) const {
  const std::uint32_t type = functions_.type_of(functions_.user, path.c_str());
  return type == SKULK_PATH_MISSING ? PathType::missing : type == SKULK_PATH_FILE ? PathType::file : PathType::other;
}

std::vector<std::string> LentFiles::list(const std::string& folder) const {
  NameList list;
  if (functions_.list) functions_.list(functions_.user, folder.c_str(), append_name, &list);
  if (list.is_out_of_memory) throw std::bad_alloc();
  return std::move(list.names);
}

Result<LentFiles> from_c(const skulk_file_provider* def) {
  skulk_file_provider functions = skulk_default_file_provider();
  if (Status read = read_def(def, functions); !read) return read.error();
  if (!functions.read) return missing("read");
  if (!functions.type_of) return missing("type_of");
  return LentFiles(functions);
}

}  // namespace skulk::c
