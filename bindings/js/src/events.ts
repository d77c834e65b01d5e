import { ticketOf, type ActorId, type Ticket, type Value, type Vec3 } from "./basics.js";
import { SkulkError } from "./errors.js";
import type { Heap } from "./heap.js";
import { runtime } from "./modules.js";
import { argumentLayout, eventLayout, eventTypeNames, outcomeNames } from "./native.js";
import { nameOf, readActor, readList, readPoint, readValue } from "./results.js";
import { readText } from "./texts.js";
import type { ActorlessEventType, EventData, EventType, Outcome } from "./types.js";

type ByType =
  { type: ActorlessEventType; actor: null } | { type: Exclude<EventType, ActorlessEventType>; actor: ActorId };

/** An event of the game's own to keep. */
export type KeptEvent = EventData & ByType;

/**
 * Something that happened in a step. The object is lent, and is filled anew after the next step: keep its `copy()`, or
 * the fields that you need. Its `ticket` and `arguments` are made each time that they are read.
 */
export type SkulkEvent = Readonly<KeptEvent> & { copy(): KeptEvent };

function readArgument(heap: Heap, at: number): [string, Value] {
  return [readText(heap, at + argumentLayout.name), readValue(heap, at + argumentLayout.value)];
}

class LentEvent implements EventData {
  type: EventType = "spawned";
  outcome: Outcome = "none";
  tick = 0;
  amount = NaN;
  actor: ActorId | null = null;
  other: ActorId | null = null;
  position: Vec3 = { x: NaN, y: NaN, z: NaN };
  name = "";
  detail = "";
  #owner = 0;
  #serial = 0;
  #at = 0;

  get ticket(): Ticket {
    return ticketOf(this.#owner, this.#serial);
  }

  get arguments(): Record<string, Value> {
    if (this.#at === 0) throw new SkulkError("wrong_time", "this event is of an earlier step: keep its copy() instead");
    return Object.fromEntries(readList(runtime(), this.#at + eventLayout.arguments, argumentLayout.size, readArgument));
  }

  copy(): EventData {
    const { type, outcome, tick, amount, actor, other, ticket, name, detail } = this;
    const position = { ...this.position };
    return { type, outcome, tick, amount, actor, other, position, ticket, name, detail, arguments: this.arguments };
  }

  fill(heap: Heap, at: number): void {
    this.type = nameOf(eventTypeNames, heap.u32(at + eventLayout.type));
    this.outcome = nameOf(outcomeNames, heap.u32(at + eventLayout.outcome));
    this.tick = heap.u32(at + eventLayout.tick);
    this.amount = heap.view.getFloat32(at + eventLayout.amount, true);
    this.actor = readActor(heap, at + eventLayout.actor) || null;
    this.other = readActor(heap, at + eventLayout.other) || null;
    readPoint(heap, at + eventLayout.position, this.position);
    this.name = readText(heap, at + eventLayout.name);
    this.detail = readText(heap, at + eventLayout.detail);
    this.#owner = readActor(heap, at + eventLayout.ticket);
    this.#serial = heap.u32(at + eventLayout.ticket + 8);
    this.#at = at;
  }

  expire(): void {
    this.#at = 0;
  }
}

/** Used again for each loop, unless one is still running. */
class Cursor implements Iterator<SkulkEvent> {
  /** Negative while no loop has it. */
  place = -1;
  readonly #events: Events;
  readonly #result = { done: false, value: undefined as SkulkEvent | undefined };

  constructor(events: Events) {
    this.#events = events;
  }

  next(): IteratorResult<SkulkEvent> {
    const value = this.place < 0 ? undefined : this.#events.at(this.place++);
    if (!value) this.place = -1;
    this.#result.value = value;
    this.#result.done = !value;
    return this.#result as IteratorResult<SkulkEvent>;
  }

  return(): IteratorResult<SkulkEvent> {
    this.place = -1;
    return this.next();
  }
}

/** The events of the last step, for `for...of`. Spread them to get an array. The next step empties the list. */
export class Events implements Iterable<SkulkEvent> {
  #length = 0;
  readonly #pool: LentEvent[] = [];
  #cursor = new Cursor(this);

  get length(): number {
    return this.#length;
  }

  /** As an array's: a negative index counts from the end. */
  at(index: number): SkulkEvent | undefined {
    const place = index < 0 ? index + this.#length : index;
    return place < this.#length ? (this.#pool[place] as SkulkEvent | undefined) : undefined;
  }

  [Symbol.iterator](): Iterator<SkulkEvent> {
    if (this.#cursor.place >= 0) this.#cursor = new Cursor(this);
    this.#cursor.place = 0;
    return this.#cursor;
  }

  /** @internal */
  fill(heap: Heap, first: number, count: number): this {
    this.expire();
    for (let i = 0; i < count; ++i) (this.#pool[i] ??= new LentEvent()).fill(heap, first + i * eventLayout.size);
    this.#length = count;
    return this;
  }

  /** @internal */
  expire(): void {
    for (let i = 0; i < this.#length; ++i) this.#pool[i]?.expire();
    this.#length = 0;
  }
}
