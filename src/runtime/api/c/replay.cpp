#include "runtime/api/c/handles.hpp"

using namespace skulk;
using namespace skulk::c;

namespace {

Status give_replay(Result<Replay> result, skulk_replay** handle) {
  return with(std::move(result), [&](Replay opened) { *handle = new skulk_replay(std::move(opened)); });
}

}  // namespace

const skulk_error* skulk_replay_load(const uint8_t* bytes, size_t size, skulk_replay** replay) {
  return attempt(__func__, {array(bytes, size), replay}, [&] {
    return give_replay(Replay::load({bytes, size}), replay);
  });
}

const skulk_error* skulk_replay_load_file(const char* path, skulk_replay** replay) {
  return attempt(__func__, {path, replay}, [&] { return give_replay(Replay::load_file(path), replay); });
}

uint32_t skulk_replay_first_tick(const skulk_replay* replay) { return replay ? replay->replay.first_tick() : 0; }
uint32_t skulk_replay_last_tick(const skulk_replay* replay) { return replay ? replay->replay.last_tick() : 0; }
uint32_t skulk_replay_tick(const skulk_replay* replay) { return replay ? replay->replay.tick() : 0; }
bool skulk_replay_is_whole(const skulk_replay* replay) { return replay && replay->replay.is_whole(); }
bool skulk_replay_is_exact(const skulk_replay* replay) { return replay && replay->replay.is_exact(); }
const skulk_world* skulk_replay_world(const skulk_replay* replay) { return replay ? &replay->world : nullptr; }

const skulk_error* skulk_replay_step(skulk_replay* replay) {
  return attempt(__func__, {replay}, [&] { return replay->replay.step(); });
}

const skulk_error* skulk_replay_seek(skulk_replay* replay, uint32_t tick) {
  return attempt(__func__, {replay}, [&] { return replay->replay.seek(tick); });
}

const skulk_error* skulk_replay_verify(skulk_replay* replay, skulk_divergence* divergence) {
  return attempt(__func__, {replay, divergence}, [&] {
    return with(replay->replay.verify(), [&](const std::optional<Divergence>& found) {
      const Divergence& kept = replay->divergence = found.value_or(Divergence{});
      *divergence = {found.has_value(), kept.tick, kept.actor.c_str(), kept.field.c_str()};
    });
  });
}

void skulk_replay_destroy(skulk_replay* replay) { delete replay; }
