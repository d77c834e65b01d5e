import { init, loadScene } from "skulk/author";
import { compareHashes } from "./hashes.js";

/** The first `count` lines of hashes.txt as they come out here, and whether a scene from a URL is 3D. */
export async function report(count: number): Promise<string> {
  const list = await (await fetch("/fixtures/hashes.txt")).text();
  const lines = list.split("\n").filter((line) => !line.startsWith("#"));
  const { found } = await compareHashes(lines.slice(0, count).join("\n"), "/fixtures");
  await init();
  using pack = (await loadScene("/fixtures/scenes/storeys.yaml")).pack;
  return [...found, `3D: ${String(pack.is3d)}`].join("\n");
}
