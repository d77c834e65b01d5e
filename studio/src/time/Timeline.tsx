// The timeline as a control: dragging and the arrow keys move time, and the wheel zooms.
import type { KeyboardEvent, MouseEvent, PointerEvent } from "react";
import type { Band } from "../api/types";
import { controlTime } from "../session/loop";
import { frames, secondsText, session } from "../session/state";
import { Store, useStore } from "../store";
import { useCanvas } from "../ui/canvas";
import { drawTimeline, margins } from "./drawTimeline";
import { sentenceOf } from "./events";
import { shownRange, zoomed, zoomRange } from "./range";

/** On a long timeline, most frames leave the playhead on the same pixel, and need no drawing. */
const playhead = new Store({ pixel: 0 });
frames.subscribe(() =>
  playhead.set({ pixel: Math.round(((frames.now.world?.tick ?? 0) * innerWidth) / shownRange().length) }),
);
const sources = [playhead, session, zoomed];

function tickAt({ currentTarget, nativeEvent }: MouseEvent): number {
  const { from, length } = shownRange();
  const share = (nativeEvent.offsetX - margins.left) / (currentTarget.clientWidth - margins.left - margins.right);
  return Math.max(0, Math.round(from + share * length));
}

/** What the lanes hold at a tick, which a narrow band has no room to say. */
function linesAt(tick: number): string[] {
  const { lanes, of_actor: events } = session.now.events;
  const { logged = 0, reloads = [] } = frames.now.world ?? {};
  const isNear = (at: number) => Math.abs(at - tick) <= shownRange().length / 200;
  const inLane = (label: string, bands: Band[]) =>
    bands.filter(({ from, to = logged + 1 }) => from <= tick && tick < to).map(({ name }) => `${label}: ${name}`);
  return [
    ...inLane("State", lanes.states),
    ...inLane("Action", lanes.actions),
    ...reloads.filter(isNear).map((at) => `${secondsText(at)} s  The scene was reloaded`),
    ...events
      .filter((event) => isNear(event.tick))
      .slice(0, 12)
      .map((event) => `${secondsText(event.tick)} s  ${sentenceOf(event)}`),
  ];
}

function point(event: PointerEvent<HTMLCanvasElement>): void {
  const tick = tickAt(event);
  if (event.type === "pointerdown") event.currentTarget.setPointerCapture(event.pointerId);
  if (event.currentTarget.hasPointerCapture(event.pointerId)) controlTime({ playing: false, seek: tick });
  event.currentTarget.title = linesAt(tick).join("\n");
}

/** The keys of any slider. It does not run on past its end. */
function onKeyDown(event: KeyboardEvent): void {
  const last = frames.now.world?.last ?? 0;
  const second = session.now.level?.tick_rate ?? 60;
  const step = event.shiftKey ? second : 1;
  const moves: Record<string, number> = {
    ArrowLeft: -step,
    ArrowDown: -step,
    ArrowRight: step,
    ArrowUp: step,
    PageDown: -second,
    PageUp: second,
    Home: -last,
    End: last,
  };
  const move = moves[event.code];
  if (move === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  controlTime({ playing: false, move });
}

export function Timeline() {
  const canvas = useCanvas(drawTimeline, sources);
  const world = useStore(session, (state) => state.world);
  const { tick = 0, first = 0, last = 0 } = world ?? {};
  return (
    <canvas
      ref={canvas}
      role="slider"
      tabIndex={0}
      aria-label="Timeline"
      aria-valuemin={first}
      aria-valuemax={last}
      aria-valuenow={tick}
      aria-valuetext={`${secondsText(tick)} s`}
      onPointerDown={point}
      onPointerMove={point}
      onKeyDown={onKeyDown}
      onWheel={(event) => zoomRange(Math.exp(Math.sign(event.deltaY) * 0.2), tickAt(event))}
    />
  );
}
