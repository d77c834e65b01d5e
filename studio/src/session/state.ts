// What the page shows, and what the designer has chosen.
import type { Breakpoint, EventLists, HeatCell, Level, StudioStatus, WorldFrame } from "../api/types";
import type { Item } from "../graph/model";
import { storage, Store } from "../store";

export type View = "play" | "edit" | "test";

export const overlayNames = {
  sight: "View arcs, awareness",
  paths: "Paths",
  actions: "Formations, scored points, routes",
  spawners: "Spawners and their waves",
  features: "Gates, areas, links",
  effects: "Strikes, hits, healing, noises",
  labels: "Names and states",
  marks: "Marks",
  mesh: "Walkable mesh, found jumps",
  playerHeat: "Heat map of players",
  otherHeat: "Heat map of all others",
};
export type Overlay = keyof typeof overlayNames;

const offAtFirst: Overlay[] = ["mesh", "playerHeat", "otherHeat"];
const allOverlays = Object.keys(overlayNames) as Overlay[];
/** The ones that are off are kept, so that a new one is on. */
const keptOff = storage.read("overlays off");
const overlaysOff: unknown[] = Array.isArray(keptOff) ? keptOff : offAtFirst;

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
  /** Whom the map follows. It is a new object whenever the map is to go to that actor. */
  follows: { who: "player" | "selected" };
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
  events: { recent: [], of_actor: [], lanes: { states: [], actions: [], plans: [] } },
  heat: [],
  brains: new Map(),
  view: "play",
  selected: 0,
  follows: { who: "player" },
  driving: false,
  overlays: allOverlays.filter((overlay) => !overlaysOff.includes(overlay)),
  floor: 0,
  breakpoints: [],
  toast: null,
});

export const frames = new Store<{ world: WorldFrame | null }>({ world: null });

export function toast(text: string, isFault = false): void {
  session.set({ toast: { text, isFault } });
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function showError(error: unknown): void {
  toast(messageOf(error), true);
}

export function toggleOverlay(overlay: Overlay): void {
  const others = session.now.overlays.filter((one) => one !== overlay);
  const fitting = overlay.endsWith("Heat") ? others.filter((one) => !one.endsWith("Heat")) : others;
  const overlays = session.now.overlays.includes(overlay) ? others : [...fitting, overlay];
  storage.write(
    "overlays off",
    allOverlays.filter((one) => !overlays.includes(one)),
  );
  session.set({ overlays });
}

export const secondsText = (tick: number): string => (tick / (session.now.level?.tick_rate ?? 60)).toFixed(2);
