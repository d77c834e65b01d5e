// The worker thread of skulk.js, which runs the C++.
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parentPort, workerData, type MessagePort } from "node:worker_threads";
import createCli from "skulk-cli";
import { mendFiles } from "./files";
import { Host } from "./host";
import type { WorkerData } from "./messages";
import { argsFromWindows, fromWindows, mapWindowsPaths } from "./windows";

async function run({ args, flags }: WorkerData): Promise<void> {
  const isWindows = process.platform === "win32";
  const host = new Host(parentPort as MessagePort, flags);
  const cli = await createCli({
    host,
    locateFile: () => join(__dirname, "skulk.wasm"),
    preRun: ({ ENV }) => Object.assign(ENV, process.env, { TMPDIR: isWindows ? fromWindows(tmpdir()) : tmpdir() }),
  });
  mendFiles(cli, host);
  if (isWindows) mapWindowsPaths(cli);
  const status = cli.callMain(isWindows ? argsFromWindows(args) : args);
  cli._fflush(0);
  host.post({ type: "exit", status });
}

void run(workerData as WorkerData);
