// Bundles with esbuild, after fetching the locked packages if they are missing.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";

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
  return texts.length === 0 ? "" : `/*\n${texts.join("\n").replaceAll("*/", "* /")}*/\n`;
}

const { build } = await import("esbuild");

/** Returns the script, and the style if there is one. `options` are esbuild's. */
export async function bundle(entry, options = {}) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    outdir: "out",
    write: false,
    metafile: true,
    bundle: true,
    minify: true,
    target: "es2022",
    ...options,
    define: { "process.env.NODE_ENV": '"production"', ...options.define },
  });
  const bundled = (extension) => outputFiles.find((file) => file.path.endsWith(extension))?.text;
  return { script: bundled(".js") + notices(Object.keys(metafile.inputs)), style: bundled(".css") };
}
