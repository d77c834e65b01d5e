#include <fmt/format.h>

#include <charconv>

#include "author/files/text.hpp"
#include "author/level/binary_data.hpp"
#include "author/level/tiled/map.hpp"

namespace skulk::level::tiled {
namespace {

/// Some exporters write ids as signed numbers, which makes a flipped tile negative.
std::uint32_t checked_gid(double number, Item where) {
  if (number != std::floor(number) || number < -0x1p31 || number >= 0x1p32) {
    where.refuse(fmt::format("{} is not the id of a tile", number));
  }
  return static_cast<std::uint32_t>(static_cast<std::int64_t>(number));
}

/// Stops at one more than `count`.
std::vector<std::uint32_t> csv_gids(Item data, std::size_t count) {
  std::vector<std::uint32_t> gids;
  const std::string_view text = data.text();
  const char* const end = text.data() + text.size();
  for (const char* at = text.data(); at != end && gids.size() <= count;) {
    if (*at == ',' || *at == '\n' || *at == ' ' || *at == '\t' || *at == '\r') {
      ++at;
      continue;
    }
    std::int64_t number = 0;
    const auto [next, fault] = std::from_chars(at, end, number);
    if (fault != std::errc()) {
      const std::string_view rest(at, static_cast<std::size_t>(end - at));
      data.refuse(fmt::format("after {} tiles, {} is not the id of a tile", gids.size(),
                              in_quotes(rest.substr(0, rest.find_first_of(",\n")))));
    }
    gids.push_back(checked_gid(static_cast<double>(number), data));
    at = next;
  }
  return gids;
}

std::vector<std::uint32_t> base64_gids(const Chunk& chunk, std::size_t count) {
  Bytes bytes = from_base64(chunk.data.text(), chunk.data);
  if (!chunk.compression.empty()) bytes = decompress(bytes, chunk.compression, count * 4, chunk.data);
  std::vector<std::uint32_t> gids(bytes.size() / 4);
  for (std::size_t i = 0; i < gids.size(); ++i) gids[i] = little_endian(&bytes[i * 4]);
  return gids;
}

}  // namespace

void decode(Chunk& chunk) {
  const std::size_t count = chunk.width * chunk.height;
  if (chunk.data.is_list()) {
    for (const double number : chunk.data.numbers()) chunk.gids.push_back(checked_gid(number, chunk.data));
  } else if (chunk.encoding == "base64") {
    chunk.gids = base64_gids(chunk, count);
  } else if (chunk.encoding == "csv") {
    chunk.gids = csv_gids(chunk.data, count);
  } else if (chunk.encoding.empty()) {
    for (const Item tile : chunk.data.children()) {
      if (tile.key() == "tile") chunk.gids.push_back(checked_gid(tile["gid"].number_or(0), tile));
    }
  } else {
    chunk.data.refuse(fmt::format("the encoding {} is not known; use csv or base64", in_quotes(chunk.encoding)));
  }
  if (chunk.gids.size() == count) return;
  chunk.data.refuse(fmt::format("the data should hold {} by {} tiles, but holds {}", chunk.width, chunk.height,
                                chunk.gids.size() > count ? "more" : fmt::format("only {}", chunk.gids.size())));
}

}  // namespace skulk::level::tiled
