// What the page shows, and what the designer has chosen.
import type { Journal, Stage, Status, World } from "../api/types";
import type { Item } from "../graph/model";
import { kept, Store } from "../store";

export type View = "play" | "edit" | "test";

export interface Breakpoint {
  label: string;
  /** An event and its name; or the `id` of an item in a brain. */
  on: { event: string; name: string } | { brain: number; item: string };
  /** 0 for anyone. */
  actor: number;
}

export const overlayNames = {
  sight: "View arcs",
  paths: "Paths",
  actions: "Search points, ring slots, routes",
  spawners: "Spawner radii",
  features: "Gates, areas, links",
  labels: "Names and states",
  marks: "Marks",
  mesh: "Walkable mesh",
  playerHeat: "Heat map of players",
  otherHeat: "Heat map of all others",
};
export type Overlay = keyof typeof overlayNames;

const usualOverlays: Overlay[] = ["sight", "paths", "actions", "spawners", "features", "labels", "marks"];
const keptOverlays = kept.read("overlays");

interface Session {
  /** `replaced`: another run of the studio has taken the port. */
  link: "up" | "down" | "replaced";
  status: Status | null;
  stage: Stage | null;
  /** A few times a second. `frames` has every one. */
  world: World | null;
  journal: Journal;
  heat: number[];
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
  link: "up",
  status: null,
  stage: null,
  world: null,
  journal: { news: [], story: [] },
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

export const frames = new Store<{ world: World | null }>({ world: null });

export function toast(text: string, isFault = false): void {
  session.set({ toast: { text, isFault } });
}

export function complain(error: unknown): void {
  toast(error instanceof Error ? error.message : String(error), true);
}

export function toggleOverlay(overlay: Overlay): void {
  const others = session.now.overlays.filter((one) => one !== overlay);
  const fitting = overlay.endsWith("Heat") ? others.filter((one) => !one.endsWith("Heat")) : others;
  const overlays = session.now.overlays.includes(overlay) ? others : [...fitting, overlay];
  kept.write("overlays", overlays);
  session.set({ overlays });
}

export const isSameBreak = (a: Breakpoint["on"], b: Breakpoint["on"]): boolean =>
  JSON.stringify(a) === JSON.stringify(b);

export function toggleBreakpoint(breakpoint: Breakpoint): void {
  const { breakpoints } = session.now;
  const others = breakpoints.filter((one) => !isSameBreak(one.on, breakpoint.on) || one.actor !== breakpoint.actor);
  session.set({ breakpoints: others.length < breakpoints.length ? others : [...breakpoints, breakpoint] });
}

export const secondsText = (tick: number): string => (tick / (session.now.stage?.tick_rate ?? 60)).toFixed(2);
