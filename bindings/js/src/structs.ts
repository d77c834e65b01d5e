import {
  choice,
  expectKeys,
  flag,
  putActor,
  putIndices,
  putList,
  putNamedValues,
  putPoint,
  putPoints,
  putTexts,
  putTiles,
  real,
  whole,
  wide,
} from "./arguments.js";
import type { Heap } from "./heap.js";
import { outlineLayout, severityNames, tileNames, valueTypeNames } from "./native.js";
import { byAddress, nameOf, readActor, readIndex, readList, readPoint } from "./results.js";
import { readText, text } from "./texts.js";
import type * as types from "./types.js";

function putOutlines(heap: Heap, at: number, value: readonly types.Outline[], name: string): number {
  return putList(heap, at, value, outlineLayout.size, putOutline, name);
}

// Generated from bindings/api.yaml: structs.

const navmeshDefKeys = [
  "is3d",
  "vertices",
  "triangles",
  "bakeRadius",
  "edgeStopsEyes",
  "sceneryVertices",
  "sceneryTriangles",
];

export function putNavMeshDef(heap: Heap, at: number, value: types.NavMeshDef, name: string): number {
  expectKeys(value, navmeshDefKeys, name);
  heap.setU32(at, 48);
  heap.setU8(at + 4, flag(value.is3d ?? true, "is3d"));
  putPoints(heap, at + 8, value.vertices, "vertices");
  putIndices(heap, at + 16, value.triangles, "triangles");
  heap.setF32(at + 24, real(value.bakeRadius ?? 0.5, "bakeRadius"));
  heap.setU8(at + 28, flag(value.edgeStopsEyes ?? true, "edgeStopsEyes"));
  if (value.sceneryVertices != null) putPoints(heap, at + 32, value.sceneryVertices, "sceneryVertices");
  if (value.sceneryTriangles != null) putIndices(heap, at + 40, value.sceneryTriangles, "sceneryTriangles");
  return at;
}

const worldDefKeys = ["reserve", "pathBudget", "standIns", "seed", "levelChanges"];

export function putWorldDef(heap: Heap, at: number, value: types.WorldDef, name: string): number {
  expectKeys(value, worldDefKeys, name);
  heap.setU32(at, 48);
  heap.setU32(at + 4, 1);
  if (value.reserve != null) heap.setU32(at + 8, whole(value.reserve, "reserve"));
  if (value.pathBudget != null) heap.setU32(at + 12, whole(value.pathBudget, "pathBudget"));
  if (value.standIns != null) heap.setU8(at + 16, flag(value.standIns, "standIns"));
  heap.setU64(at + 32, wide(value.seed ?? 1, "seed"));
  if (value.levelChanges != null) heap.setU8(at + 40, flag(value.levelChanges, "levelChanges"));
  return at;
}

const obstacleDefKeys = ["position", "facing", "height", "stopsEyes", "owner", "outline"];

export function putObstacleDef(heap: Heap, at: number, value: types.ObstacleDef, name: string): number {
  expectKeys(value, obstacleDefKeys, name);
  heap.setU32(at, 44);
  putPoint(heap, at + 4, value.position, "position");
  if (value.facing != null) heap.setF32(at + 16, real(value.facing, "facing"));
  heap.setF32(at + 20, real(value.height ?? 2, "height"));
  if (value.stopsEyes != null) heap.setU8(at + 24, flag(value.stopsEyes, "stopsEyes"));
  if (value.owner != null) putActor(heap, at + 28, value.owner, "owner");
  putPoints(heap, at + 36, value.outline, "outline");
  return at;
}

const linkDefKeys = ["from", "to", "bothWays", "cost", "call", "like"];

export function putLinkDef(heap: Heap, at: number, value: types.LinkDef, name: string): number {
  expectKeys(value, linkDefKeys, name);
  heap.setU32(at, 44);
  putPoint(heap, at + 4, value.from, "from");
  putPoint(heap, at + 16, value.to, "to");
  heap.setU8(at + 28, flag(value.bothWays ?? true, "bothWays"));
  if (value.cost != null) heap.setF32(at + 32, real(value.cost, "cost"));
  if (value.call != null) heap.setU32(at + 36, text(heap, value.call, "call"));
  if (value.like != null) heap.setU32(at + 40, text(heap, value.like, "like"));
  return at;
}

const spawnDefKeys = ["position", "facing", "scale", "kind", "vars", "name"];

