// Which stretch of time the timeline shows.
import { frames, session } from "../session/state";
import { Store } from "../store";

export interface Range {
  from: number;
  length: number;
}

/** In ticks. Without a `length`, all of time is shown. */
export const zoomed = new Store<Range>({ from: 0, length: 0 });

function wholeRange(): Range {
  const { first = 0, last = 0, branch } = frames.now.world ?? {};
  const end = branch && branch.cause !== "restart" ? Math.max(branch.to, last) : last;
  const step = 10 * (session.now.level?.tick_rate ?? 60);
  return { from: first, length: Math.max(Math.ceil((end - first) / step), 1) * step };
}

export function shownRange(): Range {
  const whole = wholeRange();
  const { from, length } = zoomed.now;
  if (length === 0 || length >= whole.length) return whole;
  return { from: Math.min(Math.max(from, whole.from), whole.from + whole.length - length), length };
}

export function zoomRange(factor: number, around: number): void {
  const { from, length } = shownRange();
  const now = Math.max(length * factor, 30);
  zoomed.set({ from: around - ((around - from) * now) / length, length: now < wholeRange().length ? now : 0 });
}

let followedTick = 0;

/** Whenever the playhead has moved out of a zoomed range, the range goes after it. */
export function followPlayhead(): void {
  const { tick = 0, playing = false } = frames.now.world ?? {};
  const { from, length } = shownRange();
  const hasMoved = tick !== followedTick;
  followedTick = tick;
  if (!hasMoved || (tick >= from && tick <= from + length)) return;
  // A drag past either end scrolls on, and any other move shows what lies ahead or around.
  const isNear = !playing && tick > from - length / 10 && tick < from + 1.1 * length;
  zoomed.set({ from: isNear ? (tick < from ? tick : tick - length) : tick - length * (playing ? 0.1 : 0.5) });
}
