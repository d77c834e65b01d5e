// Asks what to do with files that were dropped.
import { useEffect, useMemo, useState } from "react";
import { messageOf } from "../src/session/state";
import { useStore } from "../src/store";
import { Dialog } from "./Dialog";
import { addToScene, openAsNew, startAgainWith, takeDropped } from "./dropped";
import { besideMain, isRecording, openableIn, type Files } from "./project";
import { playground } from "./state";

const listed = (names: string[]) =>
  names.slice(0, 4).join(", ") + (names.length > 4 ? ` and ${names.length - 4} more` : "");

export function DropDialog({ title, files }: { title: string; files: Files }) {
  const project = useStore(playground, (state) => state.project);
  const openable = useMemo(() => openableIn(files), [files]);
  const [name, setName] = useState(openable?.names[0] ?? "");
  const [fault, setFault] = useState("");
  const close = () => playground.set({ dropped: null });
  const fail = (error: unknown) => setFault(`The files cannot be taken: ${messageOf(error)}.`);

  const isLevel = openable?.type === "level";
  const scene = project && !isRecording(project.main) && openable?.type !== "recording" ? project : null;
  const replaced = [...files.keys()].filter((one) => scene?.files.has(besideMain(scene, one)));
  return (
    <Dialog title={openable ? `Your ${openable.type}` : "Your files"} close={close}>
      <p>{listed([...files.keys()])}</p>
      {!openable && scene?.level === undefined && (
        <p className="dim">None of these is a scene, a recording or a level that skulk reads.</p>
      )}
      {openable && openable.names.length > 1 && (
        <select aria-label="File to open" value={name} onChange={({ currentTarget }) => setName(currentTarget.value)}>
          {openable.names.map((one) => (
            <option key={one}>{one}</option>
          ))}
        </select>
      )}
      {isLevel && <p className="dim">A new scene has a player and three guards, ready to play.</p>}
      {scene && replaced.length > 0 && (
        <p className="dim">
          In {scene.title}, this would replace {listed(replaced)}.
        </p>
      )}
      {fault && (
        <p className="fault" role="alert">
          {fault}
        </p>
      )}
      <div className="row wrap">
        {openable && (
          <button
            className="primary"
            data-focus
            onClick={() => void openAsNew(files, title, openable.type, name).catch(fail)}
          >
            {isLevel ? "Start a new scene on it" : "Open it"}
          </button>
        )}
        {!openable && scene?.level !== undefined && (
          <button className="primary" data-focus onClick={() => void startAgainWith(scene, files).catch(fail)}>
            Start a new scene on {scene.level} with these
          </button>
        )}
        {scene && (
          <button onClick={() => void addToScene(scene, files, isLevel ? name : undefined).then(close, fail)}>
            {isLevel ? "Use it in the open scene" : "Add to the open scene"}
          </button>
        )}
      </div>
    </Dialog>
  );
}

/** Takes files that are dropped anywhere, before the text editor can. */
export function DropZone() {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      setOver(event.type === "dragover");
      if (event.type === "drop") takeDropped(event.dataTransfer);
    };
    const types = ["dragover", "dragleave", "drop"] as const;
    for (const type of types) addEventListener(type, onDrag, true);
    return () => types.forEach((type) => removeEventListener(type, onDrag, true));
  }, []);
  return isOver && <div className="drop-zone">Drop a level, a scene or a recording</div>;
}
