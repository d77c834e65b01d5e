#include "author/level/binary_data.hpp"

#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>

#include <array>

#include "author/files/text.hpp"

namespace skulk::level {
namespace {

constexpr std::uint8_t not_base64 = 64;
constexpr std::uint8_t base64_filler = 65;

constexpr std::array<std::uint8_t, 256> base64_values() {
  std::array<std::uint8_t, 256> values{};
  values.fill(not_base64);
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  for (std::uint8_t i = 0; i < 64; ++i) values[digits[i]] = i;
  for (const char c : std::string_view(" \t\r\n=")) values[c] = base64_filler;
  return values;
}

bool inflate_exactly(ByteView packed, Bytes& into) {
  z_stream stream{};
  constexpr int zlib_or_gzip = 32;
  if (inflateInit2(&stream, MAX_WBITS + zlib_or_gzip) != Z_OK) return false;
  stream.next_in = const_cast<Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = into.data();
  stream.avail_out = static_cast<uInt>(into.size());
  const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
  inflateEnd(&stream);
  return whole;
}

}  // namespace

Bytes from_base64(std::string_view text, Item where) {
  static constexpr auto values = base64_values();
  Bytes bytes;
  bytes.reserve(text.size() / 4 * 3 + 2);
  std::uint32_t bits = 0;
  int held = 0;
  for (const char c : text) {
    const std::uint8_t value = values[static_cast<unsigned char>(c)];
    if (value == base64_filler) continue;
    if (value == not_base64) where.refuse("the base64 data is damaged: it holds a character that base64 does not use");
    bits = (bits & 0xff) << 6 | value;
    held += 6;
    if (held < 8) continue;
    held -= 8;
    bytes.push_back(static_cast<std::uint8_t>(bits >> held));
  }
  return bytes;
}

Bytes decompress(ByteView packed, std::string_view method, std::size_t size, Item where) {
  if (method != "zlib" && method != "gzip" && method != "zstd") {
    where.refuse(fmt::format("the compression {} is not known; use zlib, gzip or zstd", in_quotes(method)));
  }
  Bytes bytes(size);
  const bool whole = method == "zstd" ? ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) == size
                                      : inflate_exactly(packed, bytes);
  if (!whole) {
    where.refuse(fmt::format("the {} data is damaged, or does not decompress to the {} bytes expected", method, size));
  }
  return bytes;
}

}  // namespace skulk::level
