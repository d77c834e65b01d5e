// Chooses what is edited, and shows its text.
import { EditorView } from "@codemirror/view";
import { session } from "../session/state";
import { lineStart, locate } from "../yaml/source";
import { editFiles, textIn, transact } from "./documents";
import { offsetOf } from "./editor";
import {
  addressOf,
  brainOf,
  entriesIn,
  findNamed,
  inside,
  isListed,
  partsAt,
  sectionOf,
  sections,
  valueOf,
} from "./scene";
import { editing, type Address } from "./state";

function showText(file: string, at: number): void {
  editing.set({ file });
  const effects = EditorView.scrollIntoView(lineStart(textIn(file), at), { y: "start", yMargin: 60 });
  transact(file, { selection: { anchor: at }, effects });
}

export function reveal({ file, path }: Address): void {
  const place = locate(textIn(file), path);
  if (place) showText(file, place.from);
}

export function chooseSubject(subject: Address): void {
  editing.set({ subject, chosen: "", clicked: "subject", picking: null });
  reveal(subject);
}

/** From all the files that have it. */
export function removeSubject(subject: Address): void {
  const section = sectionOf(subject);
  if (!section) return;
  const parts = isListed(section) ? [subject] : partsAt(subject.path);
  const isRemoved = editFiles((draftOf) => {
    for (const { file, path } of parts) draftOf(file).remove(path);
    return true;
  });
  if (isRemoved) editing.set({ subject: null, clicked: null });
}

/** Opens a kind or, if its brain is only a `use`, the brain that it uses. */
export function editKind(name: string): void {
  const kind = findNamed("kinds", name);
  const brain = kind && brainOf(kind);
  const subject = (brain && findNamed("brains", valueOf(inside(brain, "use")))) ?? kind;
  if (subject) chooseSubject(subject);
  editing.set({ clicked: null });
  session.set({ view: "edit" });
}

/** Shows a line, and the form of the entry that it lies in. */
export function editLine(file: string, line: number): void {
  const doc = editing.now.docs.get(file)?.state.doc;
  if (doc) {
    const { from, to } = doc.lineAt(offsetOf(doc, line));
    const holdsLine = ({ path }: Address) => {
      const place = locate(textIn(file), path);
      return place && place.from <= to && from <= place.to;
    };
    const entries = [...sections.flatMap(entriesIn), addressOf(["level"])];
    const entry = entries.find((one) => (one.file === file || typeof one.path.at(-1) === "string") && holdsLine(one));
    editing.set({ subject: entry ?? editing.now.subject ?? addressOf([]), chosen: "", clicked: null, picking: null });
    showText(file, from);
  }
  session.set({ view: "edit" });
}
