// What the page shows, and what the designer has chosen.
import type { EventLists, HeatCell, Level, StudioStatus, WorldFrame } from "../api/types";
import type { Item } from "../graph/model";
import { storage, Store } from "../store";

export type View = "play" | "edit" | "test";

export interface Breakpoint {
  label: string;
  /** An event and its name; or the `id` of an item in a brain. */
  on: { event: string; name: string } | { brain: number; item: string };
  /** 0 for anyone. */
  actor: number;
}

export const overlayNames = {
  sight: "View arcs, awareness",
  paths: "Paths",
  actions: "Formations, scored points, routes",
  spawners: "Spawner radii",
  features: "Gates, areas, links",
  labels: "Names and states",
  marks: "Marks",
  mesh: "Walkable mesh, found jumps",
  playerHeat: "Heat map of players",
  otherHeat: "Heat map of all others",
};
export type Overlay = keyof typeof overlayNames;

const usualOverlays: Overlay[] = ["sight", "paths", "actions", "spawners", "features", "labels", "marks"];
const keptOverlays = storage.read("overlays");

interface Session {
  /** `replaced`: another run of the studio has taken the port. */
  connection: "up" | "down" | "replaced";
  status: StudioStatus | null;
  level: Level | null;
  /** A few times a second. `frames` has every one. */
  world: WorldFrame | null;
  events: EventLists;
  heat: HeatCell[];
  brains: ReadonlyMap<number, Item | null>;
  view: View;
  selected: number;
  driving: boolean;
  overlays: Overlay[];
  floor: number;
  breakpoints: Breakpoint[];
  toast: { text: string; isFault: boolean } | null;
}

export const session = new Store<Session>({
  connection: "up",
  status: null,
  level: null,
  world: null,
  events: { recent: [], of_actor: [] },
  heat: [],
  brains: new Map(),
  view: "play",
  selected: 0,
  driving: false,
  overlays: Array.isArray(keptOverlays) ? (keptOverlays as Overlay[]) : usualOverlays,
  floor: 0,
  breakpoints: [],
  toast: null,
});

export const frames = new Store<{ world: WorldFrame | null }>({ world: null });

export function toast(text: string, isFault = false): void {
  session.set({ toast: { text, isFault } });
}

export function showError(error: unknown): void {
  toast(error instanceof Error ? error.message : String(error), true);
}

export function toggleOverlay(overlay: Overlay): void {
  const others = session.now.overlays.filter((one) => one !== overlay);
  const fitting = overlay.endsWith("Heat") ? others.filter((one) => !one.endsWith("Heat")) : others;
  const overlays = session.now.overlays.includes(overlay) ? others : [...fitting, overlay];
  storage.write("overlays", overlays);
  session.set({ overlays });
}

export const isSameBreakpoint = (a: Breakpoint["on"], b: Breakpoint["on"]): boolean =>
  JSON.stringify(a) === JSON.stringify(b);

export function toggleBreakpoint(breakpoint: Breakpoint): void {
  const { breakpoints } = session.now;
  const others = breakpoints.filter(
    (one) => !isSameBreakpoint(one.on, breakpoint.on) || one.actor !== breakpoint.actor,
  );
  session.set({ breakpoints: others.length < breakpoints.length ? others : [...breakpoints, breakpoint] });
}

export const secondsText = (tick: number): string => (tick / (session.now.level?.tick_rate ?? 60)).toFixed(2);
