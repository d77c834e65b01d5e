// The author library: compiles scenes and bakes levels while the game runs. Its packs are those of the runtime.
import type { Address } from "./addresses.js";
import { checkSceneFrom, loadSceneFrom, withFileLevelFrom } from "./author_calls.js";
import { withFilesAt } from "./files.js";
import { libraries, type WasmSource } from "./modules.js";
import type { Pack } from "./pack.js";
import { init as initRuntime, type InitOptions } from "./start.js";
import type { CheckReport, FileLevelDef } from "./types.js";

export * from "./author_calls.js";
export type { FileContent, FileProvider, Files } from "./files.js";

export interface AuthorInitOptions extends InitOptions {
  /** In place of the `author.wasm` beside this code, for a bundler that does not take that file along. */
  author?: WasmSource;
}

export interface LoadedScene {
  /** As `skulk check` prints them; empty if there are none. */
  warnings: string;
  /** Yours to dispose of. */
  pack: Pack;
}

/** Loads the author library and the runtime. Await it before any other call. A second call does nothing. */
export async function init(options: AuthorInitOptions = {}): Promise<void> {
  const source = options.author ?? new URL("./author.wasm", import.meta.url);
  await Promise.all([initRuntime(options), libraries.author.start(source)]);
}

/**
 * Compiles the scene at a URL, or in Node.js at a path, and bakes its level. The files that it names are read from
 * beside it. Its `tests` are not read. Fails with `"bad_data"`, whose message lists every mistake with its file and
 * line, and with `"io"` if a server fails.
 */
export function loadScene(path: Address): Promise<LoadedScene> {
  return withFilesAt(path, loadSceneFrom, ({ pack }) => pack.dispose());
}

/** The same from text, which `path` names in messages. For a scene that names other files, use `loadSceneFrom`. */
export function loadSceneText(text: string, path = "scene.yaml"): LoadedScene {
  return loadSceneFrom({ [path]: text }, path);
}

/**
 * Finds the mistakes in a scene and its `tests`, without baking the level, and so quickly enough for an editor. A
 * mistake or a missing file is a diagnostic, and does not make the call fail.
 */
export function checkScene(path: Address): Promise<CheckReport> {
  return withFilesAt(path, checkSceneFrom);
}

/**
 * The same scene on the level at a URL, or in Node.js at a path, whose marks are added for `World.mark`. On the web,
 * `scenery` is relative to that level. If it cannot be read, the error says where and why.
 */
export function withFileLevel(pack: Pack, level: Omit<FileLevelDef, "path"> & { path: Address }): Promise<Pack> {
  return withFilesAt(
    level.path,
    (files, path) => withFileLevelFrom(pack, { ...level, path }, files),
    (result) => result.dispose(),
  );
}
