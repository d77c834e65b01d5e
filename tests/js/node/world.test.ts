import assert from "node:assert/strict";
import { test } from "node:test";
import { actorIndex, Pack, World, type ActorId, type Point, type SpawnDef } from "skulk";
import { loadSceneText } from "skulk/author";
import { near, refused, run, start, yard } from "./support.js";

test("poses hold what info gives, field by field", () => {
  using world = start();
  const big = world.spawn({ kind: "dummy", position: { x: 14, y: 4 }, facing: 90, scale: 1.5 });
  world.steer(big, { x: -1, y: 0 });
  run(world, 30);
  const poses = world.poses();
  assert.equal(poses.count, 3);
  for (let i = 0; i < poses.count; ++i) {
    const vector = (array: Float32Array) => ({ x: array[3 * i], y: array[3 * i + 1], z: array[3 * i + 2] });
    assert.deepEqual(world.info(poses.actor[i]).pose, {
      actor: poses.actor[i],
      kind: poses.kind[i],
      position: vector(poses.position),
      velocity: vector(poses.velocity),
      facing: poses.facing[i],
      artRotation: poses.artRotation[i],
      speed: poses.speed[i],
      scale: poses.scale[i],
      direction4: poses.direction4[i],
      direction8: poses.direction8[i],
      moving: poses.moving[i] === 1,
      dead: poses.dead[i] === 1,
    });
  }
  const { pose, ...rest } = world.info(big);
  assert.deepEqual([pose.scale, pose.moving, pose.direction4, pose.direction8], [1.5, true, 2, 4]);
  assert.deepEqual([rest.kind, rest.team, rest.health, rest.target], ["dummy", "enemies", 50, null]);
  near(pose.position.x, 13.5, 0.1);
});

test("poses and events stay right while the memory grows under a loop over them", () => {
  using world = start("skulk: 1\nlevel: {size: [300, 300]}\nkinds: {ant: {}}\nactors: [{kind: ant, at: [3, 4]}]");
  world.step();
  const [poses, events] = [world.poses(), world.events()];
  const { position } = poses;
  for (let i = 0; i < 60_000; ++i) world.spawn({ kind: "ant", position: { x: 1 + (i % 290), y: 9 + i / 290 } });
  assert.deepEqual([...position.subarray(0, 3)], [3, 4, 0]);
  assert.deepEqual([events.length, events.at(0)?.name, events.at(-1)?.arguments], [1, "ant", {}]);
  assert.equal(world.poses().count, 60_001);
  assert.equal(new Set(poses.actor.subarray(0, poses.count)).size, 60_001);
});

test("an id names one actor for good, however often its index is used again", () => {
  using world = start();
  const seen = new Set<ActorId>();
  for (let i = 0; i < 20_000; ++i) {
    const actor = world.spawn({ kind: "dummy", position: { x: 14, y: 4 } });
    assert.equal(world.info(actor).pose.actor, actor);
    world.despawn(actor);
    world.step();
    seen.add(actor);
  }
  assert.equal(seen.size, 20_000);
  assert.ok([...seen].some((actor) => actor > 2 ** 32));
  assert.ok([...seen].every((actor) => actorIndex(actor) < 2000));
  refused(() => world.info([...seen][0]), "stale_id", /gone/);
});

test("every type of value goes in and comes back", () => {
  using world = start();
  const [player, dummy] = [world.find("player"), world.find("dummy")];
  const values = {
    rank: 2.5,
    calm: false,
    motto: "\uFEFFnaïve 🙂 <b>",
    home: { x: 1, y: 2, z: 0 },
    beat: [
      { x: 1, y: 2, z: 0 },
      { x: 3, y: 4, z: 0 },
    ],
    friend: { actor: player },
  };
  const made = world.spawn({ kind: "dummy", position: { x: 14, y: 4 }, vars: values });
  for (const [name, value] of Object.entries(values)) {
    world.setVar(dummy, name, value);
    assert.deepEqual([world.var(dummy, name), world.var(made, name)], [value, value]);
  }
  world.setVar(dummy, "beat", new Float32Array([5, 1, 0]));
  assert.deepEqual(world.var(dummy, "beat"), [{ x: 5, y: 1, z: 0 }]);
  world.setVar(dummy, "friend", { actor: null });
  assert.deepEqual(world.var(dummy, "friend"), { actor: null });
  world.setGlobal("alarm", true);
  assert.equal(world.global("alarm"), true);
  refused(() => world.setVar(dummy, "friend", player), "invalid_argument", /actor/);
});

