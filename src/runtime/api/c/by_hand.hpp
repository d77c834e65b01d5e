// The calls of the C API that differ from their namesakes in C++. The generated functions have checked the pointers.
#pragma once

#include <memory>

#include "runtime/api/c/conversions.hpp"
#include "skulk/skulk.hpp"

namespace skulk::c::by_hand {

inline Status library_set_allocator(skulk_allocate_memory allocate, skulk_free_memory free, void* user) {
  return skulk::set_allocator({allocate, free, user});
}

inline const uint8_t* bytes_data(const skulk_bytes* bytes) { return bytes->bytes.data(); }
inline size_t bytes_size(const skulk_bytes* bytes) { return bytes->bytes.size(); }

inline uint32_t pack_kind_count(const skulk_pack* pack) { return static_cast<uint32_t>(pack->pack.kinds().size()); }

inline const char* pack_kind(const skulk_pack* pack, uint32_t index) {
  return index < pack->pack.kinds().size() ? pack->pack.kinds()[index].c_str() : nullptr;
}

inline Status snapshot_create(skulk_snapshot** snapshot) {
  *snapshot = new skulk_snapshot;
  return {};
}

inline Status world_create(const skulk_pack* pack, const skulk_world_def* def, skulk_world** world) {
  skulk_world_def given = skulk_default_world_def();
  if (Status read = def ? read_def(def, given, offsetof(skulk_world_def, level_changes)) : Status{}; !read) return read;
  auto handle = std::make_unique<skulk_world>();
  handle->jobs.function = given.run_jobs;
  handle->jobs.user = given.jobs_user;
  WorldDef settings{given.seed, given.threads, given.run_jobs ? &handle->jobs : nullptr, given.stand_ins,
                    given.reserve};
  if (given.path_budget != 0) settings.path_budget = given.path_budget;
  settings.level_changes = given.level_changes;
  return with(World::create(pack->pack, settings), [&](World created) {
    handle->own = std::move(created);
    *world = handle.release();
  });
}

class LentDraw final : public DebugDraw {
 public:
  LentDraw(const skulk_debug_draw& draw, std::string& buffer) : draw_(draw), buffer_(buffer) {}

  void line(Vec3 from, Vec3 to, Color color) override {
    if (draw_.line) draw_.line(draw_.user, to_c(from), to_c(to), std::bit_cast<skulk_color>(color));
  }
  void triangle(Vec3 a, Vec3 b, Vec3 c, Color color) override {
    if (draw_.triangle) draw_.triangle(draw_.user, to_c(a), to_c(b), to_c(c), std::bit_cast<skulk_color>(color));
  }
  void text(Vec3 at, std::string_view text, Color color) override {
    if (draw_.text) draw_.text(draw_.user, to_c(at), buffer_.assign(text).c_str(), std::bit_cast<skulk_color>(color));
  }

 private:
  const skulk_debug_draw& draw_;
  std::string& buffer_;
};

inline Status world_draw(const skulk_world* world, const skulk_debug_draw* draw, uint32_t overlays,
                         skulk_actor_id only) {
  LentDraw lent(*draw, world->label);
  to_cpp(*world).draw(lent, static_cast<Overlay>(overlays), to_cpp(only));
  return {};
}

inline Status world_spawn(skulk_world* world, const skulk_spawn_def* def, skulk_actor_id* actor) {
  const Result<SpawnDef> read = from_c(def, world->start_values);
  if (!read) return read.error();
  return with(to_cpp(*world).spawn(*read), [actor](ActorId made) { *actor = to_c(made); });
}

inline Status world_set_handler(skulk_world* world, const char* action, skulk_action_handler handler, void* user) {
  if (!handler) return to_cpp(*world).set_handler(action, {});
  return to_cpp(*world).set_handler(action, [world, handler, user](World&, const Event& event) {
    return static_cast<Outcome>(handler(user, world, world->handled_event.assign({&event, 1}).data()));
  });
}

inline Status world_record_to(skulk_world* world, skulk_write_bytes write, void* user) {
  if (!write) return missing("write");
  return to_cpp(*world).record_to([write, user](std::span<const std::uint8_t> bytes) -> Status {
    const char* reason = write(user, bytes.data(), bytes.size());
    return reason ? Error{ErrorCode::io, reason} : Status{};
  });
}

inline const skulk_world* replay_world(const skulk_replay* replay) { return &replay->world; }

}  // namespace skulk::c::by_hand
