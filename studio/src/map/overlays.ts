// What lies on the ground under the actors. All of it is drawn in metres.
import type { DebugLine, HeatCell, Level, ViewCone, WorldFrame } from "../api/types";
import type { Body } from "../session/bodies";
import { theme, type Context2D } from "../ui/canvas";
import { camera } from "./camera";
import { floorOf } from "./floors";

/** In a crowd, arcs would cover everything. */
const mostArcs = 60;

export function drawHeat(ctx: Context2D, heat: HeatCell[], level: Level, floor: number): void {
  const most = heat.reduce((largest, { seconds }) => Math.max(largest, seconds), 0);
  for (const { x, y, h, seconds } of heat) {
    if (floorOf(level, h) !== floor) continue;
    const share = Math.sqrt(seconds / most);
    ctx.fillStyle = `hsl(${280 + 130 * share} 85% ${45 + 15 * share}% / ${0.25 + 0.55 * share})`;
    ctx.fillRect(x, y, 1, 1);
  }
}

export function drawLines(ctx: Context2D, lines: DebugLine[], level: Level, floor: number): void {
  const paths = new Map<number, Path2D>();
  for (const { x, y, h, end_x, end_y, rgba: colour } of lines) {
    if (floorOf(level, h) !== floor) continue;
    const path = paths.get(colour) ?? new Path2D();
    paths.set(colour, path);
    path.moveTo(x, y);
    path.lineTo(end_x, end_y);
  }
  ctx.lineWidth = 1.3 / camera.now.scale;
  ctx.globalAlpha = 0.8;
  for (const [colour, path] of paths) {
    ctx.strokeStyle = `#${colour.toString(16).padStart(8, "0")}`;
    ctx.stroke(path);
  }
  ctx.globalAlpha = 1;
}

function traceArc(path: Path2D, body: Body, { range, fov, reaches: cut }: ViewCone): void {
  const angle = (fov * Math.PI) / 180;
  const reaches = cut.length > 0 ? cut : Array<number>(49).fill(range);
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
export function drawArcs(ctx: Context2D, bodies: Body[], world: WorldFrame): void {
  const layers = new Map<string, { path: Path2D; colour: string; isMain: boolean }>();
  for (const body of bodies) {
    const cones = world.view_cones[body.id];
    const isPlayer = body.id === world.player?.id;
    const isMain = isPlayer || body.id === world.selected?.id;
    if (!cones || body.health <= 0 || (bodies.length > mostArcs && !isMain)) continue;
    const colour = isPlayer ? theme.player : body.sees ? theme.alert : theme.accent;
    const layer = layers.get(colour + String(isMain)) ?? { path: new Path2D(), colour, isMain };
    layers.set(colour + String(isMain), layer);
    for (const cone of cones) traceArc(layer.path, body, cone);
  }
  ctx.lineWidth = 1 / camera.now.scale;
  for (const { path, colour, isMain } of layers.values()) {
    ctx.fillStyle = colour + (isMain ? "20" : "0d");
    ctx.strokeStyle = colour + (isMain ? "90" : bodies.length > 12 ? "18" : "40");
    ctx.fill(path);
    ctx.stroke(path);
  }
}
