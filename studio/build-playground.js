// Usage: node build-playground.js LINKED FOLDER
// Writes the playground's static files, from what Emscripten has linked in the folder LINKED.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { bundle } from "./bundle.js";

const { zipSync } = await import("fflate");
const [linked, folder] = process.argv.slice(2);
mkdirSync(join(folder, "samples"), { recursive: true });

/** A scene's first comment says what it is about, and a later one what it shows. */
function writeSample(name, isRecipe, files) {
  writeFileSync(join(folder, "samples", `${name}.zip`), zipSync(files, { mtime: "2000-01-01T12:00" }));
  const text = files["scene.yaml"].toString();
  const shows = /^# (Shows: .*)/m.exec(text)?.[1] ?? "";
  return { name, isRecipe, about: /^# (.*)/.exec(text)[1], shows };
}

const samples = readdirSync("../samples", { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .flatMap(({ name }) => {
    const files = readdirSync(join("../samples", name), { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((file) => [file.name, readFileSync(join("../samples", name, file.name))]);
    if (name !== "recipes") return writeSample(name, false, Object.fromEntries(files));
    return files.map(([file, bytes]) => writeSample(parse(file).name, true, { "scene.yaml": bytes }));
  });

const worker = await bundle("playground/worker.ts", {
  alias: { "skulk-playground": join(linked, "skulk_playground.js") },
});
const { script, style } = await bundle("playground/main.tsx", {
  define: { WORKER_SCRIPT: JSON.stringify(worker.script), SAMPLES: JSON.stringify(samples) },
});
const [icon] = /<link\s+rel="icon"[^>]*>/.exec(readFileSync("src/index.html", "utf8"));

writeFileSync(join(folder, "index.html"), readFileSync("playground/index.html", "utf8").replace("<!-- icon -->", icon));
writeFileSync(join(folder, "playground.js"), script);
writeFileSync(join(folder, "playground.css"), style);
copyFileSync(join(linked, "skulk_playground.wasm"), join(folder, "skulk.wasm"));
copyFileSync("../LICENSE", join(folder, "LICENSE.txt"));
