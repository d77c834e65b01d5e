import {
  choice,
  expectFunction,
  flag,
  putActor,
  putBytes,
  putPoint,
  putPoints,
  putSquad,
  putTicket,
  putValue,
  real,
  whole,
} from "./arguments.js";
import type { ActorId, Bytes, Point, Points, SquadId, Ticket, ValueInput } from "./basics.js";
import { reasonOf, refuse } from "./errors.js";
import { Events, type SkulkEvent } from "./events.js";
import { pointerOf } from "./handle.js";
import { runtime } from "./modules.js";
import { outcomeNames } from "./native.js";
import { Pack } from "./pack.js";
import { ReadonlyWorld } from "./readonly_world.js";
import { readActor, readSquad } from "./results.js";
import { Snapshot } from "./snapshot.js";
import { putLinkDef, putNavMeshDef, putObstacleDef, putSpawnDef, putWorldDef, readLoadReport } from "./structs.js";
import { Rays } from "./tables.js";
import { reasonText, text } from "./texts.js";
import type {
  ChunkId,
  DiscId,
  LinkDef,
  LinkId,
  LoadReport,
  NavMeshDef,
  ObstacleDef,
  ObstacleId,
  Outcome,
  SpawnDef,
  WorldDef,
} from "./types.js";

/**
 * Gets the `"call"` event at the start of every tick until it returns `"success"` or `"failure"`, or a `"cancel"` if the
 * brain gives it up first. It may read the world and make any host call. If it throws, its action fails, the tick runs
 * to its end, and the step then throws `"callback"`.
 */
export type ActionHandler = (event: SkulkEvent, world: World) => Outcome | undefined;

/** A running scene. */
export class World extends ReadonlyWorld {
  readonly #rays = new Rays();
  readonly #handled = new Events();
  /** The `user` of each handler, by its action; and of the recording's sink. */
  readonly #users = new Map<string | null, number>();

  /**
   * The second half of a tick: a non-zero number for each ray that met nothing, in their order. Give `rays.count` if
   * `clear` is longer than that. Fails with `"wrong_time"` if no tick has begun, and with `"invalid_argument"` if the
   * count is not that of the rays: the tick then still waits.
   */
  endStep(clear: ArrayLike<number | boolean>, count = clear.length): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      if (whole(count, "count") > clear.length) refuse("count", `at most the ${clear.length} of \`clear\``, count);
      const answers = heap.alloc(count);
      for (let i = 0; i < count; ++i) heap.setU8(answers + i, clear[i] ? 1 : 0);
      this.expireEvents();
      heap.check(heap.native.skulk_world_end_step(this.pointer, answers, count));
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Runs one of the scene's `actions` through `handler` from the next tick on, also where it has already begun. Give
   * null to end that. Fails with `"unknown_name"`, and with `"wrong_time"` in a handler.
   */
  setHandler(action: string, handler: ActionHandler | null): void {
    const heap = runtime();
    if (handler !== null) expectFunction(handler, "handler");
    const run = (_: number, at: number): number => {
      try {
        const outcome = handler?.(this.#handled.fill(heap, at, 1).at(0) as SkulkEvent, this);
        return choice(outcomeNames, outcome ?? "none", "what a handler returns");
      } finally {
        this.#handled.expire();
        this.expireEvents();
      }
    };
    const user = handler ? heap.register({ run, failed: choice(outcomeNames, "failure", "") }) : 0;
    this.#give(action, user, () => heap.native.js_set_handler(this.pointer, text(heap, action, "action"), user));
  }

  /**
   * Records the pack, the state and all input from now on. All the pieces together are a recording that `Replay.load`
   * and the command line open. `write` gets the start during this call, more about once a second of game time, and the
   * end in `stopRecording` or `dispose`. It may keep them, and must not use the world. If it throws, it is not called
   * again, and the world runs on: every step reports `"recording_ended"` until `stopRecording`. Fails with
   * `"wrong_time"` if a recording is running.
   */
  recordTo(write: (bytes: Uint8Array<ArrayBuffer>) => void): void {
    const heap = runtime();
    expectFunction(write, "write");
    const run = (_: number, start: number, end: number): number => {
      try {
        this.lock("a function that records");
        write(heap.bytes.slice(start, end));
        return 0;
      } catch (thrown) {
        return reasonText(heap, reasonOf(thrown));
      } finally {
        this.lock("");
      }
    };
    const user = heap.register({ run });
    this.#give(null, user, () => heap.native.js_record_to(this.pointer, user));
  }

  /** Forgets the earlier callback if `call` succeeds, and otherwise the new one. */
  #give(key: string | null, user: number, call: () => number): void {
    const heap = runtime();
    const mark = heap.enter();
    let unused = user;
    try {
      heap.check(call());
      unused = this.#users.get(key) ?? 0;
      this.#users.set(key, user);
    } finally {
      heap.unregister(unused);
      heap.leave(mark);
    }
  }

