// The chosen actor's states, actions and events along time. Dragging rewinds, and the wheel zooms.
import type { MouseEvent, PointerEvent, WheelEvent } from "react";
import type { LoggedEvent } from "../api/types";
import { controlTime } from "../session/loop";
import { frames, secondsText, session } from "../session/state";
import { Store, useStore } from "../store";
import { fontOf, theme, useCanvas, type Context2D } from "../ui/canvas";
import { colourOf, isMarked, isOfPlan, isOfProjectile, wordsOf } from "./events";

const [left, right] = [68, 16];
const rows = { State: 20, Action: 40, Events: 60 };
const rowHeight = 17;

/** In ticks. Without a `length`, all of time is shown. */
const range = new Store({ from: 0, length: 0 });
const sources = [frames, session, range];

function shownTicks(): { from: number; length: number } {
  const { first = 0, last = 0, tick = 0, playing = false } = frames.now.world ?? {};
  const step = 10 * (session.now.level?.tick_rate ?? 60);
  const whole = Math.max(Math.ceil((last - first) / step), 1) * step;
  const { from, length } = range.now;
  if (length === 0 || length >= whole) return { from: first, length: whole };
  if (playing && (tick < from || tick > from + length)) range.set({ from: tick });
  return { from: Math.max(range.now.from, first), length };
}

function tickAt({ currentTarget, nativeEvent }: MouseEvent): number {
  const { from, length } = shownTicks();
  return Math.max(
    0,
    Math.round(from + ((nativeEvent.offsetX - left) / (currentTarget.clientWidth - left - right)) * length),
  );
}

interface Band {
  name: string;
  from: number;
  to: number;
  failed?: boolean;
}

/** Each lasts until the next begins, or until it is ended. */
function bandsOf(actorEvents: LoggedEvent[], begins: "state" | "start", last: number): Band[] {
  const bands: Band[] = [];
  for (const { type, name, tick, detail } of actorEvents) {
    const open = bands.at(-1);
    const isDone = begins === "start" && type === "done" && name === open?.name;
    if (open?.to === last && (type === begins || type === "despawned" || isDone)) {
      Object.assign(open, { to: tick, failed: isDone && detail.startsWith("failure") });
    }
    if (type === begins) bands.push({ name, from: tick, to: last });
  }
  return bands;
}

