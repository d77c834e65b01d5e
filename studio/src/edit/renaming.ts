// Renames a kind, a reusable brain or a mark.
import type { Draft } from "../yaml/draft";
import { isList, namesIn, valueAt, type Path } from "../yaml/values";

const mentioningKeys: Record<string, string[] | undefined> = { kinds: ["kind", "extends"], brains: ["use"] };
/** Under these, the keys are the designer's own. */
const freeMaps = ["vars", "params", "with", "set", "data"];

function pathsOf(keys: string[], value: unknown, path: Path): Path[] {
  if (isList(value)) return value.flatMap((one, index) => pathsOf(keys, one, [...path, index]));
  return namesIn(value)
    .filter((key) => !freeMaps.includes(key))
    .flatMap((key) => [
      ...(keys.includes(key) ? [[...path, key]] : []),
      ...pathsOf(keys, valueAt(value, [key]), [...path, key]),
    ]);
}

/** References to a kind or a brain in the same file are renamed too. */
export function renameEntry(draft: Draft, path: Path, name: string): void {
  const [section = "", old] = path;
  for (const at of pathsOf(mentioningKeys[section] ?? [], draft.at([]), [])) {
    if (draft.at(at) === old) draft.put(at, name);
  }
  draft.rename(path, name);
}
