// The main thread of skulk.js.
import { Worker } from "node:worker_threads";
import { Sockets } from "./sockets";
import { flag, type ToMain, type WorkerData } from "./messages";

const flags = new Int32Array(new SharedArrayBuffer(4 * Object.keys(flag).length));

const worker = new Worker(new URL("skulk-worker.cjs", import.meta.url), {
  workerData: { args: process.argv.slice(2), flags } satisfies WorkerData,
  resourceLimits: { stackSizeMb: 16 },
  // Or else Node.js would open `process.stdout`, which makes a pipe refuse what the worker writes while it is full.
  stdout: true,
  stderr: true,
});

const sockets = new Sockets((message) => {
  worker.postMessage(message);
  Atomics.add(flags, flag.posted, 1);
  Atomics.notify(flags, flag.posted);
});

process.exitCode = 1;
worker.on("message", (message: ToMain) => {
  if (message.type === "show") (message.fd === 1 ? process.stdout : process.stderr).write(message.text);
  else if (message.type === "exit") process.exitCode = message.status;
  else sockets.obey(message);
});
worker.on("error", (error) => console.error(`skulk: error: ${error.message}`));
worker.on("exit", () => sockets.close());

/** Milliseconds. npx passes a Ctrl-C on, although the terminal has sent it here too. */
const echoTime = 500;
let firstSignalAt: number | undefined;

function onSignal(signal: NodeJS.Signals): void {
  firstSignalAt ??= performance.now();
  const isHeld = Atomics.load(flags, flag.holdsSignals) || Atomics.load(flags, flag.hasSignal);
  if (isHeld && performance.now() - firstSignalAt < echoTime) {
    Atomics.store(flags, flag.hasSignal, 1);
    return;
  }
  if (process.platform === "win32") process.exit(130);
  process.removeAllListeners(signal).kill(process.pid, signal);
}
process.on("SIGINT", onSignal).on("SIGTERM", onSignal);
