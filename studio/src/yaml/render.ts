// Writes values as a person would: structure on lines of its own, and the rest in braces.
import { parseDocument } from "yaml";
import { isList, isRecord } from "./values";

const structure = new Set(
  "kinds brains actors spawners marks links gates areas strikes tests script expect brain machine states rules sequence fallback priority parallel random alternate utility".split(
    " ",
  ),
);

function scalar(value: unknown): string {
  // Inside braces, the compiler's YAML reader also ends a plain text at a question mark.
  const isPlain = typeof value === "string" && /^[\p{L}\d_(][^#:,?[\]{}\n]*$/u.test(value);
  return isPlain && parseDocument(value).toJS() === value ? value : JSON.stringify(value);
}

export function inline(value: unknown): string {
  if (isList(value)) return `[${value.map(inline).join(", ")}]`;
  if (!isRecord(value)) return scalar(value);
  return `{${Object.entries(value)
    .map(([key, one]) => `${scalar(key)}: ${inline(one)}`)
    .join(", ")}}`;
}

/** A text of whole lines, such as a level's `grid`. */
export const isRows = (value: unknown): value is string => typeof value === "string" && /^\S[^]*[^\n]\n$/.test(value);

/** `key` is the value's key, and `owner` the key of the mapping that holds it. */
export function wantsLines(value: unknown, key: unknown, owner?: unknown): boolean {
  if (!isList(value) && !isRecord(value)) return isRows(value);
  const entries = Object.entries(value);
  if (entries.length > 0 && (owner === "states" || (key !== "brain" && structure.has(String(key))))) return true;
  return entries.some(([name, one]) => name === "brain" || wantsLines(one, name, key));
}

export const indented = (lines: string[], columns: number): string[] =>
  lines.map((line) => line && " ".repeat(columns) + line);

/** One entry of a block mapping or, without a key, of a block list. */
export function entryLines(key: string | null, value: unknown, owner: unknown): string[] {
  const head = key === null ? "-" : `${scalar(key)}:`;
  if (isRows(value)) return [`${head} |`, ...indented(value.slice(0, -1).split("\n"), 2)];
  if (!wantsLines(value, key, owner)) return [`${head} ${inline(value)}`];
  const [first = "", ...rest] = blockLines(value, key);
  return key === null ? [`- ${first}`, ...indented(rest, 2)] : [head, ...indented([first, ...rest], 2)];
}

export function blockLines(value: unknown, key: unknown): string[] {
  if (isList(value)) return value.flatMap((one) => entryLines(null, one, key));
  return Object.entries(isRecord(value) ? value : {}).flatMap(([name, one]) => entryLines(name, one, key));
}

/** What was typed into a form: a number, a truth value, a list or a mapping if it reads as one, and else text. */
export function typedValue(text: string): unknown {
  if (!/^(-?[\d.]+|true|false|\[.*\]|\{.*\})$/.test(text)) return text;
  const document = parseDocument(text);
  return document.errors.length > 0 ? text : document.toJS();
}