test("a call event brings its arguments, and its ticket finishes it", () => {
  using world = start();
  const caller = world.spawn({ kind: "caller", position: { x: 14, y: 4 } });
  const call = run(world, 10).find((event) => event.type === "call");
  assert.deepEqual([call?.actor, call?.name, call?.arguments], [caller, "swing", { power: 25, word: "hü" }]);
  assert.ok(call && !run(world, 10).some((event) => event.type === "emit"));
  world.finish(call.ticket);
  assert.ok(run(world, 10).some((event) => event.type === "emit" && event.name === "swung"));
});

test("events can be looped over in a nest, and are not read once they are gone", () => {
  using world = start();
  world.step();
  const events = world.events();
  const pairs: string[] = [];
  for (const a of events) for (const b of events) pairs.push(`${a.name} ${b.name}`);
  assert.deepEqual(pairs, ["player player", "player dummy", "dummy player", "dummy dummy"]);
  const [first] = events;
  assert.equal([...events].length, 2);
  world.step();
  assert.equal(events.length, 0);
  refused(() => first.arguments, "wrong_time", /copy/);
});

test("a projectile has the ticket of its shot and its impact", () => {
  using world = start();
  const [player, dummy] = [world.find("player"), world.find("dummy")];
  world.strike(dummy, "bolt", player);
  const shot = run(world, 6).find((event) => event.type === "shot");
  const flying = world.projectiles();
  assert.deepEqual([flying.count, flying.owner[0], flying.ticket(0)], [1, dummy, shot?.ticket]);
  near(flying.velocity[0], -10);
  assert.deepEqual(shot?.arguments.velocity, { x: flying.velocity[0], y: flying.velocity[1], z: 0 });
  assert.equal(run(world, 60).find((event) => event.type === "impact")?.ticket, shot.ticket);
  assert.equal(world.info(player).health, 93);
});

test("the game's own rays decide what is seen", () => {
  for (const isClear of [true, false]) {
    using world = start();
    const watcher = world.spawn({ kind: "watcher", position: { x: 5, y: 3 } });
    const answers = new Uint8Array(64).fill(Number(isClear));
    const askers = new Set<ActorId>();
    for (let due = world.addTime(0.25); due > 0; --due) {
      const rays = world.beginStep();
      for (let i = 0; i < rays.count; ++i) askers.add(rays.actor[i]);
      refused(() => world.endStep(answers), "invalid_argument", /64 answers/);
      world.endStep(answers, rays.count);
    }
    assert.deepEqual([world.tick, [...askers], world.info(watcher).sees], [15, [watcher], isClear]);
  }
});

test("questions about the level follow its changes", () => {
  using world = start();
  const [from, to] = [
    { x: 12, y: 3 },
    { x: 19, y: 3 },
  ];
  const corners = () => world.path("dummy", from, to).length;
  assert.equal(corners(), 2);
  world.setGate("door", false);
  assert.equal(corners(), 0);
  world.setGate("door", true);
  const outline = new Float32Array([-0.5, -1, 0, 0.5, -1, 0, 0.5, 1, 0, -0.5, 1, 0]);
  const obstacle = world.addObstacle({ position: { x: 15, y: 3 }, outline, stopsEyes: true });
  world.step();
  assert.ok(corners() > 2);
  near(world.raycast(from, to).distance, 2.5, 0.01);
  world.removeObstacle(obstacle);
  refused(() => world.removeObstacle(obstacle), "stale_id", /./);
  world.setTiles({ x: 13, y: 2 }, "#/#");
  world.step();
  near(world.raycast(from, to).distance, 1, 0.01);
  const into = { x: 0, y: 0, z: 9 };
  assert.equal(world.mark("well", into), into);
  assert.deepEqual(into, { x: 5, y: 5, z: 0 });
});

