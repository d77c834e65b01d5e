// Edit: the scene's outline and the palette, the graph, and the form above the text.
import { memo, useEffect, useMemo } from "react";
import { BrainGraph } from "../graph/BrainGraph";
import { allItems } from "../graph/model";
import type { GraphState } from "../graph/parts";
import { session } from "../session/state";
import { useStore } from "../store";
import { Icon } from "../ui/Icon";
import { Splitter } from "../ui/Splitter";
import { startsWith } from "../yaml/values";
import { choose, connect, drop, editAndChoose, isArrow, removeChosen, useEditedBrain, type EditedBrain } from "./brain";
import { chooseSubject, editKind, removeSubject } from "./choosing";
import { inputs, isIn, useCaptured } from "./keys";
import { addState } from "./machineEdits";
import { useFaults, useLit } from "./marks";
import { NodeForm } from "./NodeForm";
import { Outline } from "./Outline";
import { Palette } from "./Palette";
import { entriesIn, findNamed, nameOf, ownBrainOf, sectionOf, valueOf } from "./scene";
import { editing } from "./state";
import { SubjectForm } from "./SubjectForm";
import { Text } from "./Text";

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
  useStore(editing, (state) => state.analysis);
  const subject = useStore(editing, (state) => state.subject);
  if (brain?.chosen) return <NodeForm brain={brain} what={brain.chosen} />;
  if (subject && (valueOf(subject) !== undefined || !sectionOf(subject))) return <SubjectForm subject={subject} />;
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
  const isChecked = useStore(editing, ({ revision, checked }) => revision === checked);
  const takesBrain = useStore(editing, ({ subject }) => Boolean(subject && ownBrainOf(subject)));
  useEffect(chooseFirst, [isLoaded]);
  useEffect(() => () => editing.set({ picking: null, clicked: null }), []);
  useCaptured("keydown", (event) => {
    if (!["Delete", "Backspace"].includes(event.key) || isIn(event, `${inputs}, select, .cm-editor`)) return;
    const { clicked, subject } = editing.now;
    if (clicked === "chosen" && brain) removeChosen(brain);
    else if (clicked === "subject" && subject) removeSubject(subject);
  });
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
          <p className="empty">
            {takesBrain
              ? "It has no brain yet. Add a node from the palette."
              : "Choose or add a kind, to edit its brain."}
          </p>
        )}
      </section>
      <aside className="details">
        <Splitter edge="left" variable="--details" />
        <section
          className="form"
          aria-label="Form"
          aria-busy={!isChecked}
          onFocus={() => editing.set({ clicked: null })}
        >
          <Form brain={brain} />
        </section>
        <Text />
      </aside>
    </>
  );
});
