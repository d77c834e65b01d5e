// The chosen actor's states, actions and events along time. Dragging rewinds, and the wheel zooms.
import type { MouseEvent, PointerEvent, WheelEvent } from "react";
import type { Happening } from "../api/types";
import { order } from "../session/loop";
import { frames, secondsText, session } from "../session/state";
import { Store, useStore } from "../store";
import { fontOf, ink, useCanvas, type Pen } from "../ui/canvas";

const [left, right] = [68, 16];
const lanes = { State: 20, Action: 40, Events: 60 };
const laneHeight = 17;
const eventInks: Record<string, string> = {
  seen: ink.alert,
  hit: ink.alert,
  died: ink.alert,
  heard: ink.player,
  cue: ink.accent,
  emit: ink.accent,
};

/** In ticks. Without a `length`, all of time is shown. */
const range = new Store({ from: 0, length: 0 });
const sources = [frames, session, range];

function shownTicks(): { from: number; length: number } {
  const { first = 0, last = 0, tick = 0, playing = false } = frames.now.world ?? {};
  const step = 10 * (session.now.stage?.tick_rate ?? 60);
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
function bandsOf(story: Happening[], begins: "state" | "start", last: number): Band[] {
  const bands: Band[] = [];
  for (const { type, name, tick, detail } of story) {
    const open = bands.at(-1);
    const isDone = begins === "start" && type === "done" && name === open?.name;
    if (open?.to === last && (type === begins || type === "despawned" || isDone)) {
      Object.assign(open, { to: tick, failed: isDone && detail.startsWith("failure") });
    }
    if (type === begins) bands.push({ name, from: tick, to: last });
  }
  return bands;
}

function drawBands(pen: Pen, bands: Band[], y: number, xOf: (tick: number) => number, inkOf: (band: Band) => string) {
  let covered = 0;
  for (const band of bands) {
    const x = Math.max(xOf(band.from), left);
    const width = xOf(band.to) - x;
    if (width <= 0 || x + width < covered) continue;
    covered = x + 2;
    pen.fillStyle = inkOf(band);
    if (width < 6) {
      pen.fillRect(x, y, Math.max(width - 1, 1), laneHeight);
      continue;
    }
    pen.beginPath();
    pen.roundRect(x, y, Math.max(width - 1, 1), laneHeight, 3);
    pen.fill();
    pen.fillStyle = ink.text;
    if (width > 20 && pen.measureText(band.name).width + 9 < width) pen.fillText(band.name, x + 5, y + 12.5);
  }
}

const isEvent = ({ type }: Happening) => type !== "state" && type !== "start" && type !== "done";
const wordsOf = ({ type, name, detail }: Happening) =>
  type === "cue" || type === "emit" ? name : `${type} ${name || detail}`;

function drawEvents(pen: Pen, story: Happening[], xOf: (tick: number) => number): void {
  const events = story.filter(isEvent);
  events.forEach((event, index) => {
    const [x, y] = [xOf(event.tick), lanes.Events + laneHeight / 2];
    if (x < left) return;
    pen.fillStyle = eventInks[event.type] ?? ink.dim;
    pen.fill(new Path2D(`M${x} ${y - 4}l4 4-4 4-4-4z`));
    const room = xOf(events[index + 1]?.tick ?? Infinity) - x;
    pen.fillStyle = ink.dim;
    if (room > 30 && pen.measureText(wordsOf(event)).width + 14 < room) pen.fillText(wordsOf(event), x + 7, y + 4);
  });
}

function drawTimeline(pen: Pen, width: number, height: number): void {
  const { last = 0, tick = 0 } = frames.now.world ?? {};
  const { story } = session.now.journal;
  const rate = session.now.stage?.tick_rate ?? 60;
  const { from, length } = shownTicks();
  const xOf = (at: number) => left + ((at - from) / length) * (width - left - right);
  pen.fillStyle = "#151920";
  pen.fillRect(0, 0, width, height);
  pen.font = fontOf(11);
  for (const [name, y] of Object.entries(lanes)) {
    pen.fillStyle = ink.dim;
    pen.fillText(name, 14, y + 12.5);
    pen.fillStyle = "#1b2029";
    pen.fillRect(left, y, width - left - right, laneHeight);
  }
  const least = (length / rate) * (70 / width);
  const step = [0.1, 0.5, 1, 2, 5, 10, 30, 60, 300, 600].find((seconds) => seconds >= least) ?? 3600;
  pen.fillStyle = "#6b7688";
  for (let i = Math.ceil(from / rate / step); i * step * rate < from + length; i++) {
    pen.fillRect(xOf(i * step * rate), 7, 1, 10);
    pen.fillText(`${Number((i * step).toFixed(1))} s`, xOf(i * step * rate) + 4, 14);
  }

  const states = bandsOf(story, "state", last);
  const names = [...new Set(states.map(({ name }) => name))];
  drawBands(pen, states, lanes.State, xOf, ({ name }) => `hsl(${215 + 67 * names.indexOf(name)} 34% 36%)`);
  drawBands(pen, bandsOf(story, "start", last), lanes.Action, xOf, ({ failed }) => (failed ? "#6e3835" : "#313a49"));
  drawEvents(pen, story, xOf);

  const x = xOf(tick);
  if (x < left) return;
  pen.fillStyle = "#15192070";
  pen.fillRect(x, lanes.State, width - x, height);
  pen.fillStyle = ink.accent;
  pen.fillRect(x - 1, 4, 2, height - 8);
  pen.fill(new Path2D(`M${x - 6} 2h12v5l-6 6-6-6z`));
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
  if (event.currentTarget.hasPointerCapture(event.pointerId)) order({ playing: false, seek: tick });
  const near = session.now.journal.story.filter((one) => Math.abs(one.tick - tick) <= shownTicks().length / 200);
  const lines = near.slice(0, 12).map((one) => `${secondsText(one.tick)} s  ${one.type} ${one.name} ${one.detail}`);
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
