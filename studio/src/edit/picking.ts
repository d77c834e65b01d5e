// Asks for places, which the designer gives by clicking the map.
import type { Key } from "../api/types";
import { isPoint, listOf } from "../yaml/values";
import { editing } from "./state";

export function pickPoint(prompt: string, take: (point: number[]) => void): void {
  const once = (point: number[]) => {
    editing.set({ picking: null });
    take(point);
  };
  editing.set({ picking: { prompt: `Click the map to ${prompt}.`, take: once } });
}

export function pickPair(first: string, second: string, take: (points: [number[], number[]]) => void): void {
  pickPoint(`place ${first}`, (one) => pickPoint(`place ${second}`, (other) => take([one, other])));
}

export const pickBox = (what: string, take: (corners: number[][]) => void): void =>
  pickPair(`one corner of ${what}`, "the opposite corner", take);

/** The points of these lie round an actor, and not on the map. */
const offsetKeys = ["formation", "corners", "steer", "push"];

export const canPick = ({ name, shape }: Key): boolean =>
  /^(point|place|outline)/.test(shape) && !offsetKeys.includes(name);

/** A list of points grows with each click, until the designer is done. */
export function pickValue({ name, shape }: Key, value: unknown, set: (value: unknown) => void): void {
  const addTo = (points: unknown[]) =>
    pickPoint(`add to ${name}`, (point) => {
      set([...points, point]);
      addTo([...points, point]);
    });
  if (name === "box") pickBox("the box", set);
  else if (shape === "point" || shape === "place") pickPoint(`set ${name}`, set);
  else addTo(isPoint(value) ? [value] : listOf(value));
}
