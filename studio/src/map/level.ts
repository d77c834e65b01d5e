// Draws the level, which seldom changes but with the camera and so is kept as a picture.
import { rowsOf } from "../api/client";
import type { Level, TileChange, Tiles } from "../api/types";
import { theme, type Context2D } from "../ui/canvas";
import { camera, type Camera } from "./camera";
import { areaOf, cornersOf, floorOf, heightOf, mainHeight, polygonsOn, type Corner } from "./floors";

const tones = { gap: "#173149", floor: "#1e242e", raised: "#323b4a", solid: "#465266", edge: "#566379" };

interface Shapes {
  /** Filled in this order. */
  fills: [tone: string, path: Path2D][];
  /** Where a body's centre can go. */
  mesh: Path2D;
  edges: Path2D;
  /** Tiles that the game has changed. They cover the edges. */
  changes: Shapes["fills"];
  jumps: Path2D;
}

function trace(path: Path2D, corners: Corner[]): void {
  // One winding for all, so that shapes which overlap do not cancel.
  const ordered = areaOf(corners) < 0 ? corners.toReversed() : corners;
  for (const [i, { x, y }] of ordered.entries()) path[i === 0 ? "moveTo" : "lineTo"](x, y);
  if (ordered[0]) path.lineTo(ordered[0].x, ordered[0].y);
}

const tileTones = (paths: Record<"." | "~" | "#", Path2D>): Shapes["fills"] => [
  [tones.floor, paths["."]],
  [tones.gap, paths["~"]],
  [tones.solid, paths["#"]],
];

function tileFills({ x, y, width, cells }: Tiles): Shapes["fills"] {
  const paths = { ".": new Path2D(), "~": new Path2D(), "#": new Path2D() };
  for (let row = 0; row * width < cells.length; row++) {
    for (const run of cells.slice(row * width, (row + 1) * width).matchAll(/(.)\1*/g)) {
      paths[run[1] as keyof typeof paths].rect(x + run.index, y + row, run[0].length, 1);
    }
  }
  return tileTones(paths);
}

function changeFills(changes: TileChange[]): Shapes["fills"] {
  const paths = { ".": new Path2D(), "~": new Path2D(), "#": new Path2D() };
  for (const { x, y, cell } of changes) paths[cell as keyof typeof paths].rect(x, y, 1, 1);
  return tileTones(paths);
}

function jumpsOn(level: Level, floor: number): Path2D {
  const path = new Path2D();
  for (const { x, y, h, end_x, end_y, end_h } of rowsOf(level.jumps)) {
    if (floorOf(level, h) !== floor && floorOf(level, end_h) !== floor) continue;
    path.moveTo(x, y);
    path.lineTo(end_x, end_y);
  }
  return path;
}

/** Where a triangle crosses a height. The triangles of one solid all give the same way round it. */
function cutOf(corners: Corner[], h: number): [Corner, Corner] | undefined {
  const ends: Corner[] = [];
  corners.forEach((a, index) => {
    const b = corners[(index + 1) % 3] ?? a;
    const [low, high] = a.h < b.h ? [a, b] : [b, a];
    const share = (h - low.h) / (high.h - low.h);
    if (low.h < h && high.h >= h)
      ends[Number(low === a)] = { x: low.x + (high.x - low.x) * share, y: low.y + (high.y - low.y) * share, h };
  });
  return ends[0] && ends[1] && [ends[0], ends[1]];
}

/** Draws the outlines of the level at one height, and fills those that close. */
function section(triangles: Corner[][], height: number, inside: Path2D, edges: Path2D): void {
  const keyOf = ({ x, y }: Corner) => `${x} ${y}`;
  const leaving = new Map<string, Corner[]>();
  const cuts = triangles.map((corners) => cutOf(corners, height)).filter((cut) => cut !== undefined);
  for (const [from, to] of cuts) {
    edges.moveTo(from.x, from.y);
    edges.lineTo(to.x, to.y);
    leaving.set(keyOf(from), [...(leaving.get(keyOf(from)) ?? []), to]);
  }
  for (const [first] of cuts) {
    const loop = [first];
    for (let next; (next = leaving.get(keyOf(loop.at(-1) ?? first))?.pop());) loop.push(next);
    if (loop.length > 3 && keyOf(loop.at(-1) ?? first) === keyOf(first)) trace(inside, loop);
  }
}

/** A floor plan: geometry below waist height is seen from above, and the rest is cut at that height. */
function planFills(level: Level, floor: number, base: number, edges: Path2D): Shapes["fills"] {
  const [ground, raised, solid] = [new Path2D(), new Path2D(), new Path2D()];
  const bottom = level.floors[floor]?.bottom ?? -Infinity;
  const waist = base + 1.25;
  const triangles = Array.from({ length: level.triangles.length / 3 }, (_, i) =>
    cornersOf(level.triangles.slice(3 * i, 3 * i + 3)),
  );
  for (const corners of triangles) {
    const height = heightOf(corners);
    if (height >= bottom && height < waist && areaOf(corners) !== 0)
      trace(height > base + 0.25 ? raised : ground, corners);
  }
  section(triangles, waist, solid, edges);
  return [
    [tones.floor, ground],
    [tones.raised, raised],
    [tones.solid, solid],
  ];
}

