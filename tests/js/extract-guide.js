// Usage: node extract-guide.js FOLDER PAGE
// Writes the blocks of code of a page as files. A block's first line is a comment with its file's name; one without
// that goes on with the last file of its language.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const [folder, page] = process.argv.slice(2);
const files = new Map();
const lastOf = new Map();
for (const [, language, code] of readFileSync(page, "utf8").matchAll(/^```(js|ts|yaml|html)\n(.*?)^```$/gms)) {
  const name = /^(?:\/\/|#|<!--) ([\w/]+\.\w+)\b/.exec(code)?.[1] ?? lastOf.get(language);
  if (!name) throw new Error(`${page}: the first block of ${language} must begin with its file's name`);
  lastOf.set(language, name);
  files.set(name, (files.get(name) ?? "") + code);
}
for (const [name, code] of files) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), code);
}
