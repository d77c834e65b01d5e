import assert from "node:assert/strict";
import { SkulkError, World, type ErrorCode, type KeptEvent, type WorldDef } from "skulk";
import { init, loadSceneText } from "skulk/author";

await init();

export const fixtures = "app/public/fixtures";

export const yard = `
skulk: 1
level:
  grid: |
    ....................
    ....................
    ..........#.........
    ..........#.........
    ....................
    ....................
  gates: {door: {box: [[17, 0], [18, 6]]}}
  links: [{name: hop, from: [1, 1], to: [15, 1]}]
marks: {well: [5, 5]}
globals: {alarm: false}
squads: {reds: {vars: {mood: 1}}}
actions:
  swing: {params: {power: 1, word: "hü"}}
kinds:
  player: {team: players, body: {by: host}, health: 100}
  dummy:
    health: 50
    vars: {rank: 1, calm: true, motto: "", home: {type: point}, beat: {type: points}, friend: {type: actor}}
    strikes:
      bolt: {damage: 7, range: 30, projectile: {speed: 10}}
  watcher: {sight: 30}
  caller:
    brain: [{call: swing, with: {power: 25}}, {emit: swung}, idle]
actors:
  - {name: player, kind: player, at: [2, 3]}
  - {name: dummy, kind: dummy, at: [8, 3], facing: 180}
`;

export function start(scene = yard, def?: WorldDef): World {
  using pack = loadSceneText(scene).pack;
  return World.create(pack, def);
}

/** All the events of so many ticks. */
export function run(world: World, ticks: number): KeptEvent[] {
  const events: KeptEvent[] = [];
  for (let tick = 0; tick < ticks; ++tick) {
    world.step();
    for (const event of world.events()) events.push(event.copy());
  }
  return events;
}

export function failure(code: ErrorCode, message: RegExp): (error: unknown) => true {
  return (error) => {
    assert.ok(error instanceof SkulkError, String(error));
    assert.match(error.message, message);
    assert.equal(error.code, code);
    return true;
  };
}

export function refused(call: () => unknown, code: ErrorCode, message: RegExp): void {
  assert.throws(call, failure(code, message));
}

export function near(actual: number, expected: number, within = 1e-4): void {
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not within ${within} of ${expected}`);
}
