// What can be dragged on the map: actors, spawners, marks, links, gates and areas, radii, a kind's view arc, and a node's points.
import { tableOf, traitsOf } from "../api/language";
import type { Level } from "../api/types";
import { allItems, readBrain } from "../graph/model";
import { writeLabel } from "../map/actors";
import { camera, toScreen } from "../map/camera";
import { floorOf, scenePoint } from "../map/floors";
import { bodiesOf } from "../session/bodies";
import { frames, session } from "../session/state";
import { circle, theme, coloursOf, type Context2D } from "../ui/canvas";
import type { Draft } from "../yaml/draft";
import { isList, isPoint, namesIn, textOf, valueAt } from "../yaml/values";
import { chooseSubject } from "./choosing";
import { edit } from "./documents";
import { fieldsOf, setField } from "./fields";
import { mergedKind } from "./owner";
import {
  brainOf,
  entriesIn,
  findNamed,
  inside,
  isDirector,
  isSameAddress,
  lineageOf,
  nameOf,
  sectionOf,
  valueOf,
} from "./scene";
import { editing, type Address } from "./state";
import { drawTiles } from "./tiles";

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
  /** Set for a handle that represents a whole entry. Clicking it chooses that entry. */
  subject?: Address;
  /** Drawn with it: part of a circle, a box from a corner, or a line from a place. */
  arc?: { centre: Spot; radius: number; from: number; to: number };
  boxFrom?: Spot;
  lineFrom?: Spot;
  write?: (draft: Draft, value: unknown) => void;
}

export interface Grip {
  move: (x: number, y: number) => void;
  drop: () => void;
}

const degrees = 180 / Math.PI;
const radii = { scatter: "#b4bcca", patrol_radius: theme.live, trigger_radius: "#e069c0", radius: "#b4bcca" };

/** What is written there, or what the drag would write. */
function current(address: Address, written = valueOf(address)): unknown {
  const { dragged } = editing.now;
  return dragged && isSameAddress(address, dragged) ? dragged.value : written;
}