export function putSpawnDef(heap: Heap, at: number, value: types.SpawnDef, name: string): number {
  expectKeys(value, spawnDefKeys, name);
  heap.setU32(at, 40);
  putPoint(heap, at + 4, value.position, "position");
  if (value.facing != null) heap.setF32(at + 16, real(value.facing, "facing"));
  heap.setF32(at + 20, real(value.scale ?? 1, "scale"));
  if (value.kind != null) heap.setU32(at + 24, text(heap, value.kind, "kind"));
  if (value.vars != null) putNamedValues(heap, at + 28, value.vars, "vars");
  if (value.name != null) heap.setU32(at + 36, text(heap, value.name, "name"));
  return at;
}

const tileLevelDefKeys = ["width", "height", "tiles"];

export function putTileLevelDef(heap: Heap, at: number, value: types.TileLevelDef, name: string): number {
  expectKeys(value, tileLevelDefKeys, name);
  heap.setU32(at, 16);
  heap.setU32(at + 4, whole(value.width, "width"));
  heap.setU32(at + 8, whole(value.height, "height"));
  putTiles(heap, at + 12, value.tiles, value.width * value.height, "tiles");
  return at;
}

const outlineKeys = ["corners", "tile"];

export function putOutline(heap: Heap, at: number, value: types.Outline, name: string): number {
  expectKeys(value, outlineKeys, name);
  putPoints(heap, at, value.corners, "corners");
  heap.setU8(at + 8, choice(tileNames, value.tile, "tile"));
  return at;
}

const polygonLevelDefKeys = ["polygons"];

export function putPolygonLevelDef(heap: Heap, at: number, value: types.PolygonLevelDef, name: string): number {
  expectKeys(value, polygonLevelDefKeys, name);
  heap.setU32(at, 12);
  putOutlines(heap, at + 4, value.polygons, "polygons");
  return at;
}

const triangleLevelDefKeys = ["maxStep", "maxSlope", "vertices", "triangles"];

export function putTriangleLevelDef(heap: Heap, at: number, value: types.TriangleLevelDef, name: string): number {
  expectKeys(value, triangleLevelDefKeys, name);
  heap.setU32(at, 28);
  heap.setF32(at + 4, real(value.maxStep ?? 0.45, "maxStep"));
  heap.setF32(at + 8, real(value.maxSlope ?? 45, "maxSlope"));
  putPoints(heap, at + 12, value.vertices, "vertices");
  putIndices(heap, at + 20, value.triangles, "triangles");
  return at;
}

const fileLevelDefKeys = [
  "scale",
  "maxStep",
  "maxSlope",
  "walkable",
  "zUp",
  "path",
  "name",
  "solid",
  "gaps",
  "navmesh",
  "scenery",
  "bakeRadius",
];

export function putFileLevelDef(heap: Heap, at: number, value: types.FileLevelDef, name: string): number {
  expectKeys(value, fileLevelDefKeys, name);
  heap.setU32(at, 60);
  heap.setF32(at + 4, real(value.scale ?? 1, "scale"));
  heap.setF32(at + 8, real(value.maxStep ?? 0.45, "maxStep"));
  heap.setF32(at + 12, real(value.maxSlope ?? 45, "maxSlope"));
  if (value.walkable != null) heap.setU8(at + 16, flag(value.walkable, "walkable"));
  if (value.zUp != null) heap.setU8(at + 17, flag(value.zUp, "zUp"));
  heap.setU32(at + 20, text(heap, value.path, "path"));
  if (value.name != null) heap.setU32(at + 24, text(heap, value.name, "name"));
  if (value.solid != null) putTexts(heap, at + 28, value.solid, "solid");
  if (value.gaps != null) putTexts(heap, at + 36, value.gaps, "gaps");
  if (value.navmesh != null) putTexts(heap, at + 44, value.navmesh, "navmesh");
  if (value.scenery != null) heap.setU32(at + 52, text(heap, value.scenery, "scenery"));
  heap.setF32(at + 56, real(value.bakeRadius ?? 0.5, "bakeRadius"));
  return at;
}

