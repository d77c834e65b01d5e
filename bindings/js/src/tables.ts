import { ticketOf, type ActorIds, type Ticket } from "./basics.js";
import type { Heap } from "./heap.js";
import { readActor } from "./results.js";

// Generated from bindings/api.yaml: tables.

/**
 * All that a game needs to show an actor.
 * Each field is a typed array, of which the first `count` entries hold. The call that gave this object fills it
 * again, and replaces its arrays when they must grow. No other call changes them.
 */
export class Poses {
  /** How many there are. The arrays may be longer. */
  count = 0;
  /** Whose pose it is. */
  actor = new Float64Array(0) as ActorIds;
  /** For `Pack.kind`. */
  kind = new Uint32Array(0);
  /** Of the feet. Each has x, y and z. */
  position = new Float32Array(0);
  /** In metres a second. For a body that the game moves: as the actor wishes to travel. Each has x, y and z. */
  velocity = new Float32Array(0);
  /** In degrees, at least 0 and under 360. */
  facing = new Float32Array(0);
  /** `facing` less the kind's `art_angle`: what to turn the sprite or model by. */
  artRotation = new Float32Array(0);
  /** In metres a second, as really travelled. */
  speed = new Float32Array(0);
  /** What it was spawned with. */
  scale = new Float32Array(0);
  /** The way of travel in quarter turns from +x, 0 to 3. It does not flicker. */
  direction4 = new Uint8Array(0);
  /** The same in eighths, 0 to 7. */
  direction8 = new Uint8Array(0);
  /** Whether to play a walk. It does not flicker. It is 0 or 1. */
  moving = new Uint8Array(0);
  /** It has died, and its body is still there. It is 0 or 1. */
  dead = new Uint8Array(0);
  #room = 0;

  /** @internal */
  fill(heap: Heap, list: number): this {
    const count = (this.count = heap.u32(list + 4));
    if (count > this.#room) {
      const room = (this.#room = Math.max(count, 2 * this.#room, 64));
      this.actor = new Float64Array(room) as ActorIds;
      this.kind = new Uint32Array(room);
      this.position = new Float32Array(3 * room);
      this.velocity = new Float32Array(3 * room);
      this.facing = new Float32Array(room);
      this.artRotation = new Float32Array(room);
      this.speed = new Float32Array(room);
      this.scale = new Float32Array(room);
      this.direction4 = new Uint8Array(room);
      this.direction8 = new Uint8Array(room);
      this.moving = new Uint8Array(room);
      this.dead = new Uint8Array(room);
    }
    const { view } = heap;
    for (let i = 0, at = heap.u32(list); i < count; ++i, at += 56) {
      this.actor[i] = readActor(heap, at);
      this.kind[i] = view.getUint32(at + 8, true);
      this.position[3 * i] = view.getFloat32(at + 12, true);
      this.position[3 * i + 1] = view.getFloat32(at + 16, true);
      this.position[3 * i + 2] = view.getFloat32(at + 20, true);
      this.velocity[3 * i] = view.getFloat32(at + 24, true);
      this.velocity[3 * i + 1] = view.getFloat32(at + 28, true);
      this.velocity[3 * i + 2] = view.getFloat32(at + 32, true);
      this.facing[i] = view.getFloat32(at + 36, true);
      this.artRotation[i] = view.getFloat32(at + 40, true);
      this.speed[i] = view.getFloat32(at + 44, true);
      this.scale[i] = view.getFloat32(at + 48, true);
      this.direction4[i] = view.getUint8(at + 52);
      this.direction8[i] = view.getUint8(at + 53);
      this.moving[i] = view.getUint8(at + 54);
      this.dead[i] = view.getUint8(at + 55);
    }
    return this;
  }
}

/**
 * All that a game needs to show a projectile.
 * Each field is a typed array, of which the first `count` entries hold. The call that gave this object fills it
 * again, and replaces its arrays when they must grow. No other call changes them.
 */
export class Projectiles {
  /** How many there are. The arrays may be longer. */
  count = 0;
  /** Who shot it. That actor may be gone. */
  owner = new Float64Array(0) as ActorIds;
  /** With `owner`, it tells one from all others. */
  serial = new Uint32Array(0);
  /** The owner's, for `Pack.kind`. */
  kind = new Uint32Array(0);
  /** An index into that kind's strikes. */
  strike = new Uint32Array(0);
  /** Of its centre. Each has x, y and z. */
  position = new Float32Array(0);
  /** In metres a second. Each has x, y and z. */
  velocity = new Float32Array(0);
  /** In metres. */
  radius = new Float32Array(0);
  /** Of one that is lobbed on a 2D level: metres above the floor. Otherwise 0. */
  height = new Float32Array(0);
  /** How fast that height grows, in metres a second. */
  climb = new Float32Array(0);
  /** The game flies it, and this is only where it is expected to be. It is 0 or 1. */
  byHost = new Uint8Array(0);
  #room = 0;

