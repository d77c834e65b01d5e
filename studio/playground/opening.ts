// Opens the project that the page's address names.
import { messageOf } from "../src/session/state";
import { projectOfLink, unzipped } from "./archive";
import { call } from "./connection";
import { readProject, type Stamps } from "./database";
import { beginKeeping } from "./keeping";
import { mostBytes, newId, type Project } from "./project";
import { playground } from "./state";

const firstSample = "aliens";

async function fetchBytes(path: string): Promise<ArrayBuffer> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} is missing from the playground's folder`);
  return response.arrayBuffer();
}

async function sampleProject(name: string): Promise<Project> {
  if (!SAMPLES.some((sample) => sample.name === name)) throw new Error("there is no such sample");
  const files = unzipped(new Uint8Array(await fetchBytes(`samples/${name}.zip`)), mostBytes);
  return { id: newId(), title: name, main: "scene.yaml", files };
}

const query = new URLSearchParams(location.search);
const isLink = location.hash.length > 1;
export const namesNothing = !isLink && !["project", "sample", "empty"].some((key) => query.has(key));

/** All but a kept project get a new id, and so can overwrite none. */
async function namedProject(): Promise<[Project, Stamps?]> {
  if (isLink) return [projectOfLink(location.hash)];
  const id = query.get("project");
  if (id !== null) {
    const kept = await readProject(id, new Map());
    if (!kept) throw new Error("this address is of a scene that another browser keeps. Share gives a link for others");
    const { title, main, level, files, stamps } = kept;
    return [{ id, title, main, level, files }, stamps];
  }
  if (!query.has("empty")) return [await sampleProject(query.get("sample") ?? firstSample)];
  return [{ id: newId(), title: "new scene", main: "scene.yaml", files: new Map([["scene.yaml", new Uint8Array()]]) }];
}

export async function openProject(): Promise<Project> {
  try {
    const [[project, stamps], wasm] = await Promise.all([namedProject(), fetchBytes("skulk.wasm")]);
    // From here on it can be downloaded, even if it never opens.
    playground.set({ project });
    const { status, body, written } = await call({ type: "open", wasm, project });
    if (status !== 200) throw new Error(body);
    beginKeeping(project, stamps ?? new Map<string, string>(), written);
    return project;
  } catch (error) {
    throw new Error(`${isLink ? "The link" : "The scene"} cannot be opened: ${messageOf(error)}.`, { cause: error });
  }
}
