// What src/serve sends. A point is x and y on the ground, and then its height.

export type Point = [number, number, number];

export interface Diagnostic {
  is_error: boolean;
  file: string;
  line: number;
  column: number;
  message: string;
  suggestion: string;
}

export interface Status {
  title: string;
  path: string;
  source: "scene" | "recording" | "game";
  folder: string;
  /** The test or finding that is shown in place of the scene. */
  visiting: string | null;
  notice: { number: number; text: string; is_fault: boolean };
  files: { name: string; version: string }[];
  diagnostics: Diagnostic[];
}

export interface Stage {
  is_3d: boolean;
  tick_rate: number;
  low: Point;
  high: Point;
  /** Of the body that `mesh` was baked for. */
  radius: number;
  mesh: number[][];
  /** Bottom and top; null for no limit. */
  floors: [number | null, number | null][];
  walls: number[];
  triangles: number[];
  tiles: { x: number; y: number; width: number; cells: string } | null;
  kinds: { name: string; team: string; range: number; fov: number }[];
  marks: { name: string; at: Point }[];
  files: string[];
}

export interface Contact {
  actor: number;
  name: string;
  how: "sees" | "hears" | "remembers";
  is_target: boolean;
  distance: number;
}

export interface Actor {
  id: number;
  name: string;
  kind: number;
  state: string;
  action: string;
  at: Point;
  speed: number;
  dead: boolean;
  health: number | null;
  max_health: number | null;
  vars: [string, string][];
  watched: boolean;
  hears: boolean;
  last_known?: Point;
  contacts: Contact[];
  brain: number;
  /** The parts of its brain, by `$id`. */
  running: number[];
}

export interface World {
  stage: number;
  tick: number;
  first: number;
  last: number;
  playing: boolean;
  speed: number;
  can_drive: boolean;
  is_driven: boolean;
  game_runs: boolean;
  hit?: { breakpoint: number; actor: number };
  /** In turn: id, kind, point, facing, radius, whether it sees, and its share of health. */
  actors: number[];
  /** Each actor's name and what it does; empty in a large world. */
  labels: [string, string][];
  /** How far an actor sees, in even steps across its arc. */
  fans: Record<number, number[]>;
  /** In turn: a point, x and y of the other end, and a colour. */
  lines: number[];
  selected: Actor | null;
  player: Actor | null;
}

export interface Frame {
  status: number;
  world?: World;
}

export interface Happening {
  tick: number;
  type: string;
  actor: number;
  who: string;
  name: string;
  detail: string;
}

export interface Journal {
  news: Happening[];
  story: Happening[];
}

export interface Remark {
  topic: "step" | "cause" | "obstacle" | "history" | "sense" | "values";
  depth: number;
  text: string;
  file?: string;
  line?: number;
  tick?: number;
}

export interface Explanation {
  answer: string;
  remarks: Remark[];
}

export interface Key {
  name: string;
  shape: string;
  help: string;
  unit: string;
  fallback: string;
  keywords: string;
  required: boolean;
  /** A table has exactly one of its main keys. */
  main: boolean;
  table: string;
}

export interface Table {
  /** The key that a plain value fills. */
  shorthand: string;
  keys: Key[];
}

export interface Language {
  tables: Record<string, Table>;
  families: { title: string; actions: string[] }[];
  words: { name: string; type: string; is_function: boolean; help: string }[];
  events: string[];
}

export interface TrialReport {
  running: boolean;
  done: number;
  summary: string;
  trials: { title: string; grade: "failed" | "warning" | "accepted" | "passed"; can_open: boolean; lines: string[] }[];
}

export interface Answers {
  frame: Frame;
  status: Status;
  restart: Status;
  language: Language;
  stage: Stage;
  /** In the notation of scenes. */
  brain: unknown;
  journal: Journal;
  /** In turn: a square metre's corner as a point, and seconds. */
  heat: number[];
  why: Explanation;
  read: { text: string; version: string };
  save: { version: string };
  check: Diagnostic[];
  trials: TrialReport;
  /** The actor to look at. */
  visit: number;
}
