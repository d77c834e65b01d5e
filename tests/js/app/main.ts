// Shows what the page and a worker each make of the committed packs and of a scene's text.
import { report } from "./report.js";

function show(id: string, text: string): void {
  document.body.append(Object.assign(document.createElement("pre"), { id, textContent: text }));
}

if (location.search === "?worker") {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.onmessage = (message: MessageEvent<string>) => show("report", message.data);
} else {
  show("report", await report(Infinity));
}
