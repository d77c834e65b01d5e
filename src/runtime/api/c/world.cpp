// Creating, stepping and saving a world.
#include <memory>

#include "runtime/api/c/handles.hpp"

using namespace skulk;
using namespace skulk::c;

namespace {

Status lend_report(skulk_world& world, Result<LoadReport> result, skulk_load_report* report) {
  return with(std::move(result), [&](LoadReport loaded) {
    if (!report) return;
    world.report = std::move(loaded);
    world.losses.clear();
    for (const std::string& loss : world.report.losses) world.losses.push_back(loss.c_str());
    *report = {world.report.exact, world.losses.data(), world.losses.size()};
  });
}

}  // namespace

const skulk_error* skulk_world_create(const skulk_pack* pack, const skulk_world_def* def, skulk_world** world) {
  return attempt(__func__, {pack, world}, [&]() -> Status {
    skulk_world_def given = skulk_default_world_def();
    if (Status read = def ? read_def(def, given) : Status{}; !read) return read;
    auto handle = std::make_unique<skulk_world>();
    handle->jobs.function = given.run_jobs;
    handle->jobs.user = given.jobs_user;
    WorldDef settings{given.seed, given.threads, given.run_jobs ? &handle->jobs : nullptr, given.stand_ins,
                      given.reserve};
    if (given.path_budget != 0) settings.path_budget = given.path_budget;
    return with(World::create(pack->pack, settings), [&](World created) {
      handle->own = std::move(created);
      *world = handle.release();
    });
  });
}

void skulk_world_destroy(skulk_world* world) { delete world; }

const skulk_error* skulk_world_step(skulk_world* world) {
  return attempt(__func__, {world}, [&] { return world->write().step(); });
}

const skulk_error* skulk_world_advance(skulk_world* world, float seconds) {
  return attempt(__func__, {world}, [&] { return world->write().advance(seconds); });
}

const skulk_error* skulk_world_add_time(skulk_world* world, float seconds, uint32_t* due_ticks) {
  return attempt(__func__, {world, due_ticks},
                 [&] { return with(world->write().add_time(seconds), [&](uint32_t due) { *due_ticks = due; }); });
}

const skulk_error* skulk_world_begin_step(skulk_world* world, const skulk_ray** rays, size_t* count) {
  return attempt(__func__, {world, rays, count}, [&] {
    return with(world->write().begin_step(), [&](std::span<const Ray> asked) {
      *rays = view_as<skulk_ray>(asked.data(), asked.size()).data();
      *count = asked.size();
    });
  });
}

const skulk_error* skulk_world_end_step(skulk_world* world, const uint8_t* clear, size_t count) {
  return attempt(__func__, {world, array(clear, count)}, [&] { return world->write().end_step({clear, count}); });
}

uint32_t skulk_world_tick(const skulk_world* world) { return world ? world->read().tick() : 0; }

const skulk_error* skulk_world_save(const skulk_world* world, skulk_bytes** bytes) {
  return attempt(__func__, {world, bytes}, [&] {
    return with(world->read().save(), [&](auto saved) { *bytes = new skulk_bytes{std::move(saved)}; });
  });
}

const skulk_error* skulk_world_load(skulk_world* world, const uint8_t* bytes, size_t size, skulk_load_report* report) {
  return attempt(__func__, {world, array(bytes, size)}, [&] {
    return lend_report(*world, world->write().load({bytes, size}), report);
  });
}

const skulk_error* skulk_world_reload(skulk_world* world, const skulk_pack* pack, skulk_load_report* report) {
  return attempt(__func__, {world, pack},
                 [&] { return lend_report(*world, world->write().reload(pack->pack), report); });
}

const skulk_error* skulk_snapshot_create(skulk_snapshot** snapshot) {
  return attempt(__func__, {snapshot}, [&] {
    *snapshot = new skulk_snapshot;
    return Status{};
  });
}

void skulk_snapshot_destroy(skulk_snapshot* snapshot) { delete snapshot; }

const skulk_error* skulk_world_snapshot(const skulk_world* world, skulk_snapshot* snapshot) {
  return attempt(__func__, {world, snapshot}, [&] { return world->read().snapshot(snapshot->snapshot); });
}

const skulk_error* skulk_world_restore(skulk_world* world, const skulk_snapshot* snapshot) {
  return attempt(__func__, {world, snapshot}, [&] { return world->write().restore(snapshot->snapshot); });
}

const skulk_error* skulk_world_record(skulk_world* world, const char* path) {
  return attempt(__func__, {world, path}, [&] { return world->write().record(path); });
}

const skulk_error* skulk_world_stop_recording(skulk_world* world) {
  return attempt(__func__, {world}, [&] { return world->write().stop_recording(); });
}

const skulk_error* skulk_world_inspect(skulk_world* world, const char* folder) {
  return attempt(__func__, {world, folder}, [&] { return world->write().inspect(folder); });
}

const skulk_error* skulk_world_stop_inspecting(skulk_world* world) {
  return attempt(__func__, {world}, [&] { return world->write().stop_inspecting(); });
}
