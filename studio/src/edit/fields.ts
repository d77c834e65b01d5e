// Reads and writes the keys of a table, which a scene may also write as one plain value.
import type { Key, Table } from "../api/types";
import type { Draft } from "../yaml/draft";
import { typedValue } from "../yaml/render";
import { isRecord, namesIn, type Path } from "../yaml/values";

const textShapes = ["name", "text", "label", "strike", "gate", "variable"];

/** What was typed into a field, as its value. A name stays as it is, even one like `007`. A list needs no brackets. */
export function fieldValue({ shape, takes_weights }: Pick<Key, "shape"> & Partial<Key>, text: string): unknown {
  if (!text) return undefined;
  if (textShapes.includes(shape) && !(takes_weights && text.startsWith("{"))) return text;
  const isOfNames = (shape === "names" || shape === "texts") && /^[^[].*,/.test(text);
  const isOfNumbers = ["point", "place", "size"].includes(shape) && /^-?[\d.]+( *, *-?[\d.]+)+$/.test(text);
  return typedValue(isOfNames || isOfNumbers ? `[${text}]` : text);
}

export function fieldsOf(value: unknown, { shorthand }: Table): Record<string, unknown> {
  return isRecord(value) ? value : value == null ? {} : { [shorthand]: value };
}

/** Turns a plain value into the mapping that it stands for. */
export function spellOut(draft: Draft, owner: Path, { shorthand }: Table): void {
  const value = draft.at(owner);
  if (value != null && !isRecord(value)) draft.wrap(owner, shorthand);
}

/** Removes the keys that cannot be given beside this one. */
export function removeRivals(draft: Draft, owner: Path, { keys }: Table, name: string): void {
  const key = keys.find((one) => one.name === name);
  for (const other of keys) {
    if (other !== key && ((key?.main && other.main) || key?.rivals.includes(other.name)))
      draft.remove([...owner, other.name]);
  }
}

/** Without a value, removes the key. */
export function setField(draft: Draft, owner: Path, table: Table, key: string, value: unknown): void {
  const old = draft.at(owner);
  // A mapping, such as the weights of a `spawn`, would be read as the table itself.
  if (key === table.shorthand && old != null && !isRecord(old) && !isRecord(value)) {
    draft.put(owner, value ?? {});
  } else if (value !== undefined) {
    spellOut(draft, owner, table);
    draft.put([...owner, key], value);
    removeRivals(draft, owner, table, key);
  } else if (namesIn(old).includes(key)) {
    draft.remove([...owner, key]);
  }
}
