// A mapping that a form edits. It need not be written yet, or may be written as one plain value.
import type { Table } from "../api/types";
import type { Draft } from "../yaml/draft";
import { typedValue } from "../yaml/render";
import { isRecord, valueAt, type Path } from "../yaml/values";
import { fieldsOf, removeRivals, spellOut } from "./fields";
import { inside, lineageOf, nameOf, valueOf } from "./scene";
import { editing, type Address } from "./state";

export interface Owner extends Address {
  value: unknown;
  /** In a kind: what the server has found there, with all that comes from its parents and from other files. */
  merged?: unknown;
  /** Makes room for keys in the draft, and returns the path where they can be added. */
  prepare: (draft: Draft) => Path;
}

/** A kind's settings, nested as a scene writes them. */
export function mergedKind(name: string): Record<string, unknown> {
  const { kinds } = editing.now.analysis;
  const nested = (into: unknown, [key, ...rest]: string[], value: unknown): unknown =>
    key === undefined ? value : { ...(isRecord(into) ? into : {}), [key]: nested(valueAt(into, [key]), rest, value) };
  const settings = (Object.hasOwn(kinds, name) && kinds[name]) || [];
  const merged = settings.reduce((into: unknown, { keys, value }) => nested(into, keys, typedValue(value)), {});
  return isRecord(merged) ? merged : {};
}

export const ownerAt = (address: Address): Owner => ({
  ...address,
  value: valueOf(address),
  prepare: () => address.path,
});

/** The mapping or list under one of a table's keys. Writing into it removes that key's rivals. */
export function ownerUnder(owner: Owner, table: Table, key: string): Owner {
  const prepare = (draft: Draft) => {
    const path = owner.prepare(draft);
    spellOut(draft, path, table);
    removeRivals(draft, path, table, key);
    return [...path, key];
  };
  const value = valueAt(fieldsOf(owner.value, table), [key]);
  return { ...inside(owner, key), value, merged: valueAt(owner.merged, [key]), prepare };
}

/** One of the named entries of a mapping. */
export const entryOf = (owner: Owner, name: string): Owner => ({
  ...inside(owner, name),
  value: valueAt(owner.value, [name]),
  merged: valueAt(owner.merged, [name]),
  prepare: (draft) => [...owner.prepare(draft), name],
});

/** The other parts of a kind, and those of its ancestors. */
export const ancestryOf = ({ file, path }: Address): Address[] =>
  path[0] === "kinds" ? lineageOf({ file, path }).filter((one) => one.file !== file || nameOf(one) !== path[1]) : [];

/** What the first of those writes at the same place. */
export const writtenAbove = (at: Address): unknown =>
  ancestryOf(at)
    .map((one) => valueOf(inside(one, ...at.path.slice(2))))
    .find((value) => value != null);

/** The entries that a kind has at a place without writing them itself. */
export function inheritedNames(owner: Owner): string[] {
  const isOwn = (name: string) => valueAt(owner.value, [name]) !== undefined;
  const names = isRecord(owner.merged) ? Object.keys(owner.merged) : [];
  // The analysis may be a moment old, and still have what was just removed.
  return names.filter((name) => !isOwn(name) && writtenAbove(inside(owner, name)) !== undefined);
}