  /** Frees it, and ends its recording. A second call does nothing. */
  dispose(): void {
    const heap = runtime();
    this.expireEvents();
    this.release((pointer) => {
      heap.native.skulk_world_destroy(pointer);
      this.#users.forEach(heap.unregister);
    });
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  // Generated from bindings/api.yaml: calls.

  /**
   * A world at tick 0, with the scene's actors in place. The first step reports them as spawned. Fails with
   * `"invalid_argument"` if the pack has no level, a setting is out of range, or an actor has no floor to stand on.
   * The result is yours to dispose of.
   */
  static create(pack: Pack, def: WorldDef | null = null): World {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const packIn = pointerOf(pack, Pack, "pack");
      const defIn = def === null ? 0 : putWorldDef(heap, heap.alloc(48), def, "def");
      const worldOut = heap.alloc(4);
      const error = heap.native.skulk_world_create(packIn, defIn, worldOut);
      heap.check(error);
      return new World(heap.u32(worldOut));
    } finally {
      heap.leave(mark);
    }
  }

  /** Runs one tick. If the game's own code throws, the tick still runs to its end, and then fails with `"callback"`. */
  step(): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      this.expireEvents();
      const error = heap.native.skulk_world_step(this.pointer);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Runs the ticks that a frame of this length makes due; `events` then holds them all. To pause or slow the world,
   * pass less time. A frame counts for at most 0.25 s. Fails with `"invalid_argument"` if the time is negative or
   * not finite, and otherwise as `step` does.
   */
  advance(seconds: number): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const secondsIn = real(seconds, "seconds");
      this.expireEvents();
      const error = heap.native.skulk_world_advance(this.pointer, secondsIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /** Like `advance`, but only gives the number of ticks that are due, for the caller to run. */
  addTime(seconds: number): number {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const secondsIn = real(seconds, "seconds");
      const dueTicksOut = heap.alloc(4);
      const error = heap.native.skulk_world_add_time(this.pointer, secondsIn, dueTicksOut);
      heap.check(error);
      return heap.u32(dueTicksOut);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * The first half of a tick in which the game tests the lines of sight. No host call is allowed until `endStep`.
   * The last rays are the steps of those `projectiles` that are not `by_host`, which only walls should stop.
   */
  beginStep(): Rays {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const raysOut = heap.alloc(8);
      this.expireEvents();
      const error = heap.native.skulk_world_begin_step(this.pointer, raysOut, raysOut + 4);
      heap.check(error);
      return this.#rays.fill(heap, raysOut);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Makes an actor. A body that walks is put on the nearest floor, up to about 2 m away. Fails with
   * `"unknown_name"`, with `"pool_empty"`, with `"invalid_argument"` if no floor is near or the name is in use, and
   * with `"limit"` past a million actors. A start value is refused as by `setVar`, and no actor is then made. It
   * takes effect at once.
   */
  spawn(def: SpawnDef): ActorId {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const defIn = putSpawnDef(heap, heap.alloc(40), def, "def");
      const actorOut = heap.alloc(8);
      const error = heap.native.skulk_world_spawn(this.pointer, defIn, actorOut);
      heap.check(error);
      return readActor(heap, actorOut);
    } finally {
      heap.leave(mark);
    }
  }

  /** Removes an actor, alive or dead. Its id is stale from then on. It takes effect at once. */
  despawn(actor: ActorId): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const actorIn = putActor(heap, heap.alloc(8), actor, "actor");
      const error = heap.native.skulk_world_despawn(this.pointer, actorIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Puts an actor somewhere else, at rest. One put outside the level is brought back, with a `"recovered"` event.
   * It takes effect at once.
   */
  teleport(actor: ActorId, position: Point): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const actorIn = putActor(heap, heap.alloc(8), actor, "actor");
      const positionIn = putPoint(heap, heap.alloc(12), position, "position");
      const error = heap.native.skulk_world_teleport(this.pointer, actorIn, positionIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Says where the game's own physics has taken a body that has `by: host`. Call it once a frame or once a tick.
   * Fails with `"invalid_argument"` for any other body. It takes effect at once.
   */
  setPosition(actor: ActorId, position: Point): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const actorIn = putActor(heap, heap.alloc(8), actor, "actor");
      const positionIn = putPoint(heap, heap.alloc(12), position, "position");
      const error = heap.native.skulk_world_set_position(this.pointer, actorIn, positionIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Turns an actor at once, in degrees. A `pitch` other than 0, from -90 (down) to 90, makes its view a cone about
   * that direction until the next call. At 0 it sees every height within its arc. It takes effect at once.
   */
  setView(actor: ActorId, facing: number, pitch = 0): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const actorIn = putActor(heap, heap.alloc(8), actor, "actor");
      const facingIn = real(facing, "facing");
      const pitchIn = real(pitch, "pitch");
      const error = heap.native.skulk_world_set_view(this.pointer, actorIn, facingIn, pitchIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Drives a body by hand, in place of its brain's movement, until the next call. The velocity is in metres a
   * second, at most 1000. Give null to hand the body back to its brain. The dead ignore it. It takes effect at
   * once.
   */
  steer(actor: ActorId, velocity: Point | null = null): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const actorIn = putActor(heap, heap.alloc(8), actor, "actor");
      const velocityIn = velocity === null ? 0 : putPoint(heap, heap.alloc(12), velocity, "velocity");
      const error = heap.native.skulk_world_steer(this.pointer, actorIn, velocityIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Sets one of an actor's variables, to a copy of the value. A text may be any of up to 4096 bytes, whether the
   * scene mentions it or not. Fails with `"unknown_name"`, with `"invalid_argument"` for a value of another type,
   * and with `"limit"` for a longer text or list than the variable holds. It takes effect at once.
   */
  setVar(actor: ActorId, name: string, value: ValueInput): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const actorIn = putActor(heap, heap.alloc(8), actor, "actor");
      const nameIn = text(heap, name, "name");
      const valueIn = putValue(heap, heap.alloc(44), value, "value");
      const error = heap.native.skulk_world_set_var(this.pointer, actorIn, nameIn, valueIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * As the action `target` does; a null or dead target as `forget` does. Fails with `"invalid_argument"` if the
   * target is the actor itself. The dead ignore it. It takes effect at once.
   */
  setTarget(actor: ActorId, target: ActorId | null): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const actorIn = putActor(heap, heap.alloc(8), actor, "actor");
      const targetIn = putActor(heap, heap.alloc(8), target, "target");
      const error = heap.native.skulk_world_set_target(this.pointer, actorIn, targetIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Sends a signal, which the brain reads with `got` when it next thinks. Any name will do, whether a brain asks
   * for it or not. The dead ignore it. It takes effect at once.
   */
  signal(actor: ActorId, name: string, sender: ActorId | null = null, amount = 0): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const actorIn = putActor(heap, heap.alloc(8), actor, "actor");
      const nameIn = text(heap, name, "name");
      const senderIn = putActor(heap, heap.alloc(8), sender, "sender");
      const amountIn = real(amount, "amount");
      const error = heap.native.skulk_world_signal(this.pointer, actorIn, nameIn, senderIn, amountIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Makes a noise that carries `range` metres, at least 0. It is heard in the next tick by actors that are hostile
   * to `source`, or by all if that is null. It takes effect at once.
   */
  noise(position: Point, range: number, source: ActorId | null = null): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const positionIn = putPoint(heap, heap.alloc(12), position, "position");
      const rangeIn = real(range, "range");
      const sourceIn = putActor(heap, heap.alloc(8), source, "source");
      const error = heap.native.skulk_world_noise(this.pointer, positionIn, rangeIn, sourceIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Sends `hurt`, and subtracts health unless it has `by: host`. A `source` that is gone counts as null. Fails with
   * `"invalid_argument"` for a negative amount. The dead ignore it. It takes effect at once.
   */
  damage(actor: ActorId, amount: number, source: ActorId | null = null): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const actorIn = putActor(heap, heap.alloc(8), actor, "actor");
      const amountIn = real(amount, "amount");
      const sourceIn = putActor(heap, heap.alloc(8), source, "source");
      const error = heap.native.skulk_world_damage(this.pointer, actorIn, amountIn, sourceIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Sets an actor's health, up to its `max_health`. At 0 or below, it dies. Fails with `"invalid_argument"` for a
   * kind without `health`. The dead ignore it. It takes effect at once.
   */
  setHealth(actor: ActorId, health: number): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const actorIn = putActor(heap, heap.alloc(8), actor, "actor");
      const healthIn = real(health, "health");
      const error = heap.native.skulk_world_set_health(this.pointer, actorIn, healthIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Ends one of the game's actions. A late or repeated call is harmless, even if the actor is gone. It takes effect
   * at once.
   */
  finish(ticket: Ticket, success = true): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const ticketIn = putTicket(heap, heap.alloc(12), ticket, "ticket");
      const successIn = flag(success, "success");
      const error = heap.native.skulk_world_finish(this.pointer, ticketIn, successIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /** Opens or shuts one of the level's gates. Fails with `"unknown_name"`. It takes effect at once. */
  setGate(name: string, open: boolean): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const nameIn = text(heap, name, "name");
      const openIn = flag(open, "open");
      const error = heap.native.skulk_world_set_gate(this.pointer, nameIn, openIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Puts down a round obstacle that paths and bodies go around. Its radius is above 0 and at most 100 m. Fails with
   * `"limit"` past 4096 discs. It takes effect at once.
   */
  addDisc(centre: Point, radius: number): DiscId {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const centreIn = putPoint(heap, heap.alloc(12), centre, "centre");
      const radiusIn = real(radius, "radius");
      const discOut = heap.alloc(4);
      const error = heap.native.skulk_world_add_disc(this.pointer, centreIn, radiusIn, discOut);
      heap.check(error);
      return heap.u32(discOut) as DiscId;
    } finally {
      heap.leave(mark);
    }
  }

  /** Takes a disc away. Its id is stale from then on. It takes effect at once. */
  removeDisc(disc: DiscId): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const discIn = whole(disc, "disc");
      const error = heap.native.skulk_world_remove_disc(this.pointer, discIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Names places, such as a camera's, that count as players for kinds with `lod`. They replace the last. Fails with
   * `"limit"` past 256. It takes effect at once.
   */
  setFocus(places: Points): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const placesIn = putPoints(heap, heap.alloc(8), places, "places");
      const error = heap.native.skulk_world_set_focus(this.pointer, heap.u32(placesIn), heap.u32(placesIn + 4));
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /** Sets one of the scene's `globals`, to a copy of the value. It fails as `setVar` does. It takes effect at once. */
  setGlobal(name: string, value: ValueInput): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const nameIn = text(heap, name, "name");
      const valueIn = putValue(heap, heap.alloc(44), value, "value");
      const error = heap.native.skulk_world_set_global(this.pointer, nameIn, valueIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Makes one of an actor's strikes, against `target`, at a place on the floor, or else straight ahead. There is no
   * windup or recovery, the actor does not turn, and allies in the way do not hold it back. Without a target, a
   * blow for one victim goes to the nearest in its range and arc. Fails with `"unknown_name"`, and with
   * `"invalid_argument"` if both are given, the target is the actor itself, or one of them has no body. The dead
   * ignore it. It takes effect at once.
   */
  strike(actor: ActorId, name: string, target: ActorId | null = null, at: Point | null = null): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const actorIn = putActor(heap, heap.alloc(8), actor, "actor");
      const nameIn = text(heap, name, "name");
      const targetIn = putActor(heap, heap.alloc(8), target, "target");
      const atIn = at === null ? 0 : putPoint(heap, heap.alloc(12), at, "at");
      const error = heap.native.skulk_world_strike(this.pointer, actorIn, nameIn, targetIn, atIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Ends a projectile there, on a body or else on a wall. The next tick deals its damage, push and blast. Its owner
   * may be gone, and a `body` that is gone counts as null. A late or repeated call is harmless. Fails with
   * `"invalid_argument"` for an actor that has no body. It takes effect at once.
   */
  impact(ticket: Ticket, position: Point, body: ActorId | null = null): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const ticketIn = putTicket(heap, heap.alloc(12), ticket, "ticket");
      const positionIn = putPoint(heap, heap.alloc(12), position, "position");
      const bodyIn = putActor(heap, heap.alloc(8), body, "body");
      const error = heap.native.skulk_world_impact(this.pointer, ticketIn, positionIn, bodyIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Throws an actor so many metres along the ground, as a strike's `push` does, and at most 100. One that dashes or
   * crosses a link is not moved. Fails with `"invalid_argument"` for an actor that has no body. The dead ignore it.
   * It takes effect at once.
   */
  push(actor: ActorId, way: Point): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const actorIn = putActor(heap, heap.alloc(8), actor, "actor");
      const wayIn = putPoint(heap, heap.alloc(12), way, "way");
      const error = heap.native.skulk_world_push(this.pointer, actorIn, wayIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Makes an empty squad. Its variables start as those of the scene's squad `like` do, or as zeros if that is
   * empty. Fails with `"unknown_name"`, and with `"limit"` past 65535 squads. It takes effect at once.
   */
  addSquad(like = ""): SquadId {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const likeIn = text(heap, like, "like");
      const squadOut = heap.alloc(8);
      const error = heap.native.skulk_world_add_squad(this.pointer, likeIn, squadOut);
      heap.check(error);
      return readSquad(heap, squadOut);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Removes a squad of `addSquad`. Its members are then in none, and its id is stale. Fails with
   * `"invalid_argument"` for one of the scene's own. It takes effect at once.
   */
  removeSquad(squad: SquadId): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const squadIn = putSquad(heap, heap.alloc(8), squad, "squad");
      const error = heap.native.skulk_world_remove_squad(this.pointer, squadIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Moves an actor to a squad, as its newest member; or, for the null id, out of its squad. It keeps its place in a
   * squad that it is already in. The dead ignore it. It takes effect at once.
   */
  setSquad(actor: ActorId, squad: SquadId | null): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const actorIn = putActor(heap, heap.alloc(8), actor, "actor");
      const squadIn = putSquad(heap, heap.alloc(8), squad, "squad");
      const error = heap.native.skulk_world_set_squad(this.pointer, actorIn, squadIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /** Sets one of a squad's variables, to a copy of the value. It fails as `setVar` does. It takes effect at once. */
  setSquadVar(squad: SquadId, name: string, value: ValueInput): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const squadIn = putSquad(heap, heap.alloc(8), squad, "squad");
      const nameIn = text(heap, name, "name");
      const valueIn = putValue(heap, heap.alloc(44), value, "value");
      const error = heap.native.skulk_world_set_squad_var(this.pointer, squadIn, nameIn, valueIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Puts down an obstacle. Bodies inside it step out as the next tick begins. Fails with `"invalid_argument"` if
   * the outline is not convex, and with `"limit"` past 8192 obstacles. It takes effect at once.
   */
  addObstacle(def: ObstacleDef): ObstacleId {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const defIn = putObstacleDef(heap, heap.alloc(44), def, "def");
      const obstacleOut = heap.alloc(4);
      const error = heap.native.skulk_world_add_obstacle(this.pointer, defIn, obstacleOut);
      heap.check(error);
      return heap.u32(obstacleOut) as ObstacleId;
    } finally {
      heap.leave(mark);
    }
  }

  /** Moves and turns an obstacle of `addObstacle`. It takes effect at once. */
  moveObstacle(obstacle: ObstacleId, position: Point, facing = 0): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const obstacleIn = whole(obstacle, "obstacle");
      const positionIn = putPoint(heap, heap.alloc(12), position, "position");
      const facingIn = real(facing, "facing");
      const error = heap.native.skulk_world_move_obstacle(this.pointer, obstacleIn, positionIn, facingIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /** Takes an obstacle of `addObstacle` away. Its id is stale from then on. It takes effect at once. */
  removeObstacle(obstacle: ObstacleId): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const obstacleIn = whole(obstacle, "obstacle");
      const error = heap.native.skulk_world_remove_obstacle(this.pointer, obstacleIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Replaces tiles of a 2D level, from the one that holds `corner` on. Rows end in a new line or `/`, and hold `#`
   * for wall, `.` for floor, `~` for a gap, or a space to leave a tile as it is. Fails with `"invalid_argument"`
   * outside the level, and on a 3D level or a ready mesh. It takes effect at once.
   */
  setTiles(corner: Point, rows: string): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const cornerIn = putPoint(heap, heap.alloc(12), corner, "corner");
      const rowsIn = text(heap, rows, "rows");
      const error = heap.native.skulk_world_set_tiles(this.pointer, cornerIn, rowsIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Streams in a piece of a level that is a ready mesh, and joins it wherever their edges meet. It is taken to be
   * baked for the level's own radius. What was in the box that it replaces is gone while it is there, so one
   * without triangles streams that out. It takes effect at once.
   */
  addChunk(chunk: NavMeshDef, replacesLow: Point = { x: 0, y: 0 }, replacesHigh: Point = { x: 0, y: 0 }): ChunkId {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const chunkIn = putNavMeshDef(heap, heap.alloc(48), chunk, "chunk");
      const replacesLowIn = putPoint(heap, heap.alloc(12), replacesLow, "replacesLow");
      const replacesHighIn = putPoint(heap, heap.alloc(12), replacesHigh, "replacesHigh");
      const idOut = heap.alloc(4);
      const error = heap.native.skulk_world_add_chunk(this.pointer, chunkIn, replacesLowIn, replacesHighIn, idOut);
      heap.check(error);
      return heap.u32(idOut) as ChunkId;
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Streams a chunk out. Bodies on it are put on the nearest floor. Its id is stale from then on. It takes effect
   * at once.
   */
  removeChunk(chunk: ChunkId): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const chunkIn = whole(chunk, "chunk");
      const error = heap.native.skulk_world_remove_chunk(this.pointer, chunkIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Adds a link. It is used while both its ends have floor near them. Fails with `"unknown_name"`, and with
   * `"limit"` past 4096 links. It takes effect at once.
   */
  addLink(def: LinkDef): LinkId {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const defIn = putLinkDef(heap, heap.alloc(44), def, "def");
      const linkOut = heap.alloc(4);
      const error = heap.native.skulk_world_add_link(this.pointer, defIn, linkOut);
      heap.check(error);
      return heap.u32(linkOut) as LinkId;
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Removes a link of `addLink`. A crossing that has begun goes on. Its id is stale from then on. It takes effect
   * at once.
   */
  removeLink(link: LinkId): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const linkIn = whole(link, "link");
      const error = heap.native.skulk_world_remove_link(this.pointer, linkIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /** Switches any link on or off. It takes effect at once. */
  setLink(link: LinkId, on: boolean): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const linkIn = whole(link, "link");
      const onIn = flag(on, "on");
      const error = heap.native.skulk_world_set_link(this.pointer, linkIn, onIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Replaces the state at once by a save of this version or any earlier one, also after the scene was edited. Fails
   * with `"bad_data"` or `"newer_version"`.
   */
  load(bytes: Bytes): LoadReport {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const bytesIn = putBytes(heap, heap.alloc(8), bytes, "bytes");
      const reportOut = heap.alloc(12);
      this.expireEvents();
      const error = heap.native.skulk_world_load(this.pointer, heap.u32(bytesIn), heap.u32(bytesIn + 4), reportOut);
      heap.check(error);
      return readLoadReport(heap, reportOut);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Goes on with another pack: an edited scene, or another level. Ids stay valid. Fails with `"invalid_argument"`
   * if the pack has no level.
   */
  reload(pack: Pack): LoadReport {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const packIn = pointerOf(pack, Pack, "pack");
      const reportOut = heap.alloc(12);
      this.expireEvents();
      const error = heap.native.skulk_world_reload(this.pointer, packIn, reportOut);
      heap.check(error);
      return readLoadReport(heap, reportOut);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Goes back to a snapshot at once. Fails with `"invalid_argument"` if that is empty or of another pack.
   * Ids go back in time with the world, here and in `load`. Those of the snapshot's actors are valid again, even if
   * they have gone since. Those given out since are stale, and will be given out again, perhaps to other actors:
   * drop them. So it is with tickets, discs and squads. No event tells of this, and `actors` lists who is there.
   */
  restore(snapshot: Snapshot): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const snapshotIn = pointerOf(snapshot, Snapshot, "snapshot");
      this.expireEvents();
      const error = heap.native.skulk_world_restore(this.pointer, snapshotIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Closes the recording, if there is one. Fails with the error that ended it, if one did. Destroying the world
   * also closes it.
   */
  stopRecording(): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const error = heap.native.skulk_world_stop_recording(this.pointer);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  // End of generated code.
}
