// How two texts differ, and how two sets of changes to one text are merged.
import { diff3Merge, diffIndices } from "node-diff3";

export interface Change {
  from: number;
  to: number;
  insert: string;
}

/** Each with its line end. */
export const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

/** Without the letters that both begin and end with. `before` starts at `at`. */
function trimmedChange(at: number, before: string, after: string): Change {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: at + head, to: at + before.length - tail, insert: after.slice(head, after.length - tail) };
}

/** In order, and all by their places in `before`. */
export function changesBetween(before: string, after: string): Change[] {
  const lines = linesOf(before);
  const starts = [0];
  for (const line of lines) starts.push((starts.at(-1) ?? 0) + line.length);
  return diffIndices(lines, linesOf(after)).flatMap(
    ({ buffer1: [first], buffer1Content: old, buffer2Content: fresh }) =>
      old.length === fresh.length
        ? old.map((line, index) => trimmedChange(starts[first + index] ?? 0, line, fresh[index] ?? ""))
        : trimmedChange(starts[first] ?? 0, old.join(""), fresh.join("")),
  );
}

/** Lines that both sides have changed, each in its own way. */
export interface Conflict {
  /** In my text, from 1. */
  line: number;
  mine: string;
  theirs: string;
}

export type Merged = (string | Conflict)[];

export function merge(base: string, mine: string, theirs: string): Merged {
  return diff3Merge(linesOf(mine), linesOf(base), linesOf(theirs)).flatMap(({ ok, conflict }): Merged => {
    if (!conflict) return ok;
    const { a, o, b, aIndex } = conflict;
    if (a.length !== o.length || b.length !== o.length)
      return [{ line: aIndex + 1, mine: a.join(""), theirs: b.join("") }];
    // To diff3, changes of two lines that are next to each other are one conflict.
    return o.map((old, index) => {
      const [my = "", their = ""] = [a[index], b[index]];
      return my === old
        ? their
        : their === old || their === my
          ? my
          : { line: aIndex + index + 1, mine: my, theirs: their };
    });
  });
}

export const conflictsIn = (merged: Merged): Conflict[] => merged.filter((part) => typeof part !== "string");

export type Side = "mine" | "theirs" | "both";

/** `sideOf` takes the index of a conflict. */
export function mergedText(merged: Merged, sideOf: (index: number) => Side): string {
  let index = 0;
  const settled = ({ mine, theirs }: Conflict) =>
    ({ mine, theirs, both: mine.replace(/[^\n]$/, "$&\n") + theirs })[sideOf(index++)];
  return merged.map((part) => (typeof part === "string" ? part : settled(part))).join("");
}
