import { putBytes } from "./arguments.js";
import { lendFiles, type Files } from "./files.js";
import { pointerOf } from "./handle.js";
import type { Heap } from "./heap.js";
import { author, runtime } from "./modules.js";
import { Pack } from "./pack.js";
import { viewBytes } from "./results.js";
import {
  putFileLevelDef,
  putPolygonLevelDef,
  putTileLevelDef,
  putTriangleLevelDef,
  readCheckReport,
} from "./structs.js";
import { readText, text } from "./texts.js";
import type { CheckReport, FileLevelDef, PolygonLevelDef, TileLevelDef, TriangleLevelDef } from "./types.js";

/** The two modules share no memory, so a pack passes between them as its bytes. */
function copyPack(from: Heap, pack: number, to: Heap): number {
  const marks = [from.enter(), to.enter()] as const;
  try {
    const saved = from.alloc(4);
    from.check(from.native.skulk_pack_save(pack, saved));
    const bytes = putBytes(to, to.alloc(8), viewBytes(from, from.u32(saved)), "pack");
    const copy = to.alloc(4);
    to.check(to.native.skulk_pack_load(to.u32(bytes), to.u32(bytes + 4), copy));
    return to.u32(copy);
  } finally {
    to.leave(marks[1]);
    from.leave(marks[0]);
  }
}

function lend(heap: Heap, pack: number): number {
  return heap.own(copyPack(runtime(), pack, heap), heap.native.skulk_pack_destroy);
}

function adopt(heap: Heap, pack: number): Pack {
  return new Pack(copyPack(heap, heap.own(pack, heap.native.skulk_pack_destroy), runtime()));
}

// Generated from bindings/api.yaml: calls.

/**
 * As `loadScene`, but the scene, its includes and its level files all come from `files`. The disk is not touched.
 * Fails with `"callback"` if the provider throws.
 */
export function loadSceneFrom(files: Files, path: string): { warnings: string; pack: Pack } {
  const heap = author();
  const mark = heap.enter();
  try {
    const filesIn = lendFiles(heap, files);
    const pathIn = text(heap, path, "path");
    const warningsOut = heap.alloc(4);
    const packOut = heap.alloc(4);
    const error = heap.native.skulk_author_load_scene_from(filesIn, pathIn, warningsOut, packOut);
    heap.check(error);
    return {
      warnings: readText(heap, warningsOut),
      pack: adopt(heap, heap.u32(packOut)),
    };
  } finally {
    heap.leave(mark);
  }
}

/**
 * The same, with every file from `files`, which may hold an editor's unsaved text. Fails with `"callback"` if the
 * provider throws.
 */
export function checkSceneFrom(files: Files, path: string): CheckReport {
  const heap = author();
  const mark = heap.enter();
  try {
    const filesIn = lendFiles(heap, files);
    const pathIn = text(heap, path, "path");
    const reportOut = heap.alloc(4);
    const error = heap.native.skulk_author_check_scene_from(filesIn, pathIn, reportOut);
    heap.check(error);
    return readCheckReport(heap, heap.own(heap.u32(reportOut), heap.native.skulk_check_report_destroy));
  } finally {
    heap.leave(mark);
  }
}

/**
 * The same scene on another level, baked for its bodies, with its gates, areas and links. Brains keep the places
 * that they were compiled with. Give the result to `World.reload` or `World.create`. From tiles. Fails with
 * `"invalid_argument"` if there are none, or their count or a value is wrong.
 * The result is yours to dispose of.
 */
export function withTileLevel(pack: Pack, level: TileLevelDef): Pack {
  const heap = author();
  const mark = heap.enter();
  try {
    const packIn = lend(heap, pointerOf(pack, Pack, "pack"));
    const levelIn = putTileLevelDef(heap, heap.alloc(16), level, "level");
    const resultOut = heap.alloc(4);
    const error = heap.native.skulk_author_with_tile_level(packIn, levelIn, resultOut);
    heap.check(error);
    return adopt(heap, heap.u32(resultOut));
  } finally {
    heap.leave(mark);
  }
}

/**
 * The same scene on another level, baked for its bodies, with its gates, areas and links. Brains keep the places
 * that they were compiled with. Give the result to `World.reload` or `World.create`. From polygons. Fails with
 * `"invalid_argument"` if none is floor, or one has too few corners.
 * The result is yours to dispose of.
 */
export function withPolygonLevel(pack: Pack, level: PolygonLevelDef): Pack {
  const heap = author();
  const mark = heap.enter();
  try {
    const packIn = lend(heap, pointerOf(pack, Pack, "pack"));
    const levelIn = putPolygonLevelDef(heap, heap.alloc(12), level, "level");
    const resultOut = heap.alloc(4);
    const error = heap.native.skulk_author_with_polygon_level(packIn, levelIn, resultOut);
    heap.check(error);
    return adopt(heap, heap.u32(resultOut));
  } finally {
    heap.leave(mark);
  }
}

/**
 * The same scene on another level, baked for its bodies, with its gates, areas and links. Brains keep the places
 * that they were compiled with. Give the result to `World.reload` or `World.create`. From triangles. Fails with
 * `"invalid_argument"` if there are none, or an index names no vertex.
 * The result is yours to dispose of.
 */
export function withTriangleLevel(pack: Pack, level: TriangleLevelDef): Pack {
  const heap = author();
  const mark = heap.enter();
  try {
    const packIn = lend(heap, pointerOf(pack, Pack, "pack"));
    const levelIn = putTriangleLevelDef(heap, heap.alloc(28), level, "level");
    const resultOut = heap.alloc(4);
    const error = heap.native.skulk_author_with_triangle_level(packIn, levelIn, resultOut);
    heap.check(error);
    return adopt(heap, heap.u32(resultOut));
  } finally {
    heap.leave(mark);
  }
}

/**
 * The same scene on another level, baked for its bodies, with its gates, areas and links. Brains keep the places
 * that they were compiled with. Give the result to `World.reload` or `World.create`. The same, with that file and
 * those that it names from `files`. Fails with `"callback"` if the provider throws.
 * The result is yours to dispose of.
 */
export function withFileLevelFrom(pack: Pack, level: FileLevelDef, files: Files): Pack {
  const heap = author();
  const mark = heap.enter();
  try {
    const packIn = lend(heap, pointerOf(pack, Pack, "pack"));
    const levelIn = putFileLevelDef(heap, heap.alloc(60), level, "level");
    const filesIn = lendFiles(heap, files);
    const resultOut = heap.alloc(4);
    const error = heap.native.skulk_author_with_file_level_from(packIn, levelIn, filesIn, resultOut);
    heap.check(error);
    return adopt(heap, heap.u32(resultOut));
  } finally {
    heap.leave(mark);
  }
}

// End of generated code.
