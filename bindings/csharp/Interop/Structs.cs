// The structs of the C API that hold pointers, under their own names. A bool is a byte, so that all are blittable.
using System;

// The native library fills most of these fields.
#pragma warning disable 649

namespace Skulk.Interop
{
    unsafe struct skulk_error
    {
        public ErrorCode code;
        public byte* message;
    }

    unsafe struct skulk_value
    {
        public SkulkValueType type;
        public float number;
        public byte boolean;
        public Vec3 point;
        public ActorId actor;
        public byte* text;
        public Vec3* points;
        public UIntPtr point_count;
    }

    unsafe struct skulk_argument
    {
        public byte* name;
        public skulk_value value;
    }

    unsafe struct skulk_event
    {
        public SkulkEventType type;
        public Outcome outcome;
        public uint tick;
        public float amount;
        public ActorId actor, other;
        public Vec3 position;
        public Ticket ticket;
        public byte* name, detail;
        public skulk_argument* arguments;
        public UIntPtr argument_count;
    }

    unsafe struct skulk_actor_info
    {
        public SkulkPose pose;
        public float radius, height, health, max_health;
        public ActorId target;
        public Vec3 last_known;
        public float visibility;
        public byte sees, hears, watched;
        public byte* kind, team, state, action;
    }

    unsafe struct skulk_load_report
    {
        public byte exact;
        public byte** losses;
        public UIntPtr loss_count;
    }

    unsafe struct skulk_divergence
    {
        public byte found;
        public uint tick;
        public byte* actor, field;
    }

    struct skulk_debug_draw
    {
        public IntPtr line, triangle, text, user;
    }

    unsafe struct skulk_navmesh_def
    {
        public uint size;
        public byte is_3d;
        public Vec3* vertices;
        public UIntPtr vertex_count;
        public int* triangles;
        public UIntPtr index_count;
        public float bake_radius;
        public byte edge_stops_eyes;
        public Vec3* scenery_vertices;
        public UIntPtr scenery_vertex_count;
        public int* scenery_triangles;
        public UIntPtr scenery_index_count;
    }

    struct skulk_world_def
    {
        public uint size, threads, reserve, path_budget;
        public byte stand_ins;
        public IntPtr run_jobs, jobs_user;
        public ulong seed;
    }

    unsafe struct skulk_spawn_def
    {
        public uint size;
        public Vec3 position;
        public float facing, scale;
        public byte* kind;
    }

    unsafe struct skulk_tile_level_def
    {
        public uint size, width, height;
        public SkulkTile* tiles;
    }

    unsafe struct skulk_outline
    {
        public Vec3* corners;
        public UIntPtr corner_count;
        public SkulkTile tile;
    }

    unsafe struct skulk_polygon_level_def
    {
        public uint size;
        public skulk_outline* polygons;
        public UIntPtr polygon_count;
    }

    unsafe struct skulk_triangle_level_def
    {
        public uint size;
        public float max_step, max_slope;
        public Vec3* vertices;
        public UIntPtr vertex_count;
        public int* triangles;
        public UIntPtr index_count;
    }

    unsafe struct skulk_file_level_def
    {
        public uint size;
        public float scale, max_step, max_slope;
        public byte walkable, z_up;
        public byte* path, name;
        public byte** solid;
        public UIntPtr solid_count;
        public byte** gaps;
        public UIntPtr gap_count;
        public byte** navmesh;
        public UIntPtr navmesh_count;
        public byte* scenery;
        public float bake_radius;
    }
}
