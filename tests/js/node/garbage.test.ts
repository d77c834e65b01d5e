import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { GCProfiler, getHeapStatistics } from "node:v8";
import { start } from "./support.js";

const fight = `
skulk: 1
level: {size: [40, 40]}
kinds:
  player:
    team: players
    body: {by: host}
    strikes: {bolt: {range: 20, projectile: 20}}
    vars: {ammo: 0}
  archer:
    sight: 60
    hearing: 30
    strikes: {flèche: {range: 60, recover: 0.1, projectile: 30}}
    brain: [{roam: 1}, {face: target}, {cue: draw}, {strike: flèche}]
actors:
  - {name: player, kind: player, at: [20, 20]}
  - {kind: archer, at: [20, 20], count: 50, scatter: 15}
`;

/** The bytes that are allocated while it runs, whether or not they are collected meanwhile. */
function allocatedBy(work: () => void): number {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  const grown = getHeapStatistics().used_heap_size - before;
  const freed = profiler.stop().statistics.map(({ beforeGC, afterGC }) => {
    return beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  });
  return freed.reduce((sum, bytes) => sum + bytes, grown);
}

test("a steady frame of a fight makes no garbage", async (context) => {
  using world = start(fight);
  const player = world.find("player");
  const place = { x: 20.5, y: 20.5 };
  const info = world.info(player);
  const ray = world.raycast(place, place);
  const seen = { events: 0, shots: 0, flying: 0, sum: 0.5 };
  const frame = () => {
    place.x = 20 + 5 * Math.sin(world.tick / 100);
    world.setPosition(player, place);
    world.setVar(player, "ammo", world.tick % 7);
    world.signal(player, "tick");
    world.noise(place, 3, player);
    if (world.tick % 20 === 0) world.strike(player, "bolt");
    world.advance(1 / 60);
    for (const event of world.events()) {
      ++seen.events;
      if (event.type === "shot" && event.name === "flèche") ++seen.shots;
      seen.sum += event.position.x + event.amount;
    }
    const poses = world.poses();
    for (let i = 0; i < poses.count; ++i) seen.sum += poses.position[3 * i] + poses.facing[i] + poses.actor[i];
    seen.flying += world.projectiles().count;
    seen.sum += world.info(player, info).pose.speed + world.raycast(place, info.pose.position, ray).distance;
  };
  const frames = 5000;
  const play = () => {
    for (let i = 0; i < frames; ++i) frame();
  };

  // Until the engine has compiled a function, it keeps each fraction on its heap.
  const rounds: number[] = [];
  do {
    await setImmediate();
    rounds.push(allocatedBy(play) / frames);
  } while (rounds[rounds.length - 1] >= 1 && rounds.length < 10);
  context.diagnostic(`bytes a frame, for each ${frames} frames: ${rounds.map((bytes) => bytes.toFixed(1)).join(", ")}`);
  assert.ok(rounds[rounds.length - 1] < 1);
  const played = frames * rounds.length;
  assert.ok(seen.events > 3 * played && seen.shots > played / 4 && seen.flying > played, JSON.stringify(seen));

  const kept: unknown[] = [];
  const wasteful = allocatedBy(() => {
    for (let i = 0; i < frames; ++i) kept[0] = world.info(player);
  });
  assert.ok(wasteful / frames > 100, "the measure must see garbage where there is some");
});
