// Reads what C gives. Nothing that is returned refers to the module's memory.
import { indices, type ActorId, type SquadId, type Value, type Vec3 } from "./basics.js";
import { SkulkError } from "./errors.js";
import type { Heap } from "./heap.js";
import { valueLayout, valueTypeNames } from "./native.js";
import { readText } from "./texts.js";

type Read<Item> = (heap: Heap, at: number) => Item;

export function nameOf<Name>(names: Map<number, Name>, number: number): Name {
  const name = names.get(number);
  if (name === undefined)
    throw new SkulkError("newer_version", "the WebAssembly file is of a later skulk than this code");
  return name;
}

/** 0 for the null id. */
export function readActor(heap: Heap, at: number): ActorId {
  return (heap.u32(at) + heap.u32(at + 4) * indices) as ActorId;
}

export const readSquad = readActor as Read<number> as Read<SquadId>;

export function readPoint(heap: Heap, at: number, into: Vec3 = { x: NaN, y: NaN, z: NaN }): Vec3 {
  into.x = heap.view.getFloat32(at, true);
  into.y = heap.view.getFloat32(at + 4, true);
  into.z = heap.view.getFloat32(at + 8, true);
  return into;
}

export function readIndex(heap: Heap, at: number): number {
  return heap.u32(at);
}

/** `at` holds its address, and then its length. */
export function readList<Item>(heap: Heap, at: number, size: number, read: Read<Item>): Item[] {
  const first = heap.u32(at);
  return Array.from({ length: heap.u32(at + 4) }, (_, i) => read(heap, first + i * size));
}

export function byAddress<Item>(read: Read<Item>): Read<Item> {
  return (heap, at) => read(heap, heap.u32(at));
}

export function readValue(heap: Heap, at: number): Value {
  switch (nameOf(valueTypeNames, heap.u32(at + valueLayout.type))) {
    case "number":
      return heap.view.getFloat32(at + valueLayout.number, true);
    case "boolean":
      return heap.u8(at + valueLayout.boolean) !== 0;
    case "text":
      return readText(heap, at + valueLayout.text);
    case "point":
      return readPoint(heap, at + valueLayout.point);
    case "points":
      return readList(heap, at + valueLayout.points, 12, readPoint);
    case "actor":
      return { actor: readActor(heap, at + valueLayout.actor) || null };
  }
}

/** A view, which lasts until the memory next grows. The handle is destroyed as the call ends. */
export function viewBytes(heap: Heap, handle: number): Uint8Array {
  const { skulk_bytes_data, skulk_bytes_size, skulk_bytes_destroy } = heap.native;
  const first = skulk_bytes_data(heap.own(handle, skulk_bytes_destroy));
  return heap.bytes.subarray(first, first + skulk_bytes_size(handle));
}

export function takeBytes(heap: Heap, handle: number): Uint8Array<ArrayBuffer> {
  return viewBytes(heap, handle).slice();
}
