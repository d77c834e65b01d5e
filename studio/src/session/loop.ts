// Asks the server for one frame after another, and for whatever a frame shows to have changed.
import { ask, Refusal, rowsOf, sendLast } from "../api/client";
import { loadLanguage } from "../api/language";
import type { TimeControl, WorldFrame } from "../api/types";
import { readBrain } from "../graph/model";
import { choose, updateChoice } from "./choice";
import { followDriver, release, takeInput } from "./input";
import { showError, frames, session, toast } from "./state";

const timeControls: TimeControl[] = [];
const seen = { status: 0, notice: -1, level: 0, floor: "", breakpoints: "" };
let panelsShownAt = 0;
let floorDueAt = 0;
let isFrameWanted = false;
let wake = (): void => undefined;

/** Asks for the next frame at once. */
export function refresh(): void {
  isFrameWanted = true;
  wake();
}

/** Sends a change of time with the next frame. */
export function controlTime(control: TimeControl): void {
  if (control.seek !== undefined || control.move !== undefined) release();
  const last = timeControls.at(-1);
  // A drag or a held key may ask faster than a large world can follow.
  if (control.seek !== undefined && last?.seek !== undefined) timeControls.pop();
  if (control.move !== undefined && last?.move !== undefined) last.move += control.move;
  else timeControls.push(control);
  refresh();
}

export function select(actor: number): void {
  choose(actor);
  refresh();
}

export function restart(): void {
  release();
  ask("restart").then(refresh, showError);
}

/** Shows a test or a finding at its moment; without one, the scene again. */
export function openResult(index?: number): void {
  release();
  ask("open_result", { index }).then(select, showError);
}

/** Edits apply to the scene, so however Edit is opened, the map shows that and not a result. */
function closeResultOnEdit(): void {
  let { view } = session.now;
  session.subscribe(() => {
    const isEntering = view !== "edit" && session.now.view === "edit";
    view = session.now.view;
    if (isEntering && session.now.status?.open_result) openResult();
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

/** Puts one of the shown pack's brains in the session, unless it is there. */
export async function loadBrain(brain: number): Promise<void> {
  if (session.now.brains.has(brain)) return;
  const version = seen.level;
  const written = await ask("brain", { brain });
  if (version !== seen.level) return;
  session.set({ brains: new Map(session.now.brains).set(brain, written === null ? null : readBrain(written, [])) });
}

/** The list keeps its identity for as long as it is the same. */
function followBreakpoints({ breakpoints }: WorldFrame): void {
  const written = JSON.stringify(breakpoints);
  if (written !== seen.breakpoints) session.set({ breakpoints });
  seen.breakpoints = written;
}

/**
 * Returns a function that fetches something beside the frames whenever its key has changed. One request runs at a time,
 * and a slow one is made less often, as the world stands still while the server answers.
 */
function fetcher(leastPause: number): (key: string, work: () => Promise<void>) => void {
  let [fetchedKey, dueAt] = ["", 0];
  return (key, work) => {
    const began = performance.now();
    if (key === fetchedKey || began < dueAt) return;
    [fetchedKey, dueAt] = [key, Infinity];
    // The next frame tells of a server that does not answer.
    void work()
      .catch(() => (fetchedKey = ""))
      .then(() => {
        const pause = frames.now.world?.playing ? Math.min(10 * (performance.now() - began), 5 * leastPause) : 0;
        dueAt = began + Math.max(leastPause, pause);
      });
  };
}

const fetchEvents = fetcher(200);
const fetchHeat = fetcher(1000);

function followEvents(world: WorldFrame): void {
  const { selected, overlays } = session.now;
  const moment = [seen.status, world.revision, world.tick, world.logged].join();
  fetchEvents(`${selected} ${moment}`, async () => session.set({ events: await ask("events", { actor: selected }) }));
  const of = overlays.find((overlay) => overlay.endsWith("Heat"));
  if (!of) return;
  fetchHeat(`${of} ${moment}`, async () =>
    session.set({ heat: rowsOf(await ask("heat", { of_players: of === "playerHeat" })) }),
  );
}

async function runFrame(): Promise<void> {
  const { selected, overlays, view } = session.now;
  const withMesh = overlays.includes("mesh");
  isFrameWanted = false;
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
  });
  if (status !== seen.status) await followStatus();
  seen.status = status;
  if (world) {
    await followLevel(world, withMesh);
    followDriver(world);
    followBreakpoints(world);
    updateChoice(world, selected);
    if (session.now.selected !== selected) refresh();
    if (world.selected) await loadBrain(world.selected.brain);
    followEvents(world);
  }
  frames.set({ world });
  if (!world?.playing || performance.now() - panelsShownAt > 80) {
    panelsShownAt = performance.now();
    session.set({ world });
  }
}

function waitForNextFrame(): Promise<void> {
  return new Promise((resolve) => {
    const isUp = session.now.connection === "up";
    if (isUp && !document.hidden && (frames.now.world?.playing || isFrameWanted || timeControls.length > 0)) {
      requestAnimationFrame(() => resolve());
    }
    wake = () => requestAnimationFrame(() => resolve());
    setTimeout(resolve, isUp ? 120 : 1000);
  });
}

export async function runSession(): Promise<never> {
  addEventListener("pagehide", () => sendLast("leave"));
  closeResultOnEdit();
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
