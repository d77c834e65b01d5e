// Reading a world.
#include "runtime/api/c/handles.hpp"

using namespace skulk;
using namespace skulk::c;

namespace {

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

template <class To, class From>
Status lend(std::span<const From> items, const To** first, size_t* count) {
  *first = view_as<To>(items.data(), items.size()).data();
  *count = items.size();
  return {};
}

template <class To>
Status put(To value, To* place) {
  *place = value;
  return {};
}

}  // namespace

const skulk_error* skulk_world_pack(const skulk_world* world, skulk_pack** pack) {
  return attempt(__func__, {world, pack}, [&] { return give(world->read().pack(), pack); });
}

const skulk_error* skulk_world_events(const skulk_world* world, const skulk_event** events, size_t* count) {
  return attempt(__func__, {world, events, count},
                 [&] { return lend(world->events.assign(world->read().events()), events, count); });
}

const skulk_error* skulk_world_poses(const skulk_world* world, const skulk_pose** poses, size_t* count) {
  return attempt(__func__, {world, poses, count}, [&] { return lend(world->read().poses(), poses, count); });
}

const skulk_error* skulk_world_info(const skulk_world* world, skulk_actor_id actor, skulk_actor_info* info) {
  return attempt(__func__, {world, info}, [&] {
    return with(world->read().info(to_cpp(actor)), [&](const ActorInfo& its) {
      *info = {.pose = std::bit_cast<skulk_pose>(its.pose),
               .radius = its.radius,
               .height = its.height,
               .health = its.health,
               .max_health = its.max_health,
               .target = to_c(its.target),
               .last_known = to_c(its.last_known),
               .visibility = its.visibility,
               .sees = its.sees,
               .hears = its.hears,
               .watched = its.watched,
               .kind = to_c(its.kind),
               .team = to_c(its.team),
               .state = to_c(its.state),
               .action = to_c(its.action)};
    });
  });
}

const skulk_error* skulk_world_var(const skulk_world* world, skulk_actor_id actor, const char* name,
                                   skulk_value* value) {
  return attempt(__func__, {world, name, value}, [&] {
    return with(world->read().var(to_cpp(actor), name), [&](const Value& held) { *value = to_c(held); });
  });
}

const skulk_error* skulk_world_name(const skulk_world* world, skulk_actor_id actor, const char** name) {
  return attempt(__func__, {world, name}, [&] {
    world->name = world->read().name(to_cpp(actor));
    return put(world->name.c_str(), name);
  });
}

const skulk_error* skulk_world_find(const skulk_world* world, const char* name, skulk_actor_id* actor) {
  return attempt(__func__, {world, name, actor},
                 [&] { return with(world->read().find(name), [&](ActorId found) { *actor = to_c(found); }); });
}

const skulk_error* skulk_world_mark(const skulk_world* world, const char* name, skulk_vec3* position) {
  return attempt(__func__, {world, name, position},
                 [&] { return with(world->read().mark(name), [&](Vec3 found) { *position = to_c(found); }); });
}

const skulk_error* skulk_world_nearest(const skulk_world* world, const char* kind, skulk_vec3 point,
                                       skulk_vec3* nearest) {
  return attempt(__func__, {world, kind, nearest}, [&] {
    return with(world->read().nearest(kind, to_cpp(point)), [&](Vec3 found) { *nearest = to_c(found); });
  });
}

const skulk_error* skulk_world_path(const skulk_world* world, const char* kind, skulk_vec3 from, skulk_vec3 to,
                                    const skulk_vec3** points, size_t* count) {
  return attempt(__func__, {world, kind, points, count}, [&] {
    return with(world->read().path(kind, to_cpp(from), to_cpp(to)),
                [&](std::span<const Vec3> found) { static_cast<void>(lend(found, points, count)); });
  });
}

const skulk_error* skulk_world_draw(const skulk_world* world, const skulk_debug_draw* draw, uint32_t overlays,
                                    skulk_actor_id only) {
  return attempt(__func__, {world, draw}, [&] {
    LentDraw lent(*draw, world->label);
    world->read().draw(lent, static_cast<Overlay>(overlays), to_cpp(only));
    return Status{};
  });
}

const skulk_error* skulk_world_times(const skulk_world* world, skulk_step_times* times) {
  return attempt(__func__, {world, times},
                 [&] { return put(std::bit_cast<skulk_step_times>(world->read().times()), times); });
}

const skulk_error* skulk_world_hash(const skulk_world* world, uint64_t* hash) {
  return attempt(__func__, {world, hash}, [&] { return put(world->read().hash(), hash); });
}
