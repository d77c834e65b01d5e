import type { ActorId, Id, Point, Points, Ticket, Value, ValueInput, Vec3 } from "./basics.js";

// Generated from bindings/api.yaml: types.

/**
 * Why a call failed.
 * - `"invalid_argument"`: NaN, a negative size, a value of the wrong type, a place outside the level.
 * - `"unknown_name"`: No kind, variable, gate or the like has that name.
 * - `"stale_id"`: What an id named is gone.
 * - `"pool_empty"`: As many actors of the kind are alive as its `pool` allows.
 * - `"bad_data"`: A scene, level, pack, save or recording is wrong or damaged.
 * - `"newer_version"`: The data, or the binding, is of a later version of skulk.
 * - `"limit"`: A stated limit was passed, or memory ran out.
 * - `"io"`: A file or a sink could not be read or written.
 * - `"wrong_time"`: The call is not allowed now, such as in the middle of a tick.
 * - `"callback"`: The game's own native code, such as an action's handler, threw an exception.
 */
export type ErrorCode =
  | "invalid_argument"
  | "unknown_name"
  | "stale_id"
  | "pool_empty"
  | "bad_data"
  | "newer_version"
  | "limit"
  | "io"
  | "wrong_time"
  | "callback";

/**
 * The type of a variable or an argument.
 * - `"number"`: A 32-bit float.
 * - `"boolean"`: True or false.
 * - `"text"`: UTF-8, of up to 4096 bytes.
 * - `"point"`: A place in the level.
 * - `"points"`: A list of places.
 * - `"actor"`: An actor's id, which may be null.
 */
export type ValueType = "number" | "boolean" | "text" | "point" | "points" | "actor";

/**
 * What an event reports. Later versions may add types: ignore those that you do not know.
 * - `"spawned"`: An actor of the kind `name` appeared at `position`.
 * - `"despawned"`: An actor of the kind `name` was removed at `position`. `detail` is the reason.
 * - `"state"`: It entered the state `name`. `detail` is the old one, empty at first.
 * - `"seen"`: It began to see the hostile actor `other`.
 * - `"lost"`: It no longer sees `other`.
 * - `"heard"`: It heard a noise at `position`, made by `other` (null if by nobody).
 * - `"start"`: The action `name` started. Not sent for actions that end at once.
 * - `"done"`: The action `name` ended with `outcome`. `detail` is the reason, if any.
 * - `"emit"`: Its brain sent the event `name`. `other` is the target, if any.
 * - `"cue"`: Its brain sent the animation cue `name`. `other` is the target, if any.
 * - `"strike"`: The strike `name` is being wound up against `other`.
 * - `"hit"`: The strike `name` hit `other` for `amount`.
 * - `"died"`: It died. `other` dealt the last blow, if anyone did.
 * - `"call"`: Start the game's action `name`, with `arguments`. Finish it by its `ticket`.
 * - `"cancel"`: Stop the game's action that has this `ticket`.
 * - `"recovered"`: The actor was found outside the level, and put at `position`.
 * - `"wave"`: The spawner `name` began wave number `amount`, counted from 1. No actor.
 * - `"cleared"`: The last actor of the spawner `name`'s wave number `amount` is gone. No actor.
 * - `"recording_ended"`: A recording could not be written, or is full. `name` is `inspect` if it is that call's,
 * and otherwise `record`. `detail` says why. No actor.
 * - `"noticed"`: It noticed `other` at `position`, who is of a set that its sight `notices`.
 * - `"shot"`: A projectile of the strike `name` left from `position` for `other`, if anyone. `amount` is its
 * damage, and `ticket` names it. The `arguments` are its `velocity` and, if the game flies it, its `gravity`,
 * `radius` and `range`; on a 2D level one that is lobbed also has `height` and `climb`.
 * - `"impact"`: The projectile `ticket` of the strike `name` ended at `position`. `detail` is `wall`, `body` (that
 * of `other`) or `spent`, and `amount` the radius of its blast. The actor may be gone by now, as for its hits.
 * - `"healed"`: It healed `other` by `amount`.
 * - `"refused"`: There was no room for `amount` actors of the kind `name` that it has spawned, or projectiles of
 * the strike `name`. `detail` is `spawn` or `no_room`, in that order.
 * - `"jump"`: It left `position` on a drop or a jump that it has found, and lands in `amount` seconds. The
 * `arguments` are `from`, `to`, `seconds`, and the `height` of the arc's middle over the straight line. With
 * `jump_by` set to `host` it has a `ticket`, and waits until the game finishes that.
 */
