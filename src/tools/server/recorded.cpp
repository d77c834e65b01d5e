#include "tools/server/recorded.hpp"

#include <algorithm>

#include "runtime/api/inspection.hpp"
#include "runtime/base/file.hpp"
#include "runtime/pack/file_format.hpp"
#include "runtime/pack/internals.hpp"
#include "runtime/state/limits.hpp"

namespace skulk::server {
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

std::optional<recording::Keyframe> first_keyframe(ByteView blocks) {
  while (const auto block = take_block(blocks)) {
    recording::Keyframe keyframe;
    if (block->type == recording::keyframe && from_bytes(block->payload, keyframe)) return keyframe;
  }
  return std::nullopt;
}

}  // namespace

Status Recorded::replay_tick(const std::function<void()>& observe) {
  Status status = replay_.step();
  if (status) observe();
  return status;
}

std::unique_ptr<Recorded> Follower::follow(Recorded* current) {
  if (current != nullptr) {
    if (!Internals::forget_oldest(current->replay(), most_bytes)) return open_next(nullptr);
    if (read_on(folder_ + Inspection::recording_name, current->replay())) return nullptr;
    if (!read_on(folder_ + Inspection::previous_name, current->replay())) return open_next(nullptr);
  }
  return open_next(current);
}

bool Follower::read_on(const std::string& path, Replay& replay) {
  const Result<File> file = open_file(path, "rb");
  if (!file) return false;
  const Bytes bytes = read_from(file->get(), taken_ - tail_.size());
  if (bytes.size() < tail_.size() || !std::equal(tail_.begin(), tail_.end(), bytes.begin())) return false;
  const Result<std::size_t> added = Internals::extend(replay, ByteView(bytes).subspan(tail_.size()));
  if (!added) return false;
  taken_ += *added;
  keep_tail(ByteView(bytes).first(tail_.size() + *added));
  return true;
}

std::unique_ptr<Recorded> Follower::open_next(Recorded* current) {
  const Result<Bytes> bytes = read_file(folder_ + Inspection::recording_name, limits::file_bytes);
  if (!bytes) return nullptr;
  ByteView rest = *bytes;
  if (!take_header(FileType::recording, rest)) return nullptr;
  const std::optional<recording::Keyframe> start = first_keyframe(rest);
  if (!start) return nullptr;
  std::unique_ptr<Recorded> begun;
  const bool goes_on = current != nullptr && !start->is_jump && start->tick == current->last_tick();
  if (!goes_on || !Internals::extend(current->replay(), rest)) {
    Result<Replay> replay = Replay::load(*bytes);
    if (!replay) return nullptr;
    begun = std::make_unique<Recorded>(*std::move(replay));
    is_from_the_start_ = start->is_jump;
  }
  while (take_block(rest)) taken_ = bytes->size() - rest.size();
  keep_tail(ByteView(*bytes).first(taken_));
  return begun;
}

void Follower::keep_tail(ByteView taken) {
  const ByteView tail = taken.last(std::min(taken.size(), tail_bytes));
  tail_.assign(tail.begin(), tail.end());
}

}  // namespace skulk::server
