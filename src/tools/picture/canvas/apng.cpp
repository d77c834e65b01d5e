#include "tools/picture/canvas/apng.hpp"

#include <zlib.h>

#include "tools/picture/canvas/raster.hpp"

namespace skulk::tools {
namespace {

std::string big_endian(std::initializer_list<std::uint32_t> numbers) {
  std::string bytes;
  for (const std::uint32_t number : numbers) {
    for (int shift = 24; shift >= 0; shift -= 8) bytes += static_cast<char>(number >> shift);
  }
  return bytes;
}

std::string png_chunk(std::string_view type, const std::string& data) {
  const std::string body = std::string(type) + data;
  const uLong sum = crc32(0, reinterpret_cast<const Bytef*>(body.data()), static_cast<uInt>(body.size()));
  return big_endian({static_cast<std::uint32_t>(data.size())}) + body + big_endian({static_cast<std::uint32_t>(sum)});
}

}  // namespace

Status AnimatedPng::add(const Drawing& drawing) {
  if (frames_ == 0) size_ = drawing.size();
  Raster raster(size_, 1);
  raster.paint(drawing);
  width_ = static_cast<std::uint32_t>(raster.width());
  height_ = static_cast<std::uint32_t>(raster.height());

  // Each row begins with its filter. A pixel that has not changed is 0, which is clear, and takes almost no room.
  std::vector<std::uint8_t> pixels = palette_.numbers_of(raster.pixels());
  shown_.resize(pixels.size());
  std::vector<std::uint8_t> rows;
  rows.reserve(pixels.size() + height_);
  for (std::size_t pixel = 0; pixel < pixels.size();) {
    rows.push_back(0);
    for (const std::size_t end = pixel + width_; pixel < end; ++pixel)
      rows.push_back(pixels[pixel] == shown_[pixel] ? 0 : pixels[pixel]);
  }
  shown_ = std::move(pixels);

  uLongf size = compressBound(static_cast<uLong>(rows.size()));
  std::string packed(size, '\0');
  if (compress(reinterpret_cast<Bytef*>(packed.data()), &size, rows.data(), static_cast<uLong>(rows.size())) != Z_OK)
    return Error{ErrorCode::limit, "out of memory for the animation"};
  packed.resize(size);

  const std::string keep_and_blend{'\0', '\1'};
  const std::uint32_t delay = std::uint32_t{ticks_} << 16 | tick_rate_;
  chunks_ += png_chunk("fcTL", big_endian({sequence_++, width_, height_, 0, 0, delay}) + keep_and_blend);
  chunks_ += frames_++ == 0 ? png_chunk("IDAT", packed) : png_chunk("fdAT", big_endian({sequence_++}) + packed);
  return {};
}

std::string AnimatedPng::bytes() const {
  const std::string eight_bits_with_palette{'\x08', '\3', '\0', '\0', '\0'};
  return "\x89PNG\r\n\x1a\n" + png_chunk("IHDR", big_endian({width_, height_}) + eight_bits_with_palette) +
         png_chunk("PLTE", {palette_.colors().begin(), palette_.colors().end()}) + png_chunk("tRNS", {'\0'}) +
         png_chunk("acTL", big_endian({frames_, 0})) + chunks_ + png_chunk("IEND", "");
}

}  // namespace skulk::tools
