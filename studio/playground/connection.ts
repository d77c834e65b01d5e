// The page's end of the worker.
import type { Call, Numbered, Outcome } from "./calls";
import { playground } from "./state";

/** Milliseconds that a call may take before the page says that it waits. */
const patience = 700;

// A worker that is made from a blob is bound by the page's Content-Security-Policy, and one from a file is not.
const worker = new Worker(URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" })));
const waiting = new Map<number, { resolve: (outcome: Outcome) => void; reject: (error: Error) => void }>();
let lastId = 0;
let crash: Error | undefined;

worker.addEventListener("message", ({ data }: MessageEvent<Numbered<Outcome>>) => {
  waiting.get(data.id)?.resolve(data);
  waiting.delete(data.id);
});

worker.addEventListener("error", ({ message }) => {
  worker.terminate();
  crash = new Error(message);
  for (const { reject } of waiting.values()) reject(crash);
});

export function call(message: Call): Promise<Outcome> {
  if (crash) return Promise.reject(crash);
  const timer = setTimeout(() => playground.set({ isBusy: true }), patience);
  return new Promise<Outcome>((resolve, reject) => {
    waiting.set(++lastId, { resolve, reject });
    worker.postMessage({ ...message, id: lastId } satisfies Numbered<Call>);
  }).finally(() => {
    clearTimeout(timer);
    playground.set({ isBusy: false });
  });
}
