// Keeps the designer's text and the files on disk in sync, without losing either.
import { isolateHistory, redo, undo } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState, type Transaction, type TransactionSpec } from "@codemirror/state";
import { ask } from "../api/client";
import type { Diagnostic, StudioStatus } from "../api/types";
import { showError, session, toast } from "../session/state";
import { storage } from "../store";
import { changeBetween, merged } from "../yaml/difference";
import { Draft } from "../yaml/draft";
import { parsed } from "../yaml/source";
import { editorExtensions, markOf, textView } from "./editor";
import { editing, isUnsaved, type DiskText, type Doc } from "./state";

const checkDelay = 350;
let checkTimer: number | undefined;
/** Counts edits and checks, so that the answer to an outdated check is dropped. */
let checkNumber = 0;
let diskWork = Promise.resolve();

/** Reads and writes run one after another, so that a save is never mistaken for another editor's. */
function enqueue(work: () => Promise<void>): void {
  diskWork = diskWork.then(work).catch(showError);
}

const draftKey = (file: string) => `draft ${session.now.status?.path ?? ""} ${file}`;

function update(file: string, change: Partial<Doc>): void {
  const old = editing.now.docs.get(file);
  if (!old) return;
  const doc = { ...old, ...change };
  editing.set({ docs: new Map(editing.now.docs).set(file, doc) });
  if (doc.text === old.text && doc.saved === old.saved) return;
  storage.write(draftKey(file), isUnsaved(doc) ? { text: doc.text, saved: doc.saved } : null);
  ++checkNumber;
  clearTimeout(checkTimer);
  checkTimer = window.setTimeout(() => void check().catch(showError), checkDelay);
}

export function dispatch(file: string, transaction: Transaction): void {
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

/** As one step of undo. */
function setText(file: string, text: string): void {
  const changes = changeBetween(editing.now.docs.get(file)?.text ?? "", text);
  if (changes.from === changes.to && !changes.insert) return;
  const annotations = isolateHistory.of("full");
  transact(file, { changes, annotations, selection: { anchor: changes.from }, scrollIntoView: true });
}

/** A file that holds nothing, or only comments, gets the minimal text of a scene. */
function begun(text: string): string {
  if (!parsed(text).isSound || parsed(text).data !== null) return text;
  return `${text.trimEnd()}\nskulk: 1\nlevel: {size: [30, 20]}\n`.trimStart();
}

/** Makes all of the changes or, with a message, none. */
export function edit<T>(file: string, change: (draft: Draft) => T): T | undefined {
  try {
    const draft = new Draft(begun(editing.now.docs.get(file)?.text ?? ""));
    const result = change(draft);
    editing.set({ file });
    setText(file, draft.text);
    return result;
  } catch (error) {
    showError(error);
    return undefined;
  }
}

export function stepHistory(way: "undo" | "redo"): void {
  const { file, docs } = editing.now;
  const state = docs.get(file)?.state;
  if (state) (way === "undo" ? undo : redo)({ state, dispatch: (transaction) => dispatch(file, transaction) });
}

function showProblems(problems: Diagnostic[]): void {
  editing.set({ problems });
  for (const [file, { state }] of editing.now.docs) {
    const marks = problems.filter((problem) => problem.file === file).map((problem) => markOf(state, problem));
    transact(file, setDiagnostics(state, marks));
  }
}

/** Checks the unsaved texts together. The level is baked only once a quick check has found no error. */
async function check(): Promise<void> {
  const number = ++checkNumber;
  const unsaved = [...editing.now.docs].filter(([, doc]) => isUnsaved(doc));
  const texts = Object.fromEntries(unsaved.map(([file, { text }]) => [file, text]));
  let errors: Diagnostic[] = [];
  for (const bake of [false, true]) {
    const problems = await ask("check", { texts, bake });
    if (number !== checkNumber) return;
    showProblems(problems);
    errors = problems.filter((problem) => problem.is_error);
    if (errors.length > 0) break;
  }
  const own = session.now.status?.files[0]?.name;
  if (editing.now.autoSave && !errors.some(({ file }) => file === own || file in texts)) save();
}

function mergeWithDisk(file: string, disk: DiskText): void {
  const doc = editing.now.docs.get(file);
  if (!doc || (disk.version === doc.saved.version && !doc.conflict)) return;
  const text = merged(doc.saved.text, doc.text, disk.text);
  update(file, text === undefined ? { conflict: disk } : { conflict: null, saved: disk });
  if (text === undefined) editing.set({ file });
  else setText(file, text);
}

/** Either way, undo brings back the text that was not taken. */
export function settleConflict(file: string, keep: "mine" | "disk"): void {
  const doc = editing.now.docs.get(file);
  if (!doc?.conflict) return;
  update(file, { saved: doc.conflict, conflict: null });
  setText(file, doc.conflict.text);
  if (keep === "mine") setText(file, doc.text);
}

async function readDisk(file: string): Promise<DiskText> {
  const { text, version } = await ask("read", { file });
  return { text: text.replace(/\r\n?/g, "\n"), version };
}

async function open(file: string): Promise<void> {
  const disk = await readDisk(file);
  const left = storage.read(draftKey(file)) as Pick<Doc, "text" | "saved"> | null;
  const saved = left?.saved ?? disk;
  const state = EditorState.create({ doc: saved.text, extensions: editorExtensions });
  const doc = { state, text: saved.text, data: parsed(saved.text).data, saved, conflict: null };
  editing.set({ docs: new Map(editing.now.docs).set(file, doc), file: editing.now.file || file });
  if (!left) return;
  setText(file, left.text);
  mergeWithDisk(file, disk);
  toast(`Your unsaved changes to ${file} are back.`);
}

export function save(): void {
  enqueue(async () => {
    for (const [file, doc] of editing.now.docs) {
      if (!isUnsaved(doc)) continue;
      mergeWithDisk(file, await readDisk(file));
      const { text, saved, conflict } = editing.now.docs.get(file) ?? doc;
      if (conflict) throw new Error(`${file} has changed on disk, and was not overwritten.`);
      const { version } = await ask("save", { file, version: saved.version, text });
      update(file, { saved: { text, version } });
    }
  });
}

async function followDisk(status: StudioStatus): Promise<void> {
  for (const { name, version } of status.files) {
    const doc = editing.now.docs.get(name);
    if (!doc) await open(name);
    else if (version !== doc.saved.version || doc.conflict) mergeWithDisk(name, await readDisk(name));
  }
  if (![...editing.now.docs.values()].some(isUnsaved)) showProblems(status.diagnostics);
}

export function followFiles(): void {
  let followed: StudioStatus | null = null;
  session.subscribe(() => {
    const { status } = session.now;
    if (status && status !== followed) enqueue(() => followDisk(status));
    followed = status;
  });
  addEventListener("beforeunload", (event) => {
    if ([...editing.now.docs.values()].some(isUnsaved)) event.preventDefault();
  });
}
