// The samples, the visitor's own scenes, and the way to bring files.
import { useEffect, useRef, useState } from "react";
import { forgetDrafts } from "../src/edit/drafts";
import { showError } from "../src/session/state";
import { useStore } from "../src/store";
import { IconButton } from "../src/ui/Icon";
import { Prose } from "../src/ui/Prose";
import { deleteProject, listProjects, type KeptProject } from "./database";
import { Dialog } from "./Dialog";
import { takePicked } from "./dropped";
import { addressOf } from "./keeping";
import { pathOf } from "./project";
import { playground } from "./state";

function Samples({ title, isRecipe }: { title: string; isRecipe: boolean }) {
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <div className={isRecipe ? "samples recipes" : "samples"}>
        {SAMPLES.filter((sample) => sample.isRecipe === isRecipe).map(({ name, about, shows }) => (
          <a key={name} href={`?sample=${name}`}>
            <b className="capital">{name}</b>
            <span>{about}</span>
            {shows && (
              <small>
                <Prose text={shows} />
              </small>
            )}
          </a>
        ))}
      </div>
    </section>
  );
}

function KeptScenes() {
  const openId = useStore(playground, ({ project }) => project?.id);
  const [kept, setKept] = useState<KeptProject[]>([]);
  useEffect(() => {
    listProjects().then(setKept, () => setKept([]));
  }, []);
  const remove = async (project: KeptProject) => {
    if (!confirm(`Delete “${project.title}” from this browser? It cannot be brought back.`)) return;
    await deleteProject(project);
    forgetDrafts(pathOf(project, project.main));
    setKept(await listProjects());
  };
  if (kept.length === 0) return null;
  return (
    <section aria-label="Your scenes">
      <h2>Your scenes</h2>
      <ul className="kept">
        {kept.map((project) => (
          <li key={project.id}>
            <a href={addressOf(project)}>
              <b className="clip">{project.title}</b>
              <small>{new Date(project.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}</small>
            </a>
            {project.id === openId ? (
              <span className="pill accent">open</span>
            ) : (
              <IconButton
                name="bin"
                label={`Delete ${project.title}`}
                onClick={() => void remove(project).catch(showError)}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

function OwnFiles() {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <p>
        <b>Drop a level of your own on this page:</b> Tiled, LDtk, glTF or OBJ, with the files that it needs. A scene, a
        recording, a folder or a zip file works too.
      </p>
      <button onClick={() => picker.current?.click()}>Choose files…</button>
      <button onClick={() => location.assign("?empty")}>Empty scene</button>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => takePicked(currentTarget.files)}
      />
    </>
  );
}

export function OpenDialog() {
  const fault = useStore(playground, (state) => state.fault);
  const hasProject = useStore(playground, (state) => state.project !== null);
  const close = () => playground.set({ dialog: null });
  return (
    <Dialog title="skulk playground" isWide close={fault && !hasProject ? undefined : close} footer={<OwnFiles />}>
      {fault && (
        <p className="fault" role="alert">
          {fault}
        </p>
      )}
      <p className="lead" tabIndex={-1} data-focus>
        skulk is the enemy AI of a game, as a library. Choose a scene and play it. Then rewind, click an enemy to see
        why it acts as it does, and change its brain. It all runs in this browser, and nothing is uploaded.
      </p>
      <KeptScenes />
      <Samples title="Small games" isRecipe={false} />
      <Samples title="Single enemies" isRecipe />
    </Dialog>
  );
}
