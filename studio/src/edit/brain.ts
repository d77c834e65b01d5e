// The brain that is being edited, and what the graph, the palette and the forms do to it.
import { useMemo } from "react";
import { allItems, arrowId, idOf, readBrain, type Arrow, type Item } from "../graph/model";
import type { Side } from "../graph/parts";
import { toast } from "../session/state";
import { useStore } from "../store";
import type { Draft } from "../yaml/draft";
import type { Path } from "../yaml/values";
import { reveal } from "./choosing";
import { edit } from "./documents";
import { addTransition, machineOf, removeArrow } from "./machineEdits";
import { newNode } from "./newNodes";
import { addNode, moveItem, removeItem } from "./nodeEdits";
import { brainOf, lineageOf, ownBrainOf, valueOf } from "./scene";
import { editing, type Address } from "./state";

export interface EditedBrain extends Address {
  root: Item;
  chosen: Item | Arrow | undefined;
}

export const isArrow = (what: Item | Arrow): what is Arrow => "to" in what;

export function useEditedBrain(): EditedBrain | undefined {
  const subject = useStore(editing, (state) => state.subject);
  const id = useStore(editing, (state) => state.chosen);
  // As text, so that the graph is laid out again only when the brain itself has changed.
  const written = useStore(editing, () => {
    const address = subject && brainOf(subject);
    return address ? JSON.stringify([address, valueOf(address)]) : "";
  });
  const brain = useMemo(() => {
    if (!written) return undefined;
    const [address, value] = JSON.parse(written) as [Address, unknown];
    return { ...address, root: readBrain(value, address.path) };
  }, [written]);
  return useMemo(() => {
    const all = allItems(brain?.root).flatMap((item) => [item, ...item.arrows]);
    return brain && { ...brain, chosen: all.find((one) => one.id === id) };
  }, [brain, id]);
}

export function choose(file: string, what: Item | Arrow | null): void {
  editing.set({ chosen: what?.id ?? "", clicked: what && "chosen", picking: null });
  if (what) reveal({ file, path: what.path });
}

/** Makes a change, and chooses the item at the path that it returns. */
export function editAndChoose(file: string, change: (draft: Draft) => Path, idAt: (path: Path) => string = idOf): void {
  const path = edit(file, change);
  if (path) editing.set({ chosen: idAt(path), clicked: "chosen", picking: null });
}

/** `payload` is as `GraphEdits.drop` takes it. */
export function drop(brain: EditedBrain, payload: string, target: Item, side: Side): void {
  const { file, root } = brain;
  const moved = allItems(root).find(({ id }) => id === payload);
  if (moved) editAndChoose(file, (draft) => moveItem(draft, moved, target, side));
  if (payload.startsWith("+"))
    editAndChoose(file, (draft) => addNode(draft, target, side, newNode(draft, brain, payload.slice(1))));
}

/** To the chosen item, or else to the whole brain. A kind that has none gets this node as its brain. */
export function addFromPalette(brain: EditedBrain | undefined, word: string): void {
  const { subject } = editing.now;
  if (brain) {
    drop(brain, `+${word}`, brain.chosen && !isArrow(brain.chosen) ? brain.chosen : brain.root, "on");
    return;
  }
  const owner = subject && (lineageOf(subject).find(({ path }) => path[0] === "kinds") ?? subject);
  const address = owner && ownBrainOf(owner);
  if (!address) {
    toast("Choose a kind first, to add a node to its brain.", true);
    return;
  }
  editAndChoose(address.file, (draft) => {
    draft.put(address.path, newNode(draft, address, word));
    return address.path;
  });
}

export function connect(file: string, from: Item, to: Item): void {
  editAndChoose(
    file,
    (draft) => {
      if (idOf(machineOf(from)) !== idOf(machineOf(to))) throw new Error("Those states are not of one machine.");
      return addTransition(draft, from.type === "any" ? machineOf(from) : from.path, to.word);
    },
    (path) => arrowId(path, from.id),
  );
}

export function removeChosen({ file, chosen }: EditedBrain): void {
  if (!chosen) return;
  edit(file, (draft) => (isArrow(chosen) ? removeArrow(draft, chosen) : removeItem(draft, chosen)));
  editing.set({ chosen: "", clicked: null, picking: null });
}
