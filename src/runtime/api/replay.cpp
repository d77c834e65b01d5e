#include "skulk/replay.hpp"

#include <algorithm>

#include "runtime/api/guarded.hpp"
#include "runtime/api/world_data.hpp"
#include "runtime/pack/file_format.hpp"
#include "runtime/save/recording.hpp"
#include "runtime/save/save.hpp"
#include "runtime/sim/dispatch.hpp"

namespace skulk {
namespace {

struct RecordedTick {
  bool has_rays = false;
  std::uint16_t check = 0;
};

bool is_at_tick(ByteView input) { return input[0] >= recording::plain_tick; }

bool is_at_mark_or_rollback(ByteView input) { return input[0] == recording::mark || input[0] == recording::rollback; }

/// Takes a tick off the front of `input`, and unpacks its answers.
std::optional<RecordedTick> take_tick(ByteView& input, Bytes& answers) {
  RecordedTick tick{input[0] == recording::tick_with_rays};
  input = input.subspan(1);
  const std::optional<std::uint64_t> rays = tick.has_rays ? take_varint(input) : 0;
  if (!rays || *rays / 8 > input.size()) return std::nullopt;
  const auto packed = static_cast<std::size_t>((*rays + 7) / 8);
  if (packed + sizeof tick.check > input.size()) return std::nullopt;
  answers.resize(static_cast<std::size_t>(*rays));
  for (std::size_t i = 0; i < answers.size(); ++i) answers[i] = input[i / 8] >> i % 8 & 1;
  std::memcpy(&tick.check, input.data() + packed, sizeof tick.check);
  input = input.subspan(packed + sizeof tick.check);
  return tick;
}

std::size_t first_mismatch(const Bytes& a, const Bytes& b) {
  const auto [at, other] = std::mismatch(a.begin(), a.end(), b.begin(), b.end());
  return at != a.end() && other != b.end() ? static_cast<std::size_t>(at - a.begin()) : none;
}

Error bad_recording(std::string_view detail) { return damaged(FileType::recording, detail); }

}  // namespace

struct Replay::Data {
  struct Entry {
    Block block;
    std::uint32_t tick = 0;  ///< How many had run when it was written.
    std::size_t pack = 0;    ///< The entry of the pack in force.
    bool is_jump = false;
    bool is_start = false;               ///< A keyframe from which all that follows can be played.
    std::shared_ptr<const Bytes> owner;  ///< Of the block's bytes.

    std::size_t memory() const { return block.payload.size() + 2 * sizeof(Entry); }
  };

  std::vector<Entry> entries;  ///< A pack and a keyframe come first.
  std::size_t memory = 0;      ///< About what they take.
  std::uint32_t last_tick = 0;
  bool is_whole = false;
  bool is_exact = true;

  std::optional<World> world;
  std::size_t world_pack = 0;
  std::uint32_t tick = 0;
  std::size_t next = 0;  ///< The entry after `input`.
  ByteView input;
  std::vector<Snapshot> marks{recording::mark_count};

  bool verifies = false;
  std::optional<Divergence> divergence;
  bool divergence_is_placed = false;

  Bytes answers;
  std::vector<Point> points;

