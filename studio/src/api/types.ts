// Generated from the structs of the same names in src/tools/server, which explain the fields. Do not edit.
// To renew it, run `scripts/build test_server`, and then `SKULK_RENEW=1 ctest --preset release -R PageTypes`.

export type Point = [x: number, y: number, height: number];
export type Empty = Record<string, never>;
/** A list of rows, as one array for each field. */
export type Columns<Row> = { [Field in keyof Row]: Array<Row[Field]> };

export interface Routes {
  status: { request: Empty; reply: StudioStatus };
  leave: { request: Empty; reply: Empty };
  read: { request: ReadRequest; reply: SceneText };
  save: { request: SaveRequest; reply: FileVersion };
  check: { request: CheckRequest; reply: Array<Diagnostic> };
  language: { request: Empty; reply: Language };
  level: { request: LevelRequest; reply: Level };
  brain: { request: BrainRequest; reply: unknown };
  frame: { request: FrameRequest; reply: Frame };
  restart: { request: Empty; reply: Empty };
  events: { request: EventsRequest; reply: EventLists };
  heat: { request: HeatRequest; reply: Columns<HeatCell> };
  why: { request: WhyRequest; reply: Explanation };
  test_report: { request: Empty; reply: TestReport };
  start_tests: { request: Empty; reply: TestReport };
  start_playtest: { request: Empty; reply: TestReport };
  stop_tests: { request: Empty; reply: TestReport };
  open_result: { request: OpenResultRequest; reply: number };
}

export interface ActionFamily {
  title: string;
  actions: Array<string>;
}

export interface ActorBody {
  id: number;
  kind: number;
  x: number;
  y: number;
  h: number;
  facing: number;
  radius: number;
  sees: boolean;
  health: number;
  awareness: number;
}

export interface ActorDetails {
  id: number;
  name: string;
  kind: number;
  state: string;
  action: string;
  at: Point;
  speed: number;
  dead: boolean;
  health?: number;
  max_health?: number;
  vars: Array<VariableText>;
  stats: Array<StatInfo>;
  squad?: SquadInfo;
  is_director: boolean;
  threat: string;
  watched: boolean;
  hears: boolean;
  last_known?: Point;
  contacts: Array<ContactInfo>;
  brain: number;
  running: Array<number>;
  plans: Array<PlanInfo>;
}

export interface ActorLabel {
  name: string;
  activity: string;
}

export interface BrainPart {
  brain: number;
  part: number;
}

export interface BrainRequest {
  brain: number;
}

export interface Breakpoint {
  actor: number;
  event?: EventFilter;
  node?: BrainPart;
}

export interface BreakpointHit {
  breakpoint: number;
  actor: number;
}

export interface CheckRequest {
  texts: Record<string, string>;
  bake: boolean;
}

export interface ContactInfo {
  actor: number;
  name: string;
  how: "sees" | "hears" | "remembers" | "suspects" | "notices";
  is_target: boolean;
  distance: number;
  awareness?: number;
}

export interface DebugLine {
  x: number;
  y: number;
  h: number;
  end_x: number;
  end_y: number;
  rgba: number;
}

export interface DebugOverlays {
  features: boolean;
  paths: boolean;
  actions: boolean;
  spawners: boolean;
}

export interface Diagnostic {
  is_error: boolean;
  file: string;
  line: number;
  column: number;
  message: string;
  suggestion: string;
}

export interface EventFilter {
  type: string;
  name: string;
}

export interface EventLists {
  recent: Array<LoggedEvent>;
  of_actor: Array<LoggedEvent>;
}

export interface EventsRequest {
  actor: number;
}

export interface Explanation {
  answer: string;
  remarks: Array<Remark>;
}

export interface ExpressionWord {
  name: string;
  type: "number" | "boolean" | "text" | "point" | "points" | "actor";
  is_function: boolean;
  help: string;
}

export interface FileVersion {
  name: string;
  version: string;
}

export interface FloorRange {
  bottom?: number;
  top?: number;
}

export interface FoundJump {
  x: number;
  y: number;
  h: number;
  end_x: number;
  end_y: number;
  end_h: number;
}

export interface Frame {
  status_version: number;
  world?: WorldFrame;
}

export interface FrameRequest {
  selected?: number;
  overlays?: DebugOverlays;
  with_mesh?: boolean;
  time?: TimeControl;
  input?: PlayerInput;
  breakpoints?: Array<Breakpoint>;
}

export interface HeatCell {
  x: number;
  y: number;
  h: number;
  seconds: number;
}

export interface HeatRequest {
  of_players: boolean;
}

export interface ImpactMark {
  x: number;
  y: number;
  h: number;
  blast: number;
  age: number;
}

export interface Key {
  name: string;
  shape: "number" | "count" | "counts" | "range" | "boolean" | "keyword" | "name" | "names" | "text" | "texts" | "size" | "point" | "points" | "outline" | "condition" | "amount" | "duration" | "place" | "places" | "actor" | "label" | "strike" | "gate" | "variable" | "node" | "nodes" | "values" | "costs" | "table" | "list" | "map" | "watch" | "watches";
  help: string;
  unit: string;
  fallback: string;
  keywords: string;
  required: boolean;
  main: boolean;
  takes_weights: boolean;
  table: string;
}

