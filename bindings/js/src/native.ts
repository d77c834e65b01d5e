import type * as types from "./types.js";

type Address = number;

/** What the modules export. Each has only the functions of its own library. */
export interface Native {
  memory: WebAssembly.Memory;
  _initialize: () => void;
  malloc: (size: number) => Address;
  free: (block: Address) => void;
  js_draw: (world: Address, user: number, overlays: number, only: Address) => Address;
  js_set_handler: (world: Address, action: Address, user: number) => Address;
  js_record_to: (world: Address, user: number) => Address;
  js_file_provider: (user: number, canList: number) => Address;
  js_write: (write: Address, context: Address, bytes: Address, size: number) => Address;
  js_add_name: (add: Address, context: Address, name: Address) => void;
  // Generated from bindings/api.yaml: functions.
  skulk_version: () => number;
  skulk_bytes_data: (bytes: number) => number;
  skulk_bytes_size: (bytes: number) => number;
  skulk_pack_load: (bytes: number, size: number, pack: number) => number;
  skulk_pack_save: (pack: number, bytes: number) => number;
  skulk_pack_with_navmesh: (pack: number, navmesh: number, result: number) => number;
  skulk_pack_with_tiles: (pack: number, corner: number, rows: number, result: number) => number;
  skulk_pack_with_area: (pack: number, name: number, cost: number, floor: number, result: number) => number;
  skulk_pack_with_mark: (pack: number, name: number, points: number, count: number, result: number) => number;
  skulk_pack_has_level: (pack: number) => number;
  skulk_pack_is_3d: (pack: number) => number;
  skulk_pack_tick_rate: (pack: number) => number;
  skulk_pack_info: (pack: number, info: number) => number;
  skulk_pack_kind_count: (pack: number) => number;
  skulk_pack_kind: (pack: number, index: number) => number;
  skulk_snapshot_create: (snapshot: number) => number;
  skulk_world_create: (pack: number, def: number, world: number) => number;
  skulk_world_step: (world: number) => number;
  skulk_world_advance: (world: number, seconds: number) => number;
  skulk_world_add_time: (world: number, seconds: number, dueTicks: number) => number;
  skulk_world_begin_step: (world: number, rays: number, count: number) => number;
  skulk_world_end_step: (world: number, clear: number, count: number) => number;
  skulk_world_tick: (world: number) => number;
  skulk_world_pack: (world: number, pack: number) => number;
  skulk_world_events: (world: number, events: number, count: number) => number;
  skulk_world_poses: (world: number, poses: number, count: number) => number;
  skulk_world_projectiles: (world: number, projectiles: number, count: number) => number;
  skulk_world_actors: (world: number, actors: number, count: number) => number;
  skulk_world_info: (world: number, actor: number, info: number) => number;
  skulk_world_top_speed: (world: number, actor: number, speed: number) => number;
  skulk_world_var: (world: number, actor: number, name: number, value: number) => number;
  skulk_world_global: (world: number, name: number, value: number) => number;
  skulk_world_awareness: (world: number, actor: number, other: number, awareness: number) => number;
  skulk_world_name: (world: number, actor: number, name: number) => number;
  skulk_world_find: (world: number, name: number, actor: number) => number;
  skulk_world_find_link: (world: number, name: number, link: number) => number;
  skulk_world_find_squad: (world: number, name: number, squad: number) => number;
  skulk_world_squad_of: (world: number, actor: number, squad: number) => number;
  skulk_world_squad_members: (world: number, squad: number, members: number, count: number) => number;
  skulk_world_squad_leader: (world: number, squad: number, leader: number) => number;
  skulk_world_squad_var: (world: number, squad: number, name: number, value: number) => number;
  skulk_world_mark: (world: number, name: number, position: number) => number;
  skulk_world_nearest: (world: number, kind: number, point: number, nearest: number) => number;
  skulk_world_path: (world: number, kind: number, from: number, to: number, points: number, count: number) => number;
  skulk_world_raycast: (world: number, from: number, to: number, hit: number) => number;
  skulk_world_draw: (world: number, draw: number, overlays: number, only: number) => number;
  skulk_world_times: (world: number, times: number) => number;
  skulk_world_hash: (world: number, hash: number) => number;
  skulk_world_spawn: (world: number, def: number, actor: number) => number;
  skulk_world_despawn: (world: number, actor: number) => number;
  skulk_world_teleport: (world: number, actor: number, position: number) => number;
  skulk_world_set_position: (world: number, actor: number, position: number) => number;
  skulk_world_set_view: (world: number, actor: number, facing: number, pitch: number) => number;
  skulk_world_steer: (world: number, actor: number, velocity: number) => number;
  skulk_world_set_var: (world: number, actor: number, name: number, value: number) => number;
  skulk_world_set_target: (world: number, actor: number, target: number) => number;
  skulk_world_signal: (world: number, actor: number, name: number, sender: number, amount: number) => number;
  skulk_world_noise: (world: number, position: number, range: number, source: number) => number;
  skulk_world_damage: (world: number, actor: number, amount: number, source: number) => number;
  skulk_world_set_health: (world: number, actor: number, health: number) => number;
  skulk_world_finish: (world: number, ticket: number, success: number) => number;
  skulk_world_set_gate: (world: number, name: number, open: number) => number;
  skulk_world_add_disc: (world: number, centre: number, radius: number, disc: number) => number;
  skulk_world_remove_disc: (world: number, disc: number) => number;
  skulk_world_set_focus: (world: number, places: number, count: number) => number;
  skulk_world_set_global: (world: number, name: number, value: number) => number;
  skulk_world_strike: (world: number, actor: number, name: number, target: number, at: number) => number;
  skulk_world_impact: (world: number, ticket: number, position: number, body: number) => number;
  skulk_world_push: (world: number, actor: number, way: number) => number;
  skulk_world_add_squad: (world: number, like: number, squad: number) => number;
  skulk_world_remove_squad: (world: number, squad: number) => number;
  skulk_world_set_squad: (world: number, actor: number, squad: number) => number;
  skulk_world_set_squad_var: (world: number, squad: number, name: number, value: number) => number;
  skulk_world_add_obstacle: (world: number, def: number, obstacle: number) => number;
  skulk_world_move_obstacle: (world: number, obstacle: number, position: number, facing: number) => number;
  skulk_world_remove_obstacle: (world: number, obstacle: number) => number;
  skulk_world_set_tiles: (world: number, corner: number, rows: number) => number;
  skulk_world_add_chunk: (
    world: number,
    chunk: number,
    replacesLow: number,
    replacesHigh: number,
    id: number,
  ) => number;
  skulk_world_remove_chunk: (world: number, chunk: number) => number;
  skulk_world_add_link: (world: number, def: number, link: number) => number;
  skulk_world_remove_link: (world: number, link: number) => number;
  skulk_world_set_link: (world: number, link: number, on: number) => number;
  skulk_world_save: (world: number, bytes: number) => number;
  skulk_world_load: (world: number, bytes: number, size: number, report: number) => number;
  skulk_world_reload: (world: number, pack: number, report: number) => number;
  skulk_world_snapshot: (world: number, snapshot: number) => number;
  skulk_world_restore: (world: number, snapshot: number) => number;
  skulk_world_stop_recording: (world: number) => number;
  skulk_replay_load: (bytes: number, size: number, replay: number) => number;
  skulk_replay_first_tick: (replay: number) => number;
  skulk_replay_last_tick: (replay: number) => number;
  skulk_replay_tick: (replay: number) => number;
  skulk_replay_is_whole: (replay: number) => number;
  skulk_replay_is_exact: (replay: number) => number;
  skulk_replay_world: (replay: number) => number;
  skulk_replay_step: (replay: number) => number;
  skulk_replay_seek: (replay: number, tick: number) => number;
  skulk_replay_verify: (replay: number, divergence: number) => number;
  skulk_author_load_scene_from: (files: number, path: number, warnings: number, pack: number) => number;
  skulk_author_check_scene_from: (files: number, path: number, report: number) => number;
  skulk_author_with_tile_level: (pack: number, level: number, result: number) => number;
  skulk_author_with_polygon_level: (pack: number, level: number, result: number) => number;
  skulk_author_with_triangle_level: (pack: number, level: number, result: number) => number;
  skulk_author_with_file_level_from: (pack: number, level: number, files: number, result: number) => number;
  skulk_bytes_destroy: (bytes: number) => void;
  skulk_pack_destroy: (pack: number) => void;
  skulk_world_destroy: (world: number) => void;
  skulk_snapshot_destroy: (snapshot: number) => void;
  skulk_replay_destroy: (replay: number) => void;
  skulk_scene_info_destroy: (sceneInfo: number) => void;
  skulk_check_report_destroy: (checkReport: number) => void;
  // End of generated code.
}

