#include "tools/server/http/page.hpp"

#include <cstdlib>
#include <cstring>

#include "runtime/base/file.hpp"

namespace skulk::server {

/// The files in order, each ended by a zero byte.
const unsigned char* embedded_page();

std::string read_page(PageFile file) {
  constexpr std::size_t most_bytes = 64 << 20;
  Bytes other;
  if (const char* path = std::getenv("SKULK_STUDIO_PAGE")) {
    Result<Bytes> bytes = read_file(path, most_bytes);
    if (!bytes) return bytes.error().message;
    other = *std::move(bytes);
    other.resize(other.size() + 3);  // So that any file has three ends.
  }
  const char* text = reinterpret_cast<const char*>(other.empty() ? embedded_page() : other.data());
  for (int i = 0; i < static_cast<int>(file); ++i) text += std::strlen(text) + 1;
  return text;
}

}  // namespace skulk::server
