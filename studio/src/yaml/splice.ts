// Changes one value of a YAML text, and leaves every other letter as it was.
import { isMap, isScalar, isSeq } from "yaml";
import { blockLines, entryLines, indented, inline, isRows, wantsLines } from "./render";
import { columnOf, entriesIn, isBlock, lineEnd, lineStart, locate, type Entry, type Place, type Span } from "./source";
import { isPoint, type Path } from "./values";

const longestLine = 110;

const isJson = (text: string) => text.trimStart().startsWith("{");
const inlineIn = (text: string, value: unknown) => (isJson(text) ? JSON.stringify(value) : inline(value));
const splice = (text: string, { from, to }: Span, put: string) => text.slice(0, from) + put + text.slice(to);
const add = (text: string, at: number, put: string) => splice(text, { from: at, to: at }, put);
const slice = (text: string, { from, to }: Span) => text.slice(from, to);
/** The first line goes where the text already is at that column. */
const joinedAt = (lines: string[], column: number) => indented(lines, column).join("\n").slice(column);

function found(text: string, path: Path): Place {
  const place = locate(text, path);
  if (!place) throw new Error(`${path.join(".")} is not written out in this file. Change it in the text.`);
  return place;
}

/** Puts lines in the place of a value that is not inside braces. A comment beside its key stays there. */
function replaceByLines(text: string, place: Place, lines: string[]): string {
  const { key, value } = place;
  if (!key || isBlock(place.node)) return splice(text, value, joinedAt(lines, columnOf(text, value.from)));
  const end = lineEnd(text, value.to);
  const below = indented(lines, columnOf(text, key.from) + 2).join("\n");
  return splice(text, { from: key.to, to: end }, `:${text.slice(value.to, end)}\n${below}`);
}

