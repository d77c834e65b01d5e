import { init, Pack, World } from "skulk";

/** Runs the packs that the lines of hashes.txt list, and writes the lines anew. */
export async function compareHashes(list: string, folder: string): Promise<{ expected: string[]; found: string[] }> {
  await init();
  const expected = list.split("\n").filter((line) => line !== "" && !line.startsWith("#"));
  const found: string[] = [];
  for (const line of expected) {
    const [name, seed, ticks] = line.split(" ");
    using pack = await Pack.loadFile(`${folder}/${name}`);
    using world = World.create(pack, { seed: BigInt(seed), standIns: true });
    while (world.tick < Number(ticks)) world.step();
    found.push(`${name} ${seed} ${ticks} ${world.hash().toString(16).padStart(16, "0")}`);
  }
  return { expected, found };
}
