#include "runtime/pack/file_format.hpp"

#include <algorithm>

#include "runtime/base/hash.hpp"
#include "runtime/state/limits.hpp"

namespace skulk {
namespace {

struct Format {
  std::string_view magic;
  const char* name;
  std::uint32_t version;
};

constexpr Format formats[] = {
    {"", "", 0}, {"SKULKPAK", "pack", 2}, {"SKULKSAV", "save", 1}, {"SKULKREC", "recording", 2}};
constexpr std::size_t magic_size = 8;
constexpr std::size_t header_size = magic_size + sizeof(std::uint32_t);
constexpr std::uint8_t only_block = 1;

const Format& format_of(FileType type) { return formats[static_cast<std::size_t>(type)]; }

std::uint64_t checksum(const Block& block) {
  return hash_bytes(block.payload.data(), block.payload.size(), block.type);
}

}  // namespace

FileType file_type(ByteView bytes) {
  for (const FileType type : {FileType::pack, FileType::save, FileType::recording}) {
    const std::string_view magic = format_of(type).magic;
    if (bytes.size() >= magic_size && std::equal(magic.begin(), magic.end(), bytes.begin())) return type;
  }
  return FileType::other;
}

Error damaged(FileType type, std::string_view detail) {
  return {ErrorCode::bad_data, std::string("this ") + format_of(type).name + " is damaged: " + std::string(detail)};
}

Bytes file_header(FileType type) {
  const Format& format = format_of(type);
  Bytes bytes(format.magic.begin(), format.magic.end());
  ArchiveWriter(bytes).write(format.version);
  return bytes;
}

Status take_header(FileType type, ByteView& bytes) {
  const Format& format = format_of(type);
  const std::string name = format.name;
  if (const FileType found = file_type(bytes); found != type) {
    return Error{ErrorCode::bad_data, found == FileType::other ? "this is not a skulk " + name
                                                               : std::string("this is a skulk ") +
                                                                     format_of(found).name + ", not a " + name};
  }
  if (bytes.size() > limits::file_bytes)
    return Error{ErrorCode::limit, "this " + name + " is larger than the limit of 1024 MiB"};
  std::uint32_t version = 0;
  if (bytes.size() < header_size || !from_bytes(bytes.subspan(magic_size, sizeof version), version))
    return damaged(type, "it is cut off");
  if (version == 0) return damaged(type, "it has no version");
  if (version > format.version) {
    return Error{ErrorCode::newer_version, "this " + name + " has format version " + std::to_string(version) +
                                               ", and skulk " SKULK_VERSION " reads up to version " +
                                               std::to_string(format.version) + "; open it with a newer skulk"};
  }
  bytes = bytes.subspan(header_size);
  return {};
}

void append_block(Bytes& bytes, std::uint8_t type, ByteView payload) {
  bytes.push_back(type);
  append_varint(bytes, payload.size());
  bytes.insert(bytes.end(), payload.begin(), payload.end());
  ArchiveWriter(bytes).write(checksum({type, payload}));
}

std::optional<Block> take_block(ByteView& bytes) {
  if (bytes.empty()) return std::nullopt;
  ByteView rest = bytes.subspan(1);
  const auto size = take_varint(rest);
  std::uint64_t stored = 0;
  if (!size || *size > rest.size() || rest.size() - *size < sizeof stored) return std::nullopt;
  const Block block{bytes[0], rest.first(static_cast<std::size_t>(*size))};
  std::memcpy(&stored, rest.data() + block.payload.size(), sizeof stored);
  if (stored != checksum(block)) return std::nullopt;
  bytes = rest.subspan(block.payload.size() + sizeof stored);
  return block;
}

Bytes wrap(FileType type, ByteView payload) {
  Bytes bytes = file_header(type);
  append_block(bytes, only_block, payload);
  return bytes;
}

Result<ByteView> unwrap(FileType type, ByteView bytes) {
  if (const Status header = take_header(type, bytes); !header) return header.error();
  const auto block = take_block(bytes);
  if (!block || block->type != only_block || !bytes.empty())
    return damaged(type, "it is cut off, or its checksum does not match");
  return block->payload;
}

}  // namespace skulk
