// What the page asks of its worker.
import type { Files, Project } from "./project";

export type Call =
  | { type: "open"; wasm: ArrayBuffer; project: Project }
  | { type: "ask"; route: string; body: string }
  /** As another editor would write to the disk. */
  | { type: "write"; files: Files };

/** `status` and `body` are those that the local server would send. */
export interface Outcome {
  status: number;
  body: string;
  /** The files that the call has changed. */
  written?: Files;
}

export type Numbered<T> = T & { id: number };