export function readPose(heap: Heap, at: number, into = {} as types.Pose): types.Pose {
  into.actor = readActor(heap, at);
  into.kind = heap.u32(at + 8);
  into.position = readPoint(heap, at + 12, into.position);
  into.velocity = readPoint(heap, at + 24, into.velocity);
  into.facing = heap.view.getFloat32(at + 36, true);
  into.artRotation = heap.view.getFloat32(at + 40, true);
  into.speed = heap.view.getFloat32(at + 44, true);
  into.scale = heap.view.getFloat32(at + 48, true);
  into.direction4 = heap.u8(at + 52);
  into.direction8 = heap.u8(at + 53);
  into.moving = heap.u8(at + 54) !== 0;
  into.dead = heap.u8(at + 55) !== 0;
  return into;
}

export function readRayHit(heap: Heap, at: number, into = {} as types.RayHit): types.RayHit {
  into.position = readPoint(heap, at, into.position);
  into.distance = heap.view.getFloat32(at + 12, true);
  into.hit = heap.u8(at + 16) !== 0;
  return into;
}

export function readActorInfo(heap: Heap, at: number, into = {} as types.ActorInfo): types.ActorInfo {
  into.pose = readPose(heap, at, into.pose);
  into.radius = heap.view.getFloat32(at + 56, true);
  into.height = heap.view.getFloat32(at + 60, true);
  into.health = heap.view.getFloat32(at + 64, true);
  into.maxHealth = heap.view.getFloat32(at + 68, true);
  into.target = readActor(heap, at + 72) || null;
  into.lastKnown = readPoint(heap, at + 80, into.lastKnown);
  into.visibility = heap.view.getFloat32(at + 92, true);
  into.sees = heap.u8(at + 96) !== 0;
  into.hears = heap.u8(at + 97) !== 0;
  into.watched = heap.u8(at + 98) !== 0;
  into.kind = readText(heap, at + 100);
  into.team = readText(heap, at + 104);
  into.state = readText(heap, at + 108);
  into.action = readText(heap, at + 112);
  return into;
}

export function readStepTimes(heap: Heap, at: number, into = {} as types.StepTimes): types.StepTimes {
  into.sense = heap.view.getFloat32(at, true);
  into.think = heap.view.getFloat32(at + 4, true);
  into.arbitrate = heap.view.getFloat32(at + 8, true);
  into.plan = heap.view.getFloat32(at + 12, true);
  into.move = heap.view.getFloat32(at + 16, true);
  into.report = heap.view.getFloat32(at + 20, true);
  return into;
}

export function readLoadReport(heap: Heap, at: number): types.LoadReport {
  return {
    exact: heap.u8(at) !== 0,
    losses: readList(heap, at + 4, 4, readText),
  };
}

export function readDivergence(heap: Heap, at: number): types.Divergence {
  return {
    found: heap.u8(at) !== 0,
    tick: heap.u32(at + 4),
    actor: readText(heap, at + 8),
    field: readText(heap, at + 12),
  };
}

export function readColor(heap: Heap, at: number, into = {} as types.Color): types.Color {
  into.r = heap.u8(at);
  into.g = heap.u8(at + 1);
  into.b = heap.u8(at + 2);
  into.a = heap.u8(at + 3);
  return into;
}

export function readVariableInfo(heap: Heap, at: number): types.VariableInfo {
  return {
    name: readText(heap, at),
    type: nameOf(valueTypeNames, heap.u32(at + 4)),
    number: heap.view.getFloat32(at + 8, true),
    boolean: heap.u8(at + 12) !== 0,
    text: readText(heap, at + 16),
    points: readList(heap, at + 20, 12, readPoint),
  };
}

export function readStrikeInfo(heap: Heap, at: number): types.StrikeInfo {
  return {
    name: readText(heap, at),
    damage: heap.view.getFloat32(at + 4, true),
    range: heap.view.getFloat32(at + 8, true),
    windup: heap.view.getFloat32(at + 12, true),
    recover: heap.view.getFloat32(at + 16, true),
    arc: heap.view.getFloat32(at + 20, true),
    hitsAll: heap.u8(at + 24) !== 0,
    push: heap.view.getFloat32(at + 28, true),
    signal: readText(heap, at + 32),
    friendlyFire: heap.u8(at + 36) !== 0,
    speed: heap.view.getFloat32(at + 40, true),
    radius: heap.view.getFloat32(at + 44, true),
    lead: heap.view.getFloat32(at + 48, true),
    spread: heap.view.getFloat32(at + 52, true),
    count: heap.u32(at + 56),
    gravity: heap.view.getFloat32(at + 60, true),
    blast: heap.view.getFloat32(at + 64, true),
    byHost: heap.u8(at + 68) !== 0,
    computed: readList(heap, at + 72, 4, readText),
  };
}