function drawBands(
  ctx: Context2D,
  bands: Band[],
  y: number,
  xOf: (tick: number) => number,
  inkOf: (band: Band) => string,
) {
  let covered = 0;
  for (const band of bands) {
    const x = Math.max(xOf(band.from), left);
    const width = xOf(band.to) - x;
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
function drawPlans(ctx: Context2D, plans: Band[], xOf: (tick: number) => number): void {
  for (const { from, to, failed } of plans) {
    const x = Math.max(xOf(from), left);
    ctx.fillStyle = failed ? theme.alert : "#b79cf5";
    if (xOf(to) >= left) ctx.fillRect(x, rows.Action + rowHeight, Math.max(xOf(to) - x, 1), 2);
  }
}

function drawEvents(ctx: Context2D, actorEvents: LoggedEvent[], xOf: (tick: number) => number): void {
  for (const { type, tick } of actorEvents.filter(isOfProjectile)) {
    ctx.fillStyle = type === "shot" ? theme.accent : theme.dim;
    if (xOf(tick) >= left) ctx.fillRect(xOf(tick), rows.Events + (type === "shot" ? 0 : rowHeight - 3), 1, 3);
  }
  const events = actorEvents.filter(isMarked);
  events.forEach((event, index) => {
    const [x, y] = [xOf(event.tick), rows.Events + rowHeight / 2];
    if (x < left) return;
    ctx.fillStyle = colourOf(event);
    ctx.fill(new Path2D(`M${x} ${y - 4}l4 4-4 4-4-4z`));
    const room = xOf(events[index + 1]?.tick ?? Infinity) - x;
    ctx.fillStyle = theme.dim;
    const words = wordsOf(event, session.now.selected);
    if (room > 30 && ctx.measureText(words).width + 14 < room) ctx.fillText(words, x + 7, y + 4);
  });
}

function drawTimeline(ctx: Context2D, width: number, height: number): void {
  const { last = 0, tick = 0 } = frames.now.world ?? {};
  const { of_actor: actorEvents } = session.now.events;
  const rate = session.now.level?.tick_rate ?? 60;
  const { from, length } = shownTicks();
  const xOf = (at: number) => left + ((at - from) / length) * (width - left - right);
  ctx.fillStyle = "#151920";
  ctx.fillRect(0, 0, width, height);
  ctx.font = fontOf(11);
  for (const [name, y] of Object.entries(rows)) {
    ctx.fillStyle = theme.dim;
    ctx.fillText(name, 14, y + 12.5);
    ctx.fillStyle = "#1b2029";
    ctx.fillRect(left, y, width - left - right, rowHeight);
  }
  const least = (length / rate) * (70 / width);
  const step = [0.1, 0.5, 1, 2, 5, 10, 30, 60, 300, 600].find((seconds) => seconds >= least) ?? 3600;
  ctx.fillStyle = "#6b7688";
  for (let i = Math.ceil(from / rate / step); i * step * rate < from + length; i++) {
    ctx.fillRect(xOf(i * step * rate), 7, 1, 10);
    ctx.fillText(`${Number((i * step).toFixed(1))} s`, xOf(i * step * rate) + 4, 14);
  }

  const states = bandsOf(actorEvents, "state", last);
  const names = [...new Set(states.map(({ name }) => name))];
  drawBands(ctx, states, rows.State, xOf, ({ name }) => `hsl(${215 + 67 * names.indexOf(name)} 34% 36%)`);
  const ofActions = actorEvents.filter((event) => !isOfPlan(event));
  const ofPlans = actorEvents.filter((event) => isOfPlan(event) || event.type === "despawned");
  drawPlans(ctx, bandsOf(ofPlans, "start", last), xOf);
  drawBands(ctx, bandsOf(ofActions, "start", last), rows.Action, xOf, ({ failed }) => (failed ? "#6e3835" : "#313a49"));
  drawEvents(ctx, actorEvents, xOf);

  const x = xOf(tick);
  if (x < left) return;
  ctx.fillStyle = "#15192070";
  ctx.fillRect(x, rows.State, width - x, height);
  ctx.fillStyle = theme.accent;
  ctx.fillRect(x - 1, 4, 2, height - 8);
  ctx.fill(new Path2D(`M${x - 6} 2h12v5l-6 6-6-6z`));
}

function zoomTime(event: WheelEvent): void {
  const { from, length } = shownTicks();
  const now = Math.max(length * Math.exp(Math.sign(event.deltaY) * 0.2), 30);
  range.set({ from: tickAt(event) - ((tickAt(event) - from) * now) / length, length: now });
  if (shownTicks().length !== now) range.set({ length: 0 });
}

function point(event: PointerEvent<HTMLCanvasElement>): void {
  const tick = tickAt(event);
  if (event.type === "pointerdown") event.currentTarget.setPointerCapture(event.pointerId);
  if (event.currentTarget.hasPointerCapture(event.pointerId)) controlTime({ playing: false, seek: tick });
  const near = session.now.events.of_actor.filter((one) => Math.abs(one.tick - tick) <= shownTicks().length / 200);
  const lines = near
    .slice(0, 12)
    .map((one) => `${secondsText(one.tick)} s  ${one.who} ${one.type} ${one.name} ${one.detail}`);
  event.currentTarget.title = lines.join("\n");
}

export function Timeline() {
  const canvas = useCanvas(drawTimeline, sources);
  const tick = useStore(session, (state) => state.world?.tick ?? 0);
  return (
    <canvas
      ref={canvas}
      role="slider"
      aria-label="Timeline"
      aria-valuenow={tick}
      onPointerDown={point}
      onPointerMove={point}
      onWheel={zoomTime}
    />
  );
}
