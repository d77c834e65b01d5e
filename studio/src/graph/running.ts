import { useMemo } from "react";
import { session } from "../session/state";
import { useStore } from "../store";
import { allItems, type Item } from "./model";

/** The chosen actor's brain as it runs, and the items of it that are running. */
export function useRunning(): { brain: Item | null; running: Item[] } {
  const brain = useStore(session, ({ world, brains }) => brains.get(world?.selected?.brain ?? -1) ?? null);
  const parts = useStore(session, ({ world }) => world?.selected?.running.join() ?? "");
  return useMemo(() => {
    const numbers = new Set(parts ? parts.split(",").map(Number) : []);
    const runs = (item: Item): boolean =>
      item.type === "rule" ? item.children.some(runs) : item.parts.some((part) => numbers.has(part));
    return { brain, running: allItems(brain).filter(runs) };
  }, [brain, parts]);
}
