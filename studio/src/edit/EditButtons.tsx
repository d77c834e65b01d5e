// What the top bar shows of editing, in every view: mistakes, conflicts, undo and saving.
import { session } from "../session/state";
import { storage, useStore } from "../store";
import { IconButton } from "../ui/Icon";
import { editLine } from "./choosing";
import { Conflicts } from "./Conflicts";
import { save } from "./disk";
import { stepHistory } from "./documents";
import { nextStep } from "./history";
import { finishTyping } from "./inputs";
import { onCommandKey, useCaptured } from "./keys";
import { editing, isUnsaved } from "./state";

/** Before the click does anything, as it may replace the form. */
const onPointerDown = ({ target }: PointerEvent) => finishTyping(target);

function Mistakes() {
  const errors = useStore(editing, (state) => state.problems).filter(({ is_error }) => is_error);
  const [first] = errors;
  return (
    first && (
      <button className="pill alert" title={first.message} onClick={() => editLine(first.file, first.line)}>
        {errors.length} {errors.length === 1 ? "mistake" : "mistakes"}
      </button>
    )
  );
}

export function EditButtons() {
  const docs = useStore(editing, (state) => state.docs);
  const autoSave = useStore(editing, (now) => now.autoSave);
  const isEditing = useStore(session, ({ view }) => view === "edit");
  const hasChanges = [...docs.values()].some(isUnsaved);
  useCaptured("keydown", onCommandKey);
  useCaptured("pointerdown", onPointerDown);
  const toggle = () => {
    storage.write("saves alone", !autoSave);
    editing.set({ autoSave: !autoSave });
  };
  return (
    <>
      <Conflicts />
      <Mistakes />
      {(isEditing || hasChanges) && (
        <>
          <IconButton name="undo" label="Undo" disabled={!nextStep("undo")} onClick={() => stepHistory("undo")} />
          <IconButton name="redo" label="Redo" disabled={!nextStep("redo")} onClick={() => stepHistory("redo")} />
          <label className="tick" title="Save each change that leaves the scene without a mistake">
            <input type="checkbox" checked={autoSave} onChange={toggle} /> Save as I edit
          </label>
          <button className="primary" title="Ctrl+S" disabled={!hasChanges} onClick={() => save()}>
            {hasChanges ? "Save" : "Saved"}
          </button>
        </>
      )}
    </>
  );
}
