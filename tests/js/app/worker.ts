import { report } from "./report.js";

void report(1).then(
  (text) => postMessage(text),
  (error: unknown) => postMessage(String(error)),
);
