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
  save: { request: SaveRequest; reply: Array<FileVersion> };
  check: { request: CheckRequest; reply: CheckReply };
  bake: { request: CheckRequest; reply: Array<Diagnostic> };
  rename: { request: RenameRequest; reply: Record<string, string> };
  language: { request: Empty; reply: Language };
  level: { request: LevelRequest; reply: Level };
  brain: { request: BrainRequest; reply: unknown };
  frame: { request: FrameRequest; reply: Frame };
  restart: { request: Empty; reply: Empty };
  events: { request: EventsRequest; reply: EventLists };
  search_events: { request: EventSearch; reply: Array<LoggedEvent> };
  heat: { request: HeatRequest; reply: Columns<HeatCell> };
  why: { request: WhyRequest; reply: Explanation };
  break_on_event: { request: EventFilter; reply: Empty };
  break_on_node: { request: BrainPart; reply: Empty };
  remove_breakpoint: { request: BreakpointId; reply: Empty };
  event_names: { request: EventNamesRequest; reply: Array<string> };
  profile: { request: Empty; reply: Profile };
  test_report: { request: TestRequest; reply: TestReport };
  start_tests: { request: TestRequest; reply: TestReport };
  start_playtest: { request: TestRequest; reply: TestReport };
  stop_tests: { request: TestRequest; reply: TestReport };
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
  conditions: Array<string>;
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

export interface Band {
  name: string;
  from: number;
  to?: number;
  failed: boolean;
}

export interface BrainPart {
  brain: number;
  part: number;
}

export interface BrainRequest {
  brain: number;
}

export interface BranchInfo {
  cause: "input" | "save" | "restart";
  from: number;
  to: number;
}

export interface Breakpoint {
  id: number;
  label: string;
  event?: EventFilter;
  node?: BrainPart;
  problem: string;
}

export interface BreakpointHit {
  number: number;
  label: string;
  actors: Array<NamedActor>;
}

export interface BreakpointId {
  id: number;
}

export interface CheckReply {
  diagnostics: Array<Diagnostic>;
  analysis?: SceneAnalysis;
}

export interface CheckRequest {
  texts: Record<string, string>;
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
  end_line: number;
  end_column: number;
  message: string;
  suggestion: string;
}

export interface EffectMark {
  type: "strike" | "hit" | "heal" | "noise";
  x: number;
  y: number;
  h: number;
  from_x: number;
  from_y: number;
  radius: number;
  facing: number;
  arc: number;
  age: number;
}

export interface EventFilter {
  type: string;
  name: string;
  actor?: string;
}

export interface EventLists {
  recent: Array<LoggedEvent>;
  of_actor: Array<LoggedEvent>;
  lanes: Lanes;
}

export interface EventNamesRequest {
  type: string;
}

export interface EventSearch {
  words: string;
}

export interface EventsRequest {
  actor: number;
}

export interface Explanation {
  answer: string;
  remarks: Array<Remark>;
  last_steps?: LastSteps;
}

export interface ExpressionWord {
  name: string;
  type: "number" | "boolean" | "text" | "point" | "points" | "actor";
  is_function: boolean;
  help: string;
  names: Array<"kind" | "team" | "actor" | "spawner" | "mark" | "gate" | "area" | "link" | "brain" | "action" | "parameter" | "variable" | "strike" | "state" | "node" | "signal" | "event" | "test" | "squad" | "token">;
}

export interface FileVersion {
  name: string;
  version: string;
}

export interface FixtureState {
  name: string;
  state: string;
  detail: string;
  at: Point;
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
  rivals: Array<string>;
  names: Array<"kind" | "team" | "actor" | "spawner" | "mark" | "gate" | "area" | "link" | "brain" | "action" | "parameter" | "variable" | "strike" | "state" | "node" | "signal" | "event" | "test" | "squad" | "token">;
  holds?: "number" | "boolean" | "text" | "point" | "points" | "actor";
}

