// Keeps the map on the player or on the chosen actor, whichever the designer has turned to last.
import { frames, session } from "../session/state";
import { bringIntoView, keepInView } from "./camera";
import { floorOf } from "./floors";

let last = { follows: {}, place: "" };

/** A floor that the designer has picked stays until that actor changes floors, or is chosen again. */
export function follow(): void {
  const { level, driving, follows, selected } = session.now;
  const { world } = frames.now;
  const actor = follows.who === "player" ? (world?.player ?? world?.selected) : world?.selected;
  if (!level || !actor || actor.is_director || (follows.who === "selected" && actor.id !== selected)) return;
  const floor = floorOf(level, actor.at[2]);
  const place = `${actor.id} ${floor}`;
  if (driving && follows.who === "player") keepInView(actor.at[0], actor.at[1]);
  if (follows === last.follows && place === last.place) return;
  last = { follows, place };
  session.set({ floor });
  bringIntoView(actor.at[0], actor.at[1]);
}
