import { reasonOf, SkulkError } from "./errors.js";
import { errorCodeNames, errorLayout, type Native } from "./native.js";
import { textAt } from "./texts.js";

/** One of the game's functions as native/callbacks.cpp calls it. The rest of its arguments are addresses. */
export interface Callback {
  run(which: number, a: number, b: number, c: number, d: number): number;
  /** The result for C if `run` throws. Without this, it is 0. The call that is running then fails with `callback`. */
  failed?: number;
}

const scratchSize = 1 << 16;

/**
 * The memory of one module. Any call into it, and `alloc`, may make it grow, which empties all views of it. So read
 * `view` and `bytes` afresh after each, and give no view to the game.
 */
export class Heap {
  readonly native: Native;
  view: DataView;
  bytes: Uint8Array<ArrayBuffer>;
  /** Reading the clock makes garbage, so it stands still until the game asks for times. */
  readsClock = false;
  readonly #end: number;
  #top: number;
  #depth = 0;
  readonly #cleanups: (() => void)[] = [];
  readonly #callbacks = new Map<number, Callback>();
  #lastUser = 0;
  #failure: SkulkError | undefined;

  constructor(native: Native) {
    this.native = native;
    this.view = new DataView(native.memory.buffer);
    this.bytes = new Uint8Array(native.memory.buffer);
    this.#top = this.malloc(scratchSize);
    this.#end = this.#top + scratchSize;
  }

  refresh(): void {
    this.view = new DataView(this.native.memory.buffer);
    this.bytes = new Uint8Array(this.native.memory.buffer);
  }

  /** Begins a call. Calls nest where a callback makes one. */
  enter(): number {
    ++this.#depth;
    return this.#top;
  }

  leave(mark: number): void {
    if (this.#depth === 1) while (this.#cleanups.length > 0) this.#cleanups.pop()?.();
    --this.#depth;
    this.#top = mark;
  }

  /** Runs `cleanup` as the outermost call ends. */
  later(cleanup: () => void): void {
    this.#cleanups.push(cleanup);
  }

  own(address: number, destroy: (address: number) => void): number {
    this.later(() => destroy(address));
    return address;
  }

  malloc(size: number): number {
    const address = size < 2 ** 31 ? this.native.malloc(Math.max(size, 1)) : 0;
    if (address === 0) throw new SkulkError("limit", "out of memory");
    return address;
  }

  /** Zeros, which last until the call ends. */
  alloc(size: number): number {
    const at = this.#top;
    if (size > this.#end - at) {
      const block = this.own(this.malloc(size), this.native.free);
      this.bytes.fill(0, block, block + size);
      return block;
    }
    this.#top = at + ((size + 7) & ~7);
    for (let word = at; word < this.#top; word += 4) this.view.setInt32(word, 0, true);
    return at;
  }

  /** Throws what a C function has returned, or what a callback threw while it ran. */
  check(error: number): void {
    const failure = this.#failure;
    this.#failure = undefined;
    if (failure) throw failure;
    if (error === 0) return;
    const code = errorCodeNames.get(this.u32(error + errorLayout.code)) ?? "newer_version";
    throw new SkulkError(code, textAt(this, this.u32(error + errorLayout.message)));
  }

  /** Gives the `user` by which C calls it. */
  register(callback: Callback): number {
    this.#callbacks.set(++this.#lastUser, callback);
    return this.#lastUser;
  }

  readonly unregister = (user: number): void => {
    this.#callbacks.delete(user);
  };

  /** No exception may pass through C. The first is kept for `check`, and hidden from the calls of later callbacks. */
  call(user: number, which: number, a: number, b: number, c: number, d: number): number {
    const callback = this.#callbacks.get(user);
    let failure = this.#failure;
    this.#failure = undefined;
    try {
      return callback?.run(which, a, b, c, d) ?? 0;
    } catch (cause) {
      failure ??= new SkulkError("callback", `a callback threw an exception: ${reasonOf(cause)}`, { cause });
      return callback?.failed ?? 0;
    } finally {
      this.#failure = failure;
    }
  }

  u8(at: number): number {
    return this.view.getUint8(at);
  }

  u32(at: number): number {
    return this.view.getUint32(at, true);
  }

  u64(at: number): bigint {
    return this.view.getBigUint64(at, true);
  }

  setU8(at: number, value: number): void {
    this.view.setUint8(at, value);
  }

  setU32(at: number, value: number): void {
    this.view.setUint32(at, value, true);
  }

  setU64(at: number, value: bigint): void {
    this.view.setBigUint64(at, value, true);
  }

  setF32(at: number, value: number): void {
    this.view.setFloat32(at, value, true);
  }
}