export interface KindInfo {
  name: string;
  team: string;
}

export interface KindProfile {
  kind: number;
  actors: number;
  times: PartTimes;
}

export interface KindSetting {
  keys: Array<string>;
  value: string;
}

export interface Lanes {
  states: Array<Band>;
  actions: Array<Band>;
  plans: Array<Band>;
}

export interface Language {
  tables: Record<string, Table>;
  nodes: Record<string, NodeTraits>;
  families: Array<ActionFamily>;
  words: Array<ExpressionWord>;
  test_words: Array<ExpressionWord>;
  sets: Array<string>;
  events: Array<"spawned" | "despawned" | "state" | "seen" | "lost" | "heard" | "start" | "done" | "emit" | "cue" | "strike" | "hit" | "died" | "call" | "cancel" | "recovered" | "wave" | "cleared" | "recording_ended" | "noticed" | "shot" | "impact" | "healed" | "refused" | "jump">;
}

export interface LastSteps {
  brain: number;
  parts: Array<number>;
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
  name: string;
  who: string;
  verb: string;
  rest: string;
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

export interface PartTimes {
  sense: number;
  think: number;
  arbitrate: number;
  plan: number;
  move: number;
  report: number;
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
  takes_over?: boolean;
}

export interface PlayerLoss {
  tick: number;
  text: string;
}

export interface Profile {
  tick: number;
  ticks: number;
  parts: PartTimes;
  slowest: number;
  kinds: Array<KindProfile>;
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

export interface RenameRequest {
  texts: Record<string, string>;
  file: string;
  line: number;
  column: number;
  name: string;
}

export interface ResultLine {
  text: string;
  file: string;
  line: number;
}

export interface SaveRequest {
  files: Record<string, SceneText>;
}

export interface SceneAnalysis {
  files: Array<string>;
  names: Array<SceneName>;
  kinds: Record<string, Array<KindSetting>>;
}

export interface SceneName {
  type: "kind" | "team" | "actor" | "spawner" | "mark" | "gate" | "area" | "link" | "brain" | "action" | "parameter" | "variable" | "strike" | "state" | "node" | "signal" | "event" | "test" | "squad" | "token";
  name: string;
  scope_type: "scene" | "kind" | "brain" | "action" | "builtin_action" | "squads";
  scope: string;
  holds?: "number" | "boolean" | "text" | "point" | "points" | "actor";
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
  warnings: Array<string>;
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
  is_outdated: boolean;
}

export interface TestRequest {
  texts?: Record<string, string>;
  runs?: number;
}

export interface TestRunSummary {
  title: string;
  grade: "failed" | "warning" | "accepted" | "passed";
  can_open: boolean;
  lines: Array<ResultLine>;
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
  move?: number;
  step_forward?: boolean;
  undo_branch?: boolean;
  redo_branch?: boolean;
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
  logged: number;
  revision: number;
  reloads: Array<number>;
  is_outdated: boolean;
  branch?: BranchInfo;
  undone_branch?: BranchInfo;
  playing: boolean;
  speed: number;
  can_drive: boolean;
  is_driven: boolean;
  has_driver: boolean;
  player_loss?: PlayerLoss;
  game_runs: boolean;
  breakpoints: Array<Breakpoint>;
  hit?: BreakpointHit;
  actors: Columns<ActorBody>;
  labels: Array<ActorLabel>;
  airborne: Array<number>;
  asleep: Array<number>;
  view_cones: Record<string, Array<ViewCone>>;
  obstacles: Array<ObstacleShape>;
  projectiles: Columns<ProjectileBody>;
  impacts: Columns<ImpactMark>;
  effects: Columns<EffectMark>;
  spawners: Array<FixtureState>;
  gates: Array<FixtureState>;
  directors: Array<NamedActor>;
  lines: Columns<DebugLine>;
  globals: Array<VariableText>;
  selected?: ActorDetails;
  player?: ActorDetails;
}