// Generated from bindings/api.yaml: layouts.

export const errorLayout = {
  size: 8,
  code: 0,
  message: 4,
} as const;

export const valueLayout = {
  size: 44,
  type: 0,
  number: 4,
  boolean: 8,
  point: 12,
  actor: 24,
  text: 32,
  points: 36,
} as const;

export const argumentLayout = {
  size: 48,
  name: 0,
  value: 4,
} as const;

export const namedValueLayout = {
  size: 48,
  name: 0,
  value: 4,
} as const;

export const eventLayout = {
  size: 72,
  type: 0,
  outcome: 4,
  tick: 8,
  amount: 12,
  actor: 16,
  other: 24,
  position: 32,
  ticket: 44,
  name: 56,
  detail: 60,
  arguments: 64,
} as const;

export const outlineLayout = {
  size: 12,
  corners: 0,
  tile: 8,
} as const;

export const stepTimesLayout = {
  size: 24,
  sense: 0,
  think: 4,
  arbitrate: 8,
  plan: 12,
  move: 16,
  report: 20,
} as const;

// End of generated code.

// Generated from bindings/api.yaml: names.

export const errorCodeNames = new Map<number, types.ErrorCode>([
  [1, "invalid_argument"],
  [2, "unknown_name"],
  [3, "stale_id"],
  [4, "pool_empty"],
  [5, "bad_data"],
  [6, "newer_version"],
  [7, "limit"],
  [8, "io"],
  [9, "wrong_time"],
  [10, "callback"],
]);