export type EventType =
  | "spawned"
  | "despawned"
  | "state"
  | "seen"
  | "lost"
  | "heard"
  | "start"
  | "done"
  | "emit"
  | "cue"
  | "strike"
  | "hit"
  | "died"
  | "call"
  | "cancel"
  | "recovered"
  | "wave"
  | "cleared"
  | "recording_ended"
  | "noticed"
  | "shot"
  | "impact"
  | "healed"
  | "refused"
  | "jump";

/**
 * How an action ended.
 * - `"none"`: It has not ended, or the event is not about the end of an action.
 * - `"success"`: It did what it was to do.
 * - `"failure"`: It could not go on.
 * - `"interrupted"`: Something else stopped it, such as a change of state.
 */
export type Outcome = "none" | "success" | "failure" | "interrupted";

/**
 * What to draw.
 * - `"mesh"`: The walkable polygons.
 * - `"features"`: Gates, areas, links, obstacles and discs.
 * - `"bodies"`: Each body's outline and facing.
 * - `"sight"`: View arcs: red while they hold the target, else yellow.
 * - `"paths"`: The way that each actor is going.
 * - `"actions"`: What running actions work with: search points, ring slots, patrol routes.
 * - `"spawners"`: Each spawner's point, patrol radius and trigger radius.
 * - `"labels"`: Each actor's name and state.
 * - `"projectiles"`: Projectiles in flight, and the reach of their blasts.
 */
export type Overlay =
  "mesh" | "features" | "bodies" | "sight" | "paths" | "actions" | "spawners" | "labels" | "projectiles";

/**
 * What a part of a 2D level is.
 * - `"floor"`: Can be walked on.
 * - `"wall"`: Blocks movement and sight.
 * - `"gap"`: Blocks movement only.
 */
export type Tile = "floor" | "wall" | "gap";

/**
 * What is at a path.
 * - `"missing"`: Nothing.
 * - `"file"`: An ordinary file.
 * - `"other"`: A folder, or anything else that must not be read.
 */
export type PathType = "missing" | "file" | "other";

/**
 * How serious a diagnostic is.
 * - `"error"`: It must be fixed.
 * - `"warning"`: It is allowed, but is probably a mistake.
 */
export type Severity = "error" | "warning";

/** The events whose `actor` is null. */
export type ActorlessEventType = "wave" | "cleared" | "recording_ended";

/** Names a round obstacle. */
export type DiscId = Id<"disc_id">;

/** Names an obstacle that the game has added. */
export type ObstacleId = Id<"obstacle_id">;

/** Names a piece of navigation mesh that the game has added. */
export type ChunkId = Id<"chunk_id">;

/** Names a link: one of the level's, or one that the game has added. */
export type LinkId = Id<"link_id">;

/** Something that happened in a step. Its type says which other fields are used; the rest are zero or empty. */
export interface EventData {
  /** What happened. */
  type: EventType;
  /** How an action ended. */
  outcome: Outcome;
  /** The world's tick count after the tick that reported it. */
  tick: number;
  /** The damage of a hit, or the number of a wave. */
  amount: number;
  /** Whose event it is. It may be gone by now. */
  actor: ActorId | null;
  /** A second actor, or null. */
  other: ActorId | null;
  /** Where it happened. */
  position: Vec3;
  /** Names the run of one of the game's actions, or a projectile. */
  ticket: Ticket;
  /** Such as that of a kind, a state or an action. */
  name: string;
  /** A reason, or the state that was left. */
  detail: string;
  /** Of one of the game's actions, or of a shot. */
  arguments: Record<string, Value>;
}

