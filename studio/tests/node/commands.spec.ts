// skulk.js of scripts/make-wasm-cli, against the native program.
import { expect, test } from "@playwright/test";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { request, type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { argsFromWindows, toWindows } from "../../node/windows";
import { repository } from "../servers";
import { nativeProgram } from "../studio";

const program = join(repository, "build/wasm-cli/skulk.js");
const samples = join(repository, "samples");

/** Each of the two programs has a folder of its own. */
function folderOf(skulk: string): string {
  const folder = test.info().outputPath(skulk === program ? "in node é" : "native");
  mkdirSync(folder, { recursive: true });
  return folder;
}

function run(skulk: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(skulk, args, { cwd: folderOf(skulk), encoding: "utf8" });
  return { status, stdout, stderr };
}

function expectSame(status: number, ...args: string[]): void {
  const native = run(nativeProgram, ...args);
  expect(native.status).toBe(status);
  expect(run(program, ...args)).toEqual(native);
}

function expectSameFile(name: string): void {
  const [native, inNode] = [nativeProgram, program].map((skulk) => readFileSync(join(folderOf(skulk), name)));
  expect(native?.equals(inNode ?? Buffer.of()), name).toBe(true);
}

const inBothFolders = (work: (folder: string) => void) => [nativeProgram, program].map(folderOf).forEach(work);

test("cooks every sample to the same bytes", () => {
  const games = readdirSync(samples).filter((name) => existsSync(join(samples, name, "scene.yaml")));
  const recipes = readdirSync(join(samples, "recipes")).map((name) => join("recipes", name));
  expect(games.length).toBeGreaterThan(8);
  for (const scene of [...games, ...recipes]) {
    expectSame(0, "cook", join(samples, scene), "-o", "scene.pack");
    expectSameFile("scene.pack");
  }
});

test("prints, writes and ends as the native program does", () => {
  expectSame(0, "new", "château/keep");
  expectSame(0, "check", "château/keep");
  expectSame(0, "schema");
  expectSame(1, "new", "château/keep");
  expectSame(1, "check", "château/keep", "--set", "kinds.guard.sihgt=3");
  expectSame(2, "run", "château/keep");
  expectSame(2, "cook", "château/keep", "-o", "château/../château/keep/scene.yaml");
  expectSame(0, "playtest", "château/keep", "--runs", "4", "--seconds", "5", "--threads", "2", "--json");
  for (const skulk of [nativeProgram, program]) {
    expect(run(skulk, "test", "château/keep").stdout).toMatch(/2 (tests )?passed/);
    const outputs = ["--save", "a.save", "--trace", "a.jsonl", "--record", "a.recording", "--picture", "a.svg"];
    expect(run(skulk, "run", "château/keep", "--seconds", "8", "--threads", "2", ...outputs).status).toBe(0);
  }
  for (const name of ["a.save", "a.jsonl", "a.svg"]) expectSameFile(name);
  expectSame(0, "replay", "a.recording", "--json");
});

test("finds a level in a linked folder, whatever the case of its name", () => {
  inBothFolders((folder) => {
    cpSync(join(samples, "aliens"), join(folder, "real"), { recursive: true });
    symlinkSync("real", join(folder, "linked"));
    writeFileSync(join(folder, "scene.yaml"), "skulk: 1\nlevel: {file: linked/FARM.obj}\n");
  });
  expectSame(0, "check", "scene.yaml");
});

test("reads and writes pipes, also slow ones and those that close", () => {
  run(program, "new", ".");
  const inShell = (line: string) => execFileSync("bash", ["-c", line, program], { cwd: folderOf(program) }).toString();
  expect(inShell('"$0" schema | (sleep 1; cat)')).toBe(run(nativeProgram, "schema").stdout);
  expect(inShell('"$0" path scene.yaml --queries <(echo 1 1 5 1) --json')).toMatch(/"length": ?4\b/);
  const trace = '"$0" run scene.yaml --seconds 600 --poses 1 --trace /dev/stdout | head -1; echo "${PIPESTATUS[0]}"';
  expect(inShell(trace)).toMatch(/^\{"tick".*\n141\n$/);
});

test("Ctrl-C ends a run with 130 and leaves no half-written file, though npx sends it twice", async () => {
  run(program, "new", ".");
  const cwd = folderOf(program);
  const child = spawn(program, ["run", ".", "--seconds", "1e7", "--trace", "a.jsonl", "--record", "a.rec"], { cwd });
  await expect.poll(() => readdirSync(cwd)).toContain("a.rec");
  child.kill("SIGINT");
  setTimeout(() => child.kill("SIGINT"), 2);
  expect(await once(child, "exit")).toEqual([130, null]);
  expect(readdirSync(cwd).filter((name) => name.startsWith("a."))).toEqual(["a.rec"]);
});

test("Ctrl-C ends any other command at once", async () => {
  run(program, "new", ".");
  const cwd = folderOf(program);
  const child = spawn(program, ["playtest", ".", "--runs", "10000000"], { cwd });
  await expect.poll(() => readdirSync(cwd)).toContain("skulk-playtest");
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
});

test("the studio answers only its own page", async () => {
  run(program, "new", ".");
  const child = spawn(program, ["studio", ".", "--port", "0", "--no-open"], { cwd: folderOf(program) });
  try {
    const [address] = (await once(createInterface(child.stdout), "line")) as [string];
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
    const send = async (method: string, path: string, headers: OutgoingHttpHeaders = {}) => {
      const sent = request(new URL(path, address), { method, headers }).end(method === "POST" ? "{}" : undefined);
      const [response] = (await once(sent, "response")) as [IncomingMessage];
      return response.resume();
    };
    const post = async (path: string, headers?: OutgoingHttpHeaders) => (await send("POST", path, headers)).statusCode;
    const { origin, port } = new URL(address);
    expect((await send("GET", "")).headers["content-security-policy"]).toMatch(/^default-src 'self'/);
    expect((await send("GET", address.slice(0, -1))).headers.location).toBe(address);
    expect((await send("GET", "scene.yaml")).statusCode).toBe(404);
    expect(await post("api/status", { Origin: origin })).toBe(200);
    expect(await post("/api/status")).toBe(403);
    expect(await post("api/status", { Host: `other.example:${port}` })).toBe(403);
    expect(await post("api/status", { Origin: "http://other.example" })).toBe(403);
    expect(await post("api/status", { "Transfer-Encoding": "chunked" })).toBe(411);
    expect(await post("api/status", { "Content-Length": 17 << 20 })).toBe(413);
    expect(run(program, "studio", ".", "--port", port, "--no-open").stderr).toContain("cannot listen on port");
  } finally {
    child.kill("SIGINT");
  }
  expect(await once(child, "exit")).toEqual([130, null]);
});

test("the paths of Windows lead to the same files", () => {
  const roundTrip = (typed: string) => toWindows(`/C:/game/${argsFromWindows([typed]).join()}`);
  expect(roundTrip("levels\\keep.yaml")).toBe("C:/game/levels/keep.yaml");
  expect(roundTrip("D:\\other\\keep.yaml")).toBe("D:/other/keep.yaml");
  expect(roundTrip("\\\\?\\D:\\keep.yaml")).toBe("D:/keep.yaml");
  expect(roundTrip("\\\\server\\share\\keep.yaml")).toBe("//server/share/keep.yaml");
  expect(toWindows("/C:")).toBe("C:/");
  expect(toWindows("../keep.yaml")).toBe("../keep.yaml");
  expect(argsFromWindows(["--set", 'a="\\n"', "--trace=a\\b"])).toEqual(["--set", 'a="\\n"', "--trace=a/b"]);
});
