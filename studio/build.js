// Usage: node build.js OUTPUT
// Bundles the page into one file for the server to embed: its HTML, script and style, each ended by a zero byte.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

const packagesOf = (lock) => (existsSync(lock) ? JSON.parse(readFileSync(lock, "utf8")).packages : {});
const installed = packagesOf("node_modules/.package-lock.json");
const needed = Object.entries(packagesOf("package-lock.json")).filter(
  ([path, { dev, optional }]) => path && !dev && !optional,
);
if (needed.some(([path, { version }]) => installed[path]?.version !== version)) {
  try {
    execSync("npm ci --omit=dev --ignore-scripts --no-audit --no-fund --loglevel=error", { stdio: "inherit" });
  } catch {
    console.error("npm could not fetch the studio's packages. With -DSKULK_STUDIO=OFF, the rest builds without them.");
    process.exit(1);
  }
}

/** The licences of the bundled packages, which ask to be passed on with them. */
function notices(inputs) {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []));
  const texts = [...folders].sort().flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => `${folder}\n\n${readFileSync(`${folder}/${name}`, "utf8")}`),
  );
  return `/*\n${texts.join("\n").replaceAll("*/", "* /")}*/\n`;
}

const { build } = await import("esbuild");
const { outputFiles, metafile } = await build({
  entryPoints: ["src/main.tsx"],
  outdir: "out",
  write: false,
  metafile: true,
  bundle: true,
  minify: true,
  target: "es2022",
  define: { "process.env.NODE_ENV": '"production"' },
});
const bundled = (extension) => outputFiles.find((file) => file.path.endsWith(extension)).text;
const parts = [
  readFileSync("src/index.html", "utf8"),
  bundled(".js") + notices(Object.keys(metafile.inputs)),
  bundled(".css"),
];
if (parts.some((part) => part.includes("\0"))) throw new Error("a file of the page holds a zero byte");

const output = process.argv[2];
mkdirSync(dirname(output), { recursive: true });
writeFileSync(output, parts.join("\0") + "\0");
