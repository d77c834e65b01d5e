// What can be dragged on the map: actors, spawners and marks, their radii, a kind's view arc, and a node's points.
import { tableOf } from "../api/language";
import type { Stage } from "../api/types";
import { allItems, readBrain } from "../graph/model";
import { writeLabel } from "../map/actors";
import { camera, toScreen } from "../map/camera";
import { floorOf, scenePoint } from "../map/floors";
import { session } from "../session/state";
import { circle, ink, inksOf, type Pen } from "../ui/canvas";
import type { Draft } from "../yaml/draft";
import { isList, isPoint, namesIn, textOf, valueAt } from "../yaml/values";
import { edit } from "./documents";
import { fieldsOf, setField } from "./fields";
import { brainOf, chooseSubject, entriesIn, inside, isSameAddress, lineageOf, nameOf, valueOf } from "./scene";
import { editing, type Address } from "./state";

interface Spot {
  x: number;
  y: number;
  h: number;
}

interface Handle extends Spot {
  target: Address;
  /** The value that dragging it to a place gives. */
  valueAt: (x: number, y: number) => unknown;
  label: string;
  colour: string;
  /** Set for one that stands for a whole entry, and chooses it. */
  subject?: Address;
  /** Drawn with it: part of a circle, or a line from a place. */
  arc?: { centre: Spot; radius: number; from: number; to: number };
  lineFrom?: Spot;
  write?: (draft: Draft, value: unknown) => void;
}

export interface Grip {
  move: (x: number, y: number) => void;
  drop: () => void;
}

const degrees = 180 / Math.PI;
const radii = { scatter: "#b4bcca", patrol_radius: ink.live, trigger_radius: "#e069c0", radius: "#b4bcca" };

/** What is written there, or what the drag would write. */
function current(address: Address, written = valueOf(address)): unknown {
  const { dragged } = editing.now;
  return dragged && isSameAddress(address, dragged) ? dragged.value : written;
}

function spotOf(stage: Stage, value: unknown): Spot | undefined {
  const mark = stage.marks.find(({ name }) => name === value)?.at;
  if (mark) return { x: mark[0], y: mark[1], h: mark[2] };
  if (!isPoint(value)) return undefined;
  const [x = 0, second = 0, third] = value;
  return third === undefined ? { x, y: second, h: 0 } : { x, y: third, h: second };
}

const away = (centre: Spot, radius: number, angle: number): Spot => ({
  x: centre.x + radius * Math.cos(angle),
  y: centre.y + radius * Math.sin(angle),
  h: centre.h,
});
const distanceFrom = (centre: Spot) => (x: number, y: number) =>
  Math.round(Math.hypot(x - centre.x, y - centre.y) * 10) / 10;
const angleFrom = (centre: Spot, x: number, y: number) => Math.atan2(y - centre.y, x - centre.x);

function pointHandle(stage: Stage, target: Address, label: string, colour: string): Handle[] {
  const spot = spotOf(stage, current(target));
  return spot
    ? [{ ...spot, target, label, colour, valueAt: (x, y) => scenePoint(stage, session.now.floor, x, y) }]
    : [];
}

function radiusHandles(entry: Address, centre: Spot): Handle[] {
  return Object.entries(radii).flatMap(([key, colour], index) => {
    const target = inside(entry, key);
    const radius = current(target);
    if (typeof radius !== "number") return [];
    const label = isSameAddress(entry, editing.now.subject) ? `${key} ${radius} m` : "";
    const arc = { centre, radius, from: 0, to: 2 * Math.PI };
    return { ...away(centre, radius, 0.8 * index - 0.8), target, label, colour, arc, valueAt: distanceFrom(centre) };
  });
}

function sightHandles(entry: Address, centre: Spot): Handle[] {
  const turn = inside(entry, "facing");
  const facing = Number(current(turn) ?? 0) / degrees;
  const snapped = (angle: number) => Math.round((angle * degrees) / 5) * 5;
  const handles: Handle[] = [];
  if (entry.path[0] === "actors") {
    const valueAt = (x: number, y: number) => (snapped(angleFrom(centre, x, y)) + 360) % 360;
    handles.push({
      ...away(centre, 28 / camera.now.scale, facing),
      target: turn,
      label: "",
      colour: ink.text,
      lineFrom: centre,
      valueAt,
    });
  }

  const table = tableOf("sight");
  const sights = lineageOf(entry)
    .slice(1)
    .map((kind) => inside(kind, "sight"));
  const [sight] = sights;
  const read = (key: string) =>
    sight &&
    current(
      inside(sight, key),
      sights.map((one) => fieldsOf(valueOf(one), table)[key]).find((one) => one != null),
    );
  const [radius, fov = 360] = [read("range"), read("fov")];
  if (!sight || typeof radius !== "number" || typeof fov !== "number") return handles;
  const half = fov / 2 / degrees;
  const of = (key: string) => ({
    target: inside(sight, key),
    colour: ink.accent,
    write: (draft: Draft, value: unknown) => setField(draft, sight.path, table, key, value),
  });
  const arc = { centre, radius, from: facing - half, to: facing + half };
  const opening = (x: number, y: number) => snapped(2 * Math.acos(Math.cos(angleFrom(centre, x, y) - facing)));
  return [
    ...handles,
    { ...away(centre, radius, facing), ...of("range"), label: `range ${radius} m`, arc, valueAt: distanceFrom(centre) },
    { ...away(centre, radius, facing + half), ...of("fov"), label: `fov ${fov}°`, valueAt: opening },
  ];
}

