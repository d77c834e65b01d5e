// Checks what a game gives, and copies it for C. Each `put` function writes at an address, and returns that.
import { indices, type Bytes, type Point, type Points, type ValueInput } from "./basics.js";
import { refuse, SkulkError } from "./errors.js";
import type { Heap } from "./heap.js";
import { namedValueLayout, tileNames, valueLayout, valueTypeNames } from "./native.js";
import { text } from "./texts.js";
import type { Tile, ValueType } from "./types.js";

export function real(value: unknown, name: string): number {
  return typeof value === "number" ? value : refuse(name, "a number", value);
}

export function whole(value: unknown, name: string): number {
  if (typeof value === "number" && value === value >>> 0) return value;
  return refuse(name, "a whole number from 0 to 4294967295", value);
}

export function wide(value: unknown, name: string): bigint {
  const big = Number.isSafeInteger(value) ? BigInt(value as number) : value;
  if (typeof big === "bigint" && big === BigInt.asUintN(64, big)) return big;
  return refuse(name, "a whole number from 0 to 2 ** 53 - 1, or a bigint of up to 64 bits", value);
}

export function flag(value: unknown, name: string): number {
  return typeof value === "boolean" ? Number(value) : refuse(name, "true or false", value);
}

const numbersOf = new Map<Map<number, string>, Map<unknown, number>>();

export function choice(names: Map<number, string>, value: unknown, name: string): number {
  let numbers = numbersOf.get(names);
  if (!numbers) numbersOf.set(names, (numbers = new Map(Array.from(names, ([number, word]) => [word, number]))));
  return numbers.get(value) ?? refuse(name, `one of "${[...names.values()].join('", "')}"`, value);
}

