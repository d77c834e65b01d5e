// Edit: the scene's outline and the palette, the graph, and the form above the text.
import { redoDepth, undoDepth } from "@codemirror/commands";
import { memo, useEffect, useMemo } from "react";
import { BrainGraph } from "../graph/BrainGraph";
import { allItems } from "../graph/model";
import type { GraphState } from "../graph/parts";
import { isTyping } from "../session/keys";
import { session } from "../session/state";
import { storage, useStore } from "../store";
import { Icon, IconButton } from "../ui/Icon";
import { Splitter } from "../ui/Splitter";
import { startsWith } from "../yaml/values";
import { choose, connect, drop, editAndChoose, isArrow, removeChosen, useEditedBrain, type EditedBrain } from "./brain";
import { save, stepHistory } from "./documents";
import { addState } from "./machineEdits";
import { useFaults, useLit } from "./marks";
import { NodeForm } from "./NodeForm";
import { Outline } from "./Outline";
import { Palette } from "./Palette";
import { chooseSubject, editKind, entriesIn, findNamed, nameOf, valueOf } from "./scene";
import { editing, isUnsaved } from "./state";
import { SubjectForm } from "./SubjectForm";
import { Text } from "./Text";

function useKey(listener: (event: KeyboardEvent) => void): void {
  useEffect(() => {
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [listener]);
}

function onCommandKey(event: KeyboardEvent): void {
  const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
  if (key === "s") {
    // A form's input reports its text when it is left.
    if (event.target instanceof HTMLInputElement) event.target.blur();
    save();
  } else if ((key === "z" || key === "y") && !isTyping(event)) {
    stepHistory(key === "y" || event.shiftKey ? "redo" : "undo");
  } else {
    return;
  }
  event.preventDefault();
}

export function EditButtons() {
  const docs = useStore(editing, (state) => state.docs);
  const state = useStore(editing, ({ file }) => docs.get(file)?.state);
  const autoSave = useStore(editing, (now) => now.autoSave);
  const isEditing = useStore(session, ({ view }) => view === "edit");
  const hasChanges = [...docs.values()].some(isUnsaved);
  useKey(onCommandKey);
  const toggle = () => {
    storage.write("saves alone", !autoSave);
    editing.set({ autoSave: !autoSave });
  };
  if (!isEditing && !hasChanges) return null;
  return (
    <>
      <IconButton
        name="undo"
        label="Undo"
        disabled={!state || undoDepth(state) === 0}
        onClick={() => stepHistory("undo")}
      />
      <IconButton
        name="redo"
        label="Redo"
        disabled={!state || redoDepth(state) === 0}
        onClick={() => stepHistory("redo")}
      />
      <label className="tick" title="Save each change that leaves no mistake">
        <input type="checkbox" checked={autoSave} onChange={toggle} /> Save as I edit
      </label>
      <button className="primary" title="Ctrl+S" disabled={!hasChanges} onClick={save}>
        {hasChanges ? "Save" : "Saved"}
      </button>
    </>
  );
}

function BrainEditor({ brain }: { brain: EditedBrain }) {
  const { file, path, root, chosen } = brain;
  const lit = useLit(brain);
  const faults = useFaults(brain);
  const state = useMemo(
    (): GraphState => ({
      lit,
      faults,
      chosen: chosen?.id ?? "",
      choose: (what) => choose(file, what),
      edits: { drop: (...what) => drop(brain, ...what), connect: (from, to) => connect(file, from, to) },
    }),
    [brain, file, chosen, lit, faults],
  );
  useKey((event) => {
    if ((event.key === "Delete" || event.key === "Backspace") && !isTyping(event)) removeChosen(brain);
  });
  const machines = allItems(root).filter(({ type, word }) => type === "node" && word === "machine");
  const user = chosen && !isArrow(chosen) ? chosen : root;
  const used = findNamed("brains", valueOf({ file, path: [...user.inner, "use"] }));
  const machine = machines.findLast((one) => startsWith(chosen?.path ?? [], one.path)) ?? machines[0];
  return (
    <>
      <header className="bar">
        <span className="dim">Brain of</span> <b className="clip">{nameOf({ file, path: path.slice(0, -1) })}</b>
        <span className="spring" />
        {used && (
          <button className="small" onClick={() => chooseSubject(used)}>
            <Icon name="use" /> Open {nameOf(used)}
          </button>
        )}
        {machine && (
          <button className="small" onClick={() => editAndChoose(file, (draft) => addState(draft, machine))}>
            <Icon name="plus" /> Add state
          </button>
        )}
      </header>
      <BrainGraph root={root} key={file + path.join()} state={state} />
    </>
  );
}

function Form({ brain }: { brain: EditedBrain | undefined }) {
  useStore(editing, (state) => state.docs);
  const subject = useStore(editing, (state) => state.subject);
  if (brain?.chosen) return <NodeForm brain={brain} what={brain.chosen} />;
  if (subject && valueOf(subject) !== undefined) return <SubjectForm subject={subject} />;
  return <p className="empty">Choose something at the left, in the graph or on the map.</p>;
}

/** Edit opens on the kind of the chosen actor. */
function chooseFirst(): void {
  const { world, level } = session.now;
  const [first] = entriesIn("kinds");
  const name = level?.kinds[world?.selected?.kind ?? -1]?.name ?? (first && nameOf(first));
  if (name && !editing.now.subject) editKind(name);
}

export const EditView = memo(function EditView() {
  const brain = useEditedBrain();
  const isLoaded = useStore(editing, (state) => state.docs.size > 0);
  useEffect(chooseFirst, [isLoaded]);
  return (
    <>
      <aside className="shelf">
        <Outline />
        <Palette brain={brain} />
      </aside>
      <section className="workbench">
        {brain ? (
          <BrainEditor brain={brain} />
        ) : (
          <p className="empty">There is no brain here. Choose a kind, and add a node from the palette.</p>
        )}
      </section>
      <aside className="details">
        <Splitter edge="left" variable="--details" />
        <section className="form" aria-label="Form">
          <Form brain={brain} />
        </section>
        <Text />
      </aside>
    </>
  );
});
