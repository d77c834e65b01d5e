// Renames a kind, a reusable brain, a squad or a mark.
import type { Draft } from "../yaml/draft";
import { isList, namesIn, valueAt, type Path } from "../yaml/values";

const mentioningKeys: Record<string, string[] | undefined> = {
  kinds: ["kind", "extends", "for", "spawn"],
  brains: ["use"],
  squads: ["squad"],
};
/** Under these, the keys are the designer's own. */
const freeMaps = ["vars", "params", "with", "set", "gives", "data"];

function pathsOf(keys: string[], value: unknown, path: Path): Path[] {
  if (isList(value)) return value.flatMap((one, index) => pathsOf(keys, one, [...path, index]));
  return namesIn(value)
    .filter((key) => !freeMaps.includes(key))
    .flatMap((key) => [
      ...(keys.includes(key) ? [[...path, key]] : []),
      ...pathsOf(keys, valueAt(value, [key]), [...path, key]),
    ]);
}

/** References to a kind, a brain or a squad in the same file are renamed too. */
export function renameEntry(draft: Draft, path: Path, name: string): void {
  const [section = "", old] = path;
  for (const at of pathsOf(mentioningKeys[section] ?? [], draft.at([]), [])) {
    const value = draft.at(at);
    if (value === old) draft.put(at, name);
    else if (isList(value) && value.includes(old)) draft.put([...at, value.indexOf(old)], name);
  }
  // The weights of a `spawn`, the counts of a wave and `passes` have kinds as their keys.
  for (const at of section === "kinds" ? pathsOf(["kind", "kinds", "passes"], draft.at([]), []) : []) {
    if (at.length > 2 && draft.at([...at, String(old)]) !== undefined) draft.rename([...at, String(old)], name);
  }
  draft.rename(path, name);
}
