// Reads files by their addresses: with `fetch`, or in Node.js from the disk.
import { reasonOf, SkulkError } from "./errors.js";

/** A URL. A string is relative to the page, or in Node.js a path, unless it begins with `http:`, `https:` or `file:`. */
export type Address = string | URL;

/** The name is not written out in the import, or a bundler would look for the module. */
async function builtIn<Module>(name: string): Promise<Module> {
  return (await import(/* @vite-ignore */ /* webpackIgnore: true */ name)) as Module;
}

/** @internal */
export const nodeFiles = () => builtIn<typeof import("node:fs")>("node:fs");

/** A URL to fetch, or a path on the disk. */
export async function locate(address: Address): Promise<URL | string> {
  const page = (globalThis as { location?: { href: string } }).location;
  const isNode = Boolean((globalThis as { process?: { versions?: { node?: string } } }).process?.versions?.node);
  if (typeof address === "string" && !page && !/^(https?|file):/.test(address)) return address;
  const url = new URL(address, page?.href);
  if (url.protocol !== "file:" || !isNode) return url;
  return (await builtIn<typeof import("node:url")>("node:url")).fileURLToPath(url.href);
}

export function cannotRead(place: URL | string, cause: unknown): SkulkError {
  return new SkulkError("io", `cannot read ${place.toString()}: ${reasonOf(cause)}`, { cause });
}

/** Nothing if the server has no such file. Many development servers then send their front page. */
export async function download(url: URL): Promise<Uint8Array<ArrayBuffer> | undefined> {
  try {
    const response = await fetch(url);
    const isPage = response.ok && response.headers.get("content-type")?.startsWith("text/html");
    if (response.ok && !isPage) return new Uint8Array(await response.arrayBuffer());
    await response.body?.cancel();
    if (isPage || response.status === 404) return undefined;
    throw new Error(`the server answered ${response.status}`);
  } catch (cause) {
    throw cannotRead(url, cause);
  }
}

export async function readFile(address: Address): Promise<Uint8Array<ArrayBuffer>> {
  const place = await locate(address);
  if (place instanceof URL)
    return (await download(place)) ?? Promise.reject(cannotRead(place, "the server has no such file"));
  try {
    return await (await nodeFiles()).promises.readFile(place);
  } catch (cause) {
    throw cannotRead(place, cause);
  }
}
