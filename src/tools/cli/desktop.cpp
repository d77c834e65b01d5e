#include "tools/cli/desktop.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
// This one needs the one above.
#include <shellapi.h>
#else
#include <unistd.h>

#include <cstdlib>
#endif

#ifdef __EMSCRIPTEN__
// From studio/node/imports.js.
extern "C" {
const char* skulk_node_platform();
void skulk_node_hold_signals(bool is_held);
bool skulk_node_has_signal();
}
#endif

namespace skulk::cli {

#ifdef __EMSCRIPTEN__
void hold_signals(bool is_held) { skulk_node_hold_signals(is_held); }
bool has_held_signal() { return skulk_node_has_signal(); }
#else
void hold_signals(bool /*is_held*/) {}
bool has_held_signal() { return false; }
#endif

#ifdef _WIN32

namespace {

HANDLE handle_of(std::FILE* stream) { return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))); }

std::wstring utf16_of(std::string_view text) {
  const int size = static_cast<int>(text.size());
  std::wstring wide(text.size(), L'\0');
  wide.resize(static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
  return wide;
}

}  // namespace

bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0;
}

void write_utf8(std::FILE* stream, std::string_view text) {
  if (is_terminal(stream)) {
    const std::wstring wide = utf16_of(text);
    DWORD written = 0;
    WriteConsoleW(handle_of(stream), wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr);
    return;
  }
  _setmode(_fileno(stream), _O_BINARY);
  std::fwrite(text.data(), 1, text.size(), stream);
  // Windows' C library buffers standard error when that is a pipe, and an editor that reads it would wait.
  if (stream == stderr) std::fflush(stream);
}

bool open_browser(const std::string& address) {
  constexpr INT_PTR last_error_code = 32;
  const HINSTANCE result = ShellExecuteW(nullptr, L"open", utf16_of(address).c_str(), nullptr, nullptr, SW_SHOWNORMAL);
  return reinterpret_cast<INT_PTR>(result) > last_error_code;
}

#else

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

void write_utf8(std::FILE* stream, std::string_view text) { std::fwrite(text.data(), 1, text.size(), stream); }

bool open_browser(const std::string& address) {
#if defined(__EMSCRIPTEN__)
  static const std::string_view platform = skulk_node_platform();
#elif defined(__APPLE__)
  constexpr std::string_view platform = "darwin";
#else
  constexpr std::string_view platform = "linux";
#endif
  std::string command = "command -v xdg-open >/dev/null && { xdg-open " + address + " >/dev/null 2>&1 & }";
  if (platform == "darwin") command = "/usr/bin/open " + address;
  if (platform == "win32") command = "start \"\" " + address;
  return std::system(command.c_str()) == 0;  // NOLINT(cert-env33-c)
}

#endif

}  // namespace skulk::cli
