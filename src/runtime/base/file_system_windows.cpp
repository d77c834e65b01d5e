#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cerrno>
#include <filesystem>

#include "runtime/base/file_system.hpp"
#include "runtime/base/path.hpp"

namespace skulk::file_system {
namespace {

using Path = std::filesystem::path;

constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// The system's own messages are in the ANSI code page, so skulk reports the C library's.
int errno_of(DWORD fault) {
  switch (fault) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME: return ENOENT;
    case ERROR_ACCESS_DENIED: return EACCES;
    case ERROR_SHARING_VIOLATION: return EBUSY;
    case ERROR_INVALID_NAME: return EINVAL;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_DISK_FULL: return ENOSPC;
    case ERROR_WRITE_PROTECT: return EROFS;
    default: return EIO;
  }
}

bool has_attribute(const Path& path, DWORD wanted) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & wanted) != 0;
}

/// Repeats `attempt`, which returns an error code, for up to a second while the file is locked. One that has been
/// removed but is still open denies access.
template <class Attempt>
DWORD retry_while_locked(const Attempt& attempt) {
  DWORD fault = attempt();
  for (DWORD pause = 1; pause <= 512 && (fault == ERROR_SHARING_VIOLATION || fault == ERROR_ACCESS_DENIED);
       pause *= 2) {
    Sleep(pause);
    fault = attempt();
  }
  return fault;
}

DWORD move_over_closed(const Path& from, const Path& to) {
  return MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) != 0 ? ERROR_SUCCESS : GetLastError();
}

/// Windows does not replace an open file, but moves one aside, and removes that when it is closed.
DWORD move_over_open(const Path& from, const Path& to) {
  DWORD fault = move_over_closed(from, to);
  if (fault != ERROR_ACCESS_DENIED) return fault;
  LARGE_INTEGER now;
  QueryPerformanceCounter(&now);
  const Path aside = to.native() + L"." + std::to_wstring(now.QuadPart % 1000000000) + L".old";
  if (MoveFileW(to.c_str(), aside.c_str()) == 0)
    return GetLastError() == ERROR_SHARING_VIOLATION ? GetLastError() : fault;
  fault = move_over_closed(from, to);
  if (fault == ERROR_SUCCESS) {
    DeleteFileW(aside.c_str());
  } else {
    MoveFileW(aside.c_str(), to.c_str());
  }
  return fault;
}

}  // namespace

std::FILE* open(const std::string& path, const char* mode) {
  const Path name = native_path(path);
  if (has_attribute(name, FILE_ATTRIBUTE_DIRECTORY)) {
    errno = EISDIR;
    return nullptr;
  }
  const bool reads = mode[0] == 'r';
  const bool appends = mode[0] == 'a';
  const DWORD creation = reads ? OPEN_EXISTING : appends ? OPEN_ALWAYS : CREATE_ALWAYS;
  HANDLE handle = INVALID_HANDLE_VALUE;
  const DWORD fault = retry_while_locked([&]() -> DWORD {
    handle = CreateFileW(name.c_str(), reads ? GENERIC_READ : GENERIC_WRITE, share_all, nullptr, creation,
                         FILE_ATTRIBUTE_NORMAL, nullptr);
    return handle != INVALID_HANDLE_VALUE ? ERROR_SUCCESS : GetLastError();
  });
  if (fault != ERROR_SUCCESS) {
    errno = errno_of(fault);
    return nullptr;
  }
  const int descriptor =
      _open_osfhandle(reinterpret_cast<std::intptr_t>(handle), _O_NOINHERIT | (appends ? _O_APPEND : 0));
  if (descriptor < 0) {
    CloseHandle(handle);
    return nullptr;
  }
  std::FILE* file = _fdopen(descriptor, mode);
  if (file == nullptr) _close(descriptor);
  return file;
}

bool flush_to_disk(std::FILE* file) { return std::fflush(file) == 0 && _commit(_fileno(file)) == 0; }

std::error_code move(const std::string& from, const std::string& to, IfLocked if_locked) {
  const Path source = native_path(from);
  const Path target = native_path(to);
  // Moving it aside would get round a mark that version control has set on purpose.
  if (has_attribute(target, FILE_ATTRIBUTE_READONLY | FILE_ATTRIBUTE_DIRECTORY)) {
    return std::make_error_code(std::errc::permission_denied);
  }
  const auto attempt = [&] { return move_over_open(source, target); };
  const DWORD fault = if_locked == IfLocked::wait ? retry_while_locked(attempt) : attempt();
  return {fault == ERROR_SUCCESS ? 0 : errno_of(fault), std::generic_category()};
}

/// MinGW's `last_write_time` counts whole seconds.
std::int64_t write_time(const std::string& path) {
  HANDLE handle = CreateFileW(native_path(path).c_str(), FILE_READ_ATTRIBUTES, share_all, nullptr, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (handle == INVALID_HANDLE_VALUE) return 0;
  FILETIME time{};
  GetFileTime(handle, nullptr, nullptr, &time);
  CloseHandle(handle);
  return std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime;
}

}  // namespace skulk::file_system

#endif
