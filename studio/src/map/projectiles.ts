// Projectiles, and the marks where they end. All of it is drawn in pixels.
import { rowsOf } from "../api/client";
import type { Level, WorldFrame } from "../api/types";
import { circle, coloursOf, theme, type Context2D } from "../ui/canvas";
import { camera, toScreen } from "./camera";
import { floorOf } from "./floors";

/** With more projectiles than this, each is only a dot. */
const mostWithTails = 600;

/** It reads the columns as they come, because there may be thousands in every frame. */
export function drawProjectiles(ctx: Context2D, { projectiles }: WorldFrame, level: Level, floor: number): void {
  const { kind, x, y, h, tail_x, tail_y, radius } = projectiles;
  const { scale, width, height } = camera.now;
  const kindColours = coloursOf(level.kinds);
  const [left, top] = toScreen(0, 0);
  let current = -1;
  ctx.save();
  ctx.lineCap = "round";
  kind.forEach((own, i) => {
    const [across, down] = [left + (x[i] ?? 0) * scale, top + (y[i] ?? 0) * scale];
    if (across < -50 || down < -50 || across > width + 50 || down > height + 50) return;
    if (level.floors.length > 1 && floorOf(level, h[i] ?? 0) !== floor) return;
    if (kind.length > mostWithTails) {
      if (own !== current) ctx.fillStyle = kindColours[(current = own)] ?? theme.alert;
      ctx.fillRect(across - 1, down - 1, 2, 2);
      return;
    }
    const size = Math.max((radius[i] ?? 0) * scale, 1.8);
    ctx.strokeStyle = `${kindColours[own] ?? theme.alert}c0`;
    ctx.lineWidth = 1.5 * size;
    ctx.beginPath();
    ctx.moveTo(across + (tail_x[i] ?? 0) * scale, down + (tail_y[i] ?? 0) * scale);
    ctx.lineTo(across, down);
    ctx.stroke();
    ctx.fillStyle = "#fff3d0";
    ctx.beginPath();
    circle(ctx, across, down, size);
    ctx.fill();
  });
  ctx.restore();
}

/** A blast fades within its true reach. A dashed ring shows where a lobbed one will come down. */
export function drawImpacts(ctx: Context2D, { impacts }: WorldFrame, level: Level, floor: number): void {
  ctx.save();
  ctx.lineWidth = 1.3;
  ctx.fillStyle = `${theme.accent}70`;
  for (const { x, y, h, blast, age } of rowsOf(impacts)) {
    if (floorOf(level, h) !== floor) continue;
    const isComing = age < 0;
    ctx.globalAlpha = isComing ? 0.8 : 1 - age;
    ctx.strokeStyle = isComing ? theme.alert : theme.accent;
    ctx.setLineDash(isComing ? [4, 4] : []);
    ctx.beginPath();
    circle(ctx, ...toScreen(x, y), blast > 0 ? blast * camera.now.scale : 2 + 5 * age);
    if (blast > 0 && !isComing) ctx.fill();
    ctx.stroke();
  }
  ctx.restore();
}
