// Usage: node crowd.js SKULK_BENCH PACK
// As `scripts/bench crowd`: the three take turns, a simulated second each, and seconds 5 to 10 count.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { init, Pack, World } from "skulk";
import { RecastHorde } from "./recast_horde.js";

function cpuSeconds(work: () => void): number {
  const began = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1e6;
}

function row(work: string, peer: string, own: number, other: number, ratio: string, target: string): void {
  const time = (seconds: number) => `${(seconds * 1e3).toPrecision(3)} ms`;
  console.log(`| ${work} | ${peer} | ${time(own)} | ${time(other)} | ${ratio} | ${target} |`);
}

const [program, packPath] = process.argv.slice(2);
if (!program || !packPath) throw new Error("usage: node crowd.js SKULK_BENCH PACK");
const child = spawn(program, ["--serve-crowd", packPath], { stdio: ["pipe", "pipe", "inherit"] });
const lines = createInterface(child.stdout)[Symbol.asyncIterator]();

async function answer(): Promise<string> {
  const line = await lines.next();
  if (line.done) throw new Error("the native program has ended");
  return line.value;
}

const rows = (await answer()).split("/");
await init();
const world = World.create(await Pack.loadFile(packPath));
const peer = await RecastHorde.create(rows, world.poses());
const mean = { web: 0, reading: 0, native: 0, peer: 0 };
for (let second = 0; second < 10; ++second) {
  const share = second < 5 ? 0 : 1 / (5 * 60);
  for (let tick = 0; tick < 60; ++tick) mean.web += share * cpuSeconds(() => world.step());
  child.stdin.write("\n");
  const [seconds = "", hash = ""] = (await answer()).split(" ");
  if (BigInt(hash) !== world.hash()) throw new Error("native skulk and the package have come apart");
  mean.native += share * Number(seconds);
  for (let tick = 0; tick < 60; ++tick) {
    // Not timed, as reading each agent through the binding is slow, and is not the crowd's own work.
    peer.sendIdleAgents();
    mean.peer += share * cpuSeconds(() => peer.update());
  }
}
child.stdin.end();

// Apart from the turns, in which neither peer reads anything between its ticks. The first second warms it up.
for (let tick = 0; tick < 120; ++tick) {
  world.step();
  mean.reading += (tick < 60 ? 0 : 1 / 60) * cpuSeconds(() => world.poses().count + world.events().length);
}

const { web, reading, native } = mean;
const work = `A tick of 10,000 roaming actors, in Node.js ${process.versions.node}`;
console.log("| Work | Peer | skulk | Peer's time | Ratio | Target |\n|---|---|--:|--:|--:|---|");
row(work, "recast-navigation", web, mean.peer, `${(mean.peer / web).toFixed(1)}x as fast`, "at least 30");
row("The same", "native skulk", web, native, `${(web / native).toFixed(2)}x the time`, "at most 2");
row("Reading their poses and events", "their tick", reading, web, `${(reading / web).toFixed(2)}x the time`, "");
console.log(`\nAt the end, ${peer.walking()} of recast-navigation's ${world.poses().count} agents were walking.`);
