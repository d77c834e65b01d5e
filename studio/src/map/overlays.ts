// What lies on the ground under the actors. All of it is drawn in metres.
import type { Stage, World } from "../api/types";
import type { Body } from "../session/bodies";
import { ink, type Pen } from "../ui/canvas";
import { camera } from "./camera";
import { floorOf } from "./floors";

/** In a crowd, arcs would cover everything. */
const mostArcs = 60;

export function drawHeat(pen: Pen, heat: number[], stage: Stage, floor: number): void {
  let most = 0;
  for (let i = 3; i < heat.length; i += 4) most = Math.max(most, heat[i] ?? 0);
  for (let i = 0; i < heat.length; i += 4) {
    const [x = 0, y = 0, height = 0, seconds = 0] = heat.slice(i, i + 4);
    if (floorOf(stage, height) !== floor) continue;
    const share = Math.sqrt(seconds / most);
    pen.fillStyle = `hsl(${280 + 130 * share} 85% ${45 + 15 * share}% / ${0.25 + 0.55 * share})`;
    pen.fillRect(x, y, 1, 1);
  }
}

export function drawLines(pen: Pen, lines: number[], stage: Stage, floor: number): void {
  const paths = new Map<number, Path2D>();
  for (let i = 0; i < lines.length; i += 6) {
    const [x = 0, y = 0, height = 0, endX = 0, endY = 0, colour = 0] = lines.slice(i, i + 6);
    if (floorOf(stage, height) !== floor) continue;
    const path = paths.get(colour) ?? new Path2D();
    paths.set(colour, path);
    path.moveTo(x, y);
    path.lineTo(endX, endY);
  }
  pen.lineWidth = 1.3 / camera.now.scale;
  for (const [colour, path] of paths) {
    pen.strokeStyle = `#${colour.toString(16).padStart(6, "0")}a0`;
    pen.stroke(path);
  }
}

function traceArc(path: Path2D, body: Body, { range, fov }: Stage["kinds"][number], fan: number[] | undefined): void {
  const angle = (fov * Math.PI) / 180;
  const reaches = fan ?? Array<number>(49).fill(range);
  if (fov < 360) path.moveTo(body.x, body.y);
  reaches.forEach((reach, step) => {
    const way = body.facing + angle * (step / (reaches.length - 1) - 0.5);
    path[step === 0 && fov >= 360 ? "moveTo" : "lineTo"](
      body.x + reach * Math.cos(way),
      body.y + reach * Math.sin(way),
    );
  });
  path.closePath();
}

/** Those of the player and the chosen actor stand out. The others are filled as one, so that they do not pile up. */
export function drawArcs(pen: Pen, bodies: Body[], world: World, stage: Stage): void {
  const layers = new Map<string, { path: Path2D; colour: string; isMain: boolean }>();
  for (const body of bodies) {
    const kind = stage.kinds[body.kind];
    const isPlayer = body.id === world.player?.id;
    const isMain = isPlayer || body.id === world.selected?.id;
    if (!kind || kind.range <= 0 || body.health <= 0 || (bodies.length > mostArcs && !isMain)) continue;
    const colour = isPlayer ? ink.player : body.sees ? ink.alert : ink.accent;
    const layer = layers.get(colour + String(isMain)) ?? { path: new Path2D(), colour, isMain };
    layers.set(colour + String(isMain), layer);
    traceArc(layer.path, body, kind, world.fans[body.id]);
  }
  pen.lineWidth = 1 / camera.now.scale;
  for (const { path, colour, isMain } of layers.values()) {
    pen.fillStyle = colour + (isMain ? "20" : "0d");
    pen.strokeStyle = colour + (isMain ? "90" : bodies.length > 12 ? "18" : "40");
    pen.fill(path);
    pen.stroke(path);
  }
}