/** All that a game needs to show an actor. */
export interface Pose {
  /** Whose pose it is. */
  actor: ActorId;
  /** For `Pack.kind`. */
  kind: number;
  /** Of the feet. */
  position: Vec3;
  /** In metres a second. For a body that the game moves: as the actor wishes to travel. */
  velocity: Vec3;
  /** In degrees, at least 0 and under 360. */
  facing: number;
  /** `facing` less the kind's `art_angle`: what to turn the sprite or model by. */
  artRotation: number;
  /** In metres a second, as really travelled. */
  speed: number;
  /** What it was spawned with. */
  scale: number;
  /** The way of travel in quarter turns from +x, 0 to 3. It does not flicker. */
  direction4: number;
  /** The same in eighths, 0 to 7. */
  direction8: number;
  /** Whether to play a walk. It does not flicker. */
  moving: boolean;
  /** It has died, and its body is still there. */
  dead: boolean;
}

/** How far a line gets through the level. */
export interface RayHit {
  /** Where it was stopped, or else its end. */
  position: Vec3;
  /** From its start to there, in metres. */
  distance: number;
  /** Whether something stopped it. */
  hit: boolean;
}

/** What an actor is, knows and does. */
export interface ActorInfo {
  /** After the last tick, not interpolated. */
  pose: Pose;
  /** Of its body, in metres, with its scale; 0 if it has none. */
  radius: number;
  /** Likewise. */
  height: number;
  /** Infinite for a kind without health. */
  health: number;
  /** Likewise. */
  maxHealth: number;
  /** Null if it has no living target. */
  target: ActorId | null;
  /** Where the target, or a noise, was last known to be. */
  lastKnown: Vec3;
  /** How much of its target's body it sees, from 0 to 1. */
  visibility: number;
  /** Whether it sees its target now. */
  sees: boolean;
  /** Whether it has heard a noise in the last half second. */
  hears: boolean;
  /** Whether a hostile actor sees it. */
  watched: boolean;
  /** The name of its kind. */
  kind: string;
  /** The name of its team. */
  team: string;
  /** The innermost state that it is in; empty if none. */
  state: string;
  /** The newest running action; empty if none. */
  action: string;
}

/** Seconds of wall time that the parts of the last tick took, for a game's profiler. */
export interface StepTimes {
  /** Level of detail, hearing and sight. */
  sense: number;
  /** Brains. */
  think: number;
  /** Damage, signals, attack tokens and spawns. */
  arbitrate: number;
  /** Pathfinding. */
  plan: number;
  /** Steering, avoidance and contact. */
  move: number;
  /** Gathering the events. */
  report: number;
}

/** How well a state was carried over by a load or a reload. */
export interface LoadReport {
  /** The world goes on bit for bit. Otherwise its actions have restarted. */
  exact: boolean;
  /** What no longer fits the pack, a sentence each. */
  losses: string[];
}

/** Where a replay first stopped matching what was recorded. */
export interface Divergence {
  /** False if every hash matches. */
  found: boolean;
  /** The first tick that differs. */
  tick: number;
  /** Its name. Empty if the field belongs to no actor, or is not known. */
  actor: string;
  /** The part of the state that differs. Empty if not known. */
  field: string;
}

/** Red, green, blue and opacity, each from 0 to 255. */
export interface Color {
  r: number;
  g: number;
  b: number;
  a: number;
}

/**
 * A global or one of a kind's or squad's variables, with its start value. An entry of `actors` or a spawner may
 * give another value.
 */
export interface VariableInfo {
  /** For `World.var` and `World.setVar`, or for `World.global` and `World.setGlobal`. */
  name: string;
  /** Says which of the fields below holds the start value. */
  type: ValueType;
  /** Of a number. */
  number: number;
  /** Of a boolean. */
  boolean: boolean;
  /** Of a text. Of an actor, its name in the scene, or empty for nobody. */
  text: string;
  /** Of a list of points. A point has one here, or none if it is not set. */
  points: Vec3[];
}