  /** As in its `"shot"` and `"impact"`. Its actor is the owner, who may be gone. */
  ticket(index: number): Ticket {
    return ticketOf(this.owner[index] ?? 0, this.serial[index] ?? 0);
  }

  /** @internal */
  fill(heap: Heap, list: number): this {
    const count = (this.count = heap.u32(list + 4));
    if (count > this.#room) {
      const room = (this.#room = Math.max(count, 2 * this.#room, 64));
      this.owner = new Float64Array(room) as ActorIds;
      this.serial = new Uint32Array(room);
      this.kind = new Uint32Array(room);
      this.strike = new Uint32Array(room);
      this.position = new Float32Array(3 * room);
      this.velocity = new Float32Array(3 * room);
      this.radius = new Float32Array(room);
      this.height = new Float32Array(room);
      this.climb = new Float32Array(room);
      this.byHost = new Uint8Array(room);
    }
    const { view } = heap;
    for (let i = 0, at = heap.u32(list); i < count; ++i, at += 60) {
      this.owner[i] = readActor(heap, at);
      this.serial[i] = view.getUint32(at + 8, true);
      this.kind[i] = view.getUint32(at + 12, true);
      this.strike[i] = view.getUint32(at + 16, true);
      this.position[3 * i] = view.getFloat32(at + 20, true);
      this.position[3 * i + 1] = view.getFloat32(at + 24, true);
      this.position[3 * i + 2] = view.getFloat32(at + 28, true);
      this.velocity[3 * i] = view.getFloat32(at + 32, true);
      this.velocity[3 * i + 1] = view.getFloat32(at + 36, true);
      this.velocity[3 * i + 2] = view.getFloat32(at + 40, true);
      this.radius[i] = view.getFloat32(at + 44, true);
      this.height[i] = view.getFloat32(at + 48, true);
      this.climb[i] = view.getFloat32(at + 52, true);
      this.byHost[i] = view.getUint8(at + 56);
    }
    return this;
  }
}

/**
 * A line for the game's own physics to test. It should ignore the bodies of both actors.
 * Each field is a typed array, of which the first `count` entries hold. The call that gave this object fills it
 * again, and replaces its arrays when they must grow. No other call changes them.
 */
export class Rays {
  /** How many there are. The arrays may be longer. */
  count = 0;
  /** For whom it is tested. The owner of a projectile may be gone. */
  actor = new Float64Array(0) as ActorIds;
  /** The second actor; `actor` again if there is none. */
  other = new Float64Array(0) as ActorIds;
  /** The start of the line. Each has x, y and z. */
  from = new Float32Array(0);
  /** Its end. Each has x, y and z. */
  to = new Float32Array(0);
  #room = 0;

  /** @internal */
  fill(heap: Heap, list: number): this {
    const count = (this.count = heap.u32(list + 4));
    if (count > this.#room) {
      const room = (this.#room = Math.max(count, 2 * this.#room, 64));
      this.actor = new Float64Array(room) as ActorIds;
      this.other = new Float64Array(room) as ActorIds;
      this.from = new Float32Array(3 * room);
      this.to = new Float32Array(3 * room);
    }
    const { view } = heap;
    for (let i = 0, at = heap.u32(list); i < count; ++i, at += 40) {
      this.actor[i] = readActor(heap, at);
      this.other[i] = readActor(heap, at + 8);
      this.from[3 * i] = view.getFloat32(at + 16, true);
      this.from[3 * i + 1] = view.getFloat32(at + 20, true);
      this.from[3 * i + 2] = view.getFloat32(at + 24, true);
      this.to[3 * i] = view.getFloat32(at + 28, true);
      this.to[3 * i + 1] = view.getFloat32(at + 32, true);
      this.to[3 * i + 2] = view.getFloat32(at + 36, true);
    }
    return this;
  }
}

// End of generated code.