export function expectFunction(value: unknown, name: string): void {
  if (typeof value !== "function") refuse(name, "a function", value);
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

export function expectKeys(value: unknown, keys: string[], name: string): void {
  if (!isObject(value)) refuse(name, "an object", value);
  for (const key in value) {
    if (keys.includes(key)) continue;
    throw new SkulkError(
      "invalid_argument",
      `\`${name}\` has the unknown key \`${key}\`; the keys are ${keys.join(", ")}`,
    );
  }
}

function isPoint(value: unknown): value is Point {
  return isObject(value) && "x" in value && "y" in value;
}

/** V8 makes garbage of a field that goes straight into a `DataView`, where the points have several shapes. */
const staged = new Float32Array(3);

/** C refuses a coordinate that does not come to a finite number. */
export function putPoint(heap: Heap, at: number, value: unknown, name: string): number {
  if (!isPoint(value)) refuse(name, "a point such as { x: 1, y: 2 }", value);
  staged[0] = value.x;
  staged[1] = value.y;
  staged[2] = "z" in value ? (value.z ?? 0) : 0;
  const { view } = heap;
  view.setFloat32(at, staged[0], true);
  view.setFloat32(at + 4, staged[1], true);
  view.setFloat32(at + 8, staged[2], true);
  return at;
}

export function putActor(heap: Heap, at: number, value: unknown, name: string): number {
  if (value === null) return at;
  if (typeof value !== "number" || !Number.isSafeInteger(value) || value < indices) refuse(name, "an id", value);
  heap.setU32(at, value % indices);
  heap.setU32(at + 4, Math.floor(value / indices));
  return at;
}

export const putSquad = putActor;

export function putTicket(heap: Heap, at: number, value: unknown, name: string): number {
  if (typeof value !== "bigint" || value < 0n || value >> 85n > 0n) refuse(name, "a ticket", value);
  heap.setU32(at + 8, Number(BigInt.asUintN(32, value)));
  return putActor(heap, at, Number(value >> 32n) || null, name);
}

/** Writes the address and the length of a new array, and gives that address. */
function newList(heap: Heap, at: number, count: number, size: number): number {
  const first = heap.alloc(count * size);
  heap.setU32(at, first);
  heap.setU32(at + 4, count);
  return first;
}

type Put<Item> = (heap: Heap, at: number, item: Item, name: string) => unknown;

export function putList<Item>(
  heap: Heap,
  at: number,
  items: ArrayLike<Item>,
  size: number,
  put: Put<Item>,
  name: string,
) {
  if (!isObject(items) || !Number.isInteger(items.length)) refuse(name, "an array", items);
  const count = items.length;
  const first = newList(heap, at, count, size);
  for (let i = 0; i < count; ++i) put(heap, first + i * size, items[i] as Item, name);
  return at;
}

export function putPoints(heap: Heap, at: number, value: Points, name: string): number {
  if (!(value instanceof Float32Array)) return putList(heap, at, value, 12, putPoint, name);
  if (value.length % 3 !== 0) refuse(`${name}.length`, "a multiple of 3", value.length);
  const first = newList(heap, at, value.length / 3, 12);
  for (let i = 0; i < value.length; ++i) heap.view.setFloat32(first + 4 * i, value[i] ?? 0, true);
  return at;
}

const putIndex: Put<number> = (heap, at, item, name) => heap.setU32(at, whole(item, name));
const putText: Put<string> = (heap, at, item, name) => heap.setU32(at, text(heap, item, name));
const putTile: Put<Tile | number> = (heap, at, item, name) =>
  heap.setU8(at, typeof item === "number" && tileNames.has(item) ? item : choice(tileNames, item, name));

export function putIndices(heap: Heap, at: number, value: ArrayLike<number>, name: string): number {
  return putList(heap, at, value, 4, putIndex, name);
}

export function putTexts(heap: Heap, at: number, value: readonly string[], name: string): number {
  return putList(heap, at, value, 4, putText, name);
}

/** C is not told their count, and so it is checked here. */
export function putTiles(heap: Heap, at: number, value: ArrayLike<Tile | number>, count: number, name: string): number {
  const list = putList(heap, heap.alloc(8), value, 1, putTile, name);
  if (value.length !== count) refuse(`${name}.length`, `${count}, which is width times height`, value.length);
  heap.setU32(at, heap.u32(list));
  return at;
}

export function bytesOf(value: Bytes, name: string): Uint8Array {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  // By its tag, as one from another realm, such as a frame or a test runner's, is no instance of this one's class.
  if (Object.prototype.toString.call(value) === "[object ArrayBuffer]") return new Uint8Array(value);
  return refuse(name, "a Uint8Array or an ArrayBuffer", value);
}

export function putBytes(heap: Heap, at: number, value: Bytes, name: string): number {
  const bytes = bytesOf(value, name);
  const first = newList(heap, at, bytes.length, 1);
  heap.bytes.set(bytes, first);
  return at;
}

/** Writes the member of a value, and gives its type. */
function putMember(heap: Heap, at: number, value: ValueInput, name: string): ValueType {
  if (typeof value === "number") {
    heap.setF32(at + valueLayout.number, value);
    return "number";
  }
  if (typeof value === "boolean") {
    heap.setU8(at + valueLayout.boolean, Number(value));
    return "boolean";
  }
  if (typeof value === "string") {
    putText(heap, at + valueLayout.text, value, name);
    return "text";
  }
  if (isPoint(value)) {
    putPoint(heap, at + valueLayout.point, value, name);
    return "point";
  }
  if (isObject(value) && "actor" in value) {
    putActor(heap, at + valueLayout.actor, value.actor, name);
    return "actor";
  }
  if (!Array.isArray(value) && !(value instanceof Float32Array)) {
    refuse(name, "a number, a boolean, a string, a point, a list of points or { actor }", value);
  }
  putPoints(heap, at + valueLayout.points, value, name);
  return "points";
}

export function putValue(heap: Heap, at: number, value: ValueInput, name: string): number {
  heap.setU32(at + valueLayout.type, choice(valueTypeNames, putMember(heap, at, value, name), name));
  return at;
}

const putNamedValue: Put<[string, ValueInput]> = (heap, at, [key, value]) => {
  putText(heap, at + namedValueLayout.name, key, key);
  putValue(heap, at + namedValueLayout.value, value, key);
};

export function putNamedValues(heap: Heap, at: number, value: Readonly<Record<string, ValueInput>>, name: string) {
  if (!isObject(value) || Symbol.iterator in value) refuse(name, "an object such as { rank: 2 }", value);
  return putList(heap, at, Object.entries(value), namedValueLayout.size, putNamedValue, name);
}
