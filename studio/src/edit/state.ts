// The scene's files as the designer has them, and what in them is being edited.
import type { EditorState } from "@codemirror/state";
import type { Diagnostic, SceneAnalysis } from "../api/types";
import { storage, Store } from "../store";
import type { Path } from "../yaml/values";

export interface DiskText {
  text: string;
  version: string;
}

export interface Doc {
  /** With the history for undo. */
  state: EditorState;
  text: string;
  /** The result of the last successful parse of the text. */
  data: unknown;
  /** The saved text on which the edits are based. */
  saved: DiskText;
  /** What is on disk now, if that has changed the same lines. */
  conflict: DiskText | null;
}

/** A value in one of the scene's files. */
export interface Address {
  file: string;
  path: Path;
}

interface Editing {
  docs: ReadonlyMap<string, Doc>;
  /** The one whose text is shown. */
  file: string;
  /** Rises when a text or a file on disk changes. */
  revision: number;
  /** The revision that `problems` and `analysis` are of. */
  checked: number;
  problems: Diagnostic[];
  /** The last that the server could make. */
  analysis: SceneAnalysis;
  /** An entry of the outline. */
  subject: Address | null;
  /** The `id` of an item or arrow in the subject's brain. */
  chosen: string;
  /** Which of those two was clicked last, and is what the Delete key removes. */
  clicked: "subject" | "chosen" | null;
  /** While it is set, clicks on the map go to `take`. Any change of a text ends it, as `take` holds a path. */
  picking: { prompt: string; take: (point: number[]) => void } | null;
  /** The handle that is being dragged on the map, and the value that it would give. */
  dragged: (Address & { value: unknown }) | null;
  autoSave: boolean;
}

export const editing = new Store<Editing>({
  docs: new Map(),
  file: "",
  revision: 0,
  checked: -1,
  problems: [],
  analysis: { files: [], names: [], kinds: {} },
  subject: null,
  chosen: "",
  clicked: null,
  picking: null,
  dragged: null,
  autoSave: storage.read("saves alone") === true,
});

export const isUnsaved = (doc: Doc): boolean => doc.text !== doc.saved.text;

/** By the names of their files. */
export const textsOf = (isWanted: (doc: Doc) => boolean): Record<string, string> =>
  Object.fromEntries([...editing.now.docs].flatMap(([file, doc]) => (isWanted(doc) ? [[file, doc.text]] : [])));
