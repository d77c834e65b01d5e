// Saving, disposal, and the game's own functions.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Pack, Replay, SkulkError, Snapshot, World, type ActionHandler } from "skulk";
import { loadSceneText } from "skulk/author";
import { fixtures, refused, run, start, yard } from "./support.js";

function withCallers(count: number): World {
  const world = start();
  for (let i = 0; i < count; ++i) world.spawn({ kind: "caller", position: { x: 12 + i, y: 5 } });
  return world;
}

test("a save and a snapshot each bring back the same run", async () => {
  using pack = await Pack.loadFile(`${fixtures}/arena.pack`);
  using world = World.create(pack, { seed: 2n ** 63n });
  using snapshot = Snapshot.create();
  run(world, 100);
  const save = world.save();
  world.snapshot(snapshot);
  run(world, 100);
  const hash = world.hash();
  world.restore(snapshot);
  run(world, 100);
  assert.equal(world.hash(), hash);
  assert.deepEqual(world.load(save.buffer), { exact: true, losses: [] });
  run(world, 100);
  assert.equal(world.hash(), hash);
  refused(() => world.load(save.subarray(0, 99)), "bad_data", /./);
});

test("a reload says what it has lost", () => {
  using world = start();
  using edited = loadSceneText(yard.replace("rank: 1, ", "")).pack;
  assert.match(world.reload(edited).losses.join(), /rank/);
});

test("what earlier versions stored still opens", async () => {
  using replay = await Replay.loadFile(`${fixtures}/game.recording`);
  assert.equal(replay.verify().found, false);
  using pack = await Pack.loadFile(`${fixtures}/version-1/everything.pack`);
  using world = World.create(pack);
  world.load(readFileSync(`${fixtures}/version-1/game.save`));
  assert.ok(world.tick > 0);
});

test("a recording that dispose has ended plays back", () => {
  const pieces: Uint8Array[] = [];
  const world = start();
  world.recordTo((bytes) => pieces.push(bytes));
  refused(() => world.recordTo(() => undefined), "wrong_time", /./);
  world.steer(world.find("dummy"), { x: 0, y: 1 });
  run(world, 150);
  const hash = world.hash();
  world.dispose();

  const replay = Replay.load(Buffer.concat(pieces));
  assert.deepEqual([replay.firstTick, replay.lastTick, replay.isWhole, replay.isExact], [0, 150, true, true]);
  replay.seek(150);
  assert.equal(replay.world.hash(), hash);
  replay.dispose();
  refused(() => replay.world.poses(), "stale_id", /world has been disposed of/);
});

test("a recording's function may throw or misuse the world, which runs on", () => {
  using world = start();
  let calls = 0;
  world.recordTo(() => {
    if (++calls > 1) world.despawn(world.find("dummy"));
  });
  assert.match(run(world, 150).at(-1)?.detail ?? "", /must not use the world/);
  refused(() => world.stopRecording(), "io", /must not use the world/);
  assert.deepEqual([calls, world.actors().length], [2, 2]);
});

test("what is disposed of says so, and a world outlives its pack", () => {
  const { pack } = loadSceneText(yard);
  const world = World.create(pack);
  pack[Symbol.dispose]();
  pack.dispose();
  refused(() => World.create(pack), "stale_id", /this pack has been disposed of/);
  world.step();
  world.dispose();
  assert.ok(world.disposed);
  refused(() => world.step(), "stale_id", /this world has been disposed of/);
  refused(() => world.tick, "stale_id", /this world has been disposed of/);
});

test("disposing gives all the memory back", () => {
  using pack = loadSceneText(yard).pack;
  const bytes = pack.save();
  const once = () => {
    using copy = Pack.load(bytes);
    using world = World.create(copy, { reserve: 2000 });
    world.setHandler("swing", () => "success");
    world.load(world.save());
    copy.info();
    assert.throws(() => world.signal(world.find("nobody"), "x".repeat(100_000)));
  };
  // The module's memory is among the buffers outside the heap.
  const held = () => process.memoryUsage().external - process.memoryUsage().arrayBuffers;
  once();
  const before = held();
  for (let i = 0; i < 500; ++i) once();
  assert.ok(held() - before < 2 ** 20, `it grew by ${held() - before} bytes`);
  const kept = Array.from({ length: 100 }, () => World.create(pack, { reserve: 2000 }));
  assert.ok(held() - before > 2 ** 24, "the measure must see worlds that are not disposed of");
  for (const world of kept) world.dispose();
});

test("a handler runs its action, and may make host calls", () => {
  using world = withCallers(1);
  let ticks = 0;
  world.setHandler("swing", (event, given) => {
    refused(() => given.step(), "wrong_time", /handler/);
    if (++ticks < 3) return undefined;
    given.damage(given.find("dummy"), event.arguments.power as number);
    return "success";
  });
  assert.ok(run(world, 20).some((event) => event.name === "swung"));
  assert.deepEqual([ticks, world.info(world.find("dummy")).health], [3, 25]);
  refused(() => world.setHandler("swim", null), "unknown_name", /swim/);
});

test("a handler that throws fails its own action, and the tick runs to its end", () => {
  using world = withCallers(2);
  using twin = withCallers(2);
  const thrown = new RangeError("oops");
  const failsFirst = (fail: () => "failure"): ActionHandler => {
    let calls = 0;
    return (event, given) => {
      if (calls++ === 0) return fail();
      given.setHealth(given.find("dummy"), event.tick + 1);
      return "success";
    };
  };
  const raise = () => {
    throw thrown;
  };
  const giveUp = () => "failure" as const;
  world.setHandler("swing", failsFirst(raise));
  twin.setHandler("swing", failsFirst(giveUp));
  const errors: unknown[] = [];
  for (let tick = 0; tick < 30; ++tick) {
    twin.step();
    try {
      world.step();
    } catch (error) {
      errors.push(error instanceof SkulkError && [error.code, error.cause]);
    }
  }
  assert.deepEqual(errors, [["callback", thrown]]);
  assert.equal(world.hash(), twin.hash());
});

test("a handler that returns a promise is refused", () => {
  using world = withCallers(1);
  world.setHandler("swing", (() => Promise.resolve()) as unknown as ActionHandler);
  refused(() => run(world, 20), "callback", /what a handler returns.*not a promise/);
});

test("a handler may dispose of its world", () => {
  const world = withCallers(3);
  world.setHandler("swing", () => {
    world.dispose();
    return "success";
  });
  refused(() => run(world, 20), "stale_id", /disposed/);
  using next = withCallers(3);
  assert.equal(run(next, 20).filter((event) => event.type === "call").length, 3);
});

test("draw gives the chosen overlays, and its functions cannot harm the world", () => {
  using world = start();
  const labels: string[] = [];
  let triangles = 0;
  const draw = { text: (_: unknown, text: string) => labels.push(text), triangle: () => ++triangles };
  world.draw(draw, ["labels"], world.find("dummy"));
  assert.deepEqual([labels, triangles], [["dummy"], 0]);
  world.draw(draw);
  assert.ok(triangles > 0);
  refused(() => world.draw({ line: () => world.step() }), "callback", /must not use the world/);
  world.step();
  assert.equal(world.tick, 1);
});