/** One of a kind's attacks. A number that is `computed` has only a typical value here. */
export interface StrikeInfo {
  /** As in the events `"strike"` and `"hit"`. */
  name: string;
  /** The health that a hit takes. */
  damage: number;
  /** Between the centres of the bodies, in metres. */
  range: number;
  /** Seconds before the blow. */
  windup: number;
  /** Seconds after the blow. */
  recover: number;
  /** The full angle ahead in which it hits, in degrees. */
  arc: number;
  /** It hits all in its range and arc, and not only its target. */
  hitsAll: boolean;
  /** How far it throws the victim back, in metres. */
  push: number;
  /** Sent to the victim beside `hurt`; empty if none. */
  signal: string;
  /** It also hurts those who are not hostile. */
  friendlyFire: boolean;
  /** Of its projectile, in metres a second. If it is 0, there is none, and the next seven mean nothing. */
  speed: number;
  /** Of the projectile, in metres. */
  radius: number;
  /** From 0, to aim at where a target is, to 1, to aim at where it will be. */
  lead: number;
  /** The full angle in which projectiles stray or fan out, in degrees. */
  spread: number;
  /** How many fly at once. */
  count: number;
  /** In metres a second squared; 0 unless it is lobbed. */
  gravity: number;
  /** The radius in which it hits where it ends, in metres. */
  blast: number;
  /** The game flies it, and calls `World.impact`. */
  byHost: boolean;
  /** The keys that are expressions, such as `damage` or `projectile.speed`. Sorted. */
  computed: string[];
}

/** One of a kind's views. A number that is `computed` has only a typical value here. */
export interface ConeInfo {
  /** How far it reaches, in metres. */
  range: number;
  /** Its full angle, in degrees. */
  fov: number;
}

/** A kind. Its lists of names are sorted, and also cover those of its actors that have a brain of their own. */
export interface KindInfo {
  /** For `World.spawn`. */
  name: string;
  /** The name of its team. */
  team: string;
  /** In the scene's order, without those of the type `per_actor`. */
  variables: VariableInfo[];
  /** In the scene's order. */
  strikes: StrikeInfo[];
  /** The states of all its state machines. */
  states: string[];
  /** The signals that it reads with `got`. */
  signals: string[];
  /** The names that its `"cue"` events can have. */
  cues: string[];
  /** The names that its `"emit"` events can have. */
  emits: string[];
  /** It has `body: none`: its actors have no pose, and there is nothing to show. */
  bodiless: boolean;
  /**
   * The keys outside its strikes that are expressions, such as `health.max`, `body.speed`, `hearing` or
   * `sight.cones.0.fov`.
   */
  computed: string[];
  /** Of its body, in metres. */
  radius: number;
  /** Likewise. */
  height: number;
  /** The game moves its body, and calls `World.setPosition`. */
  byHost: boolean;
  /** What it can see. Empty for a kind without sight. */
  cones: ConeInfo[];
}

/** An argument that the `"call"` events of an action bring. */
export interface ActionParameter {
  /** As under the action's `params`. A link's action gets the points `from` and `to`. */
  name: string;
  /** If it has no default, calls may give it different types. This is then that of the first. */
  type: ValueType;
}

/** One of the actions that the scene leaves to the game. */
export interface ActionInfo {
  /** For `World.setHandler`. */
  name: string;
  /** Empty if no brain calls the action and no link uses it. */
  parameters: ActionParameter[];
}

/** An actor that the scene places and names. */
export interface NamedActorInfo {
  /** For `World.find`. */
  name: string;
  /** An index into the scene's kinds. */
  kind: number;
  /** Where the scene places it. */
  position: Vec3;
  /** The squad in which it begins; empty if none. */
  squad: string;
}

