import { useMemo } from "react";
import type { PlanInfo } from "../api/types";
import { session } from "../session/state";
import { useStore } from "../store";
import { allItems, type Item } from "./model";
import type { PlannedStep } from "./parts";

/** The items that stand for the server's `parts`. */
export function itemsRunning(brain: Item | null | undefined, parts: number[]): Item[] {
  const numbers = new Set(parts);
  const runs = (item: Item): boolean =>
    item.type === "rule" ? item.children.some(runs) : item.parts.some((part) => numbers.has(part));
  return allItems(brain).filter(runs);
}

/** The chosen actor's brain as it runs, and the items of it that are running. */
export function useRunning(): { brain: Item | null; running: Item[] } {
  const brain = useStore(session, ({ world, brains }) => brains.get(world?.selected?.brain ?? -1) ?? null);
  const parts = useStore(session, ({ world }) => world?.selected?.running.join() ?? "");
  return useMemo(
    () => ({ brain, running: itemsRunning(brain, parts ? parts.split(",").map(Number) : []) }),
    [brain, parts],
  );
}

/** The steps of the chosen actor's plans, by the `id` of their items in `brain`. */
export function usePlanned(brain: Item | null): ReadonlyMap<string, PlannedStep> {
  const written = useStore(session, ({ world }) => JSON.stringify(world?.selected?.plans ?? []));
  return useMemo(() => {
    const planned = new Map<string, PlannedStep>();
    for (const { steps, current } of JSON.parse(written) as PlanInfo[]) {
      for (const item of allItems(brain)) {
        const places = steps.flatMap((part, index) => (item.parts.includes(part) ? index : []));
        if (places.length === 0) continue;
        const progress = places.includes(current) ? "current" : Math.max(...places) < current ? "done" : "waiting";
        planned.set(item.id, { numbers: places.map((index) => index + 1), progress });
      }
    }
    return planned;
  }, [brain, written]);
}