test("squads", () => {
  using world = start();
  const dummy = world.find("dummy");
  const squad = world.addSquad("reds");
  assert.deepEqual([world.squadOf(dummy), world.squadLeader(squad), world.squadVar(squad, "mood")], [null, null, 1]);
  world.setSquad(dummy, squad);
  assert.deepEqual([world.squadOf(dummy), world.squadMembers(squad)], [squad, [dummy]]);
  world.setSquad(dummy, null);
  assert.deepEqual(world.squadMembers(squad), []);
});

test("the runtime alone gives a pack a level", () => {
  using bare = loadSceneText("skulk: 1\nkinds: {ant: {}}").pack;
  refused(() => World.create(bare), "invalid_argument", /level/);
  using tiled = bare.withTiles({ x: 0, y: 0 }, "...../..#../.....");
  using flat = World.create(tiled);
  assert.ok(flat.raycast({ x: 0.5, y: 1.5 }, { x: 4.5, y: 1.5 }).hit);
  const vertices = new Float32Array([0, 2, 0, 9, 2, 0, 9, 2, 9, 0, 2, 9]);
  using meshed = bare.withNavmesh({ vertices, triangles: new Uint16Array([0, 1, 2, 0, 2, 3]) });
  using world = World.create(meshed);
  assert.deepEqual([bare.hasLevel, tiled.is3d, meshed.is3d], [false, false, true]);
  assert.deepEqual(world.nearest("ant", { x: 4, y: 2.5, z: 5 }), { x: 4, y: 2, z: 5 });
});

test("a pack lists its scene", () => {
  using pack = loadSceneText(yard).pack;
  const info = pack.info();
  assert.deepEqual([pack.kindCount, pack.kind(1), pack.kind(4), pack.tickRate], [4, "dummy", undefined, 60]);
  assert.deepEqual([info.kinds[1].strikes[0].name, info.kinds[1].strikes[0].speed], ["bolt", 10]);
  assert.deepEqual(info.kinds[3].emits, ["swung"]);
  assert.deepEqual(info.gates, [{ name: "door", open: true }]);
  assert.deepEqual(info.actions[0].parameters[1], { name: "word", type: "text" });
});

test("ticks are timed once the game has asked", () => {
  using world = start();
  world.times();
  world.step();
  assert.ok((Object.values(world.times()) as number[]).reduce((sum, seconds) => sum + seconds) > 0);
});

test("a wrong argument is named, and changes nothing", () => {
  using world = start();
  const dummy = world.find("dummy");
  const hash = world.hash();
  const position = { x: 3, y: 3 };
  const wrong = (call: () => unknown, message: RegExp) => refused(call, "invalid_argument", message);
  wrong(() => world.teleport(dummy, [1, 2] as unknown as Point), /`position` must be a point.*not an array/);
  wrong(() => world.teleport(dummy, { x: NaN, y: 1 }), /./);
  wrong(() => world.damage("dummy" as unknown as ActorId, 1), /`actor` must be an id, not "dummy"/);
  wrong(() => world.damage(actorIndex(dummy) as ActorId, 1), /`actor` must be an id/);
  wrong(() => world.advance(undefined as unknown as number), /`seconds` must be a number, not undefined/);
  wrong(() => world.spawn({ kind: "dummy", position, facng: 1 } as SpawnDef), /unknown key `facng`/);
  wrong(() => world.signal(dummy, "a\0b"), /zero character/);
  wrong(() => world.setFocus(new Float32Array(4)), /multiple of 3/);
  wrong(() => World.create(world as unknown as Pack), /`pack` must be a Pack/);
  wrong(() => World.create(world.pack(), { seed: -1 }), /`seed`/);
  wrong(() => Pack.load("scene.pack" as unknown as Uint8Array), /`bytes` must be a Uint8Array/);
  wrong(() => Reflect.construct(World, []), /not from `new`/);
  refused(() => world.spawn({ kind: "dumy", position }), "unknown_name", /dumy/);
  refused(() => Pack.load(new Uint8Array(200_000)), "bad_data", /pack/);
  assert.equal(world.hash(), hash);
});
