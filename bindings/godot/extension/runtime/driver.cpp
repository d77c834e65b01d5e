// SkulkDriver: a whole frame of a world in one call, so that no script runs for each actor.
#include "runtime/api.hpp"
#include "runtime/hordes.hpp"
#include "runtime/physics_sight.hpp"
#include "runtime/structs.hpp"

namespace skulk::godot {
namespace {

class Driver {
 public:
  Driver(std::shared_ptr<void> world, bool is_3d, float units_per_metre)
      : world_(std::move(world)), space_(is_3d, units_per_metre) {}

  /// The name of the SkulkActor's signal for each type of event. Those without one always reach the script.
  void name_signals(Call& call, const Variant& names) {
    for (const char* name : read_list<const char*>(call, names, "signals")) {
      signals_.emplace_back(*name != 0 ? std::make_unique<Name>(name) : nullptr);
    }
  }

  void add(const Body& body, const Variant& node) {
    if (!node.call("is_class", space_.is_3d ? "Node3D" : "Node2D").is_true()) {
      refuse(space_.is_3d ? "a body must be a Node3D" : "a body must be a Node2D");
    }
    skulk_actor_info info;
    check(skulk_world_info(world(), body.actor, &info));
    bodies_.add(body);
  }

  void remove(skulk_actor_id actor) { bodies_.remove(actor); }

  Variant advance(float seconds, bool wants_all, const Variant& physics, const Variant& query) {
    const Variant events = Variant::empty(type::array);
    const Variant faults = Variant::empty(type::array);
    const Variant gaits = Variant::empty(type::array);
    bodies_.read(world(), faults);
    std::uint32_t due = 0;
    check(skulk_world_add_time(world(), seconds, &due));
    for (; due > 0; --due) {
      if (physics.is_true()) {
        sight_.step(world(), physics, query);
      } else {
        check(skulk_world_step(world()));
      }
      collect_events(wants_all, events);
    }
    const skulk_pose* poses = nullptr;
    std::size_t count = 0;
    check(skulk_world_poses(world(), &poses, &count));
    // They are lent only until the next call on the world, which a node's script may make.
    poses_.assign(poses, poses + count);
    bodies_.write(poses_, seconds, [&](const Body& body, const skulk_pose& pose) {
      if (is_heard(body.listener, gait_changed_)) gaits.append(to_variant(pose));
    });
    return dictionary({{"events", events}, {"faults", faults}, {"gaits", gaits}});
  }

  std::size_t show(const Horde& horde) { return hordes_.show(horde, poses_); }

 private:
  skulk_world* world() const { return static_cast<skulk_world*>(world_.get()); }

  bool is_heard(GDObjectInstanceID listener, const Name& signal) const {
    bool is_connected = false;
    if (const GDExtensionObjectPtr object = engine.object_get_instance_from_id(listener)) {
      has_connections_(object, &is_connected, signal.raw());
    }
    return is_connected;
  }

  bool is_wanted(const skulk_event& event) const {
    if (event.type >= signals_.size() || signals_[event.type] == nullptr) return true;
    const Body* body = bodies_.find(event.actor);
    return body != nullptr && is_heard(body->listener, *signals_[event.type]);
  }

  void collect_events(bool wants_all, const Variant& into) const {
    const skulk_event* events = nullptr;
    std::size_t count = 0;
    check(skulk_world_events(world(), &events, &count));
    for (const skulk_event& event : std::span(events, count)) {
      if (wants_all || is_wanted(event)) into.append(to_variant(event));
    }
  }

