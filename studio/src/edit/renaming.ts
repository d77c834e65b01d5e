// Renames a name of the scene, with all its uses. The server finds them.
import { showDialog, type EditorView } from "@codemirror/view";
import { ask } from "../api/client";
import type { Draft } from "../yaml/draft";
import { locate } from "../yaml/source";
import { enqueue } from "./disk";
import { edit, keepingChoice, setTexts, textIn } from "./documents";
import { placeOf } from "./editor";
import { editing, textsOf, type Address } from "./state";

/** `find` gives a place in the name. If the compiler knows no name there, `otherwise` runs. */
function rename(file: string, find: () => number | undefined, name: string, otherwise: () => void): void {
  const attempt = async (): Promise<void> => {
    const texts = textsOf(() => true);
    const [doc, offset] = [editing.now.docs.get(file)?.state.doc, find()];
    const renamed =
      doc && offset !== undefined ? await ask("rename", { texts, file, name, ...placeOf(doc, offset) }) : {};
    if (Object.entries(texts).some(([one, text]) => text !== textIn(one))) return attempt();
    keepingChoice(Object.keys(renamed).length > 0 ? () => setTexts(renamed) : otherwise);
  };
  enqueue(attempt);
}

function renameWritten({ file, path }: Address, part: "key" | "value", name: string, alone: (draft: Draft) => void) {
  const find = () => {
    const span = locate(textIn(file), path)?.[part];
    // It may start with a quote.
    return span && span.from + 1;
  };
  rename(file, find, name, () => edit(file, alone));
}

/** For what is named by its key, as a kind or a variable is. */
export function renameKey(address: Address, name: string): void {
  if (name) renameWritten(address, "key", name, (draft) => draft.rename(address.path, name));
}

/** For the `name` of an actor, a spawner or a link. */
export function renameValue(address: Address, name: string): void {
  renameWritten(address, "value", name, (draft) => draft.put(address.path, name));
}

export function renameAtCursor(file: string, view: EditorView): void {
  const word = view.state.wordAt(view.state.selection.main.head);
  const value = word ? view.state.sliceDoc(word.from, word.to) : "";
  const { close, result } = showDialog(view, {
    label: "New name",
    input: { type: "text", name: "name", value },
    focus: true,
    submitLabel: "Rename",
  });
  void result.then((form) => {
    view.dispatch({ effects: close });
    const name = form?.querySelector("input")?.value.trim();
    if (!name || name === value) return;
    const cursor = () => editing.now.docs.get(file)?.state.selection.main.head;
    rename(file, cursor, name, () => {
      throw new Error("The cursor is not on a name that this scene defines.");
    });
  });
}
