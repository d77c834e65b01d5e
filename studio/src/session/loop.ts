// Asks the server for one frame after another, and for whatever a frame shows to have changed.
import { ask, Refusal, type Params } from "../api/client";
import { loadLanguage } from "../api/language";
import type { World } from "../api/types";
import { allItems, readBrain } from "../graph/model";
import { bodiesOf } from "./bodies";
import { letGo, takeHands } from "./hands";
import { complain, frames, session, toast, type Overlay } from "./state";

/** Of `skulk::Overlay`. The page draws the others itself. */
const overlayBits: Partial<Record<Overlay, number>> = { features: 2, paths: 16, actions: 32, spawners: 64 };

const orders: Params[] = [];
const seen = { status: 0, notice: -1, stage: 0, hit: false, journal: "", heat: "" };
const lastAt = { panels: 0, journal: 0, heat: 0 };
let wake = (): void => undefined;

/** Sends a change of time with the next frame. */
export function order(params: { playing?: boolean; speed?: number; seek?: number; step?: "back" | "on" }): void {
  if (params.seek !== undefined || params.step === "back") letGo();
  if (params.seek !== undefined && orders.at(-1)?.seek !== undefined) orders.pop();
  orders.push(params);
  wake();
}

/** Until the designer chooses an actor, the page does, so that there is always a brain to see. */
let choosesAlone = true;

export function select(actor: number): void {
  choosesAlone = actor === 0;
  session.set({ selected: actor });
  wake();
}

export function restart(): void {
  letGo();
  ask("restart").then(() => {
    seen.journal = seen.heat = "";
  }, complain);
}

/** Shows a test or a finding at its moment; without one, the scene again. */
export function visit(trial?: number): void {
  letGo();
  ask("visit", { trial }).then((actor) => {
    seen.journal = seen.heat = "";
    select(actor);
  }, complain);
}

function breakpointLines(): string {
  const { breakpoints, brains } = session.now;
  const lines = breakpoints.map(({ on, actor }) => {
    if ("event" in on) return `${actor} ${on.event} ${on.name.replace(/\s/g, " ")}`;
    const item = allItems(brains.get(on.brain)).find((one) => one.id === on.item);
    return item ? `${actor} node ${on.brain} ${item.parts[0] ?? 0}` : `${actor} none`;
  });
  return lines.join("\n");
}

async function followStatus(): Promise<void> {
  const status = await ask("status");
  const { number, text, is_fault } = status.notice;
  if (seen.notice >= 0 && number !== seen.notice) toast(text, is_fault);
  if (seen.notice < 0 && status.diagnostics.some((one) => one.is_error)) session.set({ view: "edit" });
  seen.notice = number;
  session.set({ status });
}

function chooseNearest(world: World): void {
  const { at = [0, 0, 0], id } = world.player ?? {};
  const far = (body: { x: number; y: number }) => Math.hypot(body.x - at[0], body.y - at[1]);
  const others = bodiesOf(world).filter((body) => body.id !== id);
  session.set({ selected: others.sort((a, b) => far(a) - far(b))[0]?.id ?? id ?? 0 });
}

async function followStage(world: World): Promise<void> {
  const isFirst = seen.stage === 0;
  const stage = await ask("stage");
  session.set({ stage, brains: new Map(), floor: Math.min(session.now.floor, stage.floors.length - 1) });
  seen.stage = world.stage;
  if (isFirst && world.tick === world.first) order({ playing: true });
}

async function followBrains(world: World): Promise<void> {
  const wanted = session.now.breakpoints.flatMap(({ on }) => ("brain" in on ? [on.brain] : []));
  for (const brain of world.selected ? [world.selected.brain, ...wanted] : wanted) {
    if (session.now.brains.has(brain)) continue;
    const written = await ask("brain", { brain });
    session.set({ brains: new Map(session.now.brains).set(brain, written === null ? null : readBrain(written, [])) });
  }
}

async function followJournal(world: World): Promise<void> {
  const { selected, overlays } = session.now;
  const isDue = (what: "journal" | "heat", key: string, interval: number) => {
    if (seen[what] === key || performance.now() - lastAt[what] < interval) return false;
    seen[what] = key;
    lastAt[what] = performance.now();
    return true;
  };
  if (isDue("journal", [selected, world.tick, world.last].join(), 200)) {
    session.set({ journal: await ask("journal", { actor: selected }) });
  }
  const of = overlays.includes("playerHeat") ? "players" : overlays.includes("otherHeat") ? "others" : "";
  if (of && isDue("heat", of + String(world.tick), 1000)) session.set({ heat: await ask("heat", { of }) });
}

async function runFrame(): Promise<void> {
  const { selected, overlays, view } = session.now;
  // Edit draws spawners from the text, to be dragged.
  const drawn = overlays.filter((overlay) => view !== "edit" || overlay !== "spawners");
  const bits = drawn.reduce((sum, overlay) => sum + (overlayBits[overlay] ?? 0), 0);
  const params = { actor: selected, overlays: bits, ...takeHands(), ...orders.shift() };
  const { status, world = null } = await ask("frame", params, breakpointLines());
  if (status !== seen.status) await followStatus();
  seen.status = status;
  if (world) {
    if (world.stage !== seen.stage) await followStage(world);
    if (choosesAlone && !world.selected && selected === session.now.selected) chooseNearest(world);
    if (world.hit && !seen.hit && world.hit.actor) select(world.hit.actor);
    seen.hit = world.hit !== undefined;
    await followBrains(world);
    await followJournal(world);
  }
  frames.set({ world });
  if (!world?.playing || performance.now() - lastAt.panels > 80) {
    lastAt.panels = performance.now();
    session.set({ world });
  }
}

function rest(): Promise<void> {
  return new Promise((resolve) => {
    const isUp = session.now.link === "up";
    if (isUp && !document.hidden && (frames.now.world?.playing || orders.length > 0)) {
      requestAnimationFrame(() => resolve());
    }
    wake = () => requestAnimationFrame(() => resolve());
    setTimeout(resolve, isUp ? 120 : 1000);
  });
}

export async function runSession(): Promise<never> {
  addEventListener("pagehide", () => navigator.sendBeacon("api/leave", ""));
  for (;;) {
    try {
      if (!session.now.status) await loadLanguage();
      // No time passes while the page is hidden.
      if (!document.hidden || !session.now.status) await runFrame();
      session.set({ link: "up" });
    } catch (error) {
      if (!(error instanceof Refusal)) session.set({ link: "down" });
      else if (error.status === 403) session.set({ link: "replaced" });
      else complain(error);
    }
    await rest();
  }
}
