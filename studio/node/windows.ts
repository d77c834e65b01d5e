// In WebAssembly the C++ knows only POSIX paths. So on Windows, a drive is a folder in the root, as in `/C:/game`, and
// `\\server\share` is `/server|share:`. Every folder also seems to hold a link to each drive. A path such as
// `C:/game/scene.yaml`, which the C++ takes to be relative, then leads to the right file, and is printed as it was typed.
import { lstatSync } from "node:fs";
import type { Cli } from "skulk-cli";

const isDrive = (name: string) => /^([a-z]|.+\|.+):$/i.test(name);

export const fromWindows = (path: string): string =>
  path
    .replaceAll("\\", "/")
    .replace(/^\/\/\?\/(?=[a-z]:)/i, "")
    .replace(/^\/\/(?:\?\/UNC\/)?([^/]+)\/([^/]+)/, "/$1|$2:");

export function toWindows(path: string): string {
  const names = path.split("/");
  const [drive = "", ...rest] = names.slice(Math.max(names.findLastIndex(isDrive), 0));
  if (!isDrive(drive)) return path;
  return `${drive.replace(/^(.+)\|(.+):$/, "//$1/$2")}/${rest.join("/")}`;
}

/** Only the value of `--set` may hold a backslash that is not part of a path. */
export const argsFromWindows = (args: string[]): string[] =>
  args.map((arg, index) => (args[index - 1] === "--set" || arg.startsWith("--set=") ? arg : fromWindows(arg)));

const rooted = (path: string) => fromWindows(path).replace(/^[a-z]:/i, (drive) => `/${drive.toUpperCase()}`);

export function mapWindowsPaths({ FS, ERRNO_CODES }: Cli): void {
  const { cwd, open, readlink, rename } = FS;
  for (const name of ["lookupPath", "stat", "mkdir", "rmdir", "readdir", "unlink", "chmod", "truncate"] as const) {
    const call = FS[name];
    FS[name] = (path, ...rest) => call(toWindows(path), ...rest);
  }
  FS.cwd = () => rooted(cwd()).replace(/\/$/, "");
  FS.open = (path, ...rest) => open(toWindows(path), ...rest);
  FS.rename = (from, to) => rename(toWindows(from), toWindows(to));
  FS.readlink = (path) => {
    const name = path.slice(path.lastIndexOf("/") + 1);
    const drive = name.length === 2 ? rooted(name) : `/${name}`;
    if (isDrive(name) && path !== drive) return drive;
    FS.stat(path, true);
    // Windows gives various errors for what is no link.
    if (!lstatSync(toWindows(path)).isSymbolicLink()) throw new FS.ErrnoError(ERRNO_CODES.EINVAL);
    return rooted(readlink(toWindows(path)));
  };
}
