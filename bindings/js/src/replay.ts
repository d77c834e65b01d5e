import { readFile, type Address } from "./addresses.js";
import { putBytes, whole } from "./arguments.js";
import type { Bytes } from "./basics.js";
import { Handle } from "./handle.js";
import { runtime } from "./modules.js";
import { ReadonlyWorld } from "./readonly_world.js";
import { readDivergence } from "./structs.js";
import type { Divergence } from "./types.js";

/** Plays a recording back. */
export class Replay extends Handle {
  /** The world as it was at `tick`, to read. It lasts as long as the replay. */
  readonly world: ReadonlyWorld;

  /** @internal */
  public constructor(pointer: number) {
    super(pointer, "replay");
    this.world = new ReadonlyWorld(runtime().native.skulk_replay_world(pointer), this);
  }

  /** As `load`, from a URL, or in Node.js from a path. Fails with `"io"` if that cannot be read. */
  static async loadFile(path: Address): Promise<Replay> {
    return Replay.load(await readFile(path));
  }

  /** @internal */
  expireEvents(): void {
    this.world.expireEvents();
  }

  /** Frees it, with its world. A second call does nothing. */
  dispose(): void {
    this.world.expireEvents();
    this.world.release();
    this.release(runtime().native.skulk_replay_destroy);
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  // Generated from bindings/api.yaml: calls.

  /**
   * Opens a recording at its first tick. One that a crash cut off opens up to its last whole block. Fails with
   * `"bad_data"` or `"newer_version"`.
   * The result is yours to dispose of.
   */
  static load(bytes: Bytes): Replay {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const bytesIn = putBytes(heap, heap.alloc(8), bytes, "bytes");
      const replayOut = heap.alloc(4);
      const error = heap.native.skulk_replay_load(heap.u32(bytesIn), heap.u32(bytesIn + 4), replayOut);
      heap.check(error);
      return new Replay(heap.u32(replayOut));
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Where the recording begins. Ticks are counted as they were run. They equal the world's own, unless the game
   * loaded or rolled back meanwhile.
   */
  get firstTick(): number {
    return runtime().native.skulk_replay_first_tick(this.pointer) >>> 0;
  }

  /** Where it ends. */
  get lastTick(): number {
    return runtime().native.skulk_replay_last_tick(this.pointer) >>> 0;
  }

  /** Where the replay stands. */
  get tick(): number {
    return runtime().native.skulk_replay_tick(this.pointer) >>> 0;
  }

  /** False if the recording was cut off. */
  get isWhole(): boolean {
    return runtime().native.skulk_replay_is_whole(this.pointer) !== 0;
  }

  /**
   * False if a version of skulk that simulates differently made it. It then plays on from each of its snapshots as
   * this version would, and `verify` is likely to find a difference.
   */
  get isExact(): boolean {
    return runtime().native.skulk_replay_is_exact(this.pointer) !== 0;
  }

  /**
   * Runs the next tick with its recorded input. Fails with `"wrong_time"` at the end, and with `"bad_data"` where
   * the recording is damaged.
   */
  step(): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      this.expireEvents();
      const error = heap.native.skulk_replay_step(this.pointer);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Goes to any tick, through the nearest snapshot before it. The world's events are then those of that tick. Fails
   * with `"invalid_argument"` for a tick that the recording does not hold.
   */
  seek(tick: number): void {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const tickIn = whole(tick, "tick");
      this.expireEvents();
      const error = heap.native.skulk_replay_seek(this.pointer, tickIn);
      heap.check(error);
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * Runs it all from the start and checks every hash. It gives the first difference, if there is one, and leaves
   * the replay where it stopped.
   */
  verify(): Divergence {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const divergenceOut = heap.alloc(16);
      this.expireEvents();
      const error = heap.native.skulk_replay_verify(this.pointer, divergenceOut);
      heap.check(error);
      return readDivergence(heap, divergenceOut);
    } finally {
      heap.leave(mark);
    }
  }

  // End of generated code.
}
