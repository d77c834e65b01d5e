/// <reference lib="esnext.disposable" preserve="true" />
import { refuse, SkulkError } from "./errors.js";
import { runtime } from "./modules.js";

/** An object in skulk's own memory. */
export abstract class Handle {
  #pointer: number;
  readonly #noun: string;
  #lockedBy = "";

  protected constructor(pointer: number, noun: string) {
    if (typeof pointer !== "number") {
      throw new SkulkError(
        "invalid_argument",
        `a ${noun} comes from its class's \`create\` or \`load\`, not from \`new\``,
      );
    }
    this.#pointer = pointer;
    this.#noun = noun;
  }

  /** Whether it is gone, so that every call on it throws. */
  get disposed(): boolean {
    return this.#pointer === 0;
  }

  /** @internal */
  get pointer(): number {
    if (this.#pointer !== 0 && this.#lockedBy === "") return this.#pointer;
    if (this.disposed) throw new SkulkError("stale_id", `this ${this.#noun} has been disposed of`);
    throw new SkulkError("wrong_time", `${this.#lockedBy} must not use the ${this.#noun} that calls it`);
  }

  /** @internal Until it is given "", every call fails. */
  lock(by: string): void {
    this.#lockedBy = by;
  }

  /** @internal It is gone for the game at once. In a callback, C keeps it until the call that is running has ended. */
  release(destroy?: (pointer: number) => void): void {
    const pointer = this.#pointer;
    this.#pointer = 0;
    if (pointer === 0 || !destroy) return;
    const heap = runtime();
    const mark = heap.enter();
    heap.own(pointer, destroy);
    heap.leave(mark);
  }
}

export function pointerOf(value: unknown, type: new (pointer: number) => Handle, name: string): number {
  return value instanceof type ? value.pointer : refuse(name, `a ${type.name}`, value);
}
