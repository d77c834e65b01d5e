import { choice } from "./arguments.js";
import type { Vec3 } from "./basics.js";
import { refuse } from "./errors.js";
import type { Callback } from "./heap.js";
import { runtime } from "./modules.js";
import { overlayNames } from "./native.js";
import { readPoint } from "./results.js";
import { readColor } from "./structs.js";
import { textAt } from "./texts.js";
import type { Color, Overlay } from "./types.js";

/**
 * The game's functions for debug drawing. Points are in the level's coordinates. The points and the color are lent only
 * for the call. The functions must not use the world.
 */
export interface DebugDraw {
  line?(from: Vec3, to: Vec3, color: Color): void;
  triangle?(a: Vec3, b: Vec3, c: Vec3, color: Color): void;
  text?(at: Vec3, text: string, color: Color): void;
}

export function overlayBits(overlays: readonly Overlay[] | "all"): number {
  if (overlays === "all") return -1;
  if (!Array.isArray(overlays)) refuse("overlays", 'an array, or "all"', overlays);
  let bits = 0;
  for (const overlay of overlays) bits |= choice(overlayNames, overlay, "overlays");
  return bits;
}

export class Painter implements Callback {
  readonly #draw: DebugDraw;
  readonly #a = { x: NaN, y: NaN, z: NaN };
  readonly #b = { x: NaN, y: NaN, z: NaN };
  readonly #c = { x: NaN, y: NaN, z: NaN };
  readonly #color = { r: 0, g: 0, b: 0, a: 0 };
  #hasThrown = false;

  constructor(draw: DebugDraw) {
    this.#draw = draw;
  }

  run(which: number, colorAt: number, a: number, b: number, c: number): number {
    if (this.#hasThrown) return 0;
    this.#hasThrown = true;
    const heap = runtime();
    const color = readColor(heap, colorAt, this.#color);
    const first = readPoint(heap, a, this.#a);
    if (which === 0) this.#draw.line?.(first, readPoint(heap, b, this.#b), color);
    if (which === 1) this.#draw.triangle?.(first, readPoint(heap, b, this.#b), readPoint(heap, c, this.#c), color);
    if (which === 2) this.#draw.text?.(first, textAt(heap, b), color);
    this.#hasThrown = false;
    return 0;
  }
}
