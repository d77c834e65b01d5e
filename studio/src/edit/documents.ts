// Changes the texts of the scene's files.
import { isolateHistory } from "@codemirror/commands";
import { Transaction, type TransactionSpec } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { idOf } from "../graph/model";
import { showError } from "../session/state";
import { changesBetween, type Change } from "../yaml/difference";
import { Draft } from "../yaml/draft";
import { followPath } from "../yaml/following";
import { lineStart, parsed } from "../yaml/source";
import { storeDraft } from "./drafts";
import { textView } from "./editor";
import { endStep, nextStep, type Way } from "./history";
import { brainOf } from "./scene";
import { editing, type Doc } from "./state";

export const textIn = (file: string): string => editing.now.docs.get(file)?.text ?? "";

export function update(file: string, change: Partial<Doc>): void {
  const { docs, revision } = editing.now;
  const old = docs.get(file);
  if (!old) return;
  const doc = { ...old, ...change };
  const isChanged = doc.text !== old.text;
  editing.set({ docs: new Map(docs).set(file, doc), ...(isChanged && { revision: revision + 1, picking: null }) });
  if (isChanged || doc.saved !== old.saved) storeDraft(file, doc);
}

function dispatch(file: string, transaction: Transaction): void {
  const { state, docChanged, startState } = transaction;
  const text = docChanged ? state.doc.toString() : undefined;
  const data = text !== undefined && parsed(text).isSound ? { data: parsed(text).data } : {};
  if (textView.current?.state === startState) textView.current.update([transaction]);
  update(file, text === undefined ? { state } : { state, text, ...data });
}

export function transact(file: string, spec: TransactionSpec): void {
  const doc = editing.now.docs.get(file);
  if (doc) dispatch(file, doc.state.update(spec));
}

export function stepHistory(way: Way): void {
  const step = nextStep(way);
  if (!step) return;
  for (const [file, transaction] of step.transactions) dispatch(file, transaction);
  endStep(way);
  const { subject, chosen } = step.stamp;
  const [file = ""] = step.transactions.has(editing.now.file) ? [editing.now.file] : step.transactions.keys();
  editing.set({ file, clicked: null, ...(subject && { subject, chosen }) });
}

/** For what the designer does in the text editor. The browser's own menu may ask it to undo. */
export function dispatchTyped(file: string, transaction: Transaction): void {
  const way = (["undo", "redo"] as const).find((one) => transaction.isUserEvent(one));
  if (way) {
    stepHistory(way);
    return;
  }
  dispatch(file, transaction);
  if (!transaction.docChanged) return;
  endStep("edit");
  editing.set({ clicked: null });
}

/** As one step of undo. */
export function setTexts(texts: Record<string, string>): void {
  const changed = Object.entries(texts).filter(([file, text]) => text !== textIn(file));
  for (const [file, text] of changed) {
    const changes = changesBetween(textIn(file), text);
    const anchor = changes[0]?.from ?? 0;
    const effects = EditorView.scrollIntoView(lineStart(text, anchor));
    transact(file, { changes, selection: { anchor }, effects, annotations: isolateHistory.of("full") });
  }
  if (changed.length > 0) endStep("edit");
}

/** For another editor's changes: undo leaves them alone. */
export function changeOutsideHistory(file: string, changes: Change[]): void {
  if (changes.length > 0) transact(file, { changes, annotations: Transaction.addToHistory.of(false) });
}

/** What is chosen stays chosen, even if the change moves or renames it. */
export function keepingChoice(change: () => void): void {
  const { docs, subject, chosen } = editing.now;
  const brainFile = subject && brainOf(subject)?.file;
  change();
  if (!subject) return;
  const follow = (file: string, path: (string | number)[]) => {
    const before = docs.get(file)?.text ?? "";
    return before === textIn(file) ? path : followPath(before, textIn(file), path);
  };
  const followId = (id: string) => {
    const steps = id.split("/").map((step) => (/^\d+$/.test(step) ? Number(step) : decodeURIComponent(step)));
    return idOf(follow(brainFile ?? "", steps) ?? []);
  };
  const path = follow(subject.file, subject.path);
  editing.set({
    subject: path ? { file: subject.file, path } : null,
    chosen: chosen && chosen.split("<").map(followId).join("<"),
  });
}

/** A file that holds nothing, or only comments, gets the minimal text of a scene. */
export function begun(text: string): string {
  if (!parsed(text).isSound || parsed(text).data !== null) return text;
  return `${text.trimEnd()}\nskulk: 1\nlevel: {size: [30, 20]}\n`.trimStart();
}

/** Makes all of the changes as one step or, with a message, none. */
export function editFiles<T>(change: (draftOf: (file: string) => Draft) => T): T | undefined {
  const drafts = new Map<string, Draft>();
  const draftOf = (file: string) => {
    const draft = drafts.get(file) ?? new Draft(begun(textIn(file)));
    drafts.set(file, draft);
    return draft;
  };
  try {
    const result = change(draftOf);
    const [file = editing.now.file] = drafts.keys();
    editing.set({ file });
    setTexts(Object.fromEntries([...drafts].map(([name, { text }]) => [name, text])));
    return result;
  } catch (error) {
    showError(error);
    return undefined;
  }
}

export const edit = <T>(file: string, change: (draft: Draft) => T): T | undefined =>
  editFiles((draftOf) => change(draftOf(file)));