/** A named place, from the scene or from its level file. */
export interface MarkInfo {
  /** For `World.mark`. */
  name: string;
  /** Its centre. */
  position: Vec3;
  /** In metres; 0 for a single point. */
  radius: number;
}

/** A part of the level that can be opened and closed. */
export interface GateInfo {
  /** For `World.setGate`. */
  name: string;
  /** Whether it is open in a new world. */
  open: boolean;
}

/** A source of waves of actors. */
export interface SpawnerInfo {
  /** As in the events `"wave"` and `"cleared"`. */
  name: string;
  /** An index into the scene's kinds. */
  kind: number;
  /** Where its actors appear. */
  position: Vec3;
  /** Those of all its waves, with `kind` first. */
  kinds: number[];
  /** The squad that its actors join; empty if none. */
  squad: string;
}

/** One of the scene's squads. */
export interface SquadInfo {
  /** For `World.findSquad` and `World.addSquad`. */
  name: string;
  /** In the scene's order. It also has those of other squads, as zeros. */
  variables: VariableInfo[];
}

/**
 * What a pack's scene declares and uses, for an engine's inspector or for generating typed wrappers. Points have
 * the form of the pack's level, or the 2D form if it has none yet.
 */
export interface SceneInfo {
  /** A pose's `kind` is an index into them. */
  kinds: KindInfo[];
  /** In the scene's order. */
  actions: ActionInfo[];
  /** All that the scene sends or reads with `got`, sorted. */
  signals: string[];
  /** Those of all kinds, sorted. */
  cues: string[];
  /** Those of all kinds, sorted. */
  emits: string[];
  /** In the scene's order. */
  actors: NamedActorInfo[];
  /** Sorted by name. */
  marks: MarkInfo[];
  /** In the scene's order. */
  gates: GateInfo[];
  /** In the scene's order. */
  spawners: SpawnerInfo[];
  /** In the scene's order, without those of the type `per_actor`. */
  globals: VariableInfo[];
  /** In the scene's order. */
  squads: SquadInfo[];
}

/** Triangles that already are a navigation mesh, such as an engine's own. */
export interface NavMeshDef {
  /** Whether points are (x, y, z) with y up, and not (x, y). The default is true. */
  is3d?: boolean;
  /** The corners of the triangles. */
  vertices: Points;
  /** Three indices each, in either winding. */
  triangles: ArrayLike<number>;
  /** How far its edge is from the walls, from 0 to 100 m. The default is 0.5. */
  bakeRadius?: number;
  /** Whether walls at its edge stop sight, where there is no scenery. The default is true. */
  edgeStopsEyes?: boolean;
  /** Triangles that stop sight. */
  sceneryVertices?: Points;
  /** Three indices into `scenery_vertices` each. */
  sceneryTriangles?: ArrayLike<number>;
}

/** The settings of a new world. */
export interface WorldDef {
  /** Make room for this many actors now. */
  reserve?: number;
  /** Steps of path search for each tick and 10,000 actors. 0 for the default. */
  pathBudget?: number;
  /** Run the scene's stand-ins for the game's actions. */
  standIns?: boolean;
  /** Of all random choices. The same seed and input give the same run. The default is 1. */
  seed?: number | bigint;
  /** Get the level ready now for obstacles, tiles, chunks and links, and not at the first change. */
  levelChanges?: boolean;
}

/** An upright obstacle with a convex outline. */
export interface ObstacleDef {
  /** Of its base. */
  position: Point;
  /** In degrees, by which the outline is turned. */
  facing?: number;
  /** It blocks the floors that it reaches. A 2D level takes no heed of it. The default is 2. */
  height?: number;
  /** Whether it stops sight, projectiles, flyers and jumps too. */
  stopsEyes?: boolean;
  /** If set, it goes when this actor dies, and those who pass the actor's kind pass it. */
  owner?: ActorId | null;
  /** From 3 to 32 corners round `position`, within 100 m of it and in either winding. Their heights do not count. */
  outline: Points;
}

