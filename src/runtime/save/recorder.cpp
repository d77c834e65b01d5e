#include "runtime/save/recorder.hpp"

#include <algorithm>

#include "runtime/base/file_system.hpp"
#include "runtime/base/hash.hpp"
#include "runtime/pack/file_format.hpp"
#include "runtime/save/save.hpp"

namespace skulk {
namespace {

constexpr std::uint32_t keyframe_seconds = 30;
/// A file is rotated when it has grown by this much, or by the size of its start if that is more.
constexpr std::uint64_t part_bytes = 16 << 20;
/// A paused game runs no tick but may make any number of calls, so this much input also causes a flush.
constexpr std::size_t most_unwritten_input = 1 << 20;

/// A replay holds a state for each mark, so larger worlds have fewer.
std::size_t most_marks(const Simulation& sim) {
  return std::clamp<std::size_t>(250000 / (sim.state.slot_count() + 1), 16, recording::mark_count);
}

/// A digest reads the whole state, so larger worlds take them less often: twice a second to every ten seconds.
std::uint32_t digest_interval(const Simulation& sim) { return std::clamp(sim.state.slot_count() / 6, 30U, 600U); }

}  // namespace

std::uint16_t recording::tick_check(const State& state, std::span<const PendingEvent> pending_events) {
  std::uint64_t sum = 0;
  for (const Body& body : state.bodies) sum += std::bit_cast<std::uint64_t>(body.position.ground());
  return static_cast<std::uint16_t>(hash_bytes(pending_events.data(), pending_events.size_bytes(), sum));
}

Recorder::Recorder(const Simulation& sim) : sim_(&sim), tick_(sim.state.now()), world_tick_(tick_) {
  marks_.reserve(recording::mark_count);
}

Result<std::unique_ptr<Recorder>> Recorder::open(const std::string& path, const Simulation& sim,
                                                 const std::string& previous_path) {
  auto recorder = std::make_unique<Recorder>(sim);
  recorder->path_ = path;
  recorder->previous_path_ = previous_path;
  recorder->attempt([&] { recorder->status_ = recorder->begin(true); });
  if (!recorder->status_) return recorder->status_.error();
  return recorder;
}

Result<std::unique_ptr<Recorder>> Recorder::open(ByteSink sink, const Simulation& sim) {
  auto recorder = std::make_unique<Recorder>(sim);
  recorder->sink_ = std::move(sink);
  recorder->attempt([&] { recorder->status_ = recorder->begin(true); });
  if (!recorder->status_) return recorder->status_.error();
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

/// Running out of memory ends the recording, as it would have a gap. The world's own call still succeeds.
template <class Work>
void Recorder::attempt(const Work& work) {
  if (!status_) return;
  try {
    work();
  } catch (const std::bad_alloc&) {
    status_ = Error{ErrorCode::limit, "out of memory"};
  }
}

Status Recorder::begin(bool is_jump) {
  blocks_ = file_header(FileType::recording);
  pack_.reset();
  add_keyframe(is_jump);
  if (!status_) return status_;
  size_ = blocks_.size();
  full_size_ = size_ + std::max(size_, part_bytes);
  Status written = sink_ ? sink_(blocks_) : create_file();
  blocks_.clear();
  return written;
}

Status Recorder::create_file() {
  // An older file is replaced only once the start of the new one is whole. The rest is appended.
  if (Status written = write_file(path_, blocks_); !written) return written;
  auto file = open_file(path_, "ab");
  if (!file) return file.error();
  file_ = std::move(*file);
  return {};
}

Status Recorder::append_to_file() {
  const bool written =
      std::fwrite(blocks_.data(), 1, blocks_.size(), file_.get()) == blocks_.size() && std::fflush(file_.get()) == 0;
  return written ? Status{} : file_error(path_, "write");
}

void Recorder::rotate_file() {
  file_.reset();
  const std::error_code fault = file_system::move(path_, previous_path_, file_system::IfLocked::fail);
  if (!fault) {
    status_ = begin(false);
  } else if (auto file = open_file(path_, "ab")) {
    // Another program has locked it. The next flush tries again.
    file_ = std::move(*file);
  } else {
    status_ = file.error();
  }
}

void Recorder::add_block(recording::BlockType type, ByteView payload) {
  if (!input_.empty()) append_block(blocks_, recording::input, input_);
  input_.clear();
  if (type != recording::input) append_block(blocks_, type, payload);
}

std::uint32_t Recorder::keyframe_interval() const { return keyframe_seconds * sim_->setup.tick_rate; }

void Recorder::add_keyframe(bool is_jump, bool keeps_marks) {
  if (!pack_ || &Internals::data(*pack_) != &sim_->data) {
    pack_ = sim_->pack;
    const auto bytes = pack_->save();
    if (bytes) add_block(recording::pack, *bytes);
    if (!bytes) status_ = bytes.error();
  }
  add_block(recording::keyframe, to_bytes(recording::Keyframe{tick_, is_jump, sim_->state.world().stand_ins != 0,
                                                              save_state(*sim_), keeps_marks}));
  if (keeps_marks) return;
  marks_.clear();
  since_keyframe_ = 0;
}

void Recorder::add_mark(std::uint64_t serial, std::uint64_t replaced) {
  auto mark = std::find_if(marks_.begin(), marks_.end(), [=](const Mark& each) { return each.serial == replaced; });
  if (mark == marks_.end()) {
    const auto by_use = [](const Mark& a, const Mark& b) { return a.used_at < b.used_at; };
    mark = marks_.size() < most_marks(*sim_) ? marks_.emplace(marks_.end())
                                             : std::min_element(marks_.begin(), marks_.end(), by_use);
  }
  *mark = {serial, ++mark_uses_};
  input_.push_back(recording::mark);
  input_.push_back(static_cast<std::uint8_t>(mark - marks_.begin()));
}

void Recorder::write_out() {
  add_block(recording::input, {});
  since_flush_ = 0;
  size_ += blocks_.size();
  if (size_ > limits::file_bytes && status_) {
    status_ = Error{ErrorCode::limit,
                    (sink_ ? "the recording" : path_) + " has reached the limit of 1024 MiB, and ends there"};
  }
  if (status_ && !blocks_.empty()) status_ = sink_ ? sink_(blocks_) : append_to_file();
  blocks_.clear();
}

void Recorder::flush() {
  attempt([this] {
    write_out();
    if (status_ && !previous_path_.empty() && size_ >= full_size_) rotate_file();
  });
}

void Recorder::note_command(const Command& command) {
  attempt([&] { append_command(input_, command); });
  if (input_.size() > most_unwritten_input) flush();
}

void Recorder::note_tick(const Simulation& sim, const std::span<const std::uint8_t>* answers) {
  attempt([&] {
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
    if (++since_digest_ >= digest_interval(sim)) {
      add_block(recording::digest, to_bytes(digest_of(sim.state)));
      since_digest_ = 0;
    }
    if (++since_keyframe_ >= keyframe_interval()) add_keyframe(false);
  });
  if (++since_flush_ >= sim.setup.tick_rate) flush();
}

void Recorder::note_jump(const Simulation& sim) {
  sim_ = &sim;
  world_tick_ = sim.state.now();
  attempt([this] { add_keyframe(true); });
  flush();
}

void Recorder::note_snapshot(std::uint64_t serial, std::uint64_t replaced) {
  attempt([&] { add_mark(serial, replaced); });
}

void Recorder::note_rollback(std::uint64_t serial) {
  world_tick_ = sim_->state.now();
  // A regular keyframe clears the marks, so the next rollback would need a keyframe of its own. If a regular one is
  // nearly due, write it now and save the second.
  const bool is_due = since_keyframe_ + sim_->setup.tick_rate >= keyframe_interval();
  const auto mark = std::find_if(marks_.begin(), marks_.end(), [=](const Mark& each) { return each.serial == serial; });
  if (mark != marks_.end() && !is_due) {
    mark->used_at = ++mark_uses_;
    return attempt([&] {
      input_.push_back(recording::rollback);
      input_.push_back(static_cast<std::uint8_t>(mark - marks_.begin()));
    });
  }
  attempt([&] {
    add_keyframe(true, !is_due);
    add_mark(serial, serial);
  });
  flush();
}

Status Recorder::close() {
  if (file_ == nullptr && !sink_) return status_;
  attempt([this] {
    // No digest if the world is destroyed in the middle of a tick: a replay never stops in that state.
    if (sim_->state.now() == world_tick_) add_block(recording::digest, to_bytes(digest_of(sim_->state)));
    add_block(recording::end, {});
    write_out();
  });
  sink_ = nullptr;
  if (file_ != nullptr && std::fclose(file_.release()) != 0 && status_) status_ = file_error(path_, "write");
  return status_;
}

}  // namespace skulk
