// A game uses the same few names on every frame, so short texts are converted once.
import { refuse } from "./errors.js";
import type { Heap } from "./heap.js";

const mostKept = 4096;
const longestKept = 256;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const encoded = new Map<string, Uint8Array>();
/** By a hash of their bytes. */
const decoded = new Map<number, { bytes: Uint8Array; text: string }>();

function keep<Key, Kept>(cache: Map<Key, Kept>, key: Key, value: Kept): void {
  if (cache.size >= mostKept) cache.clear();
  cache.set(key, value);
}

/** Copies a text for the call that is running, and gives its address. */
export function text(heap: Heap, value: unknown, name: string): number {
  if (typeof value !== "string") refuse(name, "a string", value);
  let bytes = encoded.get(value);
  if (!bytes) {
    if (value.includes("\0")) refuse(name, "a string without a zero character", value);
    bytes = encoder.encode(value);
    if (bytes.length <= longestKept) keep(encoded, value, bytes);
  }
  const at = heap.alloc(bytes.length + 1);
  heap.bytes.set(bytes, at);
  return at;
}

/** Empty for null. */
export function textAt(heap: Heap, start: number): string {
  const { bytes } = heap;
  let end = start;
  let hash = 0;
  for (let byte = start && bytes[end]; byte; byte = bytes[++end]) hash = (Math.imul(hash, 131) + byte) & 0x3fffffff;
  if (end === start) return "";
  const known = decoded.get(hash);
  if (known?.bytes.length === end - start) {
    let at = start;
    while (at < end && bytes[at] === known.bytes[at - start]) ++at;
    if (at === end) return known.text;
  }
  const copy = bytes.slice(start, end);
  const text = decoder.decode(copy);
  if (copy.length <= longestKept) keep(decoded, hash, { bytes: copy, text });
  return text;
}

/** `at` holds its address. */
export function readText(heap: Heap, at: number): string {
  return textAt(heap, heap.u32(at));
}

/** The reason for a failure, as a callback gives it to C. */
export function reasonText(heap: Heap, reason: string): number {
  return text(heap, reason.replaceAll("\0", " "), "reason");
}