export const valueTypeNames = new Map<number, types.ValueType>([
  [0, "number"],
  [1, "boolean"],
  [2, "text"],
  [3, "point"],
  [4, "points"],
  [5, "actor"],
]);

export const eventTypeNames = new Map<number, types.EventType>([
  [0, "spawned"],
  [1, "despawned"],
  [2, "state"],
  [3, "seen"],
  [4, "lost"],
  [5, "heard"],
  [6, "start"],
  [7, "done"],
  [8, "emit"],
  [9, "cue"],
  [10, "strike"],
  [11, "hit"],
  [12, "died"],
  [13, "call"],
  [14, "cancel"],
  [15, "recovered"],
  [16, "wave"],
  [17, "cleared"],
  [18, "recording_ended"],
  [19, "noticed"],
  [20, "shot"],
  [21, "impact"],
  [22, "healed"],
  [23, "refused"],
  [24, "jump"],
]);

export const outcomeNames = new Map<number, types.Outcome>([
  [0, "none"],
  [1, "success"],
  [2, "failure"],
  [3, "interrupted"],
]);

export const overlayNames = new Map<number, types.Overlay>([
  [1, "mesh"],
  [2, "features"],
  [4, "bodies"],
  [8, "sight"],
  [16, "paths"],
  [32, "actions"],
  [64, "spawners"],
  [128, "labels"],
  [256, "projectiles"],
]);

export const tileNames = new Map<number, types.Tile>([
  [0, "floor"],
  [1, "wall"],
  [2, "gap"],
]);

export const pathTypeNames = new Map<number, types.PathType>([
  [0, "missing"],
  [1, "file"],
  [2, "other"],
]);

export const severityNames = new Map<number, types.Severity>([
  [0, "error"],
  [1, "warning"],
]);

// End of generated code.
