// A project as a zip file, and as a link, which holds that file.
import { unzipSync, zipSync, type UnzipFileInfo } from "fflate";
import { checkNames, checkSize, isYaml, newId, type Files, type Project } from "./project";

/** As much as a scene's text may have. */
const mostLinkedBytes = 16 << 20;
/** Firefox opens no longer address. */
const mostLinkLetters = 1_000_000;

/** The main file comes first. */
export function zipped({ main, files }: Pick<Project, "main" | "files">): Uint8Array<ArrayBuffer> {
  const entries = [...files].sort(([a], [b]) => Number(b === main) - Number(a === main));
  return new Uint8Array(zipSync(Object.fromEntries(entries)));
}

export function unzipped(archive: Uint8Array, limit: number): Files {
  let [count, bytes, packedBytes] = [0, 0, 0];
  // A file is never unpacked past the size that it states.
  const filter = ({ name, size, originalSize }: UnzipFileInfo) => {
    checkSize(++count, (bytes += Math.max(size, originalSize)), limit);
    if ((packedBytes += size) > archive.length) throw new Error("its files overlap");
    return !name.endsWith("/");
  };
  try {
    return new Map(Object.entries(unzipSync(archive, { filter })));
  } catch (error) {
    throw error instanceof Error && "code" in error ? new Error("it is cut off or damaged") : error;
  }
}

/** From the `#` on, which a browser sends to no server. */
export function linkTo(project: Omit<Project, "id">): string {
  const bytes = [...project.files.values()].reduce((sum, file) => sum + file.length, 0);
  checkSize(project.files.size, bytes, mostLinkedBytes);
  const base64 = btoa(Array.from(zipped(project), (byte) => String.fromCharCode(byte)).join(""));
  const scene = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const link = `#${new URLSearchParams({ title: project.title, scene }).toString()}`;
  if (link.length > mostLinkLetters) throw new Error("it would have over a million letters");
  return link;
}

function bytesOfBase64(text: string): Uint8Array {
  try {
    return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
  } catch {
    throw new Error("it is cut off or damaged");
  }
}

/** Always a new project, and always a scene. */
export function projectOfLink(link: string): Project {
  if (link.length > mostLinkLetters) throw new Error("it has over a million letters");
  const fields = new URLSearchParams(link.slice(1));
  const files = unzipped(bytesOfBase64(fields.get("scene") ?? ""), mostLinkedBytes);
  checkNames([...files.keys()]);
  const main = [...files.keys()].find(isYaml);
  if (main === undefined) throw new Error("it holds no scene");
  return { id: newId(), title: (fields.get("title") ?? main).slice(0, 60), main, files };
}