function replace(text: string, path: Path, value: unknown): string {
  const place = found(text, path);
  if (!isJson(text) && wantsLines(value, path.at(-1), path.at(-2))) {
    const opened = unfold(text, path.slice(0, -1));
    const there = found(opened, path);
    if (!there.inFlow && isRows(value)) {
      const lines = entryLines(there.key ? String(there.step) : null, value, undefined);
      return splice(opened, there, joinedAt(lines, columnOf(opened, there.from)));
    }
    if (!there.inFlow) return replaceByLines(opened, there, blockLines(value, path.at(-1)));
  }
  const written = inlineIn(text, value);
  if (place.key && (isBlock(place.node) || place.value.from === place.value.to)) {
    const comment = /^ *:( +#.*)/.exec(text.slice(place.key.to, place.value.from))?.[1] ?? "";
    return splice(text, { from: place.key.to, to: place.to }, `: ${written}${comment}`);
  }
  return splice(text, place.value, written);
}

/** Gives each entry of a collection in braces a line of its own, and so too those that it lies in. */
export function unfold(text: string, path: Path): string {
  if (path.length === 0 || isJson(text) || isBlock(found(text, path).node)) return text;
  const opened = unfold(text, path.slice(0, -1));
  const place = found(opened, path);
  const entries = entriesIn(opened, place.node);
  if (place.inFlow || entries.length === 0 || slice(opened, place.value).includes("\n")) return text;
  return replaceByLines(
    opened,
    place,
    entries.map((entry) => (entry.key ? "" : "- ") + slice(opened, entry)),
  );
}

/** A block's entry, with the comments above it and beside it. */
function withComments(text: string, entry: Entry): Span {
  let from = entry.from;
  const column = columnOf(text, from);
  while (text.slice(from - column, from).trim() === "" && from > column) {
    const above = lineStart(text, from - column - 1);
    if (!text.startsWith(`${" ".repeat(column)}#`, above)) break;
    from = above + column;
  }
  return { from, to: lineEnd(text, entry.to) };
}

function addToFlow(text: string, entries: Entry[], index: number, written: string): string {
  const [next, last] = [entries[index], entries.at(-1)];
  const { from = 0, to = 0 } = next ?? last ?? {};
  const startsLine = text.slice(lineStart(text, from), from).trim() === "";
  const comma = startsLine ? `,\n${text.slice(lineStart(text, from), from)}` : ", ";
  return next ? add(text, from, written + comma) : add(text, to, comma + written);
}

/** Adds an entry to a mapping, or without a key to a list. `lines` is how it was written elsewhere. */
export function addEntry(
  text: string,
  path: Path,
  key: string | null,
  index: number,
  value: unknown,
  lines?: string[],
) {
  const before = found(text, path);
  if (entriesIn(text, before.node).length === 0) return replace(text, path, key === null ? [value] : { [key]: value });
  const length = columnOf(text, lineEnd(text, before.value.to)) + inline(value).length;
  const isLong = key === null && !isPoint(value) && length > longestLine;
  const opened = lines || isLong || wantsLines(value, key, path.at(-1)) ? unfold(text, path) : text;
  const { node } = found(opened, path);
  const entries = entriesIn(opened, node);
  if (!isBlock(node)) {
    return addToFlow(opened, entries, index, (key === null ? "" : `${inlineIn(text, key)}: `) + inlineIn(text, value));
  }
  const column = columnOf(opened, entries[0]?.from ?? 0);
  const written = joinedAt(lines ?? entryLines(key, value, path.at(-1)), column);
  const newLine = `\n${" ".repeat(column)}`;
  const next = entries[index];
  if (next) return add(opened, withComments(opened, next).from, written + newLine);
  return add(opened, lineEnd(opened, entries.at(-1)?.to ?? 0), newLine + written);
}

/** Replaces a value, or adds it and whatever it lies in. */
export function put(text: string, path: Path, value: unknown): string {
  const [owner, step] = [path.slice(0, -1), path.at(-1)];
  if (step === undefined || locate(text, path)) return replace(text, path, value);
  const node = locate(text, owner)?.node;
  const key = typeof step === "string" ? step : null;
  if (isMap(node) || isSeq(node)) return addEntry(text, owner, key, Infinity, value);
  return put(text, owner, key === null ? [value] : { [key]: value });
}

/** Comments above the entry stay, unless `goAlong` is set. */
export function remove(text: string, path: Path, goAlong: boolean): string {
  const entry = found(text, path);
  const owner = found(text, path.slice(0, -1));
  const entries = entriesIn(text, owner.node);
  const start = lineStart(text, entry.from);
  const hasOwnLines = !entry.inFlow && text.slice(start, entry.from).trim() === "";
  const from = goAlong ? lineStart(text, withComments(text, entry).from) : start;
  const withoutLines = splice(text, { from, to: lineEnd(text, entry.to) + 1 }, "");
  if (entries.length === 1) {
    return replace(hasOwnLines && owner.key ? withoutLines : text, path.slice(0, -1), entry.key ? {} : []);
  }
  if (hasOwnLines) return withoutLines;
  const index = entries.findIndex(({ step }) => step === entry.step);
  const next = entries[index + 1];
  if (!next) return splice(text, { from: entries[index - 1]?.to ?? 0, to: entry.to }, "");
  return splice(text, { from: entry.from, to: entry.inFlow ? next.from : withComments(text, next).from }, "");
}

/** The lines of a block list's entry, if they hold a comment that should move with it. */
export function commentedLines(text: string, path: Path): string[] | undefined {
  const entry = found(text, path);
  const written = slice(text, withComments(text, entry));
  if (entry.inFlow || !written.includes("#")) return undefined;
  return written.split("\n").map((line) => line.replace(new RegExp(`^ {0,${columnOf(text, entry.from)}}`), ""));
}

export function reorder(text: string, path: Path, from: number, to: number): string {
  const { node } = found(text, path);
  const spans = entriesIn(text, node).map((entry) => (isBlock(node) ? withComments(text, entry) : entry));
  const pieces = spans.map((span) => slice(text, span));
  pieces.splice(to, 0, ...pieces.splice(from, 1));
  return spans.reduceRight((changed, span, index) => splice(changed, span, pieces[index] ?? ""), text);
}

/** Makes a value the only entry of a new mapping, or without a key of a new list. */
export function wrap(text: string, path: Path, key: string | null): string {
  const place = found(text, path);
  if (!isBlock(place.node)) {
    const { node } = place;
    const inner =
      isScalar(node) && typeof node.value !== "number" ? inlineIn(text, node.value) : slice(text, place.value);
    return splice(text, place.value, key === null ? `[${inner}]` : `{${inlineIn(text, key)}: ${inner}}`);
  }
  const column = columnOf(text, place.value.from);
  // A list may stand as far left as its key, and a mapping may not.
  const shift = place.key && column <= columnOf(text, place.key.from) ? "  " : "";
  const inner = slice(text, place.value).replace(/\n(?=.)/g, `\n  ${shift}`);
  const head = key === null ? "- " : `${inline(key)}:\n${" ".repeat(column + 2)}${shift}`;
  return splice(text, place.value, shift + head + inner);
}

export function rename(text: string, path: Path, name: string): string {
  const { key } = found(text, path);
  return key ? splice(text, key, inlineIn(text, name)) : text;
}
