// What a new entry holds at first: something that works, for the designer to change.
import { keyOf } from "../api/language";
import type { Key, SceneName } from "../api/types";
import { scenePoint } from "../map/floors";
import { session } from "../session/state";
import type { Draft } from "../yaml/draft";
import { inline } from "../yaml/render";
import { namesIn, valueAt, type Path } from "../yaml/values";
import { entriesIn, freeName, isDirector, nameOf } from "./scene";
import { writtenName } from "./suggestions";

export const firstKind = (): string | undefined =>
  entriesIn("kinds")
    .filter((kind) => !isDirector(kind))
    .map(nameOf)[0];

/** So many metres from the middle of the level. */
function nearMiddle(offset = 0): number[] {
  const { level, floor } = session.now;
  if (!level) return [offset, offset];
  const middle = (axis: 0 | 1) => (level.low[axis] + level.high[axis]) / 2 + offset;
  return scenePoint(level, floor, middle(0), middle(1));
}

const examples: Record<string, (() => unknown) | undefined> = {
  kinds: () => ({ sight: { range: 8, fov: 120 }, brain: "idle" }),
  brains: () => ({ do: "idle" }),
  actions: () => ({ stand_in: { wait: 1 } }),
  teams: () => ({ hostile: [] }),
  tests: () => ({ seconds: 10, expect: [{ never: { died: "any" } }] }),
  sight: () => ({ range: 8, fov: 120 }),
  cones: () => ({ range: 4, fov: 180 }),
  hearing: () => 10,
  health: () => 100,
  lod: () => 30,
  strikes: () => ({ damage: 10, range: 1.5, windup: 0.3, recover: 0.7 }),
  projectile: () => ({ speed: 15 }),
  obstacle: () => [1, 1],
  level: () => ({ size: [30, 20] }),
  links: () => ({ from: nearMiddle(-2), to: nearMiddle(2) }),
  gates: () => ({ box: [nearMiddle(-1), nearMiddle(1)] }),
  areas: () => ({ box: [nearMiddle(-1), nearMiddle(1)], cost: 2 }),
  actors: () => ({ kind: firstKind(), at: nearMiddle() }),
  spawners: () => ({ kind: firstKind(), at: nearMiddle(), waves: [3] }),
  script: () => ({ time: 1, noise: nearMiddle() }),
  expect: () => ({ never: { died: "any" } }),
  accept: () => ({ finding: keyOf("accept", "finding")?.keywords.split(" ")[0], reason: "It is meant to be so" }),
};

/** By the id of its table. */
export const newEntry = (table: string): unknown => examples[table]?.() ?? {};

/** What a new kind was given at first would hide that of its parent. */
export function removeExamples(draft: Draft, kind: Path): void {
  for (const key of namesIn(newEntry("kinds"))) {
    if (inline(draft.at([...kind, key]) ?? null) === inline(valueAt(newEntry("kinds"), [key])))
      draft.remove([...kind, key]);
  }
}

const stems: Record<string, string | undefined> = {
  kinds: "guard",
  brains: "routine",
  squads: "alpha",
  teams: "props",
  marks: "spot",
  strikes: "hit",
  gates: "door",
  areas: "mud",
};

export const newName = (table: string, taken: string[]): string => freeName(stems[table] ?? table.slice(0, -1), taken);

const valuesByType = { number: 1, boolean: true, text: "'text'", point: nearMiddle, points: [], actor: "self" };

/** For a key that holds names with values. `usable` are the names that it may use, unless it declares its own. */
export function newPair(key: Key, usable: SceneName[], taken: string[]): [name: string, value: unknown] {
  if (key.name === "change" && !taken.includes("tick_rate")) return ["tick_rate", 60];
  if (key.names.length === 0) return [freeName("name", taken), 1];
  const free = usable.find((name) => !taken.includes(writtenName(name)) && (name.type !== "variable" || name.holds));
  if (!free) throw new Error(`There is no ${key.names.join(" or ")} left that ${key.name} could take. Add one first.`);
  // A wave counts its kinds, and a test gives them keys.
  if (key.name === "kinds") return [free.name, key.rivals.length > 0 ? 1 : {}];
  const value = key.shape === "costs" ? 10 : valuesByType[free.holds ?? "number"];
  return [writtenName(free), typeof value === "function" ? value() : value];
}
