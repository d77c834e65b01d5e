import { Handle } from "./handle.js";
import { runtime } from "./modules.js";

/** A world's state in memory, for rollback. */
export class Snapshot extends Handle {
  /** @internal */
  public constructor(pointer: number) {
    super(pointer, "snapshot");
  }

  /** Frees it. A second call does nothing. */
  dispose(): void {
    this.release(runtime().native.skulk_snapshot_destroy);
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  // Generated from bindings/api.yaml: calls.
  /**
   * An empty one, for `World.snapshot` to fill.
   * The result is yours to dispose of.
   */
  static create(): Snapshot {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const snapshotOut = heap.alloc(4);
      const error = heap.native.skulk_snapshot_create(snapshotOut);
      heap.check(error);
      return new Snapshot(heap.u32(snapshotOut));
    } finally {
      heap.leave(mark);
    }
  }
  // End of generated code.
}
