#include "runtime/api.hpp"

#include "runtime/structs.hpp"

namespace skulk::godot {

// Generated from bindings/api.yaml: classes.

namespace {

Class library_class() {
  Class made{"SkulkLibrary",
             "The version, the constants and the last error. In the native classes, a call that fails "
             "gives false, null or an empty value, and [method error_message] says why."};
  made.methods.push_back({"version",
                          "The library's version, such as \"1.2.3\".",
                          true,
                          {type::string},
                          {},
                          [](Call&) -> Variant { return to_variant(skulk_version()); },
                          false});
  for (const Method& more : error_methods()) made.methods.push_back(more);
  made.constants.push_back({"ErrorCode", "ERROR_INVALID_ARGUMENT", 1,
                            "NaN, a negative size, a value of the wrong type, a place outside the level."});
  made.constants.push_back(
      {"ErrorCode", "ERROR_UNKNOWN_NAME", 2, "No kind, variable, gate or the like has that name."});
  made.constants.push_back({"ErrorCode", "ERROR_STALE_ID", 3, "What an id named is gone."});
  made.constants.push_back(
      {"ErrorCode", "ERROR_POOL_EMPTY", 4, "As many actors of the kind are alive as its [code]pool[/code] allows."});
  made.constants.push_back(
      {"ErrorCode", "ERROR_BAD_DATA", 5, "A scene, level, pack, save or recording is wrong or damaged."});
  made.constants.push_back(
      {"ErrorCode", "ERROR_NEWER_VERSION", 6, "The data, or the binding, is of a later version of skulk."});
  made.constants.push_back({"ErrorCode", "ERROR_LIMIT", 7, "A stated limit was passed, or memory ran out."});
  made.constants.push_back({"ErrorCode", "ERROR_IO", 8, "A file or a sink could not be read or written."});
  made.constants.push_back(
      {"ErrorCode", "ERROR_WRONG_TIME", 9, "The call is not allowed now, such as in the middle of a tick."});
  made.constants.push_back({"ErrorCode", "ERROR_CALLBACK", 10,
                            "The game's own native code, such as an action's handler, threw an exception."});
  made.constants.push_back({"ValueType", "VALUE_NUMBER", 0, "A 32-bit float."});
  made.constants.push_back({"ValueType", "VALUE_BOOLEAN", 1, "True or false."});
  made.constants.push_back({"ValueType", "VALUE_TEXT", 2, "UTF-8, of up to 4096 bytes."});
  made.constants.push_back({"ValueType", "VALUE_POINT", 3, "A place in the level."});
  made.constants.push_back({"ValueType", "VALUE_POINTS", 4, "A list of places."});
  made.constants.push_back({"ValueType", "VALUE_ACTOR", 5, "An actor's id, which may be null."});
  made.constants.push_back(
      {"EventType", "EVENT_SPAWNED", 0, "An actor of the kind [code]name[/code] appeared at [code]position[/code]."});
  made.constants.push_back({"EventType", "EVENT_DESPAWNED", 1,
                            "An actor of the kind [code]name[/code] was removed at [code]position[/code]. "
                            "[code]detail[/code] is the reason."});
  made.constants.push_back({"EventType", "EVENT_STATE", 2,
                            "It entered the state [code]name[/code]. [code]detail[/code] is the old one, empty at "
                            "first."});
  made.constants.push_back({"EventType", "EVENT_SEEN", 3, "It began to see the hostile actor [code]other[/code]."});
  made.constants.push_back({"EventType", "EVENT_LOST", 4, "It no longer sees [code]other[/code]."});
  made.constants.push_back({"EventType", "EVENT_HEARD", 5,
                            "It heard a noise at [code]position[/code], made by [code]other[/code] (null if by "
                            "nobody)."});
  made.constants.push_back(
      {"EventType", "EVENT_START", 6, "The action [code]name[/code] started. Not sent for actions that end at once."});
  made.constants.push_back({"EventType", "EVENT_DONE", 7,
                            "The action [code]name[/code] ended with [code]outcome[/code]. [code]detail[/code] is the "
                            "reason, if any."});
  made.constants.push_back({"EventType", "EVENT_EMIT", 8,
                            "Its brain sent the event [code]name[/code]. [code]other[/code] is the target, if any."});
  made.constants.push_back({"EventType", "EVENT_CUE", 9,
                            "Its brain sent the animation cue [code]name[/code]. [code]other[/code] is the target, if "
                            "any."});
  made.constants.push_back(
      {"EventType", "EVENT_STRIKE", 10, "The strike [code]name[/code] is being wound up against [code]other[/code]."});
  made.constants.push_back(
      {"EventType", "EVENT_HIT", 11, "The strike [code]name[/code] hit [code]other[/code] for [code]amount[/code]."});
  made.constants.push_back(
      {"EventType", "EVENT_DIED", 12, "It died. [code]other[/code] dealt the last blow, if anyone did."});
  made.constants.push_back({"EventType", "EVENT_CALL", 13,
                            "Start the game's action [code]name[/code], with [code]arguments[/code]. Finish it by its "
                            "[code]ticket[/code]."});
  made.constants.push_back(
      {"EventType", "EVENT_CANCEL", 14, "Stop the game's action that has this [code]ticket[/code]."});
  made.constants.push_back(
      {"EventType", "EVENT_RECOVERED", 15, "The actor was found outside the level, and put at [code]position[/code]."});
  made.constants.push_back({"EventType", "EVENT_WAVE", 16,
                            "The spawner [code]name[/code] began wave number [code]amount[/code], counted from 1. No "
                            "actor."});
  made.constants.push_back({"EventType", "EVENT_CLEARED", 17,
                            "The last actor of the spawner [code]name[/code]'s wave number [code]amount[/code] is "
                            "gone. No actor."});
  made.constants.push_back({"EventType", "EVENT_RECORDING_ENDED", 18,
                            "A recording could not be written, or is full. [code]name[/code] is [code]inspect[/code] "
                            "if it is that call's, and otherwise [code]record[/code]. [code]detail[/code] says why. "
                            "No actor."});
  made.constants.push_back({"EventType", "EVENT_NOTICED", 19,
                            "It noticed [code]other[/code] at [code]position[/code], who is of a set that its sight "
                            "[code]notices[/code]."});
  made.constants.push_back({"EventType", "EVENT_SHOT", 20,
                            "A projectile of the strike [code]name[/code] left from [code]position[/code] for "
                            "[code]other[/code], if anyone. [code]amount[/code] is its damage, and "
                            "[code]ticket[/code] names it. The [code]arguments[/code] are its [code]velocity[/code] "
                            "and, if the game flies it, its [code]gravity[/code], [code]radius[/code] and "
                            "[code]range[/code]; on a 2D level one that is lobbed also has [code]height[/code] and "
                            "[code]climb[/code]."});
  made.constants.push_back({"EventType", "EVENT_IMPACT", 21,
                            "The projectile [code]ticket[/code] of the strike [code]name[/code] ended at "
                            "[code]position[/code]. [code]detail[/code] is [code]wall[/code], [code]body[/code] (that "
                            "of [code]other[/code]) or [code]spent[/code], and [code]amount[/code] the radius of its "
                            "blast. The actor may be gone by now, as for its hits."});
  made.constants.push_back({"EventType", "EVENT_HEALED", 22, "It healed [code]other[/code] by [code]amount[/code]."});
  made.constants.push_back({"EventType", "EVENT_REFUSED", 23,
                            "There was no room for [code]amount[/code] actors of the kind [code]name[/code] that it "
                            "has spawned, or projectiles of the strike [code]name[/code]. [code]detail[/code] is "
                            "[code]spawn[/code] or [code]no_room[/code], in that order."});
  made.constants.push_back({"EventType", "EVENT_JUMP", 24,
                            "It left [code]position[/code] on a drop or a jump that it has found, and lands in "
                            "[code]amount[/code] seconds. The [code]arguments[/code] are [code]from[/code], "
                            "[code]to[/code], [code]seconds[/code], and the [code]height[/code] of the arc's middle "
                            "over the straight line. With [code]jump_by[/code] set to [code]host[/code] it has a "
                            "[code]ticket[/code], and waits until the game finishes that."});
  made.constants.push_back(
      {"Outcome", "OUTCOME_NONE", 0, "It has not ended, or the event is not about the end of an action."});
  made.constants.push_back({"Outcome", "OUTCOME_SUCCESS", 1, "It did what it was to do."});
  made.constants.push_back({"Outcome", "OUTCOME_FAILURE", 2, "It could not go on."});
  made.constants.push_back(
      {"Outcome", "OUTCOME_INTERRUPTED", 3, "Something else stopped it, such as a change of state."});
  made.constants.push_back({"Overlay", "OVERLAY_MESH", 1, "The walkable polygons."});
  made.constants.push_back({"Overlay", "OVERLAY_FEATURES", 2, "Gates, areas, links, obstacles and discs."});
  made.constants.push_back({"Overlay", "OVERLAY_BODIES", 4, "Each body's outline and facing."});
  made.constants.push_back({"Overlay", "OVERLAY_SIGHT", 8, "View arcs: red while they hold the target, else yellow."});
  made.constants.push_back({"Overlay", "OVERLAY_PATHS", 16, "The way that each actor is going."});
  made.constants.push_back(
      {"Overlay", "OVERLAY_ACTIONS", 32, "What running actions work with: search points, ring slots, patrol routes."});
  made.constants.push_back(
      {"Overlay", "OVERLAY_SPAWNERS", 64, "Each spawner's point, patrol radius and trigger radius."});
  made.constants.push_back({"Overlay", "OVERLAY_LABELS", 128, "Each actor's name and state."});
  made.constants.push_back(
      {"Overlay", "OVERLAY_PROJECTILES", 256, "Projectiles in flight, and the reach of their blasts."});
  made.constants.push_back({"Tile", "TILE_FLOOR", 0, "Can be walked on."});
  made.constants.push_back({"Tile", "TILE_WALL", 1, "Blocks movement and sight."});
  made.constants.push_back({"Tile", "TILE_GAP", 2, "Blocks movement only."});
  made.constants.push_back({"PathType", "PATH_MISSING", 0, "Nothing."});
  made.constants.push_back({"PathType", "PATH_FILE", 1, "An ordinary file."});
  made.constants.push_back({"PathType", "PATH_OTHER", 2, "A folder, or anything else that must not be read."});
  made.constants.push_back({"Severity", "SEVERITY_ERROR", 0, "It must be fixed."});
  made.constants.push_back({"Severity", "SEVERITY_WARNING", 1, "It is allowed, but is probably a mistake."});
  return made;
}

Class pack_class() {
  Class made{"SkulkPack", "A scene, compiled and baked. Read-only, and safe to share between worlds and threads."};
  made.methods.push_back({"load",
                          "Opens what [code]skulk cook[/code] or [method SkulkPack.save] wrote, in this version or "
                          "any earlier one. The bytes are not needed afterwards. Fails with [constant "
                          "SkulkLibrary.ERROR_BAD_DATA] or [constant SkulkLibrary.ERROR_NEWER_VERSION].",
                          true,
                          {type::object, "", "SkulkPack"},
                          {{type::bytes, "bytes"}},
                          [](Call& call) -> Variant {
                            const auto bytes_in = read_list<uint8_t>(call, call.arguments[0], "bytes");
                            skulk_pack* pack_out{};
                            check(skulk_pack_load(bytes_in.data(), bytes_in.size(), &pack_out));
                            return make_object("SkulkPack", {pack_out, skulk_pack_destroy});
                          }});
  made.methods.push_back({"load_file",
                          "As [method SkulkPack.load], from a file. Fails with [constant SkulkLibrary.ERROR_IO] if "
                          "that cannot be read.",
                          true,
                          {type::object, "", "SkulkPack"},
                          {{type::string, "path"}},
                          [](Call& call) -> Variant {
                            const auto path_in = read<const char*>(call, call.arguments[0], "path");
                            skulk_pack* pack_out{};
                            check(skulk_pack_load_file(path_in, &pack_out));
                            return make_object("SkulkPack", {pack_out, skulk_pack_destroy});
                          }});
  made.methods.push_back({"save",
                          "The scene and its baked level, as [code]skulk cook[/code] writes them.",
                          false,
                          {type::bytes},
                          {},
                          [](Call& call) -> Variant {
                            skulk_bytes* bytes_out{};
                            check(skulk_pack_save(call.reading<skulk_pack>(), &bytes_out));
                            return to_bytes(bytes_out);
                          }});
  made.methods.push_back({"with_navmesh",
                          "The same scene on another level. It touches no world, and so may run on any thread. Give "
                          "the result to [method SkulkSimulation.create] or [method SkulkSimulation.reload]. If the "
                          "triangles make no mesh, the error says why. The keys of [code]navmesh[/code] are "
                          "[code]is_3d[/code], [code]vertices[/code], [code]triangles[/code], "
                          "[code]bake_radius[/code], [code]edge_stops_eyes[/code], [code]scenery_vertices[/code], "
                          "[code]scenery_triangles[/code].",
                          false,
                          {type::object, "", "SkulkPack"},
                          {{type::dictionary, "navmesh"}},
                          [](Call& call) -> Variant {
                            const auto navmesh_in = read<skulk_navmesh_def>(call, call.arguments[0], "navmesh");
                            skulk_pack* result_out{};
                            check(skulk_pack_with_navmesh(call.reading<skulk_pack>(), &navmesh_in, &result_out));
                            return make_object("SkulkPack", {result_out, skulk_pack_destroy});
                          }});
  made.methods.push_back({"with_tiles",
                          "The same scene on a 2D level of tiles, each 1 m square, whose lowest x and y are those "
                          "of [code]corner[/code]. Rows go towards +y, and are written as for [method "
                          "SkulkSimulation.set_tiles], which can change them later. A space, and all outside the "
                          "rows, is wall. It may run on any thread. Fails with [constant "
                          "SkulkLibrary.ERROR_INVALID_ARGUMENT] for another letter, with [constant "
                          "SkulkLibrary.ERROR_BAD_DATA] if a body has no room, and with [constant "
                          "SkulkLibrary.ERROR_LIMIT] past 2048 tiles a side.",
                          false,
                          {type::object, "", "SkulkPack"},
                          {{type::vector3, "corner"}, {type::string, "rows"}},
                          [](Call& call) -> Variant {
                            const auto corner_in = read<skulk_vec3>(call, call.arguments[0], "corner");
                            const auto rows_in = read<const char*>(call, call.arguments[1], "rows");
                            skulk_pack* result_out{};
                            check(skulk_pack_with_tiles(call.reading<skulk_pack>(), corner_in, rows_in, &result_out));
                            return make_object("SkulkPack", {result_out, skulk_pack_destroy});
                          }});
  made.methods.push_back(
      {"with_area",
       "The same scene with an area on the triangles of [code]floor[/code], for a game whose own "
       "editor paints them. If the scene has an area of that name, it moves there and keeps its "
       "costs. Otherwise a metre there counts as [code]cost[/code] metres, at least 1. The "
       "result has no level, so give it one last. Fails with [constant "
       "SkulkLibrary.ERROR_INVALID_ARGUMENT] for an empty name or a lower cost, and as [method "
       "SkulkPack.with_navmesh] does. The keys of [code]floor[/code] are [code]is_3d[/code], "
       "[code]vertices[/code], [code]triangles[/code], [code]bake_radius[/code], "
       "[code]edge_stops_eyes[/code], [code]scenery_vertices[/code], "
       "[code]scenery_triangles[/code].",
       false,
       {type::object, "", "SkulkPack"},
       {{type::string, "name"}, {type::real, "cost"}, {type::dictionary, "floor"}},
       [](Call& call) -> Variant {
         const auto name_in = read<const char*>(call, call.arguments[0], "name");
         const auto cost_in = read<float>(call, call.arguments[1], "cost");
         const auto floor_in = read<skulk_navmesh_def>(call, call.arguments[2], "floor");
         skulk_pack* result_out{};
         check(skulk_pack_with_area(call.reading<skulk_pack>(), name_in, cost_in, &floor_in, &result_out));
         return make_object("SkulkPack", {result_out, skulk_pack_destroy});
       }});
  made.methods.push_back({"with_mark",
                          "The same scene with one of its marks elsewhere, for a game whose own editor places them. "
                          "Give one point, or up to 1024 for a route, which begins at the mark's place. Brains, "
                          "start values, actors and spawners that name the mark follow it. Gates, areas and links "
                          "are part of the level, and stay. Fails with [constant SkulkLibrary.ERROR_UNKNOWN_NAME], "
                          "and with [constant SkulkLibrary.ERROR_INVALID_ARGUMENT] if the pack has no level, or for "
                          "points that are out of range, too few or too many.",
                          false,
                          {type::object, "", "SkulkPack"},
                          {{type::string, "name"}, {type::points, "points"}},
                          [](Call& call) -> Variant {
                            const auto name_in = read<const char*>(call, call.arguments[0], "name");
                            const auto points_in = read_list<skulk_vec3>(call, call.arguments[1], "points");
                            skulk_pack* result_out{};
                            check(skulk_pack_with_mark(call.reading<skulk_pack>(), name_in, points_in.data(),
                                                       points_in.size(), &result_out));
                            return make_object("SkulkPack", {result_out, skulk_pack_destroy});
                          }});
  made.methods.push_back(
      {"has_level",
       "False for a scene without [code]level[/code], which needs one before a world can run it.",
       false,
       {type::boolean},
       {},
       [](Call& call) -> Variant { return to_variant(skulk_pack_has_level(call.reading<skulk_pack>())); },
       false});
  made.methods.push_back(
      {"is_3d",
       "Whether points are (x, y, z) with y up, and not (x, y). False without a level.",
       false,
       {type::boolean},
       {},
       [](Call& call) -> Variant { return to_variant(skulk_pack_is_3d(call.reading<skulk_pack>())); },
       false});
  made.methods.push_back(
      {"tick_rate",
       "Ticks in a second.",
       false,
       {type::integer},
       {},
       [](Call& call) -> Variant { return to_variant(skulk_pack_tick_rate(call.reading<skulk_pack>())); },
       false});
  made.methods.push_back({"info",
                          "Lists the scene's kinds, variables, signals, actions and the like. The result is a copy, "
                          "which may outlive the pack. It fails only with [constant SkulkLibrary.ERROR_LIMIT], if "
                          "memory runs out. The keys of [code]info[/code] are [code]kinds[/code], "
                          "[code]actions[/code], [code]signals[/code], [code]cues[/code], [code]emits[/code], "
                          "[code]actors[/code], [code]marks[/code], [code]gates[/code], [code]spawners[/code], "
                          "[code]globals[/code], [code]squads[/code].",
                          false,
                          {type::dictionary},
                          {},
                          [](Call& call) -> Variant {
                            skulk_scene_info* info_out{};
                            check(skulk_pack_info(call.reading<skulk_pack>(), &info_out));
                            return to_variant(*std::shared_ptr<skulk_scene_info>(info_out, skulk_scene_info_destroy));
                          }});
  made.methods.push_back(
      {"kind_count",
       "How many kinds the scene has.",
       false,
       {type::integer},
       {},
       [](Call& call) -> Variant { return to_variant(skulk_pack_kind_count(call.reading<skulk_pack>())); },
       false});
  made.methods.push_back({"kind",
                          "A kind's name, lent for the life of this handle. Null past the last.",
                          false,
                          {type::string},
                          {{type::integer, "index"}},
                          [](Call& call) -> Variant {
                            const auto index_in = read<uint32_t>(call, call.arguments[0], "index");
                            return to_variant(skulk_pack_kind(call.reading<skulk_pack>(), index_in));
                          },
                          false});
  return made;
}

Class snapshot_class() {
  Class made{"SkulkSnapshot", "A world's state in memory, for rollback."};
  made.methods.push_back({"create",
                          "An empty one, for [method SkulkSimulation.snapshot] to fill.",
                          true,
                          {type::object, "", "SkulkSnapshot"},
                          {},
                          [](Call&) -> Variant {
                            skulk_snapshot* snapshot_out{};
                            check(skulk_snapshot_create(&snapshot_out));
                            return make_object("SkulkSnapshot", {snapshot_out, skulk_snapshot_destroy});
                          }});
  return made;
}

Class world_class() {
  Class made{"SkulkSimulation", "A running scene. Use it from one thread at a time."};
  made.methods.push_back({"create",
                          "A world at tick 0, with the scene's actors in place. The first step reports them as "
                          "spawned. Fails with [constant SkulkLibrary.ERROR_INVALID_ARGUMENT] if the pack has no "
                          "level, a setting is out of range, or an actor has no floor to stand on. The keys of "
                          "[code]def[/code] are [code]threads[/code], [code]reserve[/code], "
                          "[code]path_budget[/code], [code]stand_ins[/code], [code]seed[/code], "
                          "[code]level_changes[/code].",
                          true,
                          {type::object, "", "SkulkSimulation"},
                          {{type::object, "pack", "SkulkPack"},
                           {type::dictionary, "def", "", [] { return Variant::empty(type::dictionary); }}},
                          [](Call& call) -> Variant {
                            const auto pack_in = static_cast<const skulk_pack*>(
                                instance_of(call.arguments[0], "SkulkPack").handle.get());
                            const auto def_in = read<skulk_world_def>(call, call.arguments[1], "def");
                            skulk_world* world_out{};
                            check(skulk_world_create(pack_in, &def_in, &world_out));
                            return make_object("SkulkSimulation", {world_out, skulk_world_destroy});
                          }});
  made.methods.push_back({"step",
                          "Runs one tick. If the game's own code throws, the tick still runs to its end, and then "
                          "fails with [constant SkulkLibrary.ERROR_CALLBACK].",
                          false,
                          {type::boolean},
                          {},
                          [](Call& call) -> Variant {
                            check(skulk_world_step(call.writing<skulk_world>()));
                            return true;
                          }});
  made.methods.push_back({"advance",
                          "Runs the ticks that a frame of this length makes due; [method SkulkSimulation.events] "
                          "then holds them all. To pause or slow the world, pass less time. A frame counts for at "
                          "most 0.25 s. Fails with [constant SkulkLibrary.ERROR_INVALID_ARGUMENT] if the time is "
                          "negative or not finite, and otherwise as [method SkulkSimulation.step] does.",
                          false,
                          {type::boolean},
                          {{type::real, "seconds"}},
                          [](Call& call) -> Variant {
                            const auto seconds_in = read<float>(call, call.arguments[0], "seconds");
                            check(skulk_world_advance(call.writing<skulk_world>(), seconds_in));
                            return true;
                          }});
  made.methods.push_back({"add_time",
                          "Like [method SkulkSimulation.advance], but only gives the number of ticks that are due, "
                          "for the caller to run.",
                          false,
                          {type::integer},
                          {{type::real, "seconds"}},
                          [](Call& call) -> Variant {
                            const auto seconds_in = read<float>(call, call.arguments[0], "seconds");
                            uint32_t due_ticks_out{};
                            check(skulk_world_add_time(call.writing<skulk_world>(), seconds_in, &due_ticks_out));
                            return to_variant(due_ticks_out);
                          }});
  made.methods.push_back({"begin_step",
                          "The first half of a tick in which the game tests the lines of sight. No host call is "
                          "allowed until [method SkulkSimulation.end_step]. The last rays are the steps of those "
                          "[method SkulkSimulation.projectiles] that are not [code]by_host[/code], which only walls "
                          "should stop. The keys of [code]rays[/code] are [code]actor[/code], [code]other[/code], "
                          "[code]from[/code], [code]to[/code].",
                          false,
                          {type::array},
                          {},
                          [](Call& call) -> Variant {
                            const skulk_ray* rays_out{};
                            std::size_t count = 0;
                            check(skulk_world_begin_step(call.writing<skulk_world>(), &rays_out, &count));
                            return to_list(rays_out, count);
                          }});
  made.methods.push_back({"end_step",
                          "The second half: a non-zero byte for each ray that met nothing, in their order. Fails "
                          "with [constant SkulkLibrary.ERROR_WRONG_TIME] if no tick has begun, and with [constant "
                          "SkulkLibrary.ERROR_INVALID_ARGUMENT] if the count is not that of the rays: the tick then "
                          "still waits.",
                          false,
                          {type::boolean},
                          {{type::bytes, "clear"}},
                          [](Call& call) -> Variant {
                            const auto clear_in = read_list<uint8_t>(call, call.arguments[0], "clear");
                            check(skulk_world_end_step(call.writing<skulk_world>(), clear_in.data(), clear_in.size()));
                            return true;
                          }});
  made.methods.push_back(
      {"tick",
       "How many ticks have run.",
       false,
       {type::integer},
       {},
       [](Call& call) -> Variant { return to_variant(skulk_world_tick(call.reading<skulk_world>())); },
       false});
  made.methods.push_back({"pack",
                          "The pack that the world now runs.",
                          false,
                          {type::object, "", "SkulkPack"},
                          {},
                          [](Call& call) -> Variant {
                            skulk_pack* pack_out{};
                            check(skulk_world_pack(call.reading<skulk_world>(), &pack_out));
                            return make_object("SkulkPack", {pack_out, skulk_pack_destroy});
                          }});
  made.methods.push_back({"events",
                          "What happened in the last step, in order, beginning with the effects of the host calls "
                          "before it. The keys of [code]events[/code] are [code]type[/code], [code]outcome[/code], "
                          "[code]tick[/code], [code]amount[/code], [code]actor[/code], [code]other[/code], "
                          "[code]position[/code], [code]ticket[/code], [code]name[/code], [code]detail[/code], "
                          "[code]arguments[/code].",
                          false,
                          {type::array},
                          {},
                          [](Call& call) -> Variant {
                            const skulk_event* events_out{};
                            std::size_t count = 0;
                            check(skulk_world_events(call.reading<skulk_world>(), &events_out, &count));
                            return to_list(events_out, count);
                          }});
  made.methods.push_back({"poses",
                          "Every actor that has a body. After [method SkulkSimulation.advance] or [method "
                          "SkulkSimulation.add_time], positions and facings lie between the last two ticks. The "
                          "keys of [code]poses[/code] are [code]actor[/code], [code]kind[/code], "
                          "[code]position[/code], [code]velocity[/code], [code]facing[/code], "
                          "[code]art_rotation[/code], [code]speed[/code], [code]scale[/code], "
                          "[code]direction4[/code], [code]direction8[/code], [code]moving[/code], "
                          "[code]dead[/code].",
                          false,
                          {type::array},
                          {},
                          [](Call& call) -> Variant {
                            const skulk_pose* poses_out{};
                            std::size_t count = 0;
                            check(skulk_world_poses(call.reading<skulk_world>(), &poses_out, &count));
                            return to_list(poses_out, count);
                          }});
  made.methods.push_back({"projectiles",
                          "Every projectile in flight, the oldest first. Positions lie between the last two ticks "
                          "as those of [method SkulkSimulation.poses] do, but never behind the place from which it "
                          "was shot. The keys of [code]projectiles[/code] are [code]ticket[/code], "
                          "[code]kind[/code], [code]strike[/code], [code]position[/code], [code]velocity[/code], "
                          "[code]radius[/code], [code]height[/code], [code]climb[/code], [code]by_host[/code].",
                          false,
                          {type::array},
                          {},
                          [](Call& call) -> Variant {
                            const skulk_projectile_pose* projectiles_out{};
                            std::size_t count = 0;
                            check(skulk_world_projectiles(call.reading<skulk_world>(), &projectiles_out, &count));
                            return to_list(projectiles_out, count);
                          }});
  made.methods.push_back({"actors",
                          "Every actor, also those without a body. They last until the next call of this or of "
                          "[method SkulkSimulation.squad_members].",
                          false,
                          {type::array},
                          {},
                          [](Call& call) -> Variant {
                            const skulk_actor_id* actors_out{};
                            std::size_t count = 0;
                            check(skulk_world_actors(call.reading<skulk_world>(), &actors_out, &count));
                            return to_list(actors_out, count);
                          }});
  made.methods.push_back({"info",
                          "What an actor is, knows and does now. Its pose is not interpolated. Fails with [constant "
                          "SkulkLibrary.ERROR_STALE_ID]. The keys of [code]info[/code] are [code]pose[/code], "
                          "[code]radius[/code], [code]height[/code], [code]health[/code], [code]max_health[/code], "
                          "[code]target[/code], [code]last_known[/code], [code]visibility[/code], "
                          "[code]sees[/code], [code]hears[/code], [code]watched[/code], [code]kind[/code], "
                          "[code]team[/code], [code]state[/code], [code]action[/code].",
                          false,
                          {type::dictionary},
                          {{type::vector2i, "actor"}},
                          [](Call& call) -> Variant {
                            const auto actor_in = read<skulk_actor_id>(call, call.arguments[0], "actor");
                            skulk_actor_info info_out{};
                            check(skulk_world_info(call.reading<skulk_world>(), actor_in, &info_out));
                            return to_variant(info_out);
                          }});
  made.methods.push_back({"top_speed",
                          "What its kind's [code]body.speed[/code] comes to for an actor now, in metres a second. "
                          "Fails with [constant SkulkLibrary.ERROR_STALE_ID].",
                          false,
                          {type::real},
                          {{type::vector2i, "actor"}},
                          [](Call& call) -> Variant {
                            const auto actor_in = read<skulk_actor_id>(call, call.arguments[0], "actor");
                            float speed_out{};
                            check(skulk_world_top_speed(call.reading<skulk_world>(), actor_in, &speed_out));
                            return to_variant(speed_out);
                          }});
  made.methods.push_back({"get_var",
                          "One of an actor's variables. A list of points lasts until the next call of this, of "
                          "[method SkulkSimulation.get_global] or of [method SkulkSimulation.path]. Fails with "
                          "[constant SkulkLibrary.ERROR_STALE_ID] or [constant SkulkLibrary.ERROR_UNKNOWN_NAME], "
                          "and with [constant SkulkLibrary.ERROR_INVALID_ARGUMENT] for a variable of the type "
                          "[code]per_actor[/code].",
                          false,
                          {type::any},
                          {{type::vector2i, "actor"}, {type::string, "name"}},
                          [](Call& call) -> Variant {
                            const auto actor_in = read<skulk_actor_id>(call, call.arguments[0], "actor");
                            const auto name_in = read<const char*>(call, call.arguments[1], "name");
                            skulk_value value_out{};
                            check(skulk_world_var(call.reading<skulk_world>(), actor_in, name_in, &value_out));
                            return to_variant(value_out);
                          }});
  made.methods.push_back({"get_global",
                          "One of the scene's [code]globals[/code]. A list of points lasts as one of [method "
                          "SkulkSimulation.get_var] does. Fails with [constant SkulkLibrary.ERROR_UNKNOWN_NAME], "
                          "and with [constant SkulkLibrary.ERROR_INVALID_ARGUMENT] for a global of the type "
                          "[code]per_actor[/code].",
                          false,
                          {type::any},
                          {{type::string, "name"}},
                          [](Call& call) -> Variant {
                            const auto name_in = read<const char*>(call, call.arguments[0], "name");
                            skulk_value value_out{};
                            check(skulk_world_global(call.reading<skulk_world>(), name_in, &value_out));
                            return to_variant(value_out);
                          }});
  made.methods.push_back(
      {"awareness",
       "How aware an actor is of [code]other[/code], from 0 to 1; or, if that is null, of the "
       "one that it is most aware of. It is 0 for the dead, and of the dead. Fails with "
       "[constant SkulkLibrary.ERROR_STALE_ID] if either is gone.",
       false,
       {type::real},
       {{type::vector2i, "actor"}, {type::vector2i, "other", "", [] { return Variant::empty(type::vector2i); }}},
       [](Call& call) -> Variant {
         const auto actor_in = read<skulk_actor_id>(call, call.arguments[0], "actor");
         const auto other_in = read<skulk_actor_id>(call, call.arguments[1], "other");
         float awareness_out{};
         check(skulk_world_awareness(call.reading<skulk_world>(), actor_in, other_in, &awareness_out));
         return to_variant(awareness_out);
       }});
  made.methods.push_back({"name",
                          "The scene's name for the actor, or [code]KIND#N[/code]. Known for every actor in [method "
                          "SkulkSimulation.events], gone or not. Empty for any other that is gone, or if there is "
                          "no memory for the text.",
                          false,
                          {type::string},
                          {{type::vector2i, "actor"}},
                          [](Call& call) -> Variant {
                            const auto actor_in = read<skulk_actor_id>(call, call.arguments[0], "actor");
                            const char* name_out{};
                            check(skulk_world_name(call.reading<skulk_world>(), actor_in, &name_out));
                            return to_variant(name_out);
                          }});
  made.methods.push_back({"find",
                          "The actor that has this name in the scene, or this [code]KIND#N[/code]. Fails with "
                          "[constant SkulkLibrary.ERROR_UNKNOWN_NAME], also if it is gone.",
                          false,
                          {type::vector2i},
                          {{type::string, "name"}},
                          [](Call& call) -> Variant {
                            const auto name_in = read<const char*>(call, call.arguments[0], "name");
                            skulk_actor_id actor_out{};
                            check(skulk_world_find(call.reading<skulk_world>(), name_in, &actor_out));
                            return to_variant(actor_out);
                          }});
  made.methods.push_back({"find_link",
                          "One of the level's [code]links[/code]. Fails with [constant "
                          "SkulkLibrary.ERROR_UNKNOWN_NAME].",
                          false,
                          {type::integer},
                          {{type::string, "name"}},
                          [](Call& call) -> Variant {
                            const auto name_in = read<const char*>(call, call.arguments[0], "name");
                            skulk_link_id link_out{};
                            check(skulk_world_find_link(call.reading<skulk_world>(), name_in, &link_out));
                            return to_variant(link_out);
                          }});
  made.methods.push_back({"find_squad",
                          "One of the scene's [code]squads[/code]. Fails with [constant "
                          "SkulkLibrary.ERROR_UNKNOWN_NAME].",
                          false,
                          {type::vector2i},
                          {{type::string, "name"}},
                          [](Call& call) -> Variant {
                            const auto name_in = read<const char*>(call, call.arguments[0], "name");
                            skulk_squad_id squad_out{};
                            check(skulk_world_find_squad(call.reading<skulk_world>(), name_in, &squad_out));
                            return to_variant(squad_out);
                          }});
  made.methods.push_back({"squad_of",
                          "Null if the actor is in no squad, as the dead are. Fails with [constant "
                          "SkulkLibrary.ERROR_STALE_ID].",
                          false,
                          {type::vector2i},
                          {{type::vector2i, "actor"}},
                          [](Call& call) -> Variant {
                            const auto actor_in = read<skulk_actor_id>(call, call.arguments[0], "actor");
                            skulk_squad_id squad_out{};
                            check(skulk_world_squad_of(call.reading<skulk_world>(), actor_in, &squad_out));
                            return to_variant(squad_out);
                          }});
  made.methods.push_back({"squad_members",
                          "In the order in which they joined, and so with the leader first. They last until the "
                          "next call of this or of [method SkulkSimulation.actors]. Fails with [constant "
                          "SkulkLibrary.ERROR_STALE_ID].",
                          false,
                          {type::array},
                          {{type::vector2i, "squad"}},
                          [](Call& call) -> Variant {
                            const auto squad_in = read<skulk_squad_id>(call, call.arguments[0], "squad");
                            const skulk_actor_id* members_out{};
                            std::size_t count = 0;
                            check(
                                skulk_world_squad_members(call.reading<skulk_world>(), squad_in, &members_out, &count));
                            return to_list(members_out, count);
                          }});
  made.methods.push_back({"squad_leader",
                          "The living member that joined first; null if there is none. Fails with [constant "
                          "SkulkLibrary.ERROR_STALE_ID].",
                          false,
                          {type::vector2i},
                          {{type::vector2i, "squad"}},
                          [](Call& call) -> Variant {
                            const auto squad_in = read<skulk_squad_id>(call, call.arguments[0], "squad");
                            skulk_actor_id leader_out{};
                            check(skulk_world_squad_leader(call.reading<skulk_world>(), squad_in, &leader_out));
                            return to_variant(leader_out);
                          }});
  made.methods.push_back({"squad_var",
                          "A variable that the members read as [code]squad.NAME[/code]. A list of points lasts as "
                          "one of [method SkulkSimulation.get_var] does. Fails with [constant "
                          "SkulkLibrary.ERROR_STALE_ID] or [constant SkulkLibrary.ERROR_UNKNOWN_NAME].",
                          false,
                          {type::any},
                          {{type::vector2i, "squad"}, {type::string, "name"}},
                          [](Call& call) -> Variant {
                            const auto squad_in = read<skulk_squad_id>(call, call.arguments[0], "squad");
                            const auto name_in = read<const char*>(call, call.arguments[1], "name");
                            skulk_value value_out{};
                            check(skulk_world_squad_var(call.reading<skulk_world>(), squad_in, name_in, &value_out));
                            return to_variant(value_out);
                          }});
  made.methods.push_back({"mark",
                          "The place of one of the scene's or the level's marks. Fails with [constant "
                          "SkulkLibrary.ERROR_UNKNOWN_NAME].",
                          false,
                          {type::vector3},
                          {{type::string, "name"}},
                          [](Call& call) -> Variant {
                            const auto name_in = read<const char*>(call, call.arguments[0], "name");
                            skulk_vec3 position_out{};
                            check(skulk_world_mark(call.reading<skulk_world>(), name_in, &position_out));
                            return to_variant(position_out);
                          }});
  made.methods.push_back({"nearest",
                          "The nearest point at which a body of this kind can stand. Fails with [constant "
                          "SkulkLibrary.ERROR_UNKNOWN_NAME], or with [constant SkulkLibrary.ERROR_INVALID_ARGUMENT] "
                          "if the point is out of range or the body fits nowhere.",
                          false,
                          {type::vector3},
                          {{type::string, "kind"}, {type::vector3, "point"}},
                          [](Call& call) -> Variant {
                            const auto kind_in = read<const char*>(call, call.arguments[0], "kind");
                            const auto point_in = read<skulk_vec3>(call, call.arguments[1], "point");
                            skulk_vec3 nearest_out{};
                            check(skulk_world_nearest(call.reading<skulk_world>(), kind_in, point_in, &nearest_out));
                            return to_variant(nearest_out);
                          }});
  made.methods.push_back(
      {"path",
       "The start, corners and end of the best path for a body of this kind; empty if there is "
       "none. They last until the next call of this, of [method SkulkSimulation.get_var] or of "
       "[method SkulkSimulation.get_global]. The search runs to its end, outside "
       "[code]path_budget[/code]. Fails with [constant SkulkLibrary.ERROR_UNKNOWN_NAME], or with "
       "[constant SkulkLibrary.ERROR_INVALID_ARGUMENT] if a point is out of range.",
       false,
       {type::points},
       {{type::string, "kind"}, {type::vector3, "from"}, {type::vector3, "to"}},
       [](Call& call) -> Variant {
         const auto kind_in = read<const char*>(call, call.arguments[0], "kind");
         const auto from_in = read<skulk_vec3>(call, call.arguments[1], "from");
         const auto to_in = read<skulk_vec3>(call, call.arguments[2], "to");
         const skulk_vec3* points_out{};
         std::size_t count = 0;
         check(skulk_world_path(call.reading<skulk_world>(), kind_in, from_in, to_in, &points_out, &count));
         return to_list(points_out, count);
       }});
  made.methods.push_back({"raycast",
                          "Follows a line up to the first wall, scenery or closed gate that stops sight. Bodies and "
                          "discs do not stop it. Fails with [constant SkulkLibrary.ERROR_INVALID_ARGUMENT] if a "
                          "point is out of range. The keys of [code]hit[/code] are [code]position[/code], "
                          "[code]distance[/code], [code]hit[/code].",
                          false,
                          {type::dictionary},
                          {{type::vector3, "from"}, {type::vector3, "to"}},
                          [](Call& call) -> Variant {
                            const auto from_in = read<skulk_vec3>(call, call.arguments[0], "from");
                            const auto to_in = read<skulk_vec3>(call, call.arguments[1], "to");
                            skulk_ray_hit hit_out{};
                            check(skulk_world_raycast(call.reading<skulk_world>(), from_in, to_in, &hit_out));
                            return to_variant(hit_out);
                          }});
  made.methods.push_back({"times",
                          "Seconds of wall time that the parts of the last tick took. The keys of "
                          "[code]times[/code] are [code]sense[/code], [code]think[/code], [code]arbitrate[/code], "
                          "[code]plan[/code], [code]move[/code], [code]report[/code].",
                          false,
                          {type::dictionary},
                          {},
                          [](Call& call) -> Variant {
                            skulk_step_times times_out{};
                            check(skulk_world_times(call.reading<skulk_world>(), &times_out));
                            return to_variant(times_out);
                          }});
  made.methods.push_back({"hash",
                          "A hash of the whole state. Equal for equal states, on every machine.",
                          false,
                          {type::integer},
                          {},
                          [](Call& call) -> Variant {
                            uint64_t hash_out{};
                            check(skulk_world_hash(call.reading<skulk_world>(), &hash_out));
                            return to_variant(hash_out);
                          }});
  made.methods.push_back({"spawn",
                          "Makes an actor. A body that walks is put on the nearest floor, up to about 2 m away. "
                          "Fails with [constant SkulkLibrary.ERROR_UNKNOWN_NAME], with [constant "
                          "SkulkLibrary.ERROR_POOL_EMPTY], with [constant SkulkLibrary.ERROR_INVALID_ARGUMENT] if "
                          "no floor is near or the name is in use, and with [constant SkulkLibrary.ERROR_LIMIT] "
                          "past a million actors. A start value is refused as by [method SkulkSimulation.set_var], "
                          "and no actor is then made. The keys of [code]def[/code] are [code]position[/code], "
                          "[code]facing[/code], [code]scale[/code], [code]kind[/code], [code]vars[/code], "
                          "[code]name[/code].",
                          false,
                          {type::vector2i},
                          {{type::dictionary, "def"}},
                          [](Call& call) -> Variant {
                            const auto def_in = read<skulk_spawn_def>(call, call.arguments[0], "def");
                            skulk_actor_id actor_out{};
                            check(skulk_world_spawn(call.writing<skulk_world>(), &def_in, &actor_out));
                            return to_variant(actor_out);
                          }});
  made.methods.push_back({"despawn",
                          "Removes an actor, alive or dead. Its id is stale from then on.",
                          false,
                          {type::boolean},
                          {{type::vector2i, "actor"}},
                          [](Call& call) -> Variant {
                            const auto actor_in = read<skulk_actor_id>(call, call.arguments[0], "actor");
                            check(skulk_world_despawn(call.writing<skulk_world>(), actor_in));
                            return true;
                          }});
  made.methods.push_back({"teleport",
                          "Puts an actor somewhere else, at rest. One put outside the level is brought back, with a "
                          "[constant SkulkLibrary.EVENT_RECOVERED] event.",
                          false,
                          {type::boolean},
                          {{type::vector2i, "actor"}, {type::vector3, "position"}},
                          [](Call& call) -> Variant {
                            const auto actor_in = read<skulk_actor_id>(call, call.arguments[0], "actor");
                            const auto position_in = read<skulk_vec3>(call, call.arguments[1], "position");
                            check(skulk_world_teleport(call.writing<skulk_world>(), actor_in, position_in));
                            return true;
                          }});
  made.methods.push_back({"set_position",
                          "Says where the game's own physics has taken a body that has [code]by: host[/code]. Call "
                          "it once a frame or once a tick. Fails with [constant "
                          "SkulkLibrary.ERROR_INVALID_ARGUMENT] for any other body.",
                          false,
                          {type::boolean},
                          {{type::vector2i, "actor"}, {type::vector3, "position"}},
                          [](Call& call) -> Variant {
                            const auto actor_in = read<skulk_actor_id>(call, call.arguments[0], "actor");
                            const auto position_in = read<skulk_vec3>(call, call.arguments[1], "position");
                            check(skulk_world_set_position(call.writing<skulk_world>(), actor_in, position_in));
                            return true;
                          }});
  made.methods.push_back({"set_view",
                          "Turns an actor at once, in degrees. A [code]pitch[/code] other than 0, from -90 (down) "
                          "to 90, makes its view a cone about that direction until the next call. At 0 it sees "
                          "every height within its arc.",
                          false,
                          {type::boolean},
                          {{type::vector2i, "actor"},
                           {type::real, "facing"},
                           {type::real, "pitch", "", [] { return to_variant<float>(0); }}},
                          [](Call& call) -> Variant {
                            const auto actor_in = read<skulk_actor_id>(call, call.arguments[0], "actor");
                            const auto facing_in = read<float>(call, call.arguments[1], "facing");
                            const auto pitch_in = read<float>(call, call.arguments[2], "pitch");
                            check(skulk_world_set_view(call.writing<skulk_world>(), actor_in, facing_in, pitch_in));
                            return true;
                          }});
  made.methods.push_back(
      {"steer",
       "Drives a body by hand, in place of its brain's movement, until the next call. The "
       "velocity is in metres a second, at most 1000. Give none to hand the body back to its "
       "brain. The dead ignore it.",
       false,
       {type::boolean},
       {{type::vector2i, "actor"}, {type::any, "velocity", "", [] { return Variant::empty(type::any); }}},
       [](Call& call) -> Variant {
         const auto actor_in = read<skulk_actor_id>(call, call.arguments[0], "actor");
         const auto velocity_in = read_optional<skulk_vec3>(call, call.arguments[1], "velocity");
         check(skulk_world_steer(call.writing<skulk_world>(), actor_in, velocity_in));
         return true;
       }});
  made.methods.push_back({"set_var",
                          "Sets one of an actor's variables, to a copy of the value. A text may be any of up to "
                          "4096 bytes, whether the scene mentions it or not. Fails with [constant "
                          "SkulkLibrary.ERROR_UNKNOWN_NAME], with [constant SkulkLibrary.ERROR_INVALID_ARGUMENT] "
                          "for a value of another type, and with [constant SkulkLibrary.ERROR_LIMIT] for a longer "
                          "text or list than the variable holds.",
                          false,
                          {type::boolean},
                          {{type::vector2i, "actor"}, {type::string, "name"}, {type::any, "value"}},
                          [](Call& call) -> Variant {
                            const auto actor_in = read<skulk_actor_id>(call, call.arguments[0], "actor");
                            const auto name_in = read<const char*>(call, call.arguments[1], "name");
                            const auto value_in = read<skulk_value>(call, call.arguments[2], "value");
                            check(skulk_world_set_var(call.writing<skulk_world>(), actor_in, name_in, &value_in));
                            return true;
                          }});
  made.methods.push_back({"set_target",
                          "As the action [code]target[/code] does; a null or dead target as [code]forget[/code] "
                          "does. Fails with [constant SkulkLibrary.ERROR_INVALID_ARGUMENT] if the target is the "
                          "actor itself. The dead ignore it.",
                          false,
                          {type::boolean},
                          {{type::vector2i, "actor"}, {type::vector2i, "target"}},
                          [](Call& call) -> Variant {
                            const auto actor_in = read<skulk_actor_id>(call, call.arguments[0], "actor");
                            const auto target_in = read<skulk_actor_id>(call, call.arguments[1], "target");
                            check(skulk_world_set_target(call.writing<skulk_world>(), actor_in, target_in));
                            return true;
                          }});
  made.methods.push_back(
      {"send_signal",
       "Sends a signal, which the brain reads with [code]got[/code] when it next thinks. Any "
       "name will do, whether a brain asks for it or not. The dead ignore it.",
       false,
       {type::boolean},
       {{type::vector2i, "actor"},
        {type::string, "name"},
        {type::vector2i, "sender", "", [] { return Variant::empty(type::vector2i); }},
        {type::real, "amount", "", [] { return to_variant<float>(0); }}},
       [](Call& call) -> Variant {
         const auto actor_in = read<skulk_actor_id>(call, call.arguments[0], "actor");
         const auto name_in = read<const char*>(call, call.arguments[1], "name");
         const auto sender_in = read<skulk_actor_id>(call, call.arguments[2], "sender");
         const auto amount_in = read<float>(call, call.arguments[3], "amount");
         check(skulk_world_signal(call.writing<skulk_world>(), actor_in, name_in, sender_in, amount_in));
         return true;
       }});
  made.methods.push_back({"noise",
                          "Makes a noise that carries [code]range[/code] metres, at least 0. It is heard in the "
                          "next tick by actors that are hostile to [code]source[/code], or by all if that is null.",
                          false,
                          {type::boolean},
                          {{type::vector3, "position"},
                           {type::real, "range"},
                           {type::vector2i, "source", "", [] { return Variant::empty(type::vector2i); }}},
                          [](Call& call) -> Variant {
                            const auto position_in = read<skulk_vec3>(call, call.arguments[0], "position");
                            const auto range_in = read<float>(call, call.arguments[1], "range");
                            const auto source_in = read<skulk_actor_id>(call, call.arguments[2], "source");
                            check(skulk_world_noise(call.writing<skulk_world>(), position_in, range_in, source_in));
                            return true;
                          }});
  made.methods.push_back({"damage",
                          "Sends [code]hurt[/code], and subtracts health unless it has [code]by: host[/code]. A "
                          "[code]source[/code] that is gone counts as null. Fails with [constant "
                          "SkulkLibrary.ERROR_INVALID_ARGUMENT] for a negative amount. The dead ignore it.",
                          false,
                          {type::boolean},
                          {{type::vector2i, "actor"},
                           {type::real, "amount"},
                           {type::vector2i, "source", "", [] { return Variant::empty(type::vector2i); }}},
                          [](Call& call) -> Variant {
                            const auto actor_in = read<skulk_actor_id>(call, call.arguments[0], "actor");
                            const auto amount_in = read<float>(call, call.arguments[1], "amount");
                            const auto source_in = read<skulk_actor_id>(call, call.arguments[2], "source");
                            check(skulk_world_damage(call.writing<skulk_world>(), actor_in, amount_in, source_in));
                            return true;
                          }});
  made.methods.push_back({"set_health",
                          "Sets an actor's health, up to its [code]max_health[/code]. At 0 or below, it dies. Fails "
                          "with [constant SkulkLibrary.ERROR_INVALID_ARGUMENT] for a kind without "
                          "[code]health[/code]. The dead ignore it.",
                          false,
                          {type::boolean},
                          {{type::vector2i, "actor"}, {type::real, "health"}},
                          [](Call& call) -> Variant {
                            const auto actor_in = read<skulk_actor_id>(call, call.arguments[0], "actor");
                            const auto health_in = read<float>(call, call.arguments[1], "health");
                            check(skulk_world_set_health(call.writing<skulk_world>(), actor_in, health_in));
                            return true;
                          }});
  made.methods.push_back(
      {"finish",
       "Ends one of the game's actions. A late or repeated call is harmless, even if the actor "
       "is gone.",
       false,
       {type::boolean},
       {{type::vector3i, "ticket"}, {type::boolean, "success", "", [] { return to_variant<bool>(true); }}},
       [](Call& call) -> Variant {
         const auto ticket_in = read<skulk_ticket>(call, call.arguments[0], "ticket");
         const auto success_in = read<bool>(call, call.arguments[1], "success");
         check(skulk_world_finish(call.writing<skulk_world>(), ticket_in, success_in));
         return true;
       }});
  made.methods.push_back({"set_gate",
                          "Opens or shuts one of the level's gates. Fails with [constant "
                          "SkulkLibrary.ERROR_UNKNOWN_NAME].",
                          false,
                          {type::boolean},
                          {{type::string, "name"}, {type::boolean, "open"}},
                          [](Call& call) -> Variant {
                            const auto name_in = read<const char*>(call, call.arguments[0], "name");
                            const auto open_in = read<bool>(call, call.arguments[1], "open");
                            check(skulk_world_set_gate(call.writing<skulk_world>(), name_in, open_in));
                            return true;
                          }});
  made.methods.push_back({"add_disc",
                          "Puts down a round obstacle that paths and bodies go around. Its radius is above 0 and at "
                          "most 100 m. Fails with [constant SkulkLibrary.ERROR_LIMIT] past 4096 discs.",
                          false,
                          {type::integer},
                          {{type::vector3, "centre"}, {type::real, "radius"}},
                          [](Call& call) -> Variant {
                            const auto centre_in = read<skulk_vec3>(call, call.arguments[0], "centre");
                            const auto radius_in = read<float>(call, call.arguments[1], "radius");
                            skulk_disc_id disc_out{};
                            check(skulk_world_add_disc(call.writing<skulk_world>(), centre_in, radius_in, &disc_out));
                            return to_variant(disc_out);
                          }});
  made.methods.push_back({"remove_disc",
                          "Takes a disc away. Its id is stale from then on.",
                          false,
                          {type::boolean},
                          {{type::integer, "disc"}},
                          [](Call& call) -> Variant {
                            const auto disc_in = read<skulk_disc_id>(call, call.arguments[0], "disc");
                            check(skulk_world_remove_disc(call.writing<skulk_world>(), disc_in));
                            return true;
                          }});
  made.methods.push_back({"set_focus",
                          "Names places, such as a camera's, that count as players for kinds with [code]lod[/code]. "
                          "They replace the last. Fails with [constant SkulkLibrary.ERROR_LIMIT] past 256.",
                          false,
                          {type::boolean},
                          {{type::points, "places"}},
                          [](Call& call) -> Variant {
                            const auto places_in = read_list<skulk_vec3>(call, call.arguments[0], "places");
                            check(
                                skulk_world_set_focus(call.writing<skulk_world>(), places_in.data(), places_in.size()));
                            return true;
                          }});
  made.methods.push_back({"set_global",
                          "Sets one of the scene's [code]globals[/code], to a copy of the value. It fails as "
                          "[method SkulkSimulation.set_var] does.",
                          false,
                          {type::boolean},
                          {{type::string, "name"}, {type::any, "value"}},
                          [](Call& call) -> Variant {
                            const auto name_in = read<const char*>(call, call.arguments[0], "name");
                            const auto value_in = read<skulk_value>(call, call.arguments[1], "value");
                            check(skulk_world_set_global(call.writing<skulk_world>(), name_in, &value_in));
                            return true;
                          }});
  made.methods.push_back({"strike",
                          "Makes one of an actor's strikes, against [code]target[/code], at a place on the floor, "
                          "or else straight ahead. There is no windup or recovery, the actor does not turn, and "
                          "allies in the way do not hold it back. Without a target, a blow for one victim goes to "
                          "the nearest in its range and arc. Fails with [constant SkulkLibrary.ERROR_UNKNOWN_NAME], "
                          "and with [constant SkulkLibrary.ERROR_INVALID_ARGUMENT] if both are given, the target is "
                          "the actor itself, or one of them has no body. The dead ignore it.",
                          false,
                          {type::boolean},
                          {{type::vector2i, "actor"},
                           {type::string, "name"},
                           {type::vector2i, "target", "", [] { return Variant::empty(type::vector2i); }},
                           {type::any, "at", "", [] { return Variant::empty(type::any); }}},
                          [](Call& call) -> Variant {
                            const auto actor_in = read<skulk_actor_id>(call, call.arguments[0], "actor");
                            const auto name_in = read<const char*>(call, call.arguments[1], "name");
                            const auto target_in = read<skulk_actor_id>(call, call.arguments[2], "target");
                            const auto at_in = read_optional<skulk_vec3>(call, call.arguments[3], "at");
                            check(skulk_world_strike(call.writing<skulk_world>(), actor_in, name_in, target_in, at_in));
                            return true;
                          }});
  made.methods.push_back({"impact",
                          "Ends a projectile there, on a body or else on a wall. The next tick deals its damage, "
                          "push and blast. Its owner may be gone, and a [code]body[/code] that is gone counts as "
                          "null. A late or repeated call is harmless. Fails with [constant "
                          "SkulkLibrary.ERROR_INVALID_ARGUMENT] for an actor that has no body.",
                          false,
                          {type::boolean},
                          {{type::vector3i, "ticket"},
                           {type::vector3, "position"},
                           {type::vector2i, "body", "", [] { return Variant::empty(type::vector2i); }}},
                          [](Call& call) -> Variant {
                            const auto ticket_in = read<skulk_ticket>(call, call.arguments[0], "ticket");
                            const auto position_in = read<skulk_vec3>(call, call.arguments[1], "position");
                            const auto body_in = read<skulk_actor_id>(call, call.arguments[2], "body");
                            check(skulk_world_impact(call.writing<skulk_world>(), ticket_in, position_in, body_in));
                            return true;
                          }});
  made.methods.push_back({"push",
                          "Throws an actor so many metres along the ground, as a strike's [code]push[/code] does, "
                          "and at most 100. One that dashes or crosses a link is not moved. Fails with [constant "
                          "SkulkLibrary.ERROR_INVALID_ARGUMENT] for an actor that has no body. The dead ignore it.",
                          false,
                          {type::boolean},
                          {{type::vector2i, "actor"}, {type::vector3, "way"}},
                          [](Call& call) -> Variant {
                            const auto actor_in = read<skulk_actor_id>(call, call.arguments[0], "actor");
                            const auto way_in = read<skulk_vec3>(call, call.arguments[1], "way");
                            check(skulk_world_push(call.writing<skulk_world>(), actor_in, way_in));
                            return true;
                          }});
  made.methods.push_back({"add_squad",
                          "Makes an empty squad. Its variables start as those of the scene's squad "
                          "[code]like[/code] do, or as zeros if that is empty. Fails with [constant "
                          "SkulkLibrary.ERROR_UNKNOWN_NAME], and with [constant SkulkLibrary.ERROR_LIMIT] past "
                          "65535 squads.",
                          false,
                          {type::vector2i},
                          {{type::string, "like", "", [] { return Variant::empty(type::string); }}},
                          [](Call& call) -> Variant {
                            const auto like_in = read<const char*>(call, call.arguments[0], "like");
                            skulk_squad_id squad_out{};
                            check(skulk_world_add_squad(call.writing<skulk_world>(), like_in, &squad_out));
                            return to_variant(squad_out);
                          }});
  made.methods.push_back({"remove_squad",
                          "Removes a squad of [method SkulkSimulation.add_squad]. Its members are then in none, and "
                          "its id is stale. Fails with [constant SkulkLibrary.ERROR_INVALID_ARGUMENT] for one of "
                          "the scene's own.",
                          false,
                          {type::boolean},
                          {{type::vector2i, "squad"}},
                          [](Call& call) -> Variant {
                            const auto squad_in = read<skulk_squad_id>(call, call.arguments[0], "squad");
                            check(skulk_world_remove_squad(call.writing<skulk_world>(), squad_in));
                            return true;
                          }});
  made.methods.push_back({"set_squad",
                          "Moves an actor to a squad, as its newest member; or, for the null id, out of its squad. "
                          "It keeps its place in a squad that it is already in. The dead ignore it.",
                          false,
                          {type::boolean},
                          {{type::vector2i, "actor"}, {type::vector2i, "squad"}},
                          [](Call& call) -> Variant {
                            const auto actor_in = read<skulk_actor_id>(call, call.arguments[0], "actor");
                            const auto squad_in = read<skulk_squad_id>(call, call.arguments[1], "squad");
                            check(skulk_world_set_squad(call.writing<skulk_world>(), actor_in, squad_in));
                            return true;
                          }});
  made.methods.push_back({"set_squad_var",
                          "Sets one of a squad's variables, to a copy of the value. It fails as [method "
                          "SkulkSimulation.set_var] does.",
                          false,
                          {type::boolean},
                          {{type::vector2i, "squad"}, {type::string, "name"}, {type::any, "value"}},
                          [](Call& call) -> Variant {
                            const auto squad_in = read<skulk_squad_id>(call, call.arguments[0], "squad");
                            const auto name_in = read<const char*>(call, call.arguments[1], "name");
                            const auto value_in = read<skulk_value>(call, call.arguments[2], "value");
                            check(skulk_world_set_squad_var(call.writing<skulk_world>(), squad_in, name_in, &value_in));
                            return true;
                          }});
  made.methods.push_back({"add_obstacle",
                          "Puts down an obstacle. Bodies inside it step out as the next tick begins. Fails with "
                          "[constant SkulkLibrary.ERROR_INVALID_ARGUMENT] if the outline is not convex, and with "
                          "[constant SkulkLibrary.ERROR_LIMIT] past 8192 obstacles. The keys of [code]def[/code] "
                          "are [code]position[/code], [code]facing[/code], [code]height[/code], "
                          "[code]stops_eyes[/code], [code]owner[/code], [code]outline[/code].",
                          false,
                          {type::integer},
                          {{type::dictionary, "def"}},
                          [](Call& call) -> Variant {
                            const auto def_in = read<skulk_obstacle_def>(call, call.arguments[0], "def");
                            skulk_obstacle_id obstacle_out{};
                            check(skulk_world_add_obstacle(call.writing<skulk_world>(), &def_in, &obstacle_out));
                            return to_variant(obstacle_out);
                          }});
  made.methods.push_back(
      {"move_obstacle",
       "Moves and turns an obstacle of [method SkulkSimulation.add_obstacle].",
       false,
       {type::boolean},
       {{type::integer, "obstacle"},
        {type::vector3, "position"},
        {type::real, "facing", "", [] { return to_variant<float>(0); }}},
       [](Call& call) -> Variant {
         const auto obstacle_in = read<skulk_obstacle_id>(call, call.arguments[0], "obstacle");
         const auto position_in = read<skulk_vec3>(call, call.arguments[1], "position");
         const auto facing_in = read<float>(call, call.arguments[2], "facing");
         check(skulk_world_move_obstacle(call.writing<skulk_world>(), obstacle_in, position_in, facing_in));
         return true;
       }});
  made.methods.push_back({"remove_obstacle",
                          "Takes an obstacle of [method SkulkSimulation.add_obstacle] away. Its id is stale from "
                          "then on.",
                          false,
                          {type::boolean},
                          {{type::integer, "obstacle"}},
                          [](Call& call) -> Variant {
                            const auto obstacle_in = read<skulk_obstacle_id>(call, call.arguments[0], "obstacle");
                            check(skulk_world_remove_obstacle(call.writing<skulk_world>(), obstacle_in));
                            return true;
                          }});
  made.methods.push_back({"set_tiles",
                          "Replaces tiles of a 2D level, from the one that holds [code]corner[/code] on. Rows end "
                          "in a new line or [code]/[/code], and hold [code]#[/code] for wall, [code].[/code] for "
                          "floor, [code]~[/code] for a gap, or a space to leave a tile as it is. Fails with "
                          "[constant SkulkLibrary.ERROR_INVALID_ARGUMENT] outside the level, and on a 3D level or a "
                          "ready mesh.",
                          false,
                          {type::boolean},
                          {{type::vector3, "corner"}, {type::string, "rows"}},
                          [](Call& call) -> Variant {
                            const auto corner_in = read<skulk_vec3>(call, call.arguments[0], "corner");
                            const auto rows_in = read<const char*>(call, call.arguments[1], "rows");
                            check(skulk_world_set_tiles(call.writing<skulk_world>(), corner_in, rows_in));
                            return true;
                          }});
  made.methods.push_back({"add_chunk",
                          "Streams in a piece of a level that is a ready mesh, and joins it wherever their edges "
                          "meet. It is taken to be baked for the level's own radius. What was in the box that it "
                          "replaces is gone while it is there, so one without triangles streams that out. The keys "
                          "of [code]chunk[/code] are [code]is_3d[/code], [code]vertices[/code], "
                          "[code]triangles[/code], [code]bake_radius[/code], [code]edge_stops_eyes[/code], "
                          "[code]scenery_vertices[/code], [code]scenery_triangles[/code].",
                          false,
                          {type::integer},
                          {{type::dictionary, "chunk"},
                           {type::vector3, "replaces_low", "", [] { return Variant::empty(type::vector3); }},
                           {type::vector3, "replaces_high", "", [] { return Variant::empty(type::vector3); }}},
                          [](Call& call) -> Variant {
                            const auto chunk_in = read<skulk_navmesh_def>(call, call.arguments[0], "chunk");
                            const auto replaces_low_in = read<skulk_vec3>(call, call.arguments[1], "replaces_low");
                            const auto replaces_high_in = read<skulk_vec3>(call, call.arguments[2], "replaces_high");
                            skulk_chunk_id id_out{};
                            check(skulk_world_add_chunk(call.writing<skulk_world>(), &chunk_in, replaces_low_in,
                                                        replaces_high_in, &id_out));
                            return to_variant(id_out);
                          }});
  made.methods.push_back({"remove_chunk",
                          "Streams a chunk out. Bodies on it are put on the nearest floor. Its id is stale from "
                          "then on.",
                          false,
                          {type::boolean},
                          {{type::integer, "chunk"}},
                          [](Call& call) -> Variant {
                            const auto chunk_in = read<skulk_chunk_id>(call, call.arguments[0], "chunk");
                            check(skulk_world_remove_chunk(call.writing<skulk_world>(), chunk_in));
                            return true;
                          }});
  made.methods.push_back({"add_link",
                          "Adds a link. It is used while both its ends have floor near them. Fails with [constant "
                          "SkulkLibrary.ERROR_UNKNOWN_NAME], and with [constant SkulkLibrary.ERROR_LIMIT] past 4096 "
                          "links. The keys of [code]def[/code] are [code]from[/code], [code]to[/code], "
                          "[code]both_ways[/code], [code]cost[/code], [code]call[/code], [code]like[/code].",
                          false,
                          {type::integer},
                          {{type::dictionary, "def"}},
                          [](Call& call) -> Variant {
                            const auto def_in = read<skulk_link_def>(call, call.arguments[0], "def");
                            skulk_link_id link_out{};
                            check(skulk_world_add_link(call.writing<skulk_world>(), &def_in, &link_out));
                            return to_variant(link_out);
                          }});
  made.methods.push_back({"remove_link",
                          "Removes a link of [method SkulkSimulation.add_link]. A crossing that has begun goes on. "
                          "Its id is stale from then on.",
                          false,
                          {type::boolean},
                          {{type::integer, "link"}},
                          [](Call& call) -> Variant {
                            const auto link_in = read<skulk_link_id>(call, call.arguments[0], "link");
                            check(skulk_world_remove_link(call.writing<skulk_world>(), link_in));
                            return true;
                          }});
  made.methods.push_back({"set_link",
                          "Switches any link on or off.",
                          false,
                          {type::boolean},
                          {{type::integer, "link"}, {type::boolean, "on"}},
                          [](Call& call) -> Variant {
                            const auto link_in = read<skulk_link_id>(call, call.arguments[0], "link");
                            const auto on_in = read<bool>(call, call.arguments[1], "on");
                            check(skulk_world_set_link(call.writing<skulk_world>(), link_in, on_in));
                            return true;
                          }});
  made.methods.push_back(
      {"save", "The whole state, without the pack.", false, {type::bytes}, {}, [](Call& call) -> Variant {
         skulk_bytes* bytes_out{};
         check(skulk_world_save(call.reading<skulk_world>(), &bytes_out));
         return to_bytes(bytes_out);
       }});
  made.methods.push_back(
      {"load",
       "Replaces the state at once by a save of this version or any earlier one, also after the "
       "scene was edited. Fails with [constant SkulkLibrary.ERROR_BAD_DATA] or [constant "
       "SkulkLibrary.ERROR_NEWER_VERSION]. The keys of [code]report[/code] are "
       "[code]exact[/code], [code]losses[/code].",
       false,
       {type::dictionary},
       {{type::bytes, "bytes"}},
       [](Call& call) -> Variant {
         const auto bytes_in = read_list<uint8_t>(call, call.arguments[0], "bytes");
         skulk_load_report report_out{};
         check(skulk_world_load(call.writing<skulk_world>(), bytes_in.data(), bytes_in.size(), &report_out));
         return to_variant(report_out);
       }});
  made.methods.push_back({"reload",
                          "Goes on with another pack: an edited scene, or another level. Ids stay valid. Fails with "
                          "[constant SkulkLibrary.ERROR_INVALID_ARGUMENT] if the pack has no level. The keys of "
                          "[code]report[/code] are [code]exact[/code], [code]losses[/code].",
                          false,
                          {type::dictionary},
                          {{type::object, "pack", "SkulkPack"}},
                          [](Call& call) -> Variant {
                            const auto pack_in = static_cast<const skulk_pack*>(
                                instance_of(call.arguments[0], "SkulkPack").handle.get());
                            skulk_load_report report_out{};
                            check(skulk_world_reload(call.writing<skulk_world>(), pack_in, &report_out));
                            return to_variant(report_out);
                          }});
  made.methods.push_back({"snapshot",
                          "Copies the state into [code]snapshot[/code]. Neither this nor [method "
                          "SkulkSimulation.restore] allocates once that has held a world as large.",
                          false,
                          {type::boolean},
                          {{type::object, "snapshot", "SkulkSnapshot"}},
                          [](Call& call) -> Variant {
                            const auto snapshot_in = static_cast<skulk_snapshot*>(
                                instance_of(call.arguments[0], "SkulkSnapshot").handle.get());
                            check(skulk_world_snapshot(call.reading<skulk_world>(), snapshot_in));
                            return true;
                          }});
  made.methods.push_back({"restore",
                          "Goes back to a snapshot at once. Fails with [constant "
                          "SkulkLibrary.ERROR_INVALID_ARGUMENT] if that is empty or of another pack.\nIds go back in "
                          "time with the world, here and in [method SkulkSimulation.load]. Those of the snapshot's "
                          "actors are valid again, even if they have gone since. Those given out since are stale, "
                          "and will be given out again, perhaps to other actors: drop them. So it is with tickets, "
                          "discs and squads. No event tells of this, and [method SkulkSimulation.actors] lists who "
                          "is there.",
                          false,
                          {type::boolean},
                          {{type::object, "snapshot", "SkulkSnapshot"}},
                          [](Call& call) -> Variant {
                            const auto snapshot_in = static_cast<const skulk_snapshot*>(
                                instance_of(call.arguments[0], "SkulkSnapshot").handle.get());
                            check(skulk_world_restore(call.writing<skulk_world>(), snapshot_in));
                            return true;
                          }});
  made.methods.push_back({"record",
                          "Writes the pack, the state and all input from now on to a file that [method "
                          "SkulkReplay.load_file] opens. Fails with [constant SkulkLibrary.ERROR_IO], or with "
                          "[constant SkulkLibrary.ERROR_WRONG_TIME] if a recording is running. If the file fills up "
                          "or cannot be written later, the world runs on, and every step reports [constant "
                          "SkulkLibrary.EVENT_RECORDING_ENDED] until [method SkulkSimulation.stop_recording].",
                          false,
                          {type::boolean},
                          {{type::string, "path"}},
                          [](Call& call) -> Variant {
                            const auto path_in = read<const char*>(call, call.arguments[0], "path");
                            check(skulk_world_record(call.writing<skulk_world>(), path_in));
                            return true;
                          }});
  made.methods.push_back({"stop_recording",
                          "Closes the recording, if there is one. Fails with the error that ended it, if one did. "
                          "Destroying the world also closes it.",
                          false,
                          {type::boolean},
                          {},
                          [](Call& call) -> Variant {
                            check(skulk_world_stop_recording(call.writing<skulk_world>()));
                            return true;
                          }});
  made.methods.push_back({"inspect",
                          "For development builds: lets [code]skulk studio SCENE --attach FOLDER[/code] watch this "
                          "world and reload it. A step may then begin with a [method SkulkSimulation.reload], which "
                          "changes [method SkulkSimulation.pack]. Fails with [constant SkulkLibrary.ERROR_IO], or "
                          "with [constant SkulkLibrary.ERROR_INVALID_ARGUMENT] for an empty path.",
                          false,
                          {type::boolean},
                          {{type::string, "folder"}},
                          [](Call& call) -> Variant {
                            const auto folder_in = read<const char*>(call, call.arguments[0], "folder");
                            check(skulk_world_inspect(call.writing<skulk_world>(), folder_in));
                            return true;
                          }});
  made.methods.push_back({"stop_inspecting",
                          "Ends that, if it is running. Fails with the error that ended it, if one did.",
                          false,
                          {type::boolean},
                          {},
                          [](Call& call) -> Variant {
                            check(skulk_world_stop_inspecting(call.writing<skulk_world>()));
                            return true;
                          }});
  for (const Method& more : {draw_method()}) made.methods.push_back(more);
  return made;
}

Class replay_class() {
  Class made{"SkulkReplay", "Plays a recording back."};
  made.methods.push_back({"load",
                          "Opens a recording at its first tick. One that a crash cut off opens up to its last whole "
                          "block. Fails with [constant SkulkLibrary.ERROR_BAD_DATA] or [constant "
                          "SkulkLibrary.ERROR_NEWER_VERSION].",
                          true,
                          {type::object, "", "SkulkReplay"},
                          {{type::bytes, "bytes"}},
                          [](Call& call) -> Variant {
                            const auto bytes_in = read_list<uint8_t>(call, call.arguments[0], "bytes");
                            skulk_replay* replay_out{};
                            check(skulk_replay_load(bytes_in.data(), bytes_in.size(), &replay_out));
                            return make_object("SkulkReplay", {replay_out, skulk_replay_destroy});
                          }});
  made.methods.push_back({"load_file",
                          "As [method SkulkReplay.load], from a file. Fails with [constant SkulkLibrary.ERROR_IO] "
                          "if that cannot be read.",
                          true,
                          {type::object, "", "SkulkReplay"},
                          {{type::string, "path"}},
                          [](Call& call) -> Variant {
                            const auto path_in = read<const char*>(call, call.arguments[0], "path");
                            skulk_replay* replay_out{};
                            check(skulk_replay_load_file(path_in, &replay_out));
                            return make_object("SkulkReplay", {replay_out, skulk_replay_destroy});
                          }});
  made.methods.push_back(
      {"first_tick",
       "Where the recording begins. Ticks are counted as they were run. They equal the world's "
       "own, unless the game loaded or rolled back meanwhile.",
       false,
       {type::integer},
       {},
       [](Call& call) -> Variant { return to_variant(skulk_replay_first_tick(call.reading<skulk_replay>())); },
       false});
  made.methods.push_back(
      {"last_tick",
       "Where it ends.",
       false,
       {type::integer},
       {},
       [](Call& call) -> Variant { return to_variant(skulk_replay_last_tick(call.reading<skulk_replay>())); },
       false});
  made.methods.push_back(
      {"tick",
       "Where the replay stands.",
       false,
       {type::integer},
       {},
       [](Call& call) -> Variant { return to_variant(skulk_replay_tick(call.reading<skulk_replay>())); },
       false});
  made.methods.push_back(
      {"is_whole",
       "False if the recording was cut off.",
       false,
       {type::boolean},
       {},
       [](Call& call) -> Variant { return to_variant(skulk_replay_is_whole(call.reading<skulk_replay>())); },
       false});
  made.methods.push_back(
      {"is_exact",
       "False if a version of skulk that simulates differently made it. It then plays on from "
       "each of its snapshots as this version would, and [method SkulkReplay.verify] is likely "
       "to find a difference.",
       false,
       {type::boolean},
       {},
       [](Call& call) -> Variant { return to_variant(skulk_replay_is_exact(call.reading<skulk_replay>())); },
       false});
  made.methods.push_back(
      {"world",
       "The world as it was at [method SkulkReplay.tick], to read.",
       false,
       {type::object, "", "SkulkSimulation"},
       {},
       [](Call& call) -> Variant {
         return make_object(
             "SkulkSimulation",
             {call.self->handle, const_cast<skulk_world*>(skulk_replay_world(call.reading<skulk_replay>()))}, true);
       },
       false});
  made.methods.push_back({"step",
                          "Runs the next tick with its recorded input. Fails with [constant "
                          "SkulkLibrary.ERROR_WRONG_TIME] at the end, and with [constant "
                          "SkulkLibrary.ERROR_BAD_DATA] where the recording is damaged.",
                          false,
                          {type::boolean},
                          {},
                          [](Call& call) -> Variant {
                            check(skulk_replay_step(call.writing<skulk_replay>()));
                            return true;
                          }});
  made.methods.push_back({"seek",
                          "Goes to any tick, through the nearest snapshot before it. The world's events are then "
                          "those of that tick. Fails with [constant SkulkLibrary.ERROR_INVALID_ARGUMENT] for a tick "
                          "that the recording does not hold.",
                          false,
                          {type::boolean},
                          {{type::integer, "tick"}},
                          [](Call& call) -> Variant {
                            const auto tick_in = read<uint32_t>(call, call.arguments[0], "tick");
                            check(skulk_replay_seek(call.writing<skulk_replay>(), tick_in));
                            return true;
                          }});
  made.methods.push_back({"verify",
                          "Runs it all from the start and checks every hash. It gives the first difference, if "
                          "there is one, and leaves the replay where it stopped. The keys of "
                          "[code]divergence[/code] are [code]found[/code], [code]tick[/code], [code]actor[/code], "
                          "[code]field[/code].",
                          false,
                          {type::dictionary},
                          {},
                          [](Call& call) -> Variant {
                            skulk_divergence divergence_out{};
                            check(skulk_replay_verify(call.writing<skulk_replay>(), &divergence_out));
                            return to_variant(divergence_out);
                          }});
  return made;
}

}  // namespace

std::vector<Class> runtime_classes() {
  return {library_class(), pack_class(), snapshot_class(), world_class(), replay_class()};
}

// End of generated code.

}  // namespace skulk::godot
