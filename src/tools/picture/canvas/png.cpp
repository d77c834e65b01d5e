#include <zlib.h>

#include <cstdlib>

#include "tools/picture/canvas/raster.hpp"

namespace skulk::tools {
namespace {

/// zlib makes far smaller files than stb's own compressor. stb frees the result.
unsigned char* compress_for_stb(const unsigned char* data, int size, int* packed_size, int /*quality*/) {
  uLongf room = compressBound(static_cast<uLong>(size));
  auto* packed = static_cast<unsigned char*>(std::malloc(room));
  if (packed == nullptr || compress(packed, &room, data, static_cast<uLong>(size)) != Z_OK) {
    std::free(packed);
    return nullptr;
  }
  *packed_size = static_cast<int>(room);
  return packed;
}

}  // namespace
}  // namespace skulk::tools

#define STBIW_ZLIB_COMPRESS skulk::tools::compress_for_stb
#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

namespace skulk::tools {

Result<std::string> to_png(const Drawing& drawing, float zoom) {
  Raster raster(drawing.size(), zoom);
  raster.paint(drawing);
  std::string bytes;
  const auto keep = [](void* into, void* data, int size) {
    static_cast<std::string*>(into)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
  };
  if (stbi_write_png_to_func(keep, &bytes, raster.width(), raster.height(), 3, raster.pixels().data(), 0) == 0) {
    return Error{ErrorCode::limit, "out of memory for the picture"};
  }
  return bytes;
}

}  // namespace skulk::tools