export function readConeInfo(heap: Heap, at: number): types.ConeInfo {
  return {
    range: heap.view.getFloat32(at, true),
    fov: heap.view.getFloat32(at + 4, true),
  };
}

export function readKindInfo(heap: Heap, at: number): types.KindInfo {
  return {
    name: readText(heap, at),
    team: readText(heap, at + 4),
    variables: readList(heap, at + 8, 4, byAddress(readVariableInfo)),
    strikes: readList(heap, at + 16, 4, byAddress(readStrikeInfo)),
    states: readList(heap, at + 24, 4, readText),
    signals: readList(heap, at + 32, 4, readText),
    cues: readList(heap, at + 40, 4, readText),
    emits: readList(heap, at + 48, 4, readText),
    bodiless: heap.u8(at + 56) !== 0,
    computed: readList(heap, at + 60, 4, readText),
    radius: heap.view.getFloat32(at + 68, true),
    height: heap.view.getFloat32(at + 72, true),
    byHost: heap.u8(at + 76) !== 0,
    cones: readList(heap, at + 80, 4, byAddress(readConeInfo)),
  };
}

export function readActionParameter(heap: Heap, at: number): types.ActionParameter {
  return {
    name: readText(heap, at),
    type: nameOf(valueTypeNames, heap.u32(at + 4)),
  };
}

export function readActionInfo(heap: Heap, at: number): types.ActionInfo {
  return {
    name: readText(heap, at),
    parameters: readList(heap, at + 4, 4, byAddress(readActionParameter)),
  };
}

export function readNamedActorInfo(heap: Heap, at: number): types.NamedActorInfo {
  return {
    name: readText(heap, at),
    kind: heap.u32(at + 4),
    position: readPoint(heap, at + 8),
    squad: readText(heap, at + 20),
  };
}

export function readMarkInfo(heap: Heap, at: number): types.MarkInfo {
  return {
    name: readText(heap, at),
    position: readPoint(heap, at + 4),
    radius: heap.view.getFloat32(at + 16, true),
  };
}

export function readGateInfo(heap: Heap, at: number): types.GateInfo {
  return {
    name: readText(heap, at),
    open: heap.u8(at + 4) !== 0,
  };
}

export function readSpawnerInfo(heap: Heap, at: number): types.SpawnerInfo {
  return {
    name: readText(heap, at),
    kind: heap.u32(at + 4),
    position: readPoint(heap, at + 8),
    kinds: readList(heap, at + 20, 4, readIndex),
    squad: readText(heap, at + 28),
  };
}

export function readSquadInfo(heap: Heap, at: number): types.SquadInfo {
  return {
    name: readText(heap, at),
    variables: readList(heap, at + 4, 4, byAddress(readVariableInfo)),
  };
}

export function readSceneInfo(heap: Heap, at: number): types.SceneInfo {
  return {
    kinds: readList(heap, at, 4, byAddress(readKindInfo)),
    actions: readList(heap, at + 8, 4, byAddress(readActionInfo)),
    signals: readList(heap, at + 16, 4, readText),
    cues: readList(heap, at + 24, 4, readText),
    emits: readList(heap, at + 32, 4, readText),
    actors: readList(heap, at + 40, 4, byAddress(readNamedActorInfo)),
    marks: readList(heap, at + 48, 4, byAddress(readMarkInfo)),
    gates: readList(heap, at + 56, 4, byAddress(readGateInfo)),
    spawners: readList(heap, at + 64, 4, byAddress(readSpawnerInfo)),
    globals: readList(heap, at + 72, 4, byAddress(readVariableInfo)),
    squads: readList(heap, at + 80, 4, byAddress(readSquadInfo)),
  };
}

export function readDiagnostic(heap: Heap, at: number): types.Diagnostic {
  return {
    severity: nameOf(severityNames, heap.u32(at)),
    file: readText(heap, at + 4),
    line: heap.u32(at + 8),
    column: heap.u32(at + 12),
    message: readText(heap, at + 16),
  };
}

export function readCheckReport(heap: Heap, at: number): types.CheckReport {
  return {
    ok: heap.u8(at) !== 0,
    diagnostics: readList(heap, at + 4, 4, byAddress(readDiagnostic)),
  };
}

// End of generated code.
