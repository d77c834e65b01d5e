// Usage: node build-cli.js LINKED FOLDER
// Writes the command line for Node.js, from what Emscripten has linked in the folder LINKED.
import { chmodSync, copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.js";

const [linked, folder] = process.argv.slice(2);

const main = await bundle("node/main.ts", {
  platform: "node",
  minify: false,
  format: "esm",
  banner: { js: "#!/usr/bin/env node" },
});
const worker = await bundle("node/worker.ts", {
  platform: "node",
  alias: { "skulk-cli": join(linked, "skulk_cli.js") },
});

mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, "skulk.js"), main.script);
chmodSync(join(folder, "skulk.js"), 0o755);
writeFileSync(join(folder, "skulk-worker.cjs"), worker.script);
copyFileSync(join(linked, "skulk_cli.wasm"), join(folder, "skulk.wasm"));
if (!existsSync(join(folder, "package.json"))) writeFileSync(join(folder, "package.json"), '{"type": "module"}\n');
