// Draws the chosen actor's states, actions and events along time, with the reloads, the branch and the playhead.
import type { Band, LoggedEvent, WorldFrame } from "../api/types";
import { frames, session } from "../session/state";
import { fontOf, theme, type Context2D } from "../ui/canvas";
import { colourOf, isOfProjectile, shortWordsOf } from "./events";
import { followPlayhead, shownRange, type Range } from "./range";

export const margins = { left: 68, right: 16 };
const { left, right } = margins;
const rows = { State: 20, Action: 40, Events: 60 };
const rowHeight = 17;
const violet = "#b79cf5";

type XOf = (tick: number) => number;

function drawBands(ctx: Context2D, bands: Band[], y: number, xOf: XOf, end: number, inkOf: (band: Band) => string) {
  let covered = 0;
  for (const band of bands) {
    const x = Math.max(xOf(band.from), left);
    const width = xOf(band.to ?? end) - x;
    if (width <= 0 || x + width < covered) continue;
    covered = x + 2;
    ctx.fillStyle = inkOf(band);
    if (width < 6) {
      ctx.fillRect(x, y, Math.max(width - 1, 1), rowHeight);
      continue;
    }
    ctx.beginPath();
    ctx.roundRect(x, y, Math.max(width - 1, 1), rowHeight, 3);
    ctx.fill();
    ctx.fillStyle = theme.text;
    if (width > 20 && ctx.measureText(band.name).width + 9 < width) ctx.fillText(band.name, x + 5, y + 12.5);
  }
}

/** A thin line under the actions that a plan runs. */
function drawPlans(ctx: Context2D, plans: Band[], xOf: XOf, end: number): void {
  for (const { from, to = end, failed } of plans) {
    ctx.fillStyle = failed ? theme.alert : violet;
    ctx.fillRect(xOf(from), rows.Action + rowHeight, Math.max(xOf(to) - xOf(from), 1), 2);
  }
}

function drawEvents(ctx: Context2D, actorEvents: LoggedEvent[], xOf: XOf): void {
  for (const { type, tick } of actorEvents.filter(isOfProjectile)) {
    ctx.fillStyle = type === "shot" ? theme.accent : theme.dim;
    ctx.fillRect(xOf(tick), rows.Events + (type === "shot" ? 0 : rowHeight - 3), 1, 3);
  }
  const events = actorEvents.filter((event) => !isOfProjectile(event));
  events.forEach((event, index) => {
    const [x, y] = [xOf(event.tick), rows.Events + rowHeight / 2];
    const room = xOf(events[index + 1]?.tick ?? Infinity) - x;
    if (x < left || Math.floor((x + room) / 2) === Math.floor(x / 2)) return;
    ctx.fillStyle = colourOf(event);
    ctx.beginPath();
    ctx.moveTo(x, y - 4);
    ctx.lineTo(x + 4, y);
    ctx.lineTo(x, y + 4);
    ctx.lineTo(x - 4, y);
    ctx.fill();
    if (room <= 30) return;
    ctx.fillStyle = theme.dim;
    const words = shortWordsOf(event, session.now.selected);
    if (ctx.measureText(words).width + 14 < room) ctx.fillText(words, x + 7, y + 4);
  });
}

function drawRuler(ctx: Context2D, { from, length }: Range, width: number, xOf: XOf): void {
  const rate = session.now.level?.tick_rate ?? 60;
  const least = (length / rate) * (70 / width);
  const step = [0.1, 0.5, 1, 2, 5, 10, 30, 60, 300, 600].find((seconds) => seconds >= least) ?? 3600;
  ctx.fillStyle = "#6b7688";
  for (let i = Math.ceil(from / rate / step); i * step * rate < from + length; i++) {
    ctx.fillRect(xOf(i * step * rate), 7, 1, 10);
    ctx.fillText(`${Number((i * step).toFixed(1))} s`, xOf(i * step * rate) + 4, 14);
  }
}

/** A line through the lanes for each reload, and a dashed one along the stretch that a branch has set aside. */
function drawChanges(ctx: Context2D, { reloads, branch }: WorldFrame, height: number, xOf: XOf): void {
  ctx.fillStyle = theme.live;
  for (const tick of reloads) ctx.fillRect(xOf(tick), rows.State - 3, 1, height - rows.State - 3);
  if (!branch || branch.cause === "restart") return;
  ctx.strokeStyle = ctx.fillStyle = violet;
  ctx.fillRect(xOf(branch.from), rows.State - 3, 1, height - rows.State);
  ctx.setLineDash([4, 3]);
  ctx.beginPath();
  ctx.moveTo(Math.max(xOf(branch.from), left), height - 3.5);
  ctx.lineTo(Math.min(xOf(branch.to), ctx.canvas.width), height - 3.5);
  ctx.stroke();
}

/** Outside a zoomed range, it is an arrow at that edge. */
function drawPlayhead(ctx: Context2D, x: number, width: number, height: number): void {
  const end = width - right;
  ctx.fillStyle = "#15192070";
  ctx.fillRect(Math.max(x, left), rows.State, width, height);
  ctx.fillStyle = theme.accent;
  if (x < left - 0.5 || x > end + 0.5) {
    ctx.fill(new Path2D(x < left ? `M${left - 2} 3v12l-9-6z` : `M${end + 2} 3v12l9-6z`));
    return;
  }
  ctx.fillRect(x - 1, 4, 2, height - 8);
  ctx.fill(new Path2D(`M${x - 6} 2h12v5l-6 6-6-6z`));
}

export function drawTimeline(ctx: Context2D, width: number, height: number): void {
  followPlayhead();
  const { world } = frames.now;
  const { of_actor: actorEvents, lanes } = session.now.events;
  const range = shownRange();
  const xOf = (at: number) => left + ((at - range.from) / range.length) * (width - left - right);
  ctx.fillStyle = "#151920";
  ctx.fillRect(0, 0, width, height);
  ctx.font = fontOf(11);
  for (const [name, y] of Object.entries(rows)) {
    ctx.fillStyle = theme.dim;
    ctx.fillText(name, 14, y + 12.5);
    ctx.fillStyle = "#1b2029";
    ctx.fillRect(left, y, width - left - right, rowHeight);
  }
  drawRuler(ctx, range, width, xOf);
  if (!world) return;

  ctx.save();
  ctx.beginPath();
  ctx.rect(left - 4, 0, width - left - right + 8, height);
  ctx.clip();
  const names = [...new Set(lanes.states.map(({ name }) => name))];
  const end = world.logged;
  drawBands(ctx, lanes.states, rows.State, xOf, end, ({ name }) => `hsl(${215 + 67 * names.indexOf(name)} 34% 36%)`);
  drawPlans(ctx, lanes.plans, xOf, end);
  drawBands(ctx, lanes.actions, rows.Action, xOf, end, ({ failed }) => (failed ? "#6e3835" : "#313a49"));
  drawEvents(ctx, actorEvents, xOf);
  drawChanges(ctx, world, height, xOf);
  ctx.restore();
  drawPlayhead(ctx, xOf(world.tick), width, height);
}
