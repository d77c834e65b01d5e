import { readFile, type Address } from "./addresses.js";
import { putBytes, putPoint, putPoints, real, whole } from "./arguments.js";
import type { Bytes, Point, Points } from "./basics.js";
import { Handle } from "./handle.js";
import { runtime } from "./modules.js";
import { takeBytes } from "./results.js";
import { putNavMeshDef, readSceneInfo } from "./structs.js";
import { text, textAt } from "./texts.js";
import type { NavMeshDef, SceneInfo } from "./types.js";

/** A scene, compiled and baked. It is read-only, and any number of worlds can run it. */
export class Pack extends Handle {
  /** @internal */
  public constructor(pointer: number) {
    super(pointer, "pack");
  }

  /** As `load`, from a URL, or in Node.js from a path. Fails with `"io"` if that cannot be read. */
  static async loadFile(path: Address): Promise<Pack> {
    return Pack.load(await readFile(path));
  }

  /** The name of a kind, by the index that a pose has. Nothing past the last. */
  kind(index: number): string | undefined {
    const heap = runtime();
    const name = heap.native.skulk_pack_kind(this.pointer, whole(index, "index"));
    return name === 0 ? undefined : textAt(heap, name);
  }

  /** Frees it. Worlds that run it go on. A second call does nothing. */
  dispose(): void {
    this.release(runtime().native.skulk_pack_destroy);
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  // Generated from bindings/api.yaml: calls.

  /**
   * Opens what `skulk cook` or `save` wrote, in this version or any earlier one. The bytes are not needed
   * afterwards. Fails with `"bad_data"` or `"newer_version"`.
   * The result is yours to dispose of.
   */
  static load(bytes: Bytes): Pack {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const bytesIn = putBytes(heap, heap.alloc(8), bytes, "bytes");
      const packOut = heap.alloc(4);
      const error = heap.native.skulk_pack_load(heap.u32(bytesIn), heap.u32(bytesIn + 4), packOut);
      heap.check(error);
      return new Pack(heap.u32(packOut));
    } finally {
      heap.leave(mark);
    }
  }

  /** The scene and its baked level, as `skulk cook` writes them. */
  save(): Uint8Array<ArrayBuffer> {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const bytesOut = heap.alloc(4);
      const error = heap.native.skulk_pack_save(this.pointer, bytesOut);
      heap.check(error);
      return takeBytes(heap, heap.u32(bytesOut));
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * The same scene on another level. Give the result to `World.create` or `World.reload`. If the triangles make no
   * mesh, the error says why.
   * The result is yours to dispose of.
   */
  withNavmesh(navmesh: NavMeshDef): Pack {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const navmeshIn = putNavMeshDef(heap, heap.alloc(48), navmesh, "navmesh");
      const resultOut = heap.alloc(4);
      const error = heap.native.skulk_pack_with_navmesh(this.pointer, navmeshIn, resultOut);
      heap.check(error);
      return new Pack(heap.u32(resultOut));
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * The same scene on a 2D level of tiles, each 1 m square, whose lowest x and y are those of `corner`. Rows go
   * towards +y, and are written as for `World.setTiles`, which can change them later. A space, and all outside the
   * rows, is wall. Fails with `"invalid_argument"` for another letter, with `"bad_data"` if a body has no room, and
   * with `"limit"` past 2048 tiles a side.
   * The result is yours to dispose of.
   */
  withTiles(corner: Point, rows: string): Pack {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const cornerIn = putPoint(heap, heap.alloc(12), corner, "corner");
      const rowsIn = text(heap, rows, "rows");
      const resultOut = heap.alloc(4);
      const error = heap.native.skulk_pack_with_tiles(this.pointer, cornerIn, rowsIn, resultOut);
      heap.check(error);
      return new Pack(heap.u32(resultOut));
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * The same scene with an area on the triangles of `floor`, for a game whose own editor paints them. If the scene
   * has an area of that name, it moves there and keeps its costs. Otherwise a metre there counts as `cost` metres,
   * at least 1. The result has no level, so give it one last. Fails with `"invalid_argument"` for an empty name or
   * a lower cost, and as `withNavmesh` does.
   * The result is yours to dispose of.
   */
  withArea(name: string, cost: number, floor: NavMeshDef): Pack {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const nameIn = text(heap, name, "name");
      const costIn = real(cost, "cost");
      const floorIn = putNavMeshDef(heap, heap.alloc(48), floor, "floor");
      const resultOut = heap.alloc(4);
      const error = heap.native.skulk_pack_with_area(this.pointer, nameIn, costIn, floorIn, resultOut);
      heap.check(error);
      return new Pack(heap.u32(resultOut));
    } finally {
      heap.leave(mark);
    }
  }

  /**
   * The same scene with one of its marks elsewhere, for a game whose own editor places them. Give one point, or up
   * to 1024 for a route, which begins at the mark's place. Brains, start values, actors and spawners that name the
   * mark follow it. Gates, areas and links are part of the level, and stay. Fails with `"unknown_name"`, and with
   * `"invalid_argument"` if the pack has no level, or for points that are out of range, too few or too many.
   * The result is yours to dispose of.
   */
  withMark(name: string, points: Points): Pack {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const nameIn = text(heap, name, "name");
      const pointsIn = putPoints(heap, heap.alloc(8), points, "points");
      const resultOut = heap.alloc(4);
      const error = heap.native.skulk_pack_with_mark(
        this.pointer,
        nameIn,
        heap.u32(pointsIn),
        heap.u32(pointsIn + 4),
        resultOut,
      );
      heap.check(error);
      return new Pack(heap.u32(resultOut));
    } finally {
      heap.leave(mark);
    }
  }

  /** False for a scene without `level`, which needs one before a world can run it. */
  get hasLevel(): boolean {
    return runtime().native.skulk_pack_has_level(this.pointer) !== 0;
  }

  /** Whether points are (x, y, z) with y up, and not (x, y). False without a level. */
  get is3d(): boolean {
    return runtime().native.skulk_pack_is_3d(this.pointer) !== 0;
  }

  /** Ticks in a second. */
  get tickRate(): number {
    return runtime().native.skulk_pack_tick_rate(this.pointer) >>> 0;
  }

  /**
   * Lists the scene's kinds, variables, signals, actions and the like. The result is a copy, which may outlive the
   * pack. It fails only with `"limit"`, if memory runs out.
   */
  info(): SceneInfo {
    const heap = runtime();
    const mark = heap.enter();
    try {
      const infoOut = heap.alloc(4);
      const error = heap.native.skulk_pack_info(this.pointer, infoOut);
      heap.check(error);
      return readSceneInfo(heap, heap.own(heap.u32(infoOut), heap.native.skulk_scene_info_destroy));
    } finally {
      heap.leave(mark);
    }
  }

  /** How many kinds the scene has. */
  get kindCount(): number {
    return runtime().native.skulk_pack_kind_count(this.pointer) >>> 0;
  }

  // End of generated code.
}