export interface KindInfo {
  name: string;
  team: string;
}

export interface Language {
  tables: Record<string, Table>;
  nodes: Record<string, NodeTraits>;
  families: Array<ActionFamily>;
  words: Array<ExpressionWord>;
  events: Array<"spawned" | "despawned" | "state" | "seen" | "lost" | "heard" | "start" | "done" | "emit" | "cue" | "strike" | "hit" | "died" | "call" | "cancel" | "recovered" | "wave" | "cleared" | "recording_ended" | "noticed" | "shot" | "impact" | "healed" | "refused" | "jump">;
}

export interface Level {
  is_3d: boolean;
  tick_rate: number;
  low: Point;
  high: Point;
  radius: number;
  mesh: Array<Array<Point>>;
  floors: Array<FloorRange>;
  walls: Columns<Wall>;
  triangles: Array<Point>;
  tiles?: Tiles;
  changed_tiles: Columns<TileChange>;
  jumps: Columns<FoundJump>;
  kinds: Array<KindInfo>;
  marks: Array<MarkInfo>;
  files: Array<string>;
}

export interface LevelRequest {
  with_mesh?: boolean;
}

export interface LoggedEvent {
  tick: number;
  type: "spawned" | "despawned" | "state" | "seen" | "lost" | "heard" | "start" | "done" | "emit" | "cue" | "strike" | "hit" | "died" | "call" | "cancel" | "recovered" | "wave" | "cleared" | "recording_ended" | "noticed" | "shot" | "impact" | "healed" | "refused" | "jump";
  actor: number;
  who: string;
  name: string;
  detail: string;
}

export interface MarkInfo {
  name: string;
  at: Point;
}

export interface NamedActor {
  id: number;
  name: string;
}

export interface NodeTraits {
  icon: "sequence" | "parallel" | "choice" | "rules" | "machine" | "plan" | "wait" | "move" | "act";
  weight_key: string;
  assigns: boolean;
  adds: boolean;
  has_places: boolean;
}

export interface Notice {
  number: number;
  text: string;
  is_fault: boolean;
}

export interface ObstacleShape {
  owner: number;
  is_body: boolean;
  stops_eyes: boolean;
  bottom: number;
  top: number;
  corners: Array<number>;
}

export interface OpenResultRequest {
  index?: number;
}

export interface PlanInfo {
  steps: Array<number>;
  current: number;
}

export interface PlayerInput {
  actor: number;
  x: number;
  y: number;
  facing?: number;
  action?: boolean;
}

export interface ProjectileBody {
  kind: number;
  x: number;
  y: number;
  h: number;
  tail_x: number;
  tail_y: number;
  radius: number;
}

export interface ReadRequest {
  file: string;
}

export interface Remark {
  topic: "step" | "cause" | "obstacle" | "history" | "sense" | "values" | "choice";
  depth: number;
  text: string;
  tick?: number;
  file?: string;
  line?: number;
}

export interface SaveRequest {
  file: string;
  version: string;
  text: string;
}

export interface SceneText {
  text: string;
  version: string;
}

export interface SquadInfo {
  name: string;
  size: number;
  members: Array<NamedActor>;
  vars: Array<VariableText>;
}

export interface StatInfo {
  name: string;
  expression: string;
  value: string;
}

export interface StudioStatus {
  title: string;
  path: string;
  source: "scene" | "recording" | "game";
  folder: string;
  open_result?: string;
  notice: Notice;
  files: Array<FileVersion>;
  diagnostics: Array<Diagnostic>;
}

export interface Table {
  shorthand: string;
  keys: Array<Key>;
}

export interface TestReport {
  running: boolean;
  progress: number;
  summary: string;
  results: Array<TestRunSummary>;
}

export interface TestRunSummary {
  title: string;
  grade: "failed" | "warning" | "accepted" | "passed";
  can_open: boolean;
  lines: Array<string>;
}

export interface TileChange {
  x: number;
  y: number;
  cell: string;
}

export interface Tiles {
  x: number;
  y: number;
  width: number;
  cells: string;
}

export interface TimeControl {
  playing?: boolean;
  speed?: number;
  seek?: number;
  step_back?: boolean;
  step_forward?: boolean;
}

export interface VariableText {
  name: string;
  value: string;
}

export interface ViewCone {
  range: number;
  fov: number;
  reaches: Array<number>;
}

export interface Wall {
  x: number;
  y: number;
  end_x: number;
  end_y: number;
}

export interface WhyRequest {
  actor: number;
  part?: number;
  other?: number;
}

export interface WorldFrame {
  level_version: number;
  floor_version: number;
  tick: number;
  first: number;
  last: number;
  playing: boolean;
  speed: number;
  can_drive: boolean;
  is_driven: boolean;
  game_runs: boolean;
  hit?: BreakpointHit;
  actors: Columns<ActorBody>;
  labels: Array<ActorLabel>;
  view_cones: Record<string, Array<ViewCone>>;
  obstacles: Array<ObstacleShape>;
  projectiles: Columns<ProjectileBody>;
  impacts: Columns<ImpactMark>;
  directors: Array<NamedActor>;
  lines: Columns<DebugLine>;
  globals: Array<VariableText>;
  selected?: ActorDetails;
  player?: ActorDetails;
}
