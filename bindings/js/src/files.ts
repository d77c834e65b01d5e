// The sources from which the author library reads a scene and all that it names.
import { download, locate, nodeFiles, type Address } from "./addresses.js";
import { bytesOf, choice } from "./arguments.js";
import type { Bytes } from "./basics.js";
import { reasonOf, refuse, SkulkError } from "./errors.js";
import type { Heap } from "./heap.js";
import { pathTypeNames } from "./native.js";
import { reasonText, text, textAt } from "./texts.js";
import type { PathType } from "./types.js";

export type FileContent = string | Bytes;

/**
 * The game's own files. Paths have `/` between their parts, and `..` only at their start; the top folder is `.`. If one
 * of these functions throws, the call fails with `"callback"`.
 */
export interface FileProvider {
  /** A whole file. An `Error` that is returned becomes the reason in a diagnostic. */
  read(path: string): FileContent | Error;
  typeOf(path: string): PathType;
  /** The names in a folder. Without it, a name must be written in the right case, and Tiled projects are not found. */
  list?(folder: string): Iterable<string>;
}

/** Files by their paths, such as `{ "scene.yaml": text, "levels/cave.glb": bytes }`; or functions that give them. */
export type Files = Readonly<Record<string, FileContent>> | ReadonlyMap<string, FileContent> | FileProvider;

/** As the author library asks for it. */
function simple(path: string): string {
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return (path.startsWith("/") ? "/" : "") + parts.join("/") || ".";
}

function inMemory(entries: Iterable<[string, FileContent]>): FileProvider {
  const files = new Map(Array.from(entries, ([path, content]) => [simple(path), content]));
  const list = (folder: string) => {
    const prefix = folder === "." ? "" : folder.replace(/\/?$/, "/");
    const within = [...files.keys()].filter((path) => path.startsWith(prefix));
    return new Set(within.map((path) => path.slice(prefix.length).replace(/\/.*/s, "")));
  };
  return {
    read: (path) => files.get(path) ?? new Error("no such file was given"),
    typeOf: (path) => (files.has(path) ? "file" : list(path).size > 0 ? "other" : "missing"),
    list,
  };
}

function providerOf(files: unknown): FileProvider {
  if (typeof files !== "object" || files === null) refuse("files", "an object or a Map of files", files);
  if (files instanceof Map) return inMemory(files as Map<string, FileContent>);
  if ("read" in files && typeof files.read === "function") return files as FileProvider;
  return inMemory(Object.entries(files as Record<string, FileContent>));
}

/** The address of a `skulk_file_provider`, for the call that is running. */
export function lendFiles(heap: Heap, files: Files): number {
  const provider = providerOf(files);
  const noFile = reasonText(heap, "the game's function threw an exception");
  let hasThrown = false;

  const read = (path: string, write: number, context: number): number => {
    const content = provider.read(path);
    if (content instanceof Error) return reasonText(heap, content.message);
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : bytesOf(content, path);
    // In pieces, so that a file past the limit is refused without being copied whole.
    const piece = 1 << 20;
    const at = heap.malloc(piece);
    for (let start = 0, refusal = 0; start < bytes.length && refusal === 0; start += piece) {
      heap.bytes.set(bytes.subarray(start, start + piece), at);
      refusal = heap.native.js_write(write, context, at, Math.min(piece, bytes.length - start));
    }
    heap.native.free(at);
    return 0;
  };
  const list = (folder: string, add: number, context: number): number => {
    for (const name of provider.list?.(folder) ?? []) heap.native.js_add_name(add, context, text(heap, name, "name"));
    return 0;
  };
  const typeOf = (path: string) => choice(pathTypeNames, provider.typeOf(path), "what typeOf returns");

  const callback = {
    failed: 0,
    run(which: number, path: number, give: number, context: number): number {
      this.failed = which === 0 ? noFile : 0;
      if (hasThrown) return this.failed;
      hasThrown = true;
      const result = (which === 0 ? read : which === 1 ? typeOf : list)(textAt(heap, path), give, context);
      hasThrown = false;
      return result;
    },
  };
  return heap.native.js_file_provider(heap.own(heap.register(callback), heap.unregister), provider.list ? 1 : 0);
}

async function disk(): Promise<FileProvider> {
  const fs = await nodeFiles();
  const attempt = <Result>(call: () => Result): Result | Error => {
    try {
      return call();
    } catch (thrown) {
      return new Error(reasonOf(thrown));
    }
  };
  return {
    read: (path) => attempt(() => fs.readFileSync(path)),
    typeOf(path) {
      const status = attempt(() => fs.statSync(path));
      return status instanceof Error ? "missing" : status.isFile() ? "file" : "other";
    },
    list(folder) {
      const names = attempt(() => fs.readdirSync(folder));
      return names instanceof Error ? [] : names;
    },
  };
}

/** More than a scene's includes and its level's files may come to. */
const mostDownloads = 4096;

/**
 * Runs `work` with the files at an address and beside it. The author library cannot wait for a download, so it runs
 * again until it has asked for no file that is new. `discard` gets the results of the runs before that.
 */
export async function withFilesAt<Result>(
  address: Address,
  work: (files: FileProvider, path: string) => Result,
  discard?: (result: Result) => void,
): Promise<Result> {
  const place = await locate(address);
  if (typeof place === "string") return work(await disk(), place);

  const name = decodeURIComponent(place.pathname.replace(/.*\//s, "")) || "file";
  const urlOf = (path: string) => {
    const escaped = path.replace(/^\/+/, "/").split("/").map(encodeURIComponent).join("/");
    return path === name ? place : new URL(escaped, place);
  };
  const known = new Map<string, Uint8Array | undefined>();
  const wanted = new Set<string>();
  const files: FileProvider = {
    read(path) {
      if (!known.has(path)) wanted.add(path);
      return known.get(path) ?? new Error("the server has no such file");
    },
    // A server cannot be asked about folders, and reading tells whether a file is there.
    typeOf: () => "file",
  };
  for (wanted.add(name); known.size + wanted.size <= mostDownloads;) {
    await Promise.all([...wanted].map(async (path) => known.set(path, await download(urlOf(path)))));
    wanted.clear();
    try {
      const result = work(files, name);
      if (wanted.size === 0) return result;
      discard?.(result);
    } catch (error) {
      if (wanted.size === 0) throw error;
    }
  }
  throw new SkulkError("limit", `${place.href} needs more than the limit of ${mostDownloads} files`);
}