function spotOf(level: Level, value: unknown): Spot | undefined {
  const mark = level.marks.find(({ name }) => name === value)?.at;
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

function pointHandle(level: Level, target: Address, label: string, colour: string): Handle[] {
  const spot = spotOf(level, current(target));
  return spot
    ? [{ ...spot, target, label, colour, valueAt: (x, y) => scenePoint(level, session.now.floor, x, y) }]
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
  const facingAddress = inside(entry, "facing");
  const facing = Number(current(facingAddress) ?? 0) / degrees;
  const snapped = (angle: number) => Math.round((angle * degrees) / 5) * 5;
  const handles: Handle[] = [];
  if (entry.path[0] === "actors") {
    const valueAt = (x: number, y: number) => (snapped(angleFrom(centre, x, y)) + 360) % 360;
    handles.push({
      ...away(centre, 28 / camera.now.scale, facing),
      target: facingAddress,
      label: "",
      colour: theme.text,
      lineFrom: centre,
      valueAt,
    });
  }

  const table = tableOf("sight");
  const [, kind] = lineageOf(entry);
  const sight = kind && inside(kind, "sight");
  const merged = kind && mergedKind(nameOf(kind)).sight;
  const read = (key: string) =>
    sight && current(inside(sight, key), fieldsOf(valueOf(sight), table)[key] ?? valueAt(merged, [key]));
  const [radius, fov = 360] = [read("range"), read("fov")];
  if (!sight || typeof radius !== "number" || typeof fov !== "number") return handles;
  const half = fov / 2 / degrees;
  const of = (key: string) => ({
    target: inside(sight, key),
    colour: theme.accent,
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
function pointHandles(level: Level, address: Address, colour: string): Handle[] {
  const value = valueOf(address);
  if (isPoint(value)) return pointHandle(level, address, "", colour);
  const steps = isList(value)
    ? [...value.keys()]
    : namesIn(value).filter((key) => ["at", "to", "points", "around", "from", "box", "polygon"].includes(key));
  const handles = steps.flatMap((step) => pointHandles(level, inside(address, step), colour));
  return isList(value)
    ? handles.map((one, index) => ({ ...one, label: String(index + 1), lineFrom: handles[index - 1] }))
    : handles;
}

function routeHandles(level: Level, subject: Address): Handle[] {
  const brain = brainOf(subject);
  const items = brain ? allItems(readBrain(valueOf(brain), brain.path)) : [];
  const walks = items.filter(({ type, word }) => type === "node" && traitsOf(word)?.has_places);
  return walks.flatMap(({ inner, word }) =>
    pointHandles(level, { file: brain?.file ?? "", path: [...inner, word] }, theme.player),
  );
}

function allHandles(level: Level, floor: number): Handle[] {
  const { subject } = editing.now;
  const kindColours = coloursOf(level.kinds);
  const placed = [...entriesIn("actors").filter((actor) => !isDirector(actor)), ...entriesIn("spawners")];
  const withSight = placed.find((entry) =>
    lineageOf(entry)
      .slice(0, 2)
      .some((one) => isSameAddress(one, subject)),
  );
  const handles = placed.flatMap((entry) => {
    const kind = textOf(valueAt(valueOf(entry), ["kind"]));
    const colour = kindColours[level.kinds.findIndex(({ name }) => name === kind)] ?? theme.dim;
    return pointHandle(level, inside(entry, "at"), nameOf(entry), colour).flatMap((own) => [
      ...radiusHandles(entry, own),
      ...(entry === withSight ? sightHandles(entry, own) : []),
      { ...own, subject: entry },
    ]);
  });
  const marks = entriesIn("marks").flatMap((mark) =>
    pointHandles(level, mark, theme.dim).flatMap((own) => [...radiusHandles(mark, own), { ...own, subject: mark }]),
  );
  const links = entriesIn("links").flatMap((link) =>
    pointHandles(level, link, theme.live).map((end, index, ends) => ({
      ...end,
      subject: link,
      lineFrom: ends[index - 1],
    })),
  );
  const outlines = [...entriesIn("gates"), ...entriesIn("areas")].flatMap((part) =>
    pointHandles(level, part, theme.accent).map((corner, index) => ({
      ...corner,
      subject: part,
      label: index === 0 ? nameOf(part) : "",
      boxFrom: corner.target.path.includes("box") ? corner.lineFrom : undefined,
    })),
  );
  return [...outlines, ...marks, ...links, ...(subject ? routeHandles(level, subject) : []), ...handles].filter(
    ({ h }) => floorOf(level, h) === floor,
  );
}

function drawOutline(ctx: Context2D, { arc, boxFrom, lineFrom, colour, x, y }: Handle): void {
  ctx.strokeStyle = `${colour}a0`;
  ctx.lineWidth = 1.2;
  ctx.setLineDash([5, 4]);
  ctx.beginPath();
  if (arc) {
    const centre = toScreen(arc.centre.x, arc.centre.y);
    if (arc.to - arc.from < 6.28) ctx.moveTo(...centre);
    ctx.arc(...centre, Math.max(arc.radius, 0) * camera.now.scale, arc.from, arc.to);
    ctx.closePath();
  } else if (boxFrom) {
    const [[left, top], [right, bottom]] = [toScreen(boxFrom.x, boxFrom.y), toScreen(x, y)];
    ctx.rect(left, top, right - left, bottom - top);
  } else if (lineFrom) {
    ctx.moveTo(...toScreen(lineFrom.x, lineFrom.y));
    ctx.lineTo(...toScreen(x, y));
  }
  ctx.stroke();
  ctx.setLineDash([]);
}

let drawn: Handle[] = [];

export function drawHandles(ctx: Context2D, level: Level, floor: number): void {
  const { subject: chosen } = editing.now;
  if (chosen?.path.join() === "level") drawTiles(ctx, chosen);
  drawn = allHandles(level, floor);
  for (const handle of drawn) drawOutline(ctx, handle);
  for (const { x, y, subject, colour, label } of drawn) {
    const [across, down] = toScreen(x, y);
    ctx.beginPath();
    if (subject && sectionOf(subject) !== "marks") ctx.roundRect(across - 6, down - 6, 12, 12, 3);
    else circle(ctx, across, down, 4);
    ctx.fillStyle = subject && isSameAddress(subject, editing.now.subject) ? colour : theme.ground;
    ctx.strokeStyle = colour;
    ctx.lineWidth = 2;
    ctx.fill();
    ctx.stroke();
    writeLabel(ctx, label, across, down + (subject ? 20 : -9), subject ? theme.text : colour);
  }
}

/** The entry of `actors` that has placed the body at a spot, if just one can have. */
function entryOfBody(isHit: (spot: Spot) => boolean): Address | undefined {
  const { level, floor } = session.now;
  const { world } = frames.now;
  const body = level && world && bodiesOf(world).find((one) => isHit(one) && floorOf(level, one.h) === floor);
  if (!body) return undefined;
  const kind = level.kinds[body.kind]?.name;
  const unnamed = entriesIn("actors").filter(
    (actor) => valueOf(inside(actor, "kind")) === kind && valueOf(inside(actor, "name")) == null,
  );
  return findNamed("actors", body.label?.name) ?? (unnamed.length === 1 ? unnamed[0] : undefined);
}

/** It also chooses what is there. */
export function grabHandle(across: number, down: number): Grip | null {
  const isHit = ({ x, y }: Spot) => {
    const [at, below] = toScreen(x, y);
    return Math.hypot(at - across, below - down) < 10;
  };
  const handle = drawn.findLast(isHit);
  const subject = handle ? handle.subject : entryOfBody(isHit);
  if (subject) chooseSubject(subject);
  else editing.set({ clicked: null });
  if (!handle) return null;
  const { target, write = (draft: Draft, value: unknown) => draft.put(target.path, value) } = handle;
  return {
    move: (x, y) => editing.set({ dragged: { ...target, value: handle.valueAt(x, y) } }),
    drop: () => {
      const { dragged } = editing.now;
      if (dragged) edit(target.file, (draft) => write(draft, dragged.value));
      editing.set({ dragged: null });
    },
  };
}
