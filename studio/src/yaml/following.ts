// Finds a value, a line or a word again after its text has changed.
import { ChangeSet, MapMode } from "@codemirror/state";
import { diffIndices } from "node-diff3";
import { changesBetween, linesOf } from "./difference";
import { entriesIn, locate } from "./source";
import type { Path } from "./values";

const entriesAt = (text: string, path: Path) => entriesIn(text, locate(text, path)?.node);

/** Undefined if it was an entry of a list, and is gone. */
export function followPath(before: string, after: string, path: Path): Path | undefined {
  const changes = ChangeSet.of(changesBetween(before, after), before.length);
  const levels = path.map((_, depth) => entriesAt(before, path.slice(0, depth)));
  const followed: Path = [];
  for (const [depth, step] of path.entries()) {
    const [old = [], entries] = [levels[depth], entriesAt(after, followed)];
    const index = old.findIndex((entry) => entry.step === step);
    const start = old[index]?.from;
    if (typeof step === "string") {
      const isKept = entries.some((entry) => entry.step === step);
      const renamed = entries[index]?.step;
      const isNew = renamed !== undefined && !old.some((entry) => entry.step === renamed);
      followed.push(!isKept && isNew ? renamed : step);
    } else if (start === undefined || entries.length === old.length) {
      followed.push(step);
    } else {
      const at = changes.mapPos(start, 1, MapMode.TrackAfter) ?? -1;
      const found = entries.find(({ from, to }) => from <= at && at < to);
      if (!found) return undefined;
      followed.push(found.step);
    }
  }
  return followed;
}

const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{N}_]+/gu) ?? [];

/** Lines count from 1. One that was rewritten or moved goes to the new line that is most like it. Undefined if it is gone. */
export function followLine(before: string, after: string, line: number): number | undefined {
  if (before === after) return line;
  const [lines, index] = [linesOf(before), line - 1];
  const hunks = diffIndices(lines, linesOf(after));
  const last = hunks.findLast(({ buffer1: [first] }) => first <= index);
  if (!last) return line;
  const {
    buffer1: [first, count],
    buffer2: [newFirst, newCount],
  } = last;
  if (index >= first + count) return line + newFirst + newCount - first - count;

  const newLinesOf = ({ buffer2: [start], buffer2Content }: typeof last) =>
    buffer2Content.map((text, at) => ({ line: start + at + 1, words: wordsIn(text) }));
  const words = wordsIn(lines[index] ?? "");
  const same = [last, ...hunks].flatMap(newLinesOf).find((one) => one.words.join() === words.join());
  if (same) return same.line;
  if (count === newCount) return line + newFirst - first;
  const shared = (one: { words: string[] }) => words.filter((word) => one.words.includes(word)).length;
  return newLinesOf(last)
    .filter(shared)
    .sort((a, b) => shared(b) - shared(a))[0]?.line;
}

/** Gives a function that finds where the word or bracket at an offset has gone, or undefined if it was replaced. */
export function wordFollower(before: string, after: string): (offset: number) => number | undefined {
  const changes = ChangeSet.of(before === after ? [] : changesBetween(before, after), before.length);
  const wordAt = (text: string, at: number) => /^\W*\w*/.exec(text.slice(at))?.[0];
  return (offset) => {
    const at = offset <= before.length ? changes.mapPos(offset, 1, MapMode.TrackAfter) : null;
    return at !== null && wordAt(before, offset) === wordAt(after, at) ? at : undefined;
  };
}
