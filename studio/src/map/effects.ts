// Strikes, hits, healing and noises, which show for a moment. All of it is drawn in pixels.
import { rowsOf } from "../api/client";
import type { EffectMark, Level, WorldFrame } from "../api/types";
import { circle, theme, type Context2D } from "../ui/canvas";
import { camera, toScreen } from "./camera";
import { floorOf } from "./floors";

/** The outline is its reach, and it fills as the blow comes. */
function drawStrike(ctx: Context2D, { x, y, radius, facing, arc, age }: EffectMark): void {
  const [across, down] = toScreen(x, y);
  const radians = (degrees: number) => (degrees * Math.PI) / 180;
  const trace = (reach: number) => {
    ctx.beginPath();
    if (arc < 360) ctx.moveTo(across, down);
    ctx.arc(across, down, reach * camera.now.scale, radians(facing - arc / 2), radians(facing + arc / 2));
    ctx.closePath();
  };
  ctx.strokeStyle = ctx.fillStyle = theme.alert;
  ctx.globalAlpha = 0.5;
  trace(radius);
  ctx.stroke();
  ctx.globalAlpha = 0.2;
  trace(radius * age);
  ctx.fill();
}

function drawRing(ctx: Context2D, { type, x, y, from_x, from_y, radius, age }: EffectMark): void {
  const reach = radius * camera.now.scale;
  ctx.strokeStyle = type === "noise" ? theme.player : type === "heal" ? theme.live : theme.alert;
  ctx.globalAlpha = 1 - age;
  ctx.beginPath();
  circle(ctx, ...toScreen(x, y), type === "noise" ? reach : reach + 4 + 6 * age);
  if (type === "noise") circle(ctx, ...toScreen(x, y), reach * age);
  if (type === "heal") {
    ctx.moveTo(...toScreen(from_x, from_y));
    ctx.lineTo(...toScreen(x, y));
  }
  ctx.stroke();
}

export function drawEffects(ctx: Context2D, { effects }: WorldFrame, level: Level, floor: number): void {
  ctx.save();
  ctx.lineWidth = 1.3;
  for (const effect of rowsOf(effects)) {
    if (floorOf(level, effect.h) === floor) (effect.type === "strike" ? drawStrike : drawRing)(ctx, effect);
  }
  ctx.restore();
}
