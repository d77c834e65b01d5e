// A project is a scene or a recording with the files that it needs. It stands in for a folder on disk.

/** By their paths in the project, with `/` between folders. */
export type Files = Map<string, Uint8Array>;

export interface Project {
  id: string;
  title: string;
  /** The file that is opened. */
  main: string;
  /** The level file for which `main` is written, when the project is first opened. */
  level?: string;
  files: Files;
}

export const mostFiles = 1000;
/** As much as a level may have. */
export const mostBytes = 256 << 20;

/** `crypto.randomUUID` is missing from a page that is not served by HTTPS. */
export const newId = (): string =>
  [...crypto.getRandomValues(new Uint8Array(8))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** Where the worker has a file. The browser keeps unsaved text by this path, and so apart for each project. */
export const pathOf = ({ id }: Pick<Project, "id">, name: string): string => `/${id}/${name}`;

/** The project's name for a file that the studio names from the scene's folder. */
export function besideMain({ main }: Project, file: string): string {
  const parts = main.split("/").slice(0, -1);
  for (const part of file.split("/")) {
    if (part === "..") parts.pop();
    else parts.push(part);
  }
  return parts.join("/");
}

export const isYaml = (name: string): boolean => /\.ya?ml$/i.test(name);
export const isRecording = (name: string): boolean => /\.recording$/i.test(name);

export function checkSize(count: number, bytes: number, limit: number): void {
  if (count > mostFiles) throw new Error(`there are more files than the limit of ${mostFiles}`);
  if (bytes > limit) throw new Error(`the files are larger than the limit of ${limit >> 20} MiB`);
}

/** No name may lead out of the project, here or once it is downloaded and unpacked. */
export function checkNames(names: string[]): void {
  const all = new Set(names);
  for (const name of names) {
    const parts = name.split("/");
    const quoted = JSON.stringify(name.slice(0, 80));
    if (name.length > 255 || /[\\:\p{Cc}]/u.test(name) || parts.some((part) => /^[. ]*$/.test(part)))
      throw new Error(`${quoted} is not the name of a file in the scene's own folder`);
    if (parts.some((_, count) => all.has(parts.slice(0, count).join("/"))))
      throw new Error(`a folder of ${quoted} is also a file`);
  }
}

/** Those that say most about a level come first. */
const levelEndings = [/\.(ldtk|tmx|tmj|glb|gltf|obj|map)$/i, /\.ldtkl$/i, /(?<!\.schema)\.(json|xml)$/i];

export interface Openable {
  type: "scene" | "recording" | "level";
  /** The likeliest first. */
  names: string[];
}

/** The scenes among some files; or else their recordings; or else their levels. */
export function openableIn(files: Files): Openable | undefined {
  const names = [...files.keys()].sort((a, b) => a.split("/").length - b.split("/").length);
  const isScene = (name: string) => isYaml(name) && /^\W?skulk\W?:/m.test(new TextDecoder().decode(files.get(name)));
  const usual = names.filter((name) => /(^|\/)scene\.yaml$/.test(name));
  const choices: Openable[] = [
    { type: "scene", names: [...new Set([...usual, ...names.filter(isScene)])] },
    { type: "recording", names: names.filter(isRecording) },
    ...levelEndings.map((ending) => ({ type: "level" as const, names: names.filter((name) => ending.test(name)) })),
    { type: "scene", names: names.filter(isYaml) },
  ];
  return choices.find((choice) => choice.names.length > 0);
}
