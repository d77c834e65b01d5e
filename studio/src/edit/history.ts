// One undo history for all of the scene's files. CodeMirror keeps a history for each, and here their steps get times:
// undo takes the latest step of any file, with those of the other files that have the same time.
import { history, invertedEffects, redo, undo } from "@codemirror/commands";
import { StateEffect, StateField, Transaction, type EditorState } from "@codemirror/state";
import type { Change } from "../yaml/difference";
import { editing, type Address } from "./state";

export type Way = "undo" | "redo";

/** With what was chosen before the step. */
interface Stamp {
  time: number;
  subject: Address | null;
  chosen: string;
}

const stamp = StateEffect.define<Stamp>();
let time = 1;
let lastEditTime = 0;

/** Call it when all the transactions of one step have been applied. */
export function endStep(what: "edit" | Way): void {
  if (what === "edit") lastEditTime = time;
  time++;
}

/** Where the designer's own changes are. */
const editedRanges = StateField.define<{ from: number; to: number }[]>({
  create: () => [],
  update(old, transaction) {
    const { changes, docChanged } = transaction;
    if (!docChanged) return old;
    const ranges = old.map(({ from, to }) => ({ from: changes.mapPos(from, -1), to: changes.mapPos(to, 1) }));
    if (transaction.annotation(Transaction.addToHistory) === false) return ranges;
    changes.iterChangedRanges((_from, _to, from, to) => {
      if (!ranges.some((range) => range.from <= from && to <= range.to)) ranges.push({ from, to });
    });
    return ranges;
  },
});

/** Whether undoing the designer's steps would mix their text with that of this change. */
export function touchesEdits(state: EditorState, { from, to, insert }: Change): boolean {
  const isWholeLines =
    state.doc.lineAt(from).from === from && state.doc.lineAt(to).from === to && /(^|\n)$/.test(insert);
  return state
    .field(editedRanges)
    .some((range) => (isWholeLines ? from < range.to && to > range.from : from <= range.to && to >= range.from));
}

export const historyExtensions = [
  history({ minDepth: 1000 }),
  editedRanges,
  invertedEffects.of(({ docChanged }) => {
    const { subject, chosen } = editing.now;
    return docChanged ? [stamp.of({ time, subject, chosen })] : [];
  }),
];

/** The transactions that would undo or redo one step, by file. An edit of any file ends what could be redone. */
export function nextStep(way: Way): { transactions: Map<string, Transaction>; stamp: Stamp } | undefined {
  let latest: ReturnType<typeof nextStep>;
  for (const [file, { state }] of editing.now.docs) {
    const consider = (transaction: Transaction) => {
      const stamps = transaction.effects.flatMap((effect) => (effect.is(stamp) ? effect.value : []));
      const [own] = stamps.sort((a, b) => b.time - a.time);
      if (!own || (way === "redo" && own.time <= lastEditTime)) return;
      if (!latest || own.time > latest.stamp.time) latest = { transactions: new Map(), stamp: own };
      if (own.time === latest.stamp.time) latest.transactions.set(file, transaction);
    };
    (way === "undo" ? undo : redo)({ state, dispatch: consider });
  }
  return latest;
}
