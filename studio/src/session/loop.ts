// Asks the server for one frame after another, and for whatever a frame shows to have changed.
import { ask, Refusal, rowsOf, sendLast } from "../api/client";
import { loadLanguage } from "../api/language";
import type { Breakpoint, TimeControl, WorldFrame } from "../api/types";
import { allItems, readBrain } from "../graph/model";
import { obstacleActors } from "../map/obstacles";
import { bodiesOf } from "./bodies";
import { stopDriving, takeInput } from "./input";
import { showError, frames, session, toast } from "./state";

const timeControls: TimeControl[] = [];
const seen = { status: 0, notice: -1, level: 0, floor: "", hit: false, events: "", heat: "" };
const lastAt = { panels: 0, events: 0, heat: 0 };
let floorDueAt = 0;
let wake = (): void => undefined;

/** Sends a change of time with the next frame. */
export function controlTime(control: TimeControl): void {
  if (control.seek !== undefined || control.step_back) stopDriving();
  if (control.seek !== undefined && timeControls.at(-1)?.seek !== undefined) timeControls.pop();
  timeControls.push(control);
  wake();
}

/** Until the designer chooses an actor, the page does, so that there is always a brain to see. */
let selectsAutomatically = true;

export function select(actor: number): void {
  selectsAutomatically = actor === 0;
  session.set({ selected: actor });
  wake();
}

export function restart(): void {
  stopDriving();
  ask("restart").then(() => {
    seen.events = seen.heat = "";
  }, showError);
}

/** Shows a test or a finding at its moment; without one, the scene again. */
export function openResult(index?: number): void {
  stopDriving();
  ask("open_result", { index }).then((actor) => {
    seen.events = seen.heat = "";
    select(actor);
  }, showError);
}

function breakpointsForServer(): Breakpoint[] {
  const { breakpoints, brains } = session.now;
  return breakpoints.map(({ on, actor }) => {
    if ("event" in on) return { actor, event: { type: on.event, name: on.name } };
    const item = allItems(brains.get(on.brain)).find((one) => one.id === on.item);
    return { actor, node: item && { brain: on.brain, part: item.parts[0] ?? 0 } };
  });
}

async function followStatus(): Promise<void> {
  const status = await ask("status");
  const { number, text, is_fault } = status.notice;
  if (seen.notice >= 0 && number !== seen.notice) toast(text, is_fault);
  if (seen.notice < 0 && status.diagnostics.some((one) => one.is_error)) session.set({ view: "edit" });
  seen.notice = number;
  session.set({ status });
}

function chooseNearest(world: WorldFrame): void {
  const { at = [0, 0, 0], id } = world.player ?? {};
  const far = (body: { x: number; y: number }) => Math.hypot(body.x - at[0], body.y - at[1]);
  const obstacles = obstacleActors(world);
  const others = bodiesOf(world).filter((body) => body.id !== id && !obstacles.has(body.id));
  session.set({ selected: others.sort((a, b) => far(a) - far(b))[0]?.id ?? id ?? world.directors[0]?.id ?? 0 });
}

async function followLevel(world: WorldFrame, withMesh: boolean): Promise<void> {
  const isFirst = seen.level === 0;
  const isNewPack = world.level_version !== seen.level;
  const floorKey = [world.floor_version, withMesh].join();
  const began = performance.now();
  if (!isNewPack && (floorKey === seen.floor || began < floorDueAt)) return;
  const level = await ask("level", { with_mesh: withMesh });
  // A level may change in every tick, and a large one takes long to send and to draw.
  floorDueAt = began + Math.max(200, 10 * (performance.now() - began));
  if (isNewPack) session.set({ brains: new Map() });
  session.set({ level, floor: Math.min(session.now.floor, level.floors.length - 1) });
  seen.floor = floorKey;
  seen.level = world.level_version;
  if (isFirst && world.tick === world.first) controlTime({ playing: true });
}

async function followBrains(world: WorldFrame): Promise<void> {
  const wanted = session.now.breakpoints.flatMap(({ on }) => ("brain" in on ? [on.brain] : []));
  for (const brain of world.selected ? [world.selected.brain, ...wanted] : wanted) {
    if (session.now.brains.has(brain)) continue;
    const written = await ask("brain", { brain });
    session.set({ brains: new Map(session.now.brains).set(brain, written === null ? null : readBrain(written, [])) });
  }
}

async function followEvents(world: WorldFrame): Promise<void> {
  const { selected, overlays } = session.now;
  const isDue = (what: "events" | "heat", key: string, interval: number) => {
    if (seen[what] === key || performance.now() - lastAt[what] < interval) return false;
    seen[what] = key;
    lastAt[what] = performance.now();
    return true;
  };
  if (isDue("events", [selected, world.tick, world.last].join(), 200)) {
    session.set({ events: await ask("events", { actor: selected }) });
  }
  const of = overlays.includes("playerHeat") ? "players" : overlays.includes("otherHeat") ? "others" : "";
  if (of && isDue("heat", of + String(world.tick), 1000)) {
    session.set({ heat: rowsOf(await ask("heat", { of_players: of === "players" })) });
  }
}

async function runFrame(): Promise<void> {
  const { selected, overlays, view } = session.now;
  const withMesh = overlays.includes("mesh");
  const { status_version: status, world = null } = await ask("frame", {
    selected,
    overlays: {
      features: overlays.includes("features"),
      paths: overlays.includes("paths"),
      actions: overlays.includes("actions"),
      // The edit view draws spawners itself, so that they can be dragged.
      spawners: overlays.includes("spawners") && view !== "edit",
    },
    with_mesh: withMesh,
    time: timeControls.shift(),
    input: takeInput(),
    breakpoints: breakpointsForServer(),
  });
  if (status !== seen.status) await followStatus();
  seen.status = status;
  if (world) {
    await followLevel(world, withMesh);
    if (selectsAutomatically && !world.selected && selected === session.now.selected) chooseNearest(world);
    if (world.hit && !seen.hit && world.hit.actor) select(world.hit.actor);
    seen.hit = world.hit !== undefined;
    await followBrains(world);
    await followEvents(world);
  }
  frames.set({ world });
  if (!world?.playing || performance.now() - lastAt.panels > 80) {
    lastAt.panels = performance.now();
    session.set({ world });
  }
}

function waitForNextFrame(): Promise<void> {
  return new Promise((resolve) => {
    const isUp = session.now.connection === "up";
    if (isUp && !document.hidden && (frames.now.world?.playing || timeControls.length > 0)) {
      requestAnimationFrame(() => resolve());
    }
    wake = () => requestAnimationFrame(() => resolve());
    setTimeout(resolve, isUp ? 120 : 1000);
  });
}

export async function runSession(): Promise<never> {
  addEventListener("pagehide", () => sendLast("leave"));
  for (;;) {
    try {
      if (!session.now.status) await loadLanguage();
      // No time passes while the page is hidden.
      if (!document.hidden || !session.now.status) await runFrame();
      session.set({ connection: "up" });
    } catch (error) {
      if (!(error instanceof Refusal)) session.set({ connection: "down" });
      else if (error.status === 403) session.set({ connection: "replaced" });
      else showError(error);
    }
    await waitForNextFrame();
  }
}
