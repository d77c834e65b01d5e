// Draws the level, which changes only with the camera and so is kept as a picture.
import type { Stage } from "../api/types";
import { ink, type Pen } from "../ui/canvas";
import { camera, type Camera } from "./camera";
import { areaOf, cornersOf, heightOf, mainHeight, polygonsOn, type Corner } from "./floors";

const tones = { gap: "#173149", floor: "#1e242e", raised: "#323b4a", solid: "#465266", edge: "#566379" };

interface Shapes {
  /** Filled in this order. */
  fills: [tone: string, path: Path2D][];
  /** Where a body's centre can go. */
  mesh: Path2D;
  edges: Path2D;
}

function trace(path: Path2D, corners: Corner[]): void {
  // One winding for all, so that shapes which overlap do not cancel.
  const ordered = areaOf(corners) < 0 ? corners.toReversed() : corners;
  for (const [i, { x, y }] of ordered.entries()) path[i === 0 ? "moveTo" : "lineTo"](x, y);
  if (ordered[0]) path.lineTo(ordered[0].x, ordered[0].y);
}

function tileFills({ x, y, width, cells }: NonNullable<Stage["tiles"]>): Shapes["fills"] {
  const paths = { ".": new Path2D(), "~": new Path2D(), "#": new Path2D() };
  for (let row = 0; row * width < cells.length; row++) {
    for (const run of cells.slice(row * width, (row + 1) * width).matchAll(/(.)\1*/g)) {
      paths[run[1] as keyof typeof paths].rect(x + run.index, y + row, run[0].length, 1);
    }
  }
  return [
    [tones.floor, paths["."]],
    [tones.gap, paths["~"]],
    [tones.solid, paths["#"]],
  ];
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

/** A plan, as an architect draws it: what lies below the waist is seen from above, and the rest is cut there. */
function planFills(stage: Stage, floor: number, base: number, edges: Path2D): Shapes["fills"] {
  const [ground, raised, solid] = [new Path2D(), new Path2D(), new Path2D()];
  const bottom = stage.floors[floor]?.[0] ?? -Infinity;
  const waist = base + 1.25;
  const triangles = Array.from({ length: stage.triangles.length / 9 }, (_, i) =>
    cornersOf(stage.triangles.slice(9 * i, 9 * i + 9)),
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

function shapesOf(stage: Stage, floor: number): Shapes {
  const polygons = polygonsOn(stage, floor);
  const base = mainHeight(polygons);
  const [mesh, edges, level] = [new Path2D(), new Path2D(), new Path2D()];
  for (const corners of polygons) {
    trace(mesh, corners);
    if (heightOf(corners) < base + 0.25) trace(level, corners);
  }
  for (let i = 0; i < stage.walls.length; i += 4) {
    edges.moveTo(stage.walls[i] ?? 0, stage.walls[i + 1] ?? 0);
    edges.lineTo(stage.walls[i + 2] ?? 0, stage.walls[i + 3] ?? 0);
  }
  if (stage.tiles) return { fills: tileFills(stage.tiles), mesh, edges };
  // The mesh shows the ground of a level that has no triangles, and clears the inside of a shell.
  return { fills: [["", mesh], ...planFills(stage, floor, base, edges), [tones.floor, level]], mesh, edges };
}

function drawGrid(pen: Pen, { low, high }: Stage, view: Camera): void {
  const step = 5 ** Math.max(0, Math.ceil(Math.log(14 / view.scale) / Math.log(5)));
  const [left, top] = [view.x - view.width / view.scale / 2, view.y - view.height / view.scale / 2];
  const [right, bottom] = [Math.min(2 * view.x - left, high[0]), Math.min(2 * view.y - top, high[1])];
  pen.beginPath();
  for (let x = Math.ceil(Math.max(left, low[0]) / step) * step; x <= right; x += step) {
    pen.moveTo(x, low[1]);
    pen.lineTo(x, high[1]);
  }
  for (let y = Math.ceil(Math.max(top, low[1]) / step) * step; y <= bottom; y += step) {
    pen.moveTo(low[0], y);
    pen.lineTo(high[0], y);
  }
  pen.strokeStyle = "#ffffff08";
  pen.stroke();
}

/** From here on, `pen` draws in metres. */
export function enterGround(pen: Pen): void {
  const view = camera.now;
  pen.translate(view.width / 2, view.height / 2);
  pen.scale(view.scale, view.scale);
  pen.translate(-view.x, -view.y);
  pen.lineWidth = 1 / view.scale;
}

function paint(pen: Pen, stage: Stage, shapes: Shapes, showsMesh: boolean): void {
  const view = camera.now;
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.fillStyle = ink.ground;
  pen.fillRect(0, 0, view.width, view.height);
  enterGround(pen);
  pen.lineJoin = "round";
  for (const [tone, path] of shapes.fills) {
    pen.fillStyle = pen.strokeStyle = tone || tones.floor;
    pen.fill(path);
    // The mesh keeps a body's radius away from the walls.
    pen.lineWidth = 2 * stage.radius;
    if (!tone) pen.stroke(path);
  }
  pen.lineWidth = 1 / view.scale;
  drawGrid(pen, stage, view);
  pen.strokeStyle = tones.edge;
  pen.stroke(shapes.edges);
  if (!showsMesh) return;
  pen.fillStyle = "#46a0dc1c";
  pen.strokeStyle = "#46a0dc70";
  pen.fill(shapes.mesh);
  pen.stroke(shapes.mesh);
}

const picture = document.createElement("canvas");
let shown: { stage: Stage; floor: number; shapes: Shapes; view?: Camera; showsMesh?: boolean } | undefined;

export function drawLevel(pen: Pen, stage: Stage, floor: number, showsMesh: boolean): void {
  if (shown?.stage !== stage || shown.floor !== floor) shown = { stage, floor, shapes: shapesOf(stage, floor) };
  if (shown.view !== camera.now || shown.showsMesh !== showsMesh) {
    Object.assign(shown, { view: camera.now, showsMesh });
    [picture.width, picture.height] = [pen.canvas.width, pen.canvas.height];
    const own = picture.getContext("2d", { alpha: false });
    if (own) paint(own, stage, shown.shapes, showsMesh);
  }
  pen.drawImage(picture, 0, 0, picture.width / devicePixelRatio, picture.height / devicePixelRatio);
}
