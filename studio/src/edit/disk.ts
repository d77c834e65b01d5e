// Keeps the designer's texts and the files on disk in sync, without losing either.
import { EditorState } from "@codemirror/state";
import { ask } from "../api/client";
import type { StudioStatus } from "../api/types";
import { showError, session, toast } from "../session/state";
import { changesBetween, conflictsIn, merge, mergedText, type Merged, type Side } from "../yaml/difference";
import { parsed } from "../yaml/source";
import { begun, changeOutsideHistory, keepingChoice, setTexts, textIn, update } from "./documents";
import { claimDraft, keptText } from "./drafts";
import { editorExtensions } from "./editor";
import { touchesEdits } from "./history";
import { finishTyping } from "./inputs";
import { noteLoaded } from "./origins";
import { editing, isUnsaved, type DiskText, type Doc } from "./state";

let queue = Promise.resolve();

/** Reads, writes and renames run one after another, so that a save is never mistaken for another editor's. */
export function enqueue(work: () => Promise<void>): void {
  queue = queue.then(work).catch(showError);
}

export const mergedWith = (doc: Doc, disk: DiskText): Merged => merge(doc.saved.text, doc.text, disk.text);

/** Undo passes over another editor's changes, unless they are to text that it would change too. */
function takeFromDisk(file: string, text: string): void {
  const state = editing.now.docs.get(file)?.state;
  const apart = changesBetween(textIn(file), text).filter((change) => state && !touchesEdits(state, change));
  changeOutsideHistory(file, apart);
  setTexts({ [file]: text });
}

function mergeWithDisk(file: string, disk: DiskText): void {
  const doc = editing.now.docs.get(file);
  if (!doc || (disk.version === doc.saved.version && !doc.conflict)) return;
  const merged = mergedWith(doc, disk);
  if (conflictsIn(merged).length > 0) {
    update(file, { conflict: disk });
    return;
  }
  keepingChoice(() =>
    takeFromDisk(
      file,
      mergedText(merged, () => "mine"),
    ),
  );
  update(file, { conflict: null, saved: disk });
}

/** The designer may have settled a conflict by editing the text. */
export function reviewConflicts(): void {
  for (const [file, { conflict }] of editing.now.docs) if (conflict) mergeWithDisk(file, conflict);
}

/** `sides` has one for each conflict. Undo brings back the lines that were dropped. */
export function settleConflicts(file: string, sides: Side[]): void {
  const doc = editing.now.docs.get(file);
  if (!doc?.conflict) return;
  const merged = mergedWith(doc, doc.conflict);
  keepingChoice(() => {
    takeFromDisk(
      file,
      mergedText(merged, () => "mine"),
    );
    setTexts({ [file]: mergedText(merged, () => "theirs") });
    setTexts({ [file]: mergedText(merged, (index) => sides[index] ?? "mine") });
  });
  update(file, { saved: doc.conflict, conflict: null });
}

async function readDisk(file: string): Promise<DiskText> {
  const { text, version } = await ask("read", { file });
  return { text: text.replace(/\r\n?/g, "\n"), version };
}

/** With `revision`, it saves only if the texts are still those, and else says nothing. */
export function save(revision?: number): void {
  enqueue(async () => {
    const unsaved = () => [...editing.now.docs].filter(([, doc]) => isUnsaved(doc));
    for (const [file] of unsaved()) mergeWithDisk(file, await readDisk(file));
    const docs = unsaved();
    const [conflicting] = docs.find(([, doc]) => doc.conflict) ?? [];
    if (docs.length === 0 || (revision !== undefined && (conflicting || revision !== editing.now.revision))) return;
    if (conflicting) throw new Error(`${conflicting} has changed on disk, and was not overwritten.`);
    const files = Object.fromEntries(docs.map(([file, { text, saved }]) => [file, { text, version: saved.version }]));
    for (const { name, version } of await ask("save", { files })) {
      update(name, { saved: { text: files[name]?.text ?? "", version } });
    }
  });
}

function open(file: string, saved: DiskText): void {
  const state = EditorState.create({ doc: saved.text, extensions: editorExtensions });
  const doc = { state, text: saved.text, data: parsed(saved.text).data, saved, conflict: null };
  editing.set({ docs: new Map(editing.now.docs).set(file, doc), file: editing.now.file || file });
}

let hasClaimedDraft = false;

async function followDisk(status: StudioStatus): Promise<void> {
  const { files, path } = status;
  if (files.length === 0) return;
  const draftsLeft = hasClaimedDraft ? 0 : await claimDraft(path);
  hasClaimedDraft = true;
  const disks = new Map<string, DiskText>();
  for (const { name, version } of files) {
    const doc = editing.now.docs.get(name);
    if (version === doc?.saved.version && !doc.conflict) continue;
    // One file that cannot be read must not keep the others closed.
    await readDisk(name).then((disk) => disks.set(name, disk), showError);
  }

  const restored: Record<string, string> = {};
  const opened = [...disks].filter(([file]) => !editing.now.docs.has(file));
  for (const [file, disk] of opened) {
    const kept = keptText(file);
    open(file, kept?.saved ?? disk);
    if (kept) restored[file] = kept.text;
  }
  setTexts(restored);
  for (const [file, disk] of disks) mergeWithDisk(file, disk);
  noteLoaded(status);
  const [own] = opened.find(([file]) => file === files[0]?.name) ?? [];
  if (own) setTexts({ [own]: begun(textIn(own)) });
  editing.set({ revision: editing.now.revision + 1 });

  const more = draftsLeft > 0 ? " Another closed tab left some too: open the studio in a new tab for those." : "";
  if (Object.keys(restored).length > 0)
    toast(`Your unsaved changes to ${Object.keys(restored).join(", ")} are back.${more}`);
}

export function followFiles(): void {
  let followed = "";
  let seen = session.now;
  session.subscribe(() => {
    const { status, connection } = session.now;
    if (!status || (status === seen.status && connection === seen.connection)) return;
    seen = session.now;
    // A change of a level file shows only as a notice.
    const news = connection === "up" ? JSON.stringify([status.files, status.notice.number]) : "";
    if (news && news !== followed) enqueue(() => followDisk(status));
    followed = news;
  });
  addEventListener("beforeunload", (event) => {
    finishTyping();
    if ([...editing.now.docs.values()].some(isUnsaved)) event.preventDefault();
  });
}
