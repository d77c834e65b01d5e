// What is marked on the graph of a text: the running part, and mistakes.
import { Text } from "@codemirror/state";
import { useMemo } from "react";
import { useRunning } from "../graph/running";
import { allItems, type Item } from "../graph/model";
import { session } from "../session/state";
import { useStore } from "../store";
import { wordFollower } from "../yaml/following";
import { locate } from "../yaml/source";
import type { EditedBrain } from "./brain";
import { offsetOf } from "./editor";
import { useTexts } from "./origins";
import { editing } from "./state";

/** The items that the chosen actor is running, matched by their places in the text. None at a moment before the last save. */
export function useLit({ file, root }: EditedBrain): ReadonlySet<string> {
  const { running } = useRunning();
  const [then, now] = useTexts("loaded", file);
  const fileNumber = useStore(session, ({ level, world }) => (world?.is_outdated ? -1 : level?.files.indexOf(file)));
  const offsetNow = useMemo(() => {
    const [doc, follow] = [Text.of(then.split("\n")), wordFollower(then, now)];
    return (place: string) => {
      const [number, line = 0, column] = place.split(":").map(Number);
      return number === fileNumber ? follow(offsetOf(doc, line, column)) : undefined;
    };
  }, [then, now, fileNumber]);
  const offsets = useMemo(() => {
    const startOf = (item: Item) => {
      const place = locate(now, item.path);
      return item.type === "state" ? place?.from : place?.value.from;
    };
    return new Map(allItems(root).map((item) => [item, startOf(item)]));
  }, [now, root]);
  return useMemo(() => {
    const live = new Set(running.flatMap((item) => item.places).map(offsetNow));
    const runs = (item: Item): boolean => live.has(offsets.get(item) ?? -1) || item.children.some(runs);
    return new Set(
      allItems(root)
        .filter(runs)
        .map(({ id }) => id),
    );
  }, [running, offsetNow, offsets, root]);
}

/** Each mistake goes to the innermost item that its place lies in. */
export function useFaults({ file, root }: EditedBrain): ReadonlyMap<string, string> {
  const problems = useStore(editing, (state) => state.problems);
  return useMemo(() => {
    const faults = new Map<string, string>();
    const doc = editing.now.docs.get(file);
    for (const { file: at, line, column, is_error, message } of problems) {
      if (!doc || at !== file || !is_error || line < 1 || line > doc.state.doc.lines) continue;
      const offset = offsetOf(doc.state.doc, line, column);
      const item = allItems(root).findLast(({ path }) => {
        const place = locate(doc.text, path);
        return place && place.from <= offset && offset <= place.to;
      });
      if (item) faults.set(item.id, message);
    }
    return faults;
  }, [problems, file, root]);
}
