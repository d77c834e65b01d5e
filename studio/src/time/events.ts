// The colours and words of events.
import type { LoggedEvent } from "../api/types";
import { theme } from "../ui/canvas";

const colours: Partial<Record<LoggedEvent["type"], string>> = {
  seen: theme.alert,
  hit: theme.alert,
  died: theme.alert,
  heard: theme.player,
  noticed: theme.player,
  healed: theme.live,
  cue: theme.accent,
  emit: theme.accent,
  refused: theme.accent,
  wave: theme.accent,
  done: "#b79cf5",
  jump: "#b79cf5",
};

export const colourOf = ({ type }: LoggedEvent): string => colours[type] ?? theme.dim;

export const isOfProjectile = ({ type }: LoggedEvent): boolean => type === "shot" || type === "impact";

export const sentenceOf = ({ who, verb, rest }: LoggedEvent): string => `${who} ${verb} ${rest}`.trim();

/** For the timeline of `chosen`, where there is little room. */
export function shortWordsOf({ type, actor, who, name, verb, rest }: LoggedEvent, chosen: number): string {
  if (actor !== chosen) return `${verb} by ${who}`;
  return type === "cue" || type === "emit" ? name : `${verb} ${rest}`;
}
