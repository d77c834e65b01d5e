import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import * as skulk from "skulk";
import * as author from "skulk/author";
import { parse } from "yaml";
import { compareHashes } from "../app/hashes.js";
import { fixtures } from "./support.js";

const installed = "node_modules/skulk";

function node(code: string): string {
  return execFileSync(process.execPath, ["--input-type=module", "--eval", code], { encoding: "utf8" }).trim();
}

test("the committed hashes hold", async () => {
  const list = readFileSync(`${fixtures}/hashes.txt`, "utf8");
  const { expected, found } = await compareHashes(list, fixtures);
  assert.ok(expected.length >= 15);
  assert.deepEqual(found, expected);
});

/** The runtime's module, and the code of both libraries as it is before a bundler has cut it down. */
function gzippedSize(): number {
  const files = readdirSync(`${installed}/dist`).filter((name) => name.endsWith(".js"));
  const code = Buffer.concat(files.map((name) => readFileSync(`${installed}/dist/${name}`)));
  return gzipSync(readFileSync(`${installed}/dist/runtime.wasm`)).length + gzipSync(code).length;
}

test("the runtime is at most 400 kB gzipped", { todo: "this target is not met" }, () => {
  assert.ok(gzippedSize() <= 400_000, `it is ${gzippedSize()} bytes`);
});

test("the runtime has not grown past 620 kB gzipped", (context) => {
  context.diagnostic(`${gzippedSize()} bytes`);
  assert.ok(gzippedSize() <= 620_000);
});

test("the runtime has the vector kernel", () => {
  const module = readFileSync(`${installed}/dist/runtime.wasm`);
  const vectorSquareRoot = Buffer.from([0xfd, 0xe3, 0x01]);
  assert.ok(module.includes("sse2\0") && module.includes(vectorSquareRoot));
});

test("every call of the API's description is there, but for those that need a disk or a heap", () => {
  const { calls } = parse(readFileSync("data/api.yaml", "utf8")) as { calls: Record<string, { call?: string }[]> };
  const replay = skulk.Replay.load(readFileSync(`${fixtures}/game.recording`));
  const owners: Record<string, object[]> = {
    library: [skulk],
    author: [author],
    pack: [skulk.Pack, skulk.Pack.prototype],
    snapshot: [skulk.Snapshot, skulk.Snapshot.prototype],
    world: [skulk.World, skulk.World.prototype],
    replay: [skulk.Replay, replay],
  };
  delete calls.bytes; // They are a Uint8Array.
  const missing = Object.entries(calls).flatMap(([group, entries]) =>
    entries
      .flatMap(({ call }) => /\w+(?=\()/.exec(call ?? "") ?? [])
      .map((name) => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()))
      .filter((name) => !owners[group].some((owner) => name in owner)),
  );
  assert.deepEqual(missing, ["setAllocator", "record", "inspect", "stopInspecting"]);
});

test("the versions agree", () => {
  const { version } = JSON.parse(readFileSync(`${installed}/package.json`, "utf8")) as { version: string };
  assert.equal(skulk.version(), version);
});

test("a call before init says what to do, and init can be tried again", () => {
  const printed = node(`
    import { init, version } from "skulk";
    import { loadSceneText } from "skulk/author";
    const say = (error) => console.log(error.code, error.message);
    try { version(); } catch (error) { say(error); }
    await init({ runtime: "absent.wasm" }).catch(say);
    await init({ runtime: new Uint8Array(8) }).catch(say);
    await Promise.all([init(), init()]);
    try { loadSceneText(""); } catch (error) { say(error); }
  `).split("\n");
  assert.equal(printed.length, 4);
  assert.match(printed[0], /^wrong_time .*"skulk", and await init/);
  assert.match(printed[1], /^io cannot read absent.wasm/);
  assert.match(printed[2], /^bad_data skulk needs its own file/);
  assert.match(printed[3], /^wrong_time .*"skulk\/author"/);
});

test("it holds the licences of what it is made of", () => {
  for (const name of ["LICENSE", "licences/emscripten.txt", "licences/recastnavigation.txt"]) {
    assert.ok(existsSync(`${installed}/${name}`), name);
  }
});

test("npx skulk makes, tests and cooks a scene, whose pack the runtime runs", async () => {
  const npx = (...words: string[]) => spawnSync("npx", ["--no", "skulk", ...words], { encoding: "utf8" });
  rmSync("made", { recursive: true, force: true });
  assert.equal(npx("new", "made").status, 0);
  const tested = npx("test", "made");
  assert.match(tested.stdout, /passed/);
  assert.equal(tested.status, 0);
  assert.equal(npx("cook", "made", "-o", "made/scene.pack").status, 0);
  assert.notEqual(npx("test", "absent").status, 0);

  using cooked = await skulk.Pack.loadFile("made/scene.pack");
  using loaded = (await author.loadScene("made/scene.yaml")).pack;
  assert.deepEqual(cooked.save(), loaded.save());
});

test("the README's code runs", () => {
  const printed = execFileSync(process.execPath, ["readme/chase.js"], { encoding: "utf8" });
  assert.match(printed, /guard: seen.*guard: hit punch/s);
});
