import { putActor, putPoint, putSquad } from "./arguments.js";
import type { ActorId, Point, SquadId, Value, Vec3 } from "./basics.js";
import { overlayBits, Painter, type DebugDraw } from "./drawing.js";
import { Events } from "./events.js";
import { Handle, pointerOf } from "./handle.js";
import { runtime } from "./modules.js";
import { stepTimesLayout } from "./native.js";
import { Pack } from "./pack.js";
import { readActor, readList, readPoint, readSquad, readValue, takeBytes } from "./results.js";
import { Snapshot } from "./snapshot.js";
import { readActorInfo, readRayHit, readStepTimes } from "./structs.js";
import { Poses, Projectiles } from "./tables.js";
import { readText, text } from "./texts.js";
import type { ActorInfo, LinkId, Overlay, RayHit, StepTimes } from "./types.js";

/** The calls that change nothing. A `World` has them, and so does a replay's world. */
export class ReadonlyWorld extends Handle {
  readonly #events = new Events();
  readonly #poses = new Poses();
  readonly #projectiles = new Projectiles();
  readonly #owner: Handle;

  /** @internal */
  public constructor(pointer: number, owner?: Handle) {
    super(pointer, "world");
    this.#owner = owner ?? this;
  }

  /** What happened in the last step, in order, beginning with the effects of the host calls before it. */
  events(): Events {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const list = heap.alloc(8);
      heap.check(heap.native.skulk_world_events(this.pointer, list, list + 4));
      return this.#events.fill(heap, heap.u32(list), heap.u32(list + 4));
    } finally {
      heap.leave(mark);
    }
  }

  /** @internal */
  expireEvents(): void {
    this.#events.expire();
  }

  /** Draws the overlays at once. `only`, unless it is null, limits those that belong to actors to one of them. */
  draw(draw: DebugDraw, overlays: readonly Overlay[] | "all" = "all", only: ActorId | null = null): void {
    const heap = runtime();
    const { pointer } = this;
    const mark = heap.enter();
    try {
      const user = heap.own(heap.register(new Painter(draw)), heap.unregister);
      this.lock("a function that draws");
      this.#owner.lock("a function that draws");
      heap.check(
        heap.native.js_draw(pointer, user, overlayBits(overlays), putActor(heap, heap.alloc(8), only, "only")),
      );
    } finally {
      this.lock("");
      this.#owner.lock("");
      heap.leave(mark);
    }
  }

  /**
   * Seconds of wall time that the parts of the last tick took. Reading the clock makes garbage, so ticks are timed only
   * from the first call of this on, which gives zeros.
   */
  times(into?: StepTimes): StepTimes {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const times = heap.alloc(stepTimesLayout.size);
      heap.readsClock = true;
      heap.check(heap.native.skulk_world_times(this.pointer, times));
      return readStepTimes(heap, times, into);
    } finally {
      heap.leave(mark);
    }
  }

  // Generated from bindings/api.yaml: calls.

  /** How many ticks have run. */
  get tick(): number {
    return runtime().native.skulk_world_tick(this.pointer) >>> 0;
  }

  /**
   * The pack that the world now runs.
   * The result is yours to dispose of.
   */
  pack(): Pack {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const packOut = heap.alloc(4);
      const error = heap.native.skulk_world_pack(this.pointer, packOut);
      heap.check(error);
      return new Pack(heap.u32(packOut));
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Every actor that has a body. After `advance` or `addTime`, positions and facings lie between the last two
   * ticks.
   */
  poses(): Poses {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const posesOut = heap.alloc(8);
      const error = heap.native.skulk_world_poses(this.pointer, posesOut, posesOut + 4);
      heap.check(error);
      return this.#poses.fill(heap, posesOut);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Every projectile in flight, the oldest first. Positions lie between the last two ticks as those of `poses` do,
   * but never behind the place from which it was shot.
   */
  projectiles(): Projectiles {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const projectilesOut = heap.alloc(8);
      const error = heap.native.skulk_world_projectiles(this.pointer, projectilesOut, projectilesOut + 4);
      heap.check(error);
      return this.#projectiles.fill(heap, projectilesOut);
    } finally {
      heap.leave(mark);
    }
  }

  /** Every actor, also those without a body. */
  actors(): ActorId[] {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const actorsOut = heap.alloc(8);
      const error = heap.native.skulk_world_actors(this.pointer, actorsOut, actorsOut + 4);
      heap.check(error);
      return readList(heap, actorsOut, 8, readActor);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * What an actor is, knows and does now. Its pose is not interpolated. Fails with `"stale_id"`.
   * Give an earlier result as `into` to have it filled, with no garbage.
   */
  info(actor: ActorId, into?: ActorInfo): ActorInfo {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const actorIn = putActor(heap, heap.alloc(8), actor, "actor");
      const infoOut = heap.alloc(116);
      const error = heap.native.skulk_world_info(this.pointer, actorIn, infoOut);
      heap.check(error);
      return readActorInfo(heap, infoOut, into);
    } finally {
      heap.leave(mark);
    }
  }

  /** What its kind's `body.speed` comes to for an actor now, in metres a second. Fails with `"stale_id"`. */
  topSpeed(actor: ActorId): number {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const actorIn = putActor(heap, heap.alloc(8), actor, "actor");
      const speedOut = heap.alloc(4);
      const error = heap.native.skulk_world_top_speed(this.pointer, actorIn, speedOut);
      heap.check(error);
      return heap.view.getFloat32(speedOut, true);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * One of an actor's variables. Fails with `"stale_id"` or `"unknown_name"`, and with `"invalid_argument"` for a
   * variable of the type `per_actor`.
   */
  var(actor: ActorId, name: string): Value {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const actorIn = putActor(heap, heap.alloc(8), actor, "actor");
      const nameIn = text(heap, name, "name");
      const valueOut = heap.alloc(44);
      const error = heap.native.skulk_world_var(this.pointer, actorIn, nameIn, valueOut);
      heap.check(error);
      return readValue(heap, valueOut);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * One of the scene's `globals`. Fails with `"unknown_name"`, and with `"invalid_argument"` for a global of the
   * type `per_actor`.
   */
  global(name: string): Value {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const nameIn = text(heap, name, "name");
      const valueOut = heap.alloc(44);
      const error = heap.native.skulk_world_global(this.pointer, nameIn, valueOut);
      heap.check(error);
      return readValue(heap, valueOut);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * How aware an actor is of `other`, from 0 to 1; or, if that is null, of the one that it is most aware of. It is
   * 0 for the dead, and of the dead. Fails with `"stale_id"` if either is gone.
   */
  awareness(actor: ActorId, other: ActorId | null = null): number {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const actorIn = putActor(heap, heap.alloc(8), actor, "actor");
      const otherIn = putActor(heap, heap.alloc(8), other, "other");
      const awarenessOut = heap.alloc(4);
      const error = heap.native.skulk_world_awareness(this.pointer, actorIn, otherIn, awarenessOut);
      heap.check(error);
      return heap.view.getFloat32(awarenessOut, true);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * The scene's name for the actor, or `KIND#N`. Known for every actor in `events`, gone or not. Empty for any
   * other that is gone, or if there is no memory for the text.
   */
  name(actor: ActorId): string {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const actorIn = putActor(heap, heap.alloc(8), actor, "actor");
      const nameOut = heap.alloc(4);
      const error = heap.native.skulk_world_name(this.pointer, actorIn, nameOut);
      heap.check(error);
      return readText(heap, nameOut);
    } finally {
      heap.leave(mark);
    }
  }

  /** The actor that has this name in the scene, or this `KIND#N`. Fails with `"unknown_name"`, also if it is gone. */
  find(name: string): ActorId {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const nameIn = text(heap, name, "name");
      const actorOut = heap.alloc(8);
      const error = heap.native.skulk_world_find(this.pointer, nameIn, actorOut);
      heap.check(error);
      return readActor(heap, actorOut);
    } finally {
      heap.leave(mark);
    }
  }

  /** One of the level's `links`. Fails with `"unknown_name"`. */
  findLink(name: string): LinkId {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const nameIn = text(heap, name, "name");
      const linkOut = heap.alloc(4);
      const error = heap.native.skulk_world_find_link(this.pointer, nameIn, linkOut);
      heap.check(error);
      return heap.u32(linkOut) as LinkId;
    } finally {
      heap.leave(mark);
    }
  }

  /** One of the scene's `squads`. Fails with `"unknown_name"`. */
  findSquad(name: string): SquadId {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const nameIn = text(heap, name, "name");
      const squadOut = heap.alloc(8);
      const error = heap.native.skulk_world_find_squad(this.pointer, nameIn, squadOut);
      heap.check(error);
      return readSquad(heap, squadOut);
    } finally {
      heap.leave(mark);
    }
  }

  /** Null if the actor is in no squad, as the dead are. Fails with `"stale_id"`. */
  squadOf(actor: ActorId): SquadId | null {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const actorIn = putActor(heap, heap.alloc(8), actor, "actor");
      const squadOut = heap.alloc(8);
      const error = heap.native.skulk_world_squad_of(this.pointer, actorIn, squadOut);
      heap.check(error);
      return readSquad(heap, squadOut) || null;
    } finally {
      heap.leave(mark);
    }
  }

  /** In the order in which they joined, and so with the leader first. Fails with `"stale_id"`. */
  squadMembers(squad: SquadId): ActorId[] {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const squadIn = putSquad(heap, heap.alloc(8), squad, "squad");
      const membersOut = heap.alloc(8);
      const error = heap.native.skulk_world_squad_members(this.pointer, squadIn, membersOut, membersOut + 4);
      heap.check(error);
      return readList(heap, membersOut, 8, readActor);
    } finally {
      heap.leave(mark);
    }
  }

  /** The living member that joined first; null if there is none. Fails with `"stale_id"`. */
  squadLeader(squad: SquadId): ActorId | null {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const squadIn = putSquad(heap, heap.alloc(8), squad, "squad");
      const leaderOut = heap.alloc(8);
      const error = heap.native.skulk_world_squad_leader(this.pointer, squadIn, leaderOut);
      heap.check(error);
      return readActor(heap, leaderOut) || null;
    } finally {
      heap.leave(mark);
    }
  }

  /** A variable that the members read as `squad.NAME`. Fails with `"stale_id"` or `"unknown_name"`. */
  squadVar(squad: SquadId, name: string): Value {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const squadIn = putSquad(heap, heap.alloc(8), squad, "squad");
      const nameIn = text(heap, name, "name");
      const valueOut = heap.alloc(44);
      const error = heap.native.skulk_world_squad_var(this.pointer, squadIn, nameIn, valueOut);
      heap.check(error);
      return readValue(heap, valueOut);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * The place of one of the scene's or the level's marks. Fails with `"unknown_name"`.
   * Give an earlier result as `into` to have it filled, with no garbage.
   */
  mark(name: string, into?: Vec3): Vec3 {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const nameIn = text(heap, name, "name");
      const positionOut = heap.alloc(12);
      const error = heap.native.skulk_world_mark(this.pointer, nameIn, positionOut);
      heap.check(error);
      return readPoint(heap, positionOut, into);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * The nearest point at which a body of this kind can stand. Fails with `"unknown_name"`, or with
   * `"invalid_argument"` if the point is out of range or the body fits nowhere.
   * Give an earlier result as `into` to have it filled, with no garbage.
   */
  nearest(kind: string, point: Point, into?: Vec3): Vec3 {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const kindIn = text(heap, kind, "kind");
      const pointIn = putPoint(heap, heap.alloc(12), point, "point");
      const nearestOut = heap.alloc(12);
      const error = heap.native.skulk_world_nearest(this.pointer, kindIn, pointIn, nearestOut);
      heap.check(error);
      return readPoint(heap, nearestOut, into);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * The start, corners and end of the best path for a body of this kind; empty if there is none. The search runs to
   * its end, outside `path_budget`. Fails with `"unknown_name"`, or with `"invalid_argument"` if a point is out of
   * range.
   */
  path(kind: string, from: Point, to: Point): Vec3[] {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const kindIn = text(heap, kind, "kind");
      const fromIn = putPoint(heap, heap.alloc(12), from, "from");
      const toIn = putPoint(heap, heap.alloc(12), to, "to");
      const pointsOut = heap.alloc(8);
      const error = heap.native.skulk_world_path(this.pointer, kindIn, fromIn, toIn, pointsOut, pointsOut + 4);
      heap.check(error);
      return readList(heap, pointsOut, 12, readPoint);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Follows a line up to the first wall, scenery or closed gate that stops sight. Bodies and discs do not stop it.
   * Fails with `"invalid_argument"` if a point is out of range.
   * Give an earlier result as `into` to have it filled, with no garbage.
   */
  raycast(from: Point, to: Point, into?: RayHit): RayHit {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const fromIn = putPoint(heap, heap.alloc(12), from, "from");
      const toIn = putPoint(heap, heap.alloc(12), to, "to");
      const hitOut = heap.alloc(20);
      const error = heap.native.skulk_world_raycast(this.pointer, fromIn, toIn, hitOut);
      heap.check(error);
      return readRayHit(heap, hitOut, into);
    } finally {
      heap.leave(mark);
    }
  }

  /** A hash of the whole state. Equal for equal states, on every machine. */
  hash(): bigint {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const hashOut = heap.alloc(8);
      const error = heap.native.skulk_world_hash(this.pointer, hashOut);
      heap.check(error);
      return heap.u64(hashOut);
    } finally {
      heap.leave(mark);
    }
  }

  /** The whole state, without the pack. */
  save(): Uint8Array<ArrayBuffer> {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const bytesOut = heap.alloc(4);
      const error = heap.native.skulk_world_save(this.pointer, bytesOut);
      heap.check(error);
      return takeBytes(heap, heap.u32(bytesOut));
    } finally {
      heap.leave(mark);
    }
  }

  /** Copies the state into `snapshot`. Neither this nor `restore` allocates once that has held a world as large. */
  snapshot(snapshot: Snapshot): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const snapshotIn = pointerOf(snapshot, Snapshot, "snapshot");
      const error = heap.native.skulk_world_snapshot(this.pointer, snapshotIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  // End of generated code.
}
