// Keeps the open project in the browser from its first change on, and in step with other tabs that show it.
import { editing, isUnsaved, textsOf } from "../src/edit/state";
import type { Outcome } from "./calls";
import { call } from "./connection";
import { readProject, writeProject, type Stamps } from "./database";
import { besideMain, type Files, type Project } from "./project";
import { playground } from "./state";

export const addressOf = ({ id }: Pick<Project, "id">): string => `?project=${id}`;

const otherTabs = new BroadcastChannel("skulk playground");
/** Of the files as the worker has them. */
const stamps: Stamps = new Map();
/** Files that have changed since they were stored. */
const unkept = new Set<string>();
let queue: Promise<unknown> = Promise.resolve();

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = queue.then(work);
  queue = result.catch(() => undefined);
  return result;
}

async function keep(project: Project, changed: Files = new Map()): Promise<void> {
  for (const [name, bytes] of changed) {
    project.files.set(name, bytes);
    unkept.add(name);
  }
  try {
    for (const [name, stamp] of await writeProject(project, [...unkept])) stamps.set(name, stamp);
    unkept.clear();
    history.replaceState(null, "", addressOf(project));
    otherTabs.postMessage(project.id);
    playground.set({ isUnkept: false });
  } catch {
    playground.set({ isUnkept: true });
  }
}

async function giveToWorker(files: Files): Promise<void> {
  await call({ type: "write", files });
  // The server does not watch a file that only unsaved text names, so that text is checked again.
  editing.set({ revision: editing.now.revision + 1 });
}

/** The studio then merges what other tabs have saved, as it does for another editor. */
async function catchUp(project: Project): Promise<void> {
  const kept = await readProject(project.id, stamps).catch(() => undefined);
  if (!kept || kept.files.size === 0) return;
  for (const [name, bytes] of kept.files) {
    project.files.set(name, bytes);
    stamps.set(name, kept.stamps.get(name) ?? "");
  }
  await giveToWorker(kept.files);
}

export function beginKeeping(project: Project, known: Stamps, written?: Files): void {
  for (const [name, stamp] of known) stamps.set(name, stamp);
  if (written?.size) void inTurn(() => keep(project, written));
  otherTabs.onmessage = ({ data }) => {
    if (data === project.id) void inTurn(() => catchUp(project));
  };
  // Unsaved text is kept by the studio itself, but can only be found again through its project.
  let hadChanges = false;
  editing.subscribe(() => {
    const hasChanges = [...editing.now.docs.values()].some(isUnsaved);
    if (hasChanges && !hadChanges) void inTurn(() => keep(project));
    hadChanges = hasChanges;
  });
  addEventListener("beforeunload", (event) => {
    if (unkept.size > 0) event.preventDefault();
  });
}

export const save = (project: Project, body: string): Promise<Outcome> =>
  inTurn(async () => {
    await catchUp(project);
    const outcome = await call({ type: "ask", route: "save", body });
    if (outcome.written) await keep(project, outcome.written);
    return outcome;
  });

export const addFiles = (project: Project, files: Files): Promise<void> =>
  inTurn(async () => {
    await giveToWorker(files);
    await keep(project, files);
  });

export function withUnsavedTexts(project: Project): Project {
  const files = new Map(project.files);
  for (const [file, text] of Object.entries(textsOf(isUnsaved)))
    files.set(besideMain(project, file), new TextEncoder().encode(text));
  return { ...project, files };
}
