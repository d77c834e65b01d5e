// How the timeline shows each of the chosen actor's events.
import { traitsOf } from "../api/language";
import type { LoggedEvent } from "../api/types";
import { theme } from "../ui/canvas";

const colours: Record<string, string> = {
  seen: theme.alert,
  hit: theme.alert,
  died: theme.alert,
  heard: theme.player,
  noticed: theme.player,
  healed: theme.live,
  cue: theme.accent,
  emit: theme.accent,
  refused: theme.accent,
  done: "#b79cf5",
  jump: "#b79cf5",
};

/** A plan lasts through its steps' actions, and so has a band of its own. */
export const isOfPlan = ({ type, name }: LoggedEvent): boolean =>
  (type === "start" || type === "done") && traitsOf(name)?.icon === "plan";

/** No band shows these: a refusal ends an action in the tick that it starts, and a barrier looks like an arrival. */
const refusals: Record<string, string> = {
  "failure: blocked": "blocked",
  "failure: no_room": "no room",
};

export const isOfProjectile = ({ type }: LoggedEvent): boolean => type === "shot" || type === "impact";

/** Whether it gets a diamond and words. */
export function isMarked(event: LoggedEvent): boolean {
  if (event.type === "done")
    return isOfPlan(event) ? !event.detail.startsWith("interrupted") : event.detail in refusals;
  return event.type !== "state" && event.type !== "start" && !isOfProjectile(event);
}

export const colourOf = ({ type }: LoggedEvent): string => colours[type] ?? theme.dim;

export function wordsOf(event: LoggedEvent, chosen: number): string {
  const { type, actor, who, name, detail } = event;
  if (actor !== chosen) return `${type} by ${who || "one that is gone"}`;
  if (type === "done" && isOfPlan(event)) return detail.startsWith("success") ? "goal reached" : "no plan";
  if (type === "done") return `${name}: ${refusals[detail] ?? detail}`;
  if (type === "refused") return `no room for ${name}`;
  return type === "cue" || type === "emit" ? name : `${type} ${name || detail}`;
}