/** A point, or every point in the lists and mappings below it. Those of a list are joined by lines. */
function pointHandles(stage: Stage, address: Address, colour: string): Handle[] {
  const value = valueOf(address);
  if (isPoint(value)) return pointHandle(stage, address, "", colour);
  const steps = isList(value)
    ? [...value.keys()]
    : namesIn(value).filter((key) => ["at", "to", "points", "around", "from"].includes(key));
  const handles = steps.flatMap((step) => pointHandles(stage, inside(address, step), colour));
  return isList(value)
    ? handles.map((one, index) => ({ ...one, label: String(index + 1), lineFrom: handles[index - 1] }))
    : handles;
}

function routeHandles(stage: Stage, subject: Address): Handle[] {
  const brain = brainOf(subject);
  const items = brain ? allItems(readBrain(valueOf(brain), brain.path)) : [];
  const walks = items.filter(
    ({ type, word }) => type === "node" && ["patrol", "move_to", "face", "roam", "search"].includes(word),
  );
  return walks.flatMap(({ inner, word }) =>
    pointHandles(stage, { file: brain?.file ?? "", path: [...inner, word] }, ink.player),
  );
}

function allHandles(stage: Stage, floor: number): Handle[] {
  const { subject } = editing.now;
  const inks = inksOf(stage.kinds);
  const placed = [...entriesIn("actors"), ...entriesIn("spawners")];
  const seer = placed.find((entry) =>
    lineageOf(entry)
      .slice(0, 2)
      .some((one) => isSameAddress(one, subject)),
  );
  const handles = placed.flatMap((entry) => {
    const kind = textOf(valueAt(valueOf(entry), ["kind"]));
    const colour = inks[stage.kinds.findIndex(({ name }) => name === kind)] ?? ink.alert;
    return pointHandle(stage, inside(entry, "at"), nameOf(entry), colour).flatMap((own) => [
      ...radiusHandles(entry, own),
      ...(entry === seer ? sightHandles(entry, own) : []),
      { ...own, subject: entry },
    ]);
  });
  const marks = entriesIn("marks").flatMap((mark) =>
    pointHandles(stage, mark, ink.dim).flatMap((own) => [...radiusHandles(mark, own), own]),
  );
  return [...marks, ...(subject ? routeHandles(stage, subject) : []), ...handles].filter(
    ({ h }) => floorOf(stage, h) === floor,
  );
}

function drawOutline(pen: Pen, { arc, lineFrom, colour, x, y }: Handle): void {
  pen.strokeStyle = `${colour}a0`;
  pen.lineWidth = 1.2;
  pen.setLineDash([5, 4]);
  pen.beginPath();
  if (arc) {
    const centre = toScreen(arc.centre.x, arc.centre.y);
    if (arc.to - arc.from < 6.28) pen.moveTo(...centre);
    pen.arc(...centre, Math.max(arc.radius, 0) * camera.now.scale, arc.from, arc.to);
    pen.closePath();
  } else if (lineFrom) {
    pen.moveTo(...toScreen(lineFrom.x, lineFrom.y));
    pen.lineTo(...toScreen(x, y));
  }
  pen.stroke();
  pen.setLineDash([]);
}

let drawn: Handle[] = [];

export function drawHandles(pen: Pen, stage: Stage, floor: number): void {
  drawn = allHandles(stage, floor);
  for (const handle of drawn) drawOutline(pen, handle);
  for (const { x, y, subject, colour, label } of drawn) {
    const [across, down] = toScreen(x, y);
    pen.beginPath();
    if (subject) pen.roundRect(across - 6, down - 6, 12, 12, 3);
    else circle(pen, across, down, 4);
    pen.fillStyle = subject && isSameAddress(subject, editing.now.subject) ? colour : ink.ground;
    pen.strokeStyle = colour;
    pen.lineWidth = 2;
    pen.fill();
    pen.stroke();
    writeLabel(pen, label, across, down + (subject ? 20 : -9), subject ? ink.text : colour);
  }
}

export function grabHandle(across: number, down: number): Grip | null {
  const handle = drawn.findLast(({ x, y }) => {
    const [at, below] = toScreen(x, y);
    return Math.hypot(at - across, below - down) < 10;
  });
  if (!handle) return null;
  const { target, subject, write = (draft: Draft, value: unknown) => draft.put(target.path, value) } = handle;
  if (subject) chooseSubject(subject);
  return {
    move: (x, y) => editing.set({ dragged: { ...target, value: handle.valueAt(x, y) } }),
    drop: () => {
      const { dragged } = editing.now;
      if (dragged) edit(target.file, (draft) => write(draft, dragged.value));
      editing.set({ dragged: null });
    },
  };
}
