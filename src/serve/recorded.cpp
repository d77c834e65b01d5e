#include "serve/recorded.hpp"

#include <algorithm>

#include "base/file.hpp"
#include "state/limits.hpp"
#include "world/container.hpp"
#include "world/internals.hpp"

namespace skulk::serve {
namespace {

constexpr std::size_t tail_bytes = 64;

Bytes read_from(std::FILE* file, std::size_t offset) {
  constexpr std::size_t step = 1 << 16;
  Bytes bytes;
  if (std::fseek(file, static_cast<long>(offset), SEEK_SET) != 0) return bytes;
  for (std::size_t got = step; got == step && offset + bytes.size() < limits::file_bytes;) {
    const std::size_t had = bytes.size();
    bytes.resize(had + step);
    got = std::fread(bytes.data() + had, 1, step, file);
    bytes.resize(had + got);
  }
  return bytes;
}

}  // namespace

std::unique_ptr<Recorded> Follower::follow(Recorded* current) {
  if (current == nullptr) return open();
  const Result<File> file = open_file(path_, "rb");
  if (!file) return nullptr;
  const Bytes bytes = read_from(file->get(), taken_ - tail_.size());
  if (bytes.size() < tail_.size() || !std::equal(tail_.begin(), tail_.end(), bytes.begin())) return open();
  const Result<std::size_t> added = Internals::extend(current->replay(), ByteView(bytes).subspan(tail_.size()));
  if (!added) return open();
  taken_ += *added;
  keep_tail(ByteView(bytes).first(tail_.size() + *added));
  return nullptr;
}

std::unique_ptr<Recorded> Follower::open() {
  const Result<Bytes> bytes = read_file(path_, limits::file_bytes);
  if (!bytes) return nullptr;
  Result<Replay> replay = Replay::load(*bytes);
  ByteView rest = *bytes;
  if (!replay || !take_header(FileType::recording, rest)) return nullptr;
  while (take_block(rest)) taken_ = bytes->size() - rest.size();
  keep_tail(ByteView(*bytes).first(taken_));
  return std::make_unique<Recorded>(*std::move(replay));
}

void Follower::keep_tail(ByteView taken) {
  const ByteView tail = taken.last(std::min(taken.size(), tail_bytes));
  tail_.assign(tail.begin(), tail.end());
}

}  // namespace skulk::serve
