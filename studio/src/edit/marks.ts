// What is marked on the graph of a text: the running part, and mistakes.
import { useMemo } from "react";
import { useRunning } from "../graph/running";
import { allItems, type Item } from "../graph/model";
import { session } from "../session/state";
import { useStore } from "../store";
import { columnOf, locate } from "../yaml/source";
import type { EditedBrain } from "./brain";
import { editing } from "./state";

/** The items that the chosen actor is running, matched by where the saved text has them. */
export function useLit({ file, root }: EditedBrain): ReadonlySet<string> {
  const { running } = useRunning();
  const text = useStore(editing, ({ docs }) => docs.get(file)?.saved.text ?? "");
  const fileNumber = useStore(session, ({ level }) => level?.files.indexOf(file) ?? -1);
  const places = useMemo(() => {
    const placeOf = (item: Item) => {
      const place = locate(text, item.path);
      const at = (item.type === "state" ? place?.from : place?.value.from) ?? 0;
      return `${fileNumber}:${text.slice(0, at).split("\n").length}:${columnOf(text, at) + 1}`;
    };
    return new Map(allItems(root).map((item) => [item, placeOf(item)]));
  }, [text, root, fileNumber]);
  return useMemo(() => {
    const live = new Set(running.flatMap((item) => item.places));
    const runs = (item: Item): boolean => live.has(places.get(item) ?? "") || item.children.some(runs);
    return new Set(
      allItems(root)
        .filter(runs)
        .map(({ id }) => id),
    );
  }, [running, places, root]);
}

/** Each mistake goes to the innermost item that its place lies in. */
export function useFaults({ file, root }: EditedBrain): ReadonlyMap<string, string> {
  const problems = useStore(editing, (state) => state.problems);
  return useMemo(() => {
    const faults = new Map<string, string>();
    const doc = editing.now.docs.get(file);
    for (const { file: at, line, column, is_error, message } of problems) {
      if (!doc || at !== file || !is_error || line < 1 || line > doc.state.doc.lines) continue;
      const offset = doc.state.doc.line(line).from + column - 1;
      const item = allItems(root).findLast(({ path }) => {
        const place = locate(doc.text, path);
        return place && place.from <= offset && offset <= place.to;
      });
      if (item) faults.set(item.id, message);
    }
    return faults;
  }, [problems, file, root]);
}
