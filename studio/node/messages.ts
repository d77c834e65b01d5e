// The command line runs on a worker thread, which never returns to its event loop. The main thread is then free to
// take signals and to serve sockets. This is what the two tell each other.
import type { IncomingHttpHeaders } from "node:http";

export interface WorkerData {
  args: string[];
  /** Shared, and indexed by `flag`. */
  flags: Int32Array;
}

export const flag = {
  /** How many messages the main thread has posted. The worker sleeps on it. */
  posted: 0,
  holdsSignals: 1,
  hasSignal: 2,
};

export interface HttpRequest {
  id: number;
  method: string;
  path: string;
  headers: IncomingHttpHeaders;
  /** Only once the worker has asked for it. */
  body?: string;
}

/** A number is the reply to `listen`: the port, or -1. */
export type ToWorker = HttpRequest | number;

export type ToServer =
  | { type: "listen"; address: string; port: number }
  | { type: "read"; id: number }
  | { type: "respond"; id: number; status: number; headers: Record<string, string>; body: Uint8Array };

export type ToMain = ToServer | { type: "show"; fd: number; text: string } | { type: "exit"; status: number };
