// Takes the files that a visitor drops on the page or picks.
import { editFiles } from "../src/edit/documents";
import { addressOf as addressInScene, valueOf } from "../src/edit/scene";
import { messageOf, session, toast } from "../src/session/state";
import { namesIn } from "../src/yaml/values";
import { unzipped } from "./archive";
import { writeProject } from "./database";
import { addFiles, addressOf } from "./keeping";
import { besideMain, checkNames, checkSize, mostBytes, newId, type Files, type Openable } from "./project";
import type { Project } from "./project";
import { playground } from "./state";

type Given = [name: string, file: File][];

const isHidden = (name: string) => /(^|\/)(\.[^./]|__MACOSX\/)/.test(name);

async function listInto(given: Given, entry: FileSystemEntry): Promise<void> {
  if (isHidden(entry.name)) return;
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    checkSize(given.push([entry.fullPath.slice(1), file]), 0, mostBytes);
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const readSome = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let some = await readSome(); some.length > 0; some = await readSome()) {
    for (const child of some) await listInto(given, child);
  }
}

async function contentsOf(given: Given): Promise<Files> {
  const bytes = given.reduce((sum, [, file]) => sum + file.size, 0);
  checkSize(given.length, bytes, mostBytes);
  const files: Files = new Map();
  for (const [name, file] of given) files.set(name, new Uint8Array(await file.arrayBuffer()));
  const [[name, only] = []] = files;
  return only && files.size === 1 && name?.toLowerCase().endsWith(".zip") ? unzipped(only, mostBytes) : files;
}

/** Leaves out hidden files, and a folder that holds all the others. */
async function take(given: Given): Promise<void> {
  const entries = [...(await contentsOf(given))].filter(([name]) => !isHidden(name));
  checkNames(entries.map(([name]) => name));
  const [[first] = []] = entries;
  if (first === undefined) throw new Error("there are none");
  const folder = first.slice(0, first.indexOf("/") + 1);
  const skipped = entries.every(([name]) => name.startsWith(folder)) ? folder : "";
  const files = new Map(entries.map(([name, bytes]) => [name.slice(skipped.length), bytes]));
  const title = skipped.slice(0, -1) || (/(.*)\.zip$/i.exec(given[0]?.[0] ?? "")?.[1] ?? "");
  playground.set({ dialog: null, dropped: { title, files } });
}

function refuse(error: unknown): void {
  playground.set({ dialog: null });
  toast(`The files cannot be taken: ${messageOf(error)}.`, true);
}

export function takePicked(files: FileList | null): void {
  take([...(files ?? [])].map((file) => [file.name, file])).catch(refuse);
}

export function takeDropped({ items, files }: DataTransfer): void {
  // They can be had only during the event.
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) {
    takePicked(files);
    return;
  }
  const takeAll = async () => {
    const given: Given = [];
    for (const entry of entries) await listInto(given, entry);
    await take(given);
  };
  takeAll().catch(refuse);
}

export async function openAsNew(files: Files, title: string, type: Openable["type"], name: string): Promise<void> {
  const opened = type === "level" ? { main: "scene.yaml", level: name } : { main: name };
  const project = { id: newId(), title: title || name, files, ...opened };
  await writeProject(project, []);
  location.assign(addressOf(project));
}

/** For a dropped level that lacked a file, such as its tileset, and so got a scene without actors. */
export async function startAgainWith({ files, main, title, level = "" }: Project, added: Files): Promise<void> {
  const all = new Map([...files, ...added]);
  all.delete(main);
  checkNames([...all.keys()]);
  await openAsNew(all, title, "level", level);
}

/** As an edit, which can be undone. */
function setLevelFile(file: string): void {
  const level = addressInScene(["level"]);
  const keys = namesIn(valueOf(level));
  editFiles((draftOf) => {
    const draft = draftOf(level.file);
    if (draft.at([...level.path, "file"]) === file) return;
    draft.put([...level.path, "file"], file);
    for (const key of keys) if (!["file", "gates", "areas", "links"].includes(key)) draft.remove([...level.path, key]);
  });
  session.set({ view: "edit" });
}

export async function addToScene(project: Project, files: Files, level?: string): Promise<void> {
  const added = new Map([...files].map(([name, bytes]) => [besideMain(project, name), bytes]));
  checkNames([...project.files.keys(), ...added.keys()]);
  await addFiles(project, added);
  if (level !== undefined) setLevelFile(level);
  toast(level === undefined ? "The files were added." : `The scene's level is now ${level}. Save to play on it.`);
}
