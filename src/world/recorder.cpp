#include "world/recorder.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "world/container.hpp"
#include "world/save.hpp"

namespace skulk {
namespace {

constexpr std::uint32_t keyframe_seconds = 30;

/// A digest reads the whole state, so larger worlds take them less often: twice a second to every ten seconds.
std::uint32_t digest_interval(const Simulation& sim) { return std::clamp(sim.state.slot_count() / 6, 30U, 600U); }

}  // namespace

std::uint16_t recording::tick_check(const State& state, std::span<const Note> notes) {
  std::uint64_t sum = 0;
  for (const Body& body : state.bodies) sum += std::bit_cast<std::uint64_t>(body.position.ground());
  return static_cast<std::uint16_t>(hash_bytes(notes.data(), notes.size_bytes(), sum));
}

Result<std::unique_ptr<Recorder>> Recorder::open(const std::string& path, const Simulation& sim) {
  auto recorder = std::make_unique<Recorder>(path, sim);
  recorder->blocks_ = file_header(FileType::recording);
  recorder->add_keyframe(true);
  // The start takes an older file's place only once it is whole; the rest is appended.
  if (const Status written = write_file(path, recorder->blocks_); !written) return written.error();
  recorder->size_ = recorder->blocks_.size();
  recorder->blocks_.clear();
  auto file = open_file(path, "ab");
  if (!file) return file.error();
  recorder->file_ = std::move(*file);
  return recorder;
}

Recorder::~Recorder() {
  try {
    static_cast<void>(close());
  } catch (const std::bad_alloc&) {
    // The recording then ends like one that a crash has cut off.
    file_.reset();
  }
}

void Recorder::add_block(recording::BlockType type, ByteView payload) {
  if (!input_.empty()) append_block(blocks_, recording::input, input_);
  input_.clear();
  if (type != recording::input) append_block(blocks_, type, payload);
}

void Recorder::add_keyframe(bool is_jump) {
  if (!pack_ || &Internals::data(*pack_) != &sim_->data) {
    pack_ = sim_->pack;
    const auto bytes = pack_->save();
    if (bytes) add_block(recording::pack, *bytes);
    if (!bytes && status_) status_ = bytes.error();
  }
  add_block(recording::keyframe,
            to_bytes(recording::Keyframe{tick_, is_jump, sim_->state.world().stand_ins != 0, save_state(*sim_)}));
  since_keyframe_ = 0;
}

void Recorder::flush() {
  add_block(recording::input, {});
  size_ += blocks_.size();
  if (size_ > limits::file_bytes && status_) {
    status_ = Error{ErrorCode::limit, path_ + " has reached the limit of 1024 MiB, and ends there"};
  }
  const bool written =
      !status_ || blocks_.empty() ||
      (std::fwrite(blocks_.data(), 1, blocks_.size(), file_.get()) == blocks_.size() && std::fflush(file_.get()) == 0);
  if (!written) status_ = file_error(path_, "write");
  blocks_.clear();
}

void Recorder::note_tick(const Simulation& sim, const std::span<const std::uint8_t>* answers) {
  input_.push_back(answers != nullptr ? recording::tick_with_rays : recording::plain_tick);
  if (answers != nullptr) {
    append_varint(input_, answers->size());
    for (std::size_t i = 0; i < answers->size(); ++i) {
      if (i % 8 == 0) input_.push_back(0);
      if ((*answers)[i] != 0) input_.back() |= static_cast<std::uint8_t>(1U << i % 8);
    }
  }
  ArchiveWriter(input_).write(recording::tick_check(sim.state, sim.report.newest_notes()));
  ++tick_;
  world_tick_ = sim.state.now();
  if (!status_) return input_.clear();
  if (++since_digest_ >= digest_interval(sim)) {
    add_block(recording::digest, to_bytes(digest_of(sim.state)));
    since_digest_ = 0;
  }
  if (++since_keyframe_ >= keyframe_seconds * sim.setup.tick_rate) add_keyframe(false);
  if (since_keyframe_ % sim.setup.tick_rate == 0) flush();
}

void Recorder::note_jump(const Simulation& sim) {
  sim_ = &sim;
  world_tick_ = sim.state.now();
  if (status_) add_keyframe(true);
  flush();
}

Status Recorder::close() {
  if (file_ == nullptr) return status_;
  // A world that is destroyed between the halves of a tick is in a state that no replay comes to.
  if (sim_->state.now() == world_tick_) add_block(recording::digest, to_bytes(digest_of(sim_->state)));
  add_block(recording::end, {});
  flush();
  if (std::fclose(file_.release()) != 0 && status_) status_ = file_error(path_, "write");
  return status_;
}

}  // namespace skulk
