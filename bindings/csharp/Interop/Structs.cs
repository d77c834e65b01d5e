// The structs of the C API that hold pointers, under their own names. A bool is a byte, so that all are blittable.
using System;

// The native library fills most of these fields.
#pragma warning disable 649

namespace Skulk.Interop
{
    // Generated from bindings/api.yaml: structs.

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

    unsafe struct skulk_named_value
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
        public ActorId actor;
        public ActorId other;
        public Vec3 position;
        public Ticket ticket;
        public byte* name;
        public byte* detail;
        public skulk_argument* arguments;
        public UIntPtr argument_count;
    }

    unsafe struct skulk_actor_info
    {
        public SkulkPose pose;
        public float radius;
        public float height;
        public float health;
        public float max_health;
        public ActorId target;
        public Vec3 last_known;
        public float visibility;
        public byte sees;
        public byte hears;
        public byte watched;
        public byte* kind;
        public byte* team;
        public byte* state;
        public byte* action;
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
        public byte* actor;
        public byte* field;
    }

    struct skulk_debug_draw
    {
        public IntPtr line;
        public IntPtr triangle;
        public IntPtr text;
        public IntPtr user;
    }

    unsafe struct skulk_variable_info
    {
        public byte* name;
        public SkulkValueType type;
        public float number;
        public byte boolean;
        public byte* text;
        public Vec3* points;
        public UIntPtr point_count;
    }

    unsafe struct skulk_strike_info
    {
        public byte* name;
        public float damage;
        public float range;
        public float windup;
        public float recover;
        public float arc;
        public byte hits_all;
        public float push;
        public byte* signal;
        public byte friendly_fire;
        public float speed;
        public float radius;
        public float lead;
        public float spread;
        public uint count;
        public float gravity;
        public float blast;
        public byte by_host;
        public byte** computed;
        public UIntPtr computed_count;
    }

    struct skulk_cone_info
    {
        public float range;
        public float fov;
    }

    unsafe struct skulk_kind_info
    {
        public byte* name;
        public byte* team;
        public skulk_variable_info** variables;
        public UIntPtr variable_count;
        public skulk_strike_info** strikes;
        public UIntPtr strike_count;
        public byte** states;
        public UIntPtr state_count;
        public byte** signals;
        public UIntPtr signal_count;
        public byte** cues;
        public UIntPtr cue_count;
        public byte** emits;
        public UIntPtr emit_count;
        public byte bodiless;
        public byte** computed;
        public UIntPtr computed_count;
        public float radius;
        public float height;
        public byte by_host;
        public skulk_cone_info** cones;
        public UIntPtr cone_count;
    }

    unsafe struct skulk_action_parameter
    {
        public byte* name;
        public SkulkValueType type;
    }

    unsafe struct skulk_action_info
    {
        public byte* name;
        public skulk_action_parameter** parameters;
        public UIntPtr parameter_count;
    }

    unsafe struct skulk_named_actor_info
    {
        public byte* name;
        public uint kind;
        public Vec3 position;
        public byte* squad;
    }

    unsafe struct skulk_mark_info
    {
        public byte* name;
        public Vec3 position;
        public float radius;
    }

    unsafe struct skulk_gate_info
    {
        public byte* name;
        public byte open;
    }

    unsafe struct skulk_spawner_info
    {
        public byte* name;
        public uint kind;
        public Vec3 position;
        public uint* kinds;
        public UIntPtr kind_count;
        public byte* squad;
    }

    unsafe struct skulk_squad_info
    {
        public byte* name;
        public skulk_variable_info** variables;
        public UIntPtr variable_count;
    }

    unsafe struct skulk_scene_info
    {
        public skulk_kind_info** kinds;
        public UIntPtr kind_count;
        public skulk_action_info** actions;
        public UIntPtr action_count;
        public byte** signals;
        public UIntPtr signal_count;
        public byte** cues;
        public UIntPtr cue_count;
        public byte** emits;
        public UIntPtr emit_count;
        public skulk_named_actor_info** actors;
        public UIntPtr actor_count;
        public skulk_mark_info** marks;
        public UIntPtr mark_count;
        public skulk_gate_info** gates;
        public UIntPtr gate_count;
        public skulk_spawner_info** spawners;
        public UIntPtr spawner_count;
        public skulk_variable_info** globals;
        public UIntPtr global_count;
        public skulk_squad_info** squads;
        public UIntPtr squad_count;
    }

    unsafe struct skulk_navmesh_def
    {
        public uint size;
        public byte is_3d;
        public Vec3* vertices;
        public UIntPtr vertex_count;
        public uint* triangles;
        public UIntPtr index_count;
        public float bake_radius;
        public byte edge_stops_eyes;
        public Vec3* scenery_vertices;
        public UIntPtr scenery_vertex_count;
        public uint* scenery_triangles;
        public UIntPtr scenery_index_count;
    }

    struct skulk_world_def
    {
        public uint size;
        public uint threads;
        public uint reserve;
        public uint path_budget;
        public byte stand_ins;
        public IntPtr run_jobs;
        public IntPtr jobs_user;
        public ulong seed;
        public byte level_changes;
    }

    unsafe struct skulk_obstacle_def
    {
        public uint size;
        public Vec3 position;
        public float facing;
        public float height;
        public byte stops_eyes;
        public ActorId owner;
        public Vec3* outline;
        public UIntPtr corner_count;
    }

    unsafe struct skulk_link_def
    {
        public uint size;
        public Vec3 from;
        public Vec3 to;
        public byte both_ways;
        public float cost;
        public byte* call;
        public byte* like;
    }

    unsafe struct skulk_spawn_def
    {
        public uint size;
        public Vec3 position;
        public float facing;
        public float scale;
        public byte* kind;
        public skulk_named_value* vars;
        public UIntPtr var_count;
        public byte* name;
    }

    unsafe struct skulk_tile_level_def
    {
        public uint size;
        public uint width;
        public uint height;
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
        public float max_step;
        public float max_slope;
        public Vec3* vertices;
        public UIntPtr vertex_count;
        public uint* triangles;
        public UIntPtr index_count;
    }

    unsafe struct skulk_file_level_def
    {
        public uint size;
        public float scale;
        public float max_step;
        public float max_slope;
        public byte walkable;
        public byte z_up;
        public byte* path;
        public byte* name;
        public byte** solid;
        public UIntPtr solid_count;
        public byte** gaps;
        public UIntPtr gap_count;
        public byte** navmesh;
        public UIntPtr navmesh_count;
        public byte* scenery;
        public float bake_radius;
    }

    struct skulk_file_provider
    {
        public uint size;
        public IntPtr read;
        public IntPtr type_of;
        public IntPtr list;
        public IntPtr user;
    }

    unsafe struct skulk_diagnostic
    {
        public Severity severity;
        public byte* file;
        public uint line;
        public uint column;
        public byte* message;
    }

    unsafe struct skulk_check_report
    {
        public byte ok;
        public skulk_diagnostic** diagnostics;
        public UIntPtr diagnostic_count;
    }

    // End of generated code.
}
