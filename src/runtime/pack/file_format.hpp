// The frame round skulk's own files: what they are, their version, and checksums. docs/formats.md has the bytes.
#pragma once

#include "runtime/base/archive.hpp"
#include "skulk/result.hpp"

namespace skulk {

enum class FileType : std::uint8_t { other, pack, save, recording };

/// By the first bytes.
FileType file_type(ByteView bytes);

/// Raised whenever a world may run differently than before. Saves of another one load by name and not bit for bit.
inline constexpr std::uint32_t simulation_version = 2;

Bytes file_header(FileType type);
/// Takes the header off the front of `bytes`, or says what else they are.
Status take_header(FileType type, ByteView& bytes);

struct Block {
  std::uint8_t type = 0;
  ByteView payload;
};

void append_block(Bytes& bytes, std::uint8_t type, ByteView payload);
/// Takes a block off the front of `bytes`; nothing if it is cut off or damaged.
std::optional<Block> take_block(ByteView& bytes);

/// A pack or a save: a header and one block.
Bytes wrap(FileType type, ByteView payload);
Result<ByteView> unwrap(FileType type, ByteView bytes);

Error damaged(FileType type, std::string_view detail);

}  // namespace skulk