function shapesOf(level: Level, floor: number): Shapes {
  const polygons = polygonsOn(level, floor);
  const base = mainHeight(polygons);
  const [mesh, edges, ground] = [new Path2D(), new Path2D(), new Path2D()];
  for (const corners of polygons) {
    trace(mesh, corners);
    if (heightOf(corners) < base + 0.25) trace(ground, corners);
  }
  for (const wall of rowsOf(level.walls)) {
    edges.moveTo(wall.x, wall.y);
    edges.lineTo(wall.end_x, wall.end_y);
  }
  const rest = { mesh, edges, changes: changeFills(rowsOf(level.changed_tiles)), jumps: jumpsOn(level, floor) };
  if (level.tiles) return { fills: tileFills(level.tiles), ...rest };
  // The mesh shows the ground of a level that has no triangles, and clears the inside of a shell.
  return { fills: [["", mesh], ...planFills(level, floor, base, edges), [tones.floor, ground]], ...rest };
}

function drawGrid(ctx: Context2D, { low, high }: Level, view: Camera): void {
  const step = 5 ** Math.max(0, Math.ceil(Math.log(14 / view.scale) / Math.log(5)));
  const [left, top] = [view.x - view.width / view.scale / 2, view.y - view.height / view.scale / 2];
  const [right, bottom] = [Math.min(2 * view.x - left, high[0]), Math.min(2 * view.y - top, high[1])];
  ctx.beginPath();
  for (let x = Math.ceil(Math.max(left, low[0]) / step) * step; x <= right; x += step) {
    ctx.moveTo(x, low[1]);
    ctx.lineTo(x, high[1]);
  }
  for (let y = Math.ceil(Math.max(top, low[1]) / step) * step; y <= bottom; y += step) {
    ctx.moveTo(low[0], y);
    ctx.lineTo(high[0], y);
  }
  ctx.strokeStyle = "#ffffff08";
  ctx.stroke();
}

/** From here on, `ctx` draws in metres. */
export function enterGround(ctx: Context2D): void {
  const view = camera.now;
  ctx.translate(view.width / 2, view.height / 2);
  ctx.scale(view.scale, view.scale);
  ctx.translate(-view.x, -view.y);
  ctx.lineWidth = 1 / view.scale;
}

function paint(ctx: Context2D, level: Level, shapes: Shapes, showsMesh: boolean): void {
  const view = camera.now;
  ctx.scale(devicePixelRatio, devicePixelRatio);
  ctx.fillStyle = theme.ground;
  ctx.fillRect(0, 0, view.width, view.height);
  enterGround(ctx);
  ctx.lineJoin = "round";
  for (const [tone, path] of shapes.fills) {
    ctx.fillStyle = ctx.strokeStyle = tone || tones.floor;
    ctx.fill(path);
    // The mesh keeps a body's radius away from the walls.
    ctx.lineWidth = 2 * level.radius;
    if (!tone) ctx.stroke(path);
  }
  ctx.lineWidth = 1 / view.scale;
  drawGrid(ctx, level, view);
  ctx.strokeStyle = tones.edge;
  ctx.stroke(shapes.edges);
  for (const [tone, path] of shapes.changes) {
    ctx.fillStyle = ctx.strokeStyle = tone;
    ctx.fill(path);
    ctx.stroke(path);
  }
  if (!showsMesh) return;
  ctx.fillStyle = "#46a0dc1c";
  ctx.strokeStyle = "#46a0dc70";
  ctx.fill(shapes.mesh);
  ctx.stroke(shapes.mesh);
  ctx.strokeStyle = "#b79cf5b0";
  ctx.stroke(shapes.jumps);
}

const picture = document.createElement("canvas");
let shown: { level: Level; floor: number; shapes: Shapes; view?: Camera; showsMesh?: boolean } | undefined;

export function drawLevel(ctx: Context2D, level: Level, floor: number, showsMesh: boolean): void {
  if (shown?.level !== level || shown.floor !== floor) shown = { level, floor, shapes: shapesOf(level, floor) };
  if (shown.view !== camera.now || shown.showsMesh !== showsMesh) {
    Object.assign(shown, { view: camera.now, showsMesh });
    [picture.width, picture.height] = [ctx.canvas.width, ctx.canvas.height];
    const own = picture.getContext("2d", { alpha: false });
    if (own) paint(own, level, shown.shapes, showsMesh);
  }
  ctx.drawImage(picture, 0, 0, picture.width / devicePixelRatio, picture.height / devicePixelRatio);
}