/** A way between two distant points. */
export interface LinkDef {
  /** One end. */
  from: Point;
  /** The other end. */
  to: Point;
  /** Whether it also leads back. The default is true. */
  bothWays?: boolean;
  /** In metres, on top of its length. */
  cost?: number;
  /** The entry of `actions` that crosses it, or empty. */
  call?: string;
  /** The name of a link of the level, whose `for` and `call` it takes; or empty. */
  like?: string;
}

/** An actor to spawn. */
export interface SpawnDef {
  /** Of its feet. */
  position: Point;
  /** In degrees. */
  facing?: number;
  /** Of the body's radius and height. Above 0, and at most 100. The default is 1. */
  scale?: number;
  /** The name of one of the scene's kinds. */
  kind?: string;
  /** Start values, in place of the kind's. They are set before it first thinks. */
  vars?: Readonly<Record<string, ValueInput>>;
  /**
   * That of one of the scene's `actors` who is gone, to bring that one back; or empty. It then has that entry's
   * kind, brain, start values and squad, and `kind` may be left out.
   */
  name?: string;
}

/** A 2D level. Column c of row r covers c..c+1 by r..r+1, and outside is wall. */
export interface TileLevelDef {
  /** The number of columns. */
  width: number;
  /** The number of rows. */
  height: number;
  /** `width` times `height`, row by row. */
  tiles: readonly Tile[] | Uint8Array;
}

/** One polygon of a 2D level. */
export interface Outline {
  /** At least three, in either winding. A wall of two is a thin one. */
  corners: Points;
  /** What its inside is. */
  tile: Tile;
}

/** A 2D level: all the floors, less the walls and gaps. Outside is wall. */
export interface PolygonLevelDef {
  /** At least one must be floor. */
  polygons: readonly Outline[];
}

/** A 3D level, with y up. */
export interface TriangleLevelDef {
  /** The highest step that a body climbs, in metres. The default is 0.45. */
  maxStep?: number;
  /** The steepest floor, in degrees. The default is 45. */
  maxSlope?: number;
  /** The corners of the triangles. */
  vertices: Points;
  /** Three indices each, anticlockwise seen from outside. */
  triangles: ArrayLike<number>;
}

/** A level file, with the settings that a scene's `level` has under the same names. */
export interface FileLevelDef {
  /** Metres to a unit of a 3D file. Above 0. The default is 1. */
  scale?: number;
  /** The highest step that a body climbs, in metres. The default is 0.45. */
  maxStep?: number;
  /** The steepest floor, in degrees. The default is 45. */
  maxSlope?: number;
  /** The file already is a navigation mesh. */
  walkable?: boolean;
  /** A 3D file's up axis is z, as with `up: z`. */
  zUp?: boolean;
  /** Its extension says what format it has. */
  path: string;
  /** Which level of an LDtk project, or scene of a glTF file. Null for the first. */
  name?: string;
  /** The names of what blocks movement and sight. None for the usual names. */
  solid?: readonly string[];
  /** The names of what blocks movement only. */
  gaps?: readonly string[];
  /** The glTF nodes or scenes that are a navigation mesh. None for the usual names. */
  navmesh?: readonly string[];
  /** The path of a 3D file that blocks sight on a navigation mesh. May be null. */
  scenery?: string;
  /** How far the edge of a navigation mesh is from the walls, in metres. The default is 0.5. */
  bakeRadius?: number;
}

/** One mistake in a scene, with its place. */
export interface Diagnostic {
  /** An error or a warning. */
  severity: Severity;
  /** The path of the scene, or of the included file that has the mistake. */
  file: string;
  /** From 1; 0 if it is about the whole file. */
  line: number;
  /** From 1, in characters; 0 if it is about the whole file. */
  column: number;
  /** What is wrong and what to change, without the place. */
  message: string;
}

/** What a check of a scene found. */
export interface CheckReport {
  /** True if no diagnostic is an error. */
  ok: boolean;
  /** In the order of the files and their lines. */
  diagnostics: Diagnostic[];
}

// End of generated code.
