// The command line as Emscripten links it: see cmake/studio_wasm.cmake.
declare module "skulk-cli" {
  export interface Stream {
    nfd: number;
    tty: boolean;
    seekable: boolean;
    node: { mode: number };
  }

  type ByPath = (path: string, ...rest: unknown[]) => unknown;

  export type FileSystem = Record<"lookupPath" | "stat" | "mkdir" | "rmdir" | "readdir" | "unlink", ByPath> & {
    ErrnoError: new (errno: number) => Error;
    getStream: (fd: number) => Stream;
    cwd: () => string;
    chmod: ByPath;
    truncate: ByPath;
    readlink: (path: string) => string;
    rename: (from: string, to: string) => void;
    open: (path: string, ...rest: unknown[]) => Stream;
    write: (stream: Stream, heap: Int8Array, offset: number, length: number, position?: number) => number;
  };

  export interface Cli {
    FS: FileSystem;
    ENV: Record<string, string | undefined>;
    ERRNO_CODES: Record<"EAGAIN" | "EPIPE" | "EINVAL" | "EIO", number>;
    /** Returns 0 or an error's number. */
    flushToDisk: (stream: Stream) => number;
    callMain: (args: string[]) => number;
    _fflush: (file: 0) => void;
  }

  export default function create(options: {
    host: object;
    locateFile: () => string;
    preRun: (cli: Cli) => void;
  }): Promise<Cli>;
}
