// Keeps projects in the browser, in IndexedDB.
import { newId, type Files, type Project } from "./project";

/** For each file, a text that differs after each write. */
export type Stamps = Map<string, string>;

export interface KeptProject extends Omit<Project, "files"> {
  time: number;
  stamps: Stamps;
}

function resultOf<T>(request: IDBRequest): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result as T);
    request.onerror = () => reject(request.error ?? new Error("the browser's storage has failed"));
  });
}

let database: Promise<IDBDatabase> | undefined;

function openDatabase(): Promise<IDBDatabase> {
  const request = indexedDB.open("skulk playground");
  request.onupgradeneeded = () => {
    request.result.createObjectStore("projects", { keyPath: "id" });
    request.result.createObjectStore("files");
  };
  return resultOf(request);
}

/** All of `work` is stored, or none. */
async function transact<T>(
  mode: IDBTransactionMode,
  work: (projects: IDBObjectStore, files: IDBObjectStore) => Promise<T>,
): Promise<T> {
  const transaction = (await (database ??= openDatabase())).transaction(["projects", "files"], mode);
  const end = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("the browser's storage has failed"));
  });
  const [result] = await Promise.all([
    work(transaction.objectStore("projects"), transaction.objectStore("files")),
    end,
  ]);
  return result;
}

/** The latest first. */
export async function listProjects(): Promise<KeptProject[]> {
  const all = await transact("readonly", (projects) => resultOf<KeptProject[]>(projects.getAll()));
  return all.sort((a, b) => b.time - a.time);
}

/** It has only the files whose stamps differ from those that are `known`. */
export const readProject = (id: string, known: Stamps): Promise<(KeptProject & Project) | undefined> =>
  transact("readonly", async (projects, files) => {
    const kept = await resultOf<KeptProject | undefined>(projects.get(id));
    const changed: Files = new Map();
    for (const [name, stamp] of kept?.stamps ?? []) {
      if (known.get(name) !== stamp) changed.set(name, await resultOf(files.get([id, name])));
    }
    return kept && { ...kept, files: changed };
  });

/** Writes the files that are named, and any that are not stored yet. Returns the stamps of those. */
export const writeProject = ({ files: contents, ...project }: Project, names: string[]): Promise<Stamps> =>
  transact("readwrite", async (projects, files) => {
    const kept = await resultOf<KeptProject | undefined>(projects.get(project.id));
    const written: Stamps = new Map();
    for (const [name, bytes] of contents) {
      if (kept?.stamps.has(name) && !names.includes(name)) continue;
      files.put(bytes, [project.id, name]);
      written.set(name, newId());
    }
    const stamps = new Map([...(kept?.stamps ?? []), ...written]);
    projects.put({ ...project, time: Date.now(), stamps } satisfies KeptProject);
    return written;
  });

export const deleteProject = ({ id, stamps }: KeptProject): Promise<void> =>
  transact("readwrite", async (projects, files) => {
    for (const name of stamps.keys()) files.delete([id, name]);
    await resultOf(projects.delete(id));
  });