  std::shared_ptr<void> world_;
  Space space_;
  Bodies bodies_{space_};
  PhysicsSight sight_{space_, bodies_};
  Hordes hordes_{space_, bodies_};
  std::vector<skulk_pose> poses_;
  std::vector<std::unique_ptr<Name>> signals_;
  Name gait_changed_{"gait_changed"};
  MethodBind has_connections_{"Object", "has_connections", 2619796661};
};

Driver& driver_of(const Call& call) {
  if (call.self->handle == nullptr) refuse("make a SkulkDriver with `create`");
  return *call.writing<Driver>();
}

float number_at(const Call& call, std::size_t index) { return static_cast<float>(call.arguments[index].as<double>()); }

Variant create_driver(Call& call) {
  const Instance& simulation = instance_of(call.arguments[0], "SkulkSimulation");
  if (simulation.is_read_only) refuse("the simulation of a replay can only be read");
  if (!(number_at(call, 2) > 0)) refuse("`units_per_metre` must be above 0");
  const auto driver = std::make_shared<Driver>(simulation.handle, call.arguments[1].is_true(), number_at(call, 2));
  driver->name_signals(call, call.arguments[3]);
  return make_object("SkulkDriver", driver);
}

Variant add_body(Call& call) {
  const std::span<const Variant> given = call.arguments;
  driver_of(call).add({.actor = given[0].as<skulk_actor_id>(),
                       .node = given[1].object_id(),
                       .listener = given[2].object_id(),
                       .motion = static_cast<Motion>(read<std::uint8_t>(call, given[3], "motion")),
                       .by_host = given[4].is_true(),
                       .turns = given[5].is_true(),
                       .front = number_at(call, 6) * radians_per_degree,
                       .lift = given[7].as<skulk_vec3>()},
                      given[1]);
  return true;
}

Variant remove_body(Call& call) {
  driver_of(call).remove(call.arguments[0].as<skulk_actor_id>());
  return true;
}

Variant advance_frame(Call& call) {
  return driver_of(call).advance(number_at(call, 0), call.arguments[1].is_true(), call.arguments[2], call.arguments[3]);
}

Variant show_horde(Call& call) {
  const std::span<const Variant> given = call.arguments;
  if (!given[1].call("is_class", "MultiMesh").is_true()) refuse("a horde needs a MultiMesh");
  return to_variant(
      driver_of(call).show({read<std::uint32_t>(call, given[0], "kind"), given[1], given[2].as<Transform>(),
                            number_at(call, 3) * radians_per_degree, given[4].is_true(), given[5].is_true()}));
}

}  // namespace

Class driver_class() {
  return {
      "SkulkDriver",
      "Does the work of a [SkulkWorld] that grows with its actors. A game has no need to use it.",
      {{"create",
        "[param signals] names the actor's signal for each type of event, or is empty for one that is always wanted.",
        true,
        {type::object, "", "SkulkDriver"},
        {{type::object, "simulation", "SkulkSimulation"},
         {type::boolean, "is_3d"},
         {type::real, "units_per_metre"},
         {type::array, "signals"}},
        create_driver},
       {"add_body",
        "Ties a node to an actor, or changes how it is tied.",
        false,
        {type::boolean},
        {{type::vector2i, "actor"},
         {type::object, "body", "Node"},
         {type::object, "listener", "Node"},
         {type::integer, "motion"},
         {type::boolean, "by_host"},
         {type::boolean, "turns"},
         {type::real, "front"},
         {type::vector3, "lift"}},
        add_body},
       {"remove_body", "Unties it.", false, {type::boolean}, {{type::vector2i, "actor"}}, remove_body},
       {"advance",
        "Reads the nodes, runs the ticks that are due, and moves the nodes. It gives the [code]events[/code] that "
        "someone listens to, the poses whose [code]gaits[/code] have changed, and the [code]faults[/code] of nodes.",
        false,
        {type::dictionary},
        {{type::real, "seconds"}, {type::boolean, "all_events"}, {type::any, "physics"}, {type::any, "query"}},
        advance_frame},
       {"show_horde",
        "Fills a MultiMesh with those actors of a kind that have no node, and says how many there are.",
        false,
        {type::integer},
        {{type::integer, "kind"},
         {type::object, "multimesh", "MultiMesh"},
         {type::transform3d, "to_local"},
         {type::real, "front"},
         {type::boolean, "turns"},
         {type::boolean, "interpolated"}},
        show_horde}}};
}

}  // namespace skulk::godot
