using System;
using System.Runtime.InteropServices;

namespace Skulk.Interop
{
    /// <summary>The functions of skulk.h and author.h.</summary>
    static unsafe class Native
    {
        const string Runtime = "skulk";
        const string Author = "skulk_author";
        const CallingConvention Cdecl = CallingConvention.Cdecl;

        public static byte Flag(bool value) => value ? (byte)1 : (byte)0;

        // Generated from bindings/api.yaml: functions.
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern byte* skulk_version();
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_set_allocator(IntPtr allocate, IntPtr free, IntPtr user);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern byte* skulk_bytes_data(Handle bytes);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern UIntPtr skulk_bytes_size(Handle bytes);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_pack_load(byte* bytes, UIntPtr size, IntPtr* pack);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_pack_load_file(byte* path, IntPtr* pack);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_pack_save(Handle pack, IntPtr* bytes);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_pack_with_navmesh(
            Handle pack, skulk_navmesh_def* navmesh, IntPtr* result);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_pack_with_tiles(Handle pack, Vec3 corner, byte* rows, IntPtr* result);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_pack_with_area(
            Handle pack, byte* name, float cost, skulk_navmesh_def* floor, IntPtr* result);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_pack_with_mark(
            Handle pack, byte* name, Vec3* points, UIntPtr count, IntPtr* result);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern byte skulk_pack_has_level(Handle pack);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern byte skulk_pack_is_3d(Handle pack);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern uint skulk_pack_tick_rate(Handle pack);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_pack_info(Handle pack, skulk_scene_info** info);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern uint skulk_pack_kind_count(Handle pack);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern byte* skulk_pack_kind(Handle pack, uint index);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_snapshot_create(IntPtr* snapshot);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_create(Handle pack, skulk_world_def* def, IntPtr* world);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_step(Handle world);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_advance(Handle world, float seconds);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_add_time(Handle world, float seconds, uint* dueTicks);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_begin_step(Handle world, SkulkRay** rays, UIntPtr* count);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_end_step(Handle world, byte* clear, UIntPtr count);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern uint skulk_world_tick(Handle world);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_pack(Handle world, IntPtr* pack);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_events(Handle world, skulk_event** events, UIntPtr* count);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_poses(Handle world, SkulkPose** poses, UIntPtr* count);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_projectiles(
            Handle world, ProjectilePose** projectiles, UIntPtr* count);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_actors(Handle world, ActorId** actors, UIntPtr* count);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_info(Handle world, ActorId actor, skulk_actor_info* info);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_top_speed(Handle world, ActorId actor, float* speed);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_var(Handle world, ActorId actor, byte* name, skulk_value* value);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_global(Handle world, byte* name, skulk_value* value);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_awareness(
            Handle world, ActorId actor, ActorId other, float* awareness);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_name(Handle world, ActorId actor, byte** name);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_find(Handle world, byte* name, ActorId* actor);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_find_link(Handle world, byte* name, LinkId* link);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_find_squad(Handle world, byte* name, SquadId* squad);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_squad_of(Handle world, ActorId actor, SquadId* squad);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_squad_members(
            Handle world, SquadId squad, ActorId** members, UIntPtr* count);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_squad_leader(Handle world, SquadId squad, ActorId* leader);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_squad_var(
            Handle world, SquadId squad, byte* name, skulk_value* value);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_mark(Handle world, byte* name, Vec3* position);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_nearest(Handle world, byte* kind, Vec3 point, Vec3* nearest);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_path(
            Handle world, byte* kind, Vec3 from, Vec3 to, Vec3** points, UIntPtr* count);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_raycast(Handle world, Vec3 from, Vec3 to, SkulkRayHit* hit);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_draw(
            Handle world, skulk_debug_draw* draw, Overlay overlays, ActorId only);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_times(Handle world, StepTimes* times);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_hash(Handle world, ulong* hash);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_spawn(Handle world, skulk_spawn_def* def, ActorId* actor);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_despawn(Handle world, ActorId actor);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_teleport(Handle world, ActorId actor, Vec3 position);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_set_position(Handle world, ActorId actor, Vec3 position);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_set_view(Handle world, ActorId actor, float facing, float pitch);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_steer(Handle world, ActorId actor, Vec3* velocity);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_set_var(
            Handle world, ActorId actor, byte* name, skulk_value* value);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_set_target(Handle world, ActorId actor, ActorId target);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_signal(
            Handle world, ActorId actor, byte* name, ActorId sender, float amount);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_noise(Handle world, Vec3 position, float range, ActorId source);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_damage(Handle world, ActorId actor, float amount, ActorId source);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_set_health(Handle world, ActorId actor, float health);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_finish(Handle world, Ticket ticket, byte success);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_set_gate(Handle world, byte* name, byte open);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_add_disc(Handle world, Vec3 centre, float radius, DiscId* disc);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_remove_disc(Handle world, DiscId disc);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_set_focus(Handle world, Vec3* places, UIntPtr count);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_set_global(Handle world, byte* name, skulk_value* value);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_strike(
            Handle world, ActorId actor, byte* name, ActorId target, Vec3* at);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_impact(Handle world, Ticket ticket, Vec3 position, ActorId body);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_push(Handle world, ActorId actor, Vec3 way);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_add_squad(Handle world, byte* like, SquadId* squad);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_remove_squad(Handle world, SquadId squad);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_set_squad(Handle world, ActorId actor, SquadId squad);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_set_squad_var(
            Handle world, SquadId squad, byte* name, skulk_value* value);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_add_obstacle(
            Handle world, skulk_obstacle_def* def, ObstacleId* obstacle);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_move_obstacle(
            Handle world, ObstacleId obstacle, Vec3 position, float facing);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_remove_obstacle(Handle world, ObstacleId obstacle);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_set_tiles(Handle world, Vec3 corner, byte* rows);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_add_chunk(
            Handle world, skulk_navmesh_def* chunk, Vec3 replacesLow, Vec3 replacesHigh, ChunkId* id);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_remove_chunk(Handle world, ChunkId chunk);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_add_link(Handle world, skulk_link_def* def, LinkId* link);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_remove_link(Handle world, LinkId link);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_set_link(Handle world, LinkId link, byte on);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_set_handler(
            Handle world, byte* action, IntPtr handler, IntPtr user);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_save(Handle world, IntPtr* bytes);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_load(
            Handle world, byte* bytes, UIntPtr size, skulk_load_report* report);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_reload(Handle world, Handle pack, skulk_load_report* report);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_snapshot(Handle world, Handle snapshot);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_restore(Handle world, Handle snapshot);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_record(Handle world, byte* path);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_record_to(Handle world, IntPtr write, IntPtr user);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_stop_recording(Handle world);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_inspect(Handle world, byte* folder);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_world_stop_inspecting(Handle world);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_replay_load(byte* bytes, UIntPtr size, IntPtr* replay);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_replay_load_file(byte* path, IntPtr* replay);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern uint skulk_replay_first_tick(Handle replay);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern uint skulk_replay_last_tick(Handle replay);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern uint skulk_replay_tick(Handle replay);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern byte skulk_replay_is_whole(Handle replay);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern byte skulk_replay_is_exact(Handle replay);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern IntPtr skulk_replay_world(Handle replay);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_replay_step(Handle replay);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_replay_seek(Handle replay, uint tick);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_replay_verify(Handle replay, skulk_divergence* divergence);
        [DllImport(Author, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_author_load_scene(byte* path, byte** warnings, IntPtr* pack);
        [DllImport(Author, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_author_load_scene_text(
            byte* text, byte* path, byte** warnings, IntPtr* pack);
        [DllImport(Author, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_author_load_scene_from(
            skulk_file_provider* files, byte* path, byte** warnings, IntPtr* pack);
        [DllImport(Author, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_author_check_scene(byte* path, skulk_check_report** report);
        [DllImport(Author, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_author_check_scene_from(
            skulk_file_provider* files, byte* path, skulk_check_report** report);
        [DllImport(Author, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_author_with_tile_level(
            Handle pack, skulk_tile_level_def* level, IntPtr* result);
        [DllImport(Author, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_author_with_polygon_level(
            Handle pack, skulk_polygon_level_def* level, IntPtr* result);
        [DllImport(Author, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_author_with_triangle_level(
            Handle pack, skulk_triangle_level_def* level, IntPtr* result);
        [DllImport(Author, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_author_with_file_level(
            Handle pack, skulk_file_level_def* level, IntPtr* result);
        [DllImport(Author, CallingConvention = Cdecl)]
        public static extern skulk_error* skulk_author_with_file_level_from(
            Handle pack, skulk_file_level_def* level, skulk_file_provider* files, IntPtr* result);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern void skulk_bytes_destroy(IntPtr bytes);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern void skulk_pack_destroy(IntPtr pack);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern void skulk_world_destroy(IntPtr world);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern void skulk_snapshot_destroy(IntPtr snapshot);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern void skulk_replay_destroy(IntPtr replay);
        [DllImport(Runtime, CallingConvention = Cdecl)]
        public static extern void skulk_scene_info_destroy(skulk_scene_info* sceneInfo);
        [DllImport(Author, CallingConvention = Cdecl)]
        public static extern void skulk_check_report_destroy(skulk_check_report* checkReport);
        // End of generated code.
    }
}
