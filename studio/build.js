// Usage: node build.js OUTPUT
// Bundles the page into one file for the server to embed: its HTML, script and style, each ended by a zero byte.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { bundle } from "./bundle.js";

const { script, style } = await bundle("src/main.tsx");
const parts = [readFileSync("src/index.html", "utf8"), script, style];
if (parts.some((part) => part.includes("\0"))) throw new Error("a file of the page holds a zero byte");

const output = process.argv[2];
mkdirSync(dirname(output), { recursive: true });
writeFileSync(output, parts.join("\0") + "\0");
