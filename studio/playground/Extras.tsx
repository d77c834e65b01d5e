// What the playground adds to the studio's top bar, with the dialogs that it opens.
import { useStore } from "../src/store";
import { zipped } from "./archive";
import { DropDialog, DropZone } from "./DropDialog";
import { withUnsavedTexts } from "./keeping";
import { OpenDialog } from "./OpenDialog";
import { isRecording, type Project } from "./project";
import { ShareDialog } from "./ShareDialog";
import { playground } from "./state";

function download(project: Project): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([zipped(withUnsavedTexts(project))], { type: "application/zip" }));
  link.download = `${project.title.replace(/\.\w+$/, "")}.zip`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function Extras() {
  const { project, isBusy, isUnkept, fault, dialog, dropped } = useStore(playground, (state) => state);
  const scene = project && !isRecording(project.main) ? project : null;
  return (
    <>
      {((!project && !fault) || isBusy) && <span className="pill busy">{project ? "Working…" : "Loading…"}</span>}
      {isUnkept && (
        <span className="pill alert clip" role="alert">
          This browser cannot keep your work. Download it.
        </span>
      )}
      <nav className="project-buttons" aria-label="Playground">
        <button onClick={() => playground.set({ dialog: "open" })}>Open…</button>
        <button disabled={!scene} onClick={() => playground.set({ dialog: "share" })}>
          Share
        </button>
        <button disabled={!scene} title="All of the scene's files, as a zip" onClick={() => scene && download(scene)}>
          Download
        </button>
      </nav>
      {!dropped && (dialog === "open" || (fault && !project)) && <OpenDialog />}
      {dialog === "share" && scene && <ShareDialog project={scene} />}
      {dropped && <DropDialog key={[...dropped.files.keys()].join()} {...dropped} />}
      <DropZone />
    </>
  );
}
