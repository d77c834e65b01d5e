#include "runtime/api/c/handles.hpp"

using namespace skulk;
using namespace skulk::c;

namespace {

/// Reads only the member that the type names: C callers may leave the others unset.
Result<Value> value_of(const skulk_value& value) {
  switch (value.type) {
    case SKULK_VALUE_NUMBER: return Value(value.number);
    case SKULK_VALUE_BOOLEAN: return Value(value.boolean);
    case SKULK_VALUE_POINT: return Value(to_cpp(value.point));
    case SKULK_VALUE_ACTOR: return Value(to_cpp(value.actor));
    case SKULK_VALUE_TEXT:
      if (!value.text) return missing("text");
      return Value(value.text);
    case SKULK_VALUE_POINTS:
      if (!array(value.points, value.point_count)) return missing("points");
      return Value(view_as<Vec3>(value.points, value.point_count));
    default: return Error{ErrorCode::invalid_argument, "a value's `type` must be one of SKULK_VALUE_..."};
  }
}

}  // namespace

const skulk_error* skulk_world_spawn(skulk_world* world, const skulk_spawn_def* def, skulk_actor_id* actor) {
  return attempt(__func__, {world, def, actor}, [&]() -> Status {
    skulk_spawn_def given = skulk_default_spawn_def();
    if (Status read = read_def(def, given); !read) return read;
    if (!given.kind) return missing("kind");
    return with(world->write().spawn({given.kind, to_cpp(given.position), given.facing, given.scale}),
                [&](ActorId spawned) { *actor = to_c(spawned); });
  });
}

const skulk_error* skulk_world_despawn(skulk_world* world, skulk_actor_id actor) {
  return attempt(__func__, {world}, [&] { return world->write().despawn(to_cpp(actor)); });
}

const skulk_error* skulk_world_teleport(skulk_world* world, skulk_actor_id actor, skulk_vec3 position) {
  return attempt(__func__, {world}, [&] { return world->write().teleport(to_cpp(actor), to_cpp(position)); });
}

const skulk_error* skulk_world_set_position(skulk_world* world, skulk_actor_id actor, skulk_vec3 position) {
  return attempt(__func__, {world}, [&] { return world->write().set_position(to_cpp(actor), to_cpp(position)); });
}

const skulk_error* skulk_world_set_view(skulk_world* world, skulk_actor_id actor, float facing, float pitch) {
  return attempt(__func__, {world}, [&] { return world->write().set_view(to_cpp(actor), facing, pitch); });
}

const skulk_error* skulk_world_steer(skulk_world* world, skulk_actor_id actor, const skulk_vec3* velocity) {
  return attempt(__func__, {world}, [&] {
    return world->write().steer(to_cpp(actor), velocity ? std::optional(to_cpp(*velocity)) : std::nullopt);
  });
}

const skulk_error* skulk_world_set_var(skulk_world* world, skulk_actor_id actor, const char* name,
                                       const skulk_value* value) {
  return attempt(__func__, {world, name, value}, [&] {
    const Result<Value> given = value_of(*value);
    return given ? world->write().set_var(to_cpp(actor), name, *given) : Status(given.error());
  });
}

const skulk_error* skulk_world_set_target(skulk_world* world, skulk_actor_id actor, skulk_actor_id target) {
  return attempt(__func__, {world}, [&] { return world->write().set_target(to_cpp(actor), to_cpp(target)); });
}

const skulk_error* skulk_world_signal(skulk_world* world, skulk_actor_id actor, const char* name, skulk_actor_id sender,
                                      float amount) {
  return attempt(__func__, {world, name},
                 [&] { return world->write().signal(to_cpp(actor), name, to_cpp(sender), amount); });
}

const skulk_error* skulk_world_noise(skulk_world* world, skulk_vec3 position, float range, skulk_actor_id source) {
  return attempt(__func__, {world}, [&] { return world->write().noise(to_cpp(position), range, to_cpp(source)); });
}

const skulk_error* skulk_world_damage(skulk_world* world, skulk_actor_id actor, float amount, skulk_actor_id source) {
  return attempt(__func__, {world}, [&] { return world->write().damage(to_cpp(actor), amount, to_cpp(source)); });
}

const skulk_error* skulk_world_set_health(skulk_world* world, skulk_actor_id actor, float health) {
  return attempt(__func__, {world}, [&] { return world->write().set_health(to_cpp(actor), health); });
}

const skulk_error* skulk_world_finish(skulk_world* world, skulk_ticket ticket, bool success) {
  return attempt(__func__, {world}, [&] { return world->write().finish(std::bit_cast<Ticket>(ticket), success); });
}

const skulk_error* skulk_world_set_gate(skulk_world* world, const char* name, bool open) {
  return attempt(__func__, {world, name}, [&] { return world->write().set_gate(name, open); });
}

const skulk_error* skulk_world_add_disc(skulk_world* world, skulk_vec3 centre, float radius, skulk_disc_id* disc) {
  return attempt(__func__, {world, disc}, [&] {
    return with(world->write().add_disc(to_cpp(centre), radius),
                [&](DiscId added) { *disc = static_cast<uint32_t>(added); });
  });
}

const skulk_error* skulk_world_remove_disc(skulk_world* world, skulk_disc_id disc) {
  return attempt(__func__, {world}, [&] { return world->write().remove_disc(static_cast<DiscId>(disc)); });
}

const skulk_error* skulk_world_set_focus(skulk_world* world, const skulk_vec3* places, size_t count) {
  return attempt(__func__, {world, array(places, count)},
                 [&] { return world->write().set_focus(view_as<Vec3>(places, count)); });
}

const skulk_error* skulk_world_set_handler(skulk_world* world, const char* action, skulk_action_handler handler,
                                           void* user) {
  return attempt(__func__, {world, action}, [&] {
    if (!handler) return world->write().set_handler(action, {});
    return world->write().set_handler(action, [world, handler, user](World&, const Event& event) {
      return static_cast<Outcome>(handler(user, world, world->handled_event.assign({&event, 1}).data()));
    });
  });
}