  Status index(ByteView bytes);
  Status index_blocks(ByteView bytes);
  Status index_input(ByteView rest);
  Status enter(std::size_t keyframe);
  /// Plays what comes before the next tick; and that tick too, if `runs_tick`.
  Status play(bool runs_tick);
  Status mark_or_roll_back();
  void run_tick();
  void compare(ByteView digest);
};

Status Replay::Data::index(ByteView bytes) {
  if (Status header = take_header(FileType::recording, bytes); !header) return header;
  if (Status read = index_blocks(bytes); !read) return read;
  const bool has_start =
      entries.size() >= 2 && entries[0].block.type == recording::pack && entries[1].block.type == recording::keyframe;
  return has_start ? Status{} : bad_recording("it is cut off before its first snapshot");
}

Status Replay::Data::index_blocks(ByteView bytes) {
  const auto owner = std::make_shared<const Bytes>(bytes.begin(), bytes.end());
  ByteView rest = *owner;
  std::size_t pack = entries.empty() ? 0 : entries.back().pack;
  while (const auto block = take_block(rest)) {
    if (block->type == recording::pack) {
      // Each file of a rotated recording repeats the pack.
      if (!entries.empty() && std::ranges::equal(block->payload, entries[pack].block.payload)) continue;
      pack = entries.size();
    }
    Entry entry{.block = *block, .tick = last_tick, .pack = pack, .owner = owner};
    if (block->type == recording::keyframe) {
      recording::Keyframe keyframe;
      if (!from_bytes(block->payload, keyframe)) return bad_recording("a snapshot cannot be read");
      if (entries.size() == 1) entry.tick = last_tick = keyframe.tick;
      entry.is_jump = keyframe.is_jump;
      entry.is_start = !keyframe.keeps_marks;
    }
    if (block->type == recording::input) {
      if (Status read = index_input(block->payload); !read) return read;
    }
    is_whole = block->type == recording::end;
    memory += entry.memory();
    entries.push_back(std::move(entry));
  }
  return {};
}

Status Replay::Data::index_input(ByteView rest) {
  std::uint32_t ticks = last_tick;
  while (!rest.empty()) {
    if (is_at_mark_or_rollback(rest)) {
      if (rest.size() < 2) return bad_recording("its input cannot be read");
      rest = rest.subspan(2);
      continue;
    }
    const bool is_tick = is_at_tick(rest);
    if (is_tick ? !take_tick(rest, answers) || ticks == never : !take_command(rest, points))
      return bad_recording("its input cannot be read");
    if (is_tick) ++ticks;
  }
  last_tick = ticks;
  return {};
}

Status Replay::Data::enter(std::size_t keyframe) {
  const Entry& entry = entries[keyframe];
  recording::Keyframe stored;
  if (!from_bytes(entry.block.payload, stored)) return bad_recording("a snapshot cannot be read");
  const Result<Pack> pack =
      world && world_pack == entry.pack ? world->pack() : Pack::load(entries[entry.pack].block.payload);
  if (!pack) return pack.error();
  if (!pack->has_level()) return bad_recording("its pack has no level");

  auto sim = std::make_unique<Simulation>(*pack, Workers());
  sim->state.world() = {.stand_ins = stored.stand_ins ? 1U : 0U, .path_budget = WorldDef().path_budget};
  const auto loaded = load_state(*sim, stored.save);
  if (!loaded) return loaded.error();
  is_exact = is_exact && loaded->exact;
  if (world) sim->tracer = Internals::view(*world).tracer;
  Internals::adopt(world, std::move(sim));
  world_pack = entry.pack;
  tick = entry.tick;
  next = keyframe + 1;
  input = {};
  return {};
}

Status Replay::Data::play(bool runs_tick) {
  while (true) {
    if (!input.empty() && is_at_tick(input)) {
      if (runs_tick) run_tick();
      return {};
    }
    if (!input.empty() && is_at_mark_or_rollback(input)) {
      if (Status done = mark_or_roll_back(); !done) return done;
      continue;
    }
    if (!input.empty()) {
      // Only calls that succeeded are recorded. If one fails now, the tick's check will differ.
      static_cast<void>(Internals::call(*world, *take_command(input, points)));
      continue;
    }
    if (next == entries.size()) return {};
    const Entry& entry = entries[next++];
    if (entry.block.type == recording::input) input = entry.block.payload;
    if (entry.block.type == recording::digest && verifies) compare(entry.block.payload);
    // Another version's world drifts from the recorded one, and each snapshot brings it back.
    if (entry.block.type == recording::keyframe && (entry.is_jump || !is_exact)) {
      if (Status entered = enter(next - 1); !entered) return entered;
    }
  }
}

Status Replay::Data::mark_or_roll_back() {
  const bool is_mark = input[0] == recording::mark;
  Snapshot& snapshot = marks[input[1]];
  input = input.subspan(2);
  if (is_mark) return world->snapshot(snapshot);
  Status restored = world->restore(snapshot);
  if (restored || restored.error().code == ErrorCode::limit) return restored;
  return bad_recording("it rolls back to a moment that it has not marked");
}

void Replay::Data::run_tick() {
  const RecordedTick recorded = *take_tick(input, answers);
  if (!recorded.has_rays) {
    static_cast<void>(world->step());
  } else if (const auto rays = world->begin_step()) {
    answers.resize(rays->size());
    static_cast<void>(world->end_step(answers));
  }
  ++tick;
  if (!verifies || divergence) return;
  const Simulation& sim = Internals::view(*world);
  if (recording::tick_check(sim.state, sim.report.newest_notes()) != recorded.check) divergence = Divergence{tick};
}

void Replay::Data::compare(ByteView digest) {
  const Simulation& sim = Internals::view(*world);
  Digest recorded;
  if (!from_bytes(digest, recorded) || recorded.hash == hash_state(sim.state)) return;
  Digest own = digest_of(sim.state);
  if (!divergence) divergence = Divergence{tick};
  divergence_is_placed = true;
  if (!is_exact) return;
  // Zeros at the end are left out.
  const std::size_t fields = std::max(own.fields.size(), recorded.fields.size());
  own.fields.resize(fields);
  recorded.fields.resize(fields);

  divergence->field = field_name(first_mismatch(own.fields, recorded.fields));
  if (const std::size_t slot = first_mismatch(own.actors, recorded.actors); slot != none) {
    divergence->actor = name_of(sim, sim.state.id(static_cast<Slot>(slot)));
  }
}

Replay::Replay(std::unique_ptr<Data> data) : data_(std::move(data)) {}
Replay::Replay(Replay&&) noexcept = default;
Replay& Replay::operator=(Replay&&) noexcept = default;
Replay::~Replay() = default;

void Internals::adopt(std::optional<World>& world, std::unique_ptr<Simulation> sim) {
  if (!world) world = World(std::make_unique<World::Data>());
  world->data_->adopt(std::move(sim));
}

Status Internals::call(World& world, const Command& command) { return world.data_->order(command); }
World& Internals::world(Replay& replay) { return *replay.data_->world; }

Result<std::size_t> Internals::extend(Replay& replay, ByteView bytes) {
  ByteView rest = bytes;
  std::size_t whole = 0;
  while (take_block(rest)) whole = bytes.size() - rest.size();
  if (whole == 0) return whole;
  if (const Status read = replay.data_->index_blocks(bytes.first(whole)); !read) return read.error();
  return whole;
}

Status Internals::forget_oldest(Replay& replay, std::size_t most_bytes) {
  Replay::Data& data = *replay.data_;
  std::vector<Replay::Data::Entry>& entries = data.entries;
  if (data.memory <= most_bytes) return {};
  // Drop a quarter more than is needed, so that this seldom runs.
  std::size_t start = 1;
  std::size_t left = data.memory;
  for (std::size_t i = 1; i < entries.size(); left -= entries[i++].memory()) {
    if (!entries[i].is_start) continue;
    start = i;
    if (left <= most_bytes / 4 * 3) break;
  }
  if (start == 1) return {};

  const std::size_t pack = entries[start].pack;
  const auto renumbered = [&](std::size_t index) {
    return index >= start ? index - start + 1 : index == pack ? 0 : none;
  };
  entries[0] = entries[pack];
  entries.erase(entries.begin() + 1, entries.begin() + static_cast<std::ptrdiff_t>(start));
  data.memory = 0;
  for (Replay::Data::Entry& entry : entries) {
    entry.pack = renumbered(entry.pack);
    data.memory += entry.memory();
  }
  data.world_pack = renumbered(data.world_pack);
  if (data.next <= start) return data.enter(1);
  data.next = renumbered(data.next);
  return {};
}

Result<Replay> Replay::load(std::span<const std::uint8_t> bytes) {
  return guarded([&]() -> Result<Replay> {
    auto data = std::make_unique<Data>();
    Status opened = data->index(bytes);
    if (opened) opened = data->enter(1);
    if (!opened) return opened.error();
    return Replay(std::move(data));
  });
}

Result<Replay> Replay::load_file(const std::string& path) {
  return guarded([&]() -> Result<Replay> {
    const auto bytes = read_file(path, limits::file_bytes);
    if (!bytes) return bytes.error();
    auto replay = load(*bytes);
    if (replay) return replay;
    return Error{replay.error().code, path + ": " + replay.error().message};
  });
}

std::uint32_t Replay::first_tick() const { return data_->entries[1].tick; }
std::uint32_t Replay::last_tick() const { return data_->last_tick; }
std::uint32_t Replay::tick() const { return data_->tick; }
bool Replay::is_whole() const { return data_->is_whole; }
bool Replay::is_exact() const { return data_->is_exact; }
const World& Replay::world() const { return *data_->world; }

Status Replay::step() {
  return guarded([&]() -> Status {
    if (tick() >= last_tick())
      return Error{ErrorCode::wrong_time, "the recording ends at tick " + std::to_string(last_tick())};
    return data_->play(true);
  });
}

Status Replay::seek(std::uint32_t tick) {
  return guarded([&]() -> Status {
    if (tick < first_tick() || tick > last_tick()) {
      return Error{ErrorCode::invalid_argument,
                   "the recording holds ticks " + std::to_string(first_tick()) + " to " + std::to_string(last_tick())};
    }
    std::size_t keyframe = 1;
    for (std::size_t i = 2; i < data_->entries.size() && data_->entries[i].tick < tick; ++i) {
      if (data_->entries[i].is_start) keyframe = i;
    }
    const bool is_on_the_way = data_->next > keyframe && data_->tick < tick;
    Status status = is_on_the_way ? Status{} : data_->enter(keyframe);
    while (status && data_->tick < tick) status = data_->play(true);
    return status;
  });
}

Result<std::optional<Divergence>> Replay::verify() {
  return guarded([&]() -> Result<std::optional<Divergence>> {
    data_->divergence.reset();
    data_->divergence_is_placed = false;
    data_->verifies = true;
    Status status = data_->enter(1);
    // After a tick's check has failed, play on to the next digest, which can name the actor and the field.
    for (bool more = true; status && more;) {
      status = data_->play(false);
      more = !data_->divergence_is_placed && tick() < last_tick();
      if (status && more) status = data_->play(true);
    }
    data_->verifies = false;
    if (!status) return status.error();
    return data_->divergence;
  });
}

}  // namespace skulk
