// A YAML text that is being edited. Each change is read back, and refused unless it did just what was meant.
import { parsed } from "./source";
import * as splice from "./splice";
import { isList, isRecord, listOf, valueAt, type Path } from "./values";

function changed(value: unknown, [step, ...rest]: Path, change: (old: unknown) => unknown): unknown {
  if (step === undefined) return change(value);
  const inner = changed(valueAt(value, [step]), rest, change);
  if (typeof step === "string") return { ...(isRecord(value) ? value : {}), [step]: inner };
  return listOf(value).toSpliced(step, 1, ...(inner === undefined ? [] : [inner]));
}

export class Draft {
  constructor(public text: string) {
    if (!parsed(text).isSound) throw new Error("The text is not valid YAML. Mend that first.");
  }

  at(path: Path): unknown {
    return valueAt(parsed(this.text).data, path);
  }

  put(path: Path, value: unknown): void {
    this.accept(splice.put(this.text, path, value), path, () => value);
  }

  remove(path: Path, withComments = false): void {
    if (this.at(path) !== undefined) this.accept(splice.remove(this.text, path, withComments), path, () => undefined);
  }

  /** What is there may be a list, just one entry, or nothing. Returns the new entry's path. */
  insert(path: Path, index: number, value: unknown, lines?: string[]): Path {
    const at = Math.min(index, listOf(this.at(path)).length);
    if (this.at(path) == null) {
      this.put(path, [value]);
    } else {
      if (!isList(this.at(path))) this.wrap(path, null);
      const text = splice.addEntry(this.text, path, null, at, value, lines);
      this.accept(text, path, (old) => listOf(old).toSpliced(at, 0, value));
    }
    return [...path, at];
  }

  reorder(list: Path, from: number, to: number): void {
    this.accept(splice.reorder(this.text, list, from, to), list, (old) =>
      listOf(old).toSpliced(from, 1).toSpliced(to, 0, listOf(old)[from]),
    );
  }

  wrap(path: Path, key: string | null): void {
    this.accept(splice.wrap(this.text, path, key), path, (old) => (key === null ? [old] : { [key]: old }));
  }

  rename(path: Path, name: string): void {
    if (this.at([...path.slice(0, -1), name]) !== undefined) throw new Error(`The name ${name} is taken.`);
    this.accept(splice.rename(this.text, path, name), path.slice(0, -1), (old) => {
      const entries = Object.entries(isRecord(old) ? old : {});
      return Object.fromEntries(entries.map(([key, value]) => [key === path.at(-1) ? name : key, value]));
    });
  }

  private accept(text: string, path: Path, change: (old: unknown) => unknown): void {
    const meant = JSON.stringify(changed(this.at([]), path, change));
    if (!parsed(text).isSound || JSON.stringify(parsed(text).data) !== meant) {
      throw new Error(`Changing ${path.join(".")} here would change more than that. Change it in the text.`);
    }
    this.text = text;
  }
}
