// Draws walls, floor and gaps into a level that the scene itself holds, as a `size` or a `grid`.
import { tableOf } from "../api/language";
import { camera, toScreen } from "../map/camera";
import { theme, type Context2D } from "../ui/canvas";
import { isPoint, valueAt } from "../yaml/values";
import { edit } from "./documents";
import { setField } from "./fields";
import { pickBox } from "./picking";
import { valueOf } from "./scene";
import type { Address } from "./state";

export const tileLetters = { walls: "#", floor: ".", gaps: "~" };
export type TileName = keyof typeof tileLetters;

/** An open field that is larger would give more text than a person can work with. */
const longestSide = 256;

/** Empty for a level that cannot be drawn in. */
export function rowsOfLevel(level: Address): string[] {
  const [grid, size] = [valueAt(valueOf(level), ["grid"]), valueAt(valueOf(level), ["size"])];
  if (typeof grid === "string") {
    const rows = grid.trim().split(/\s*\n/);
    // The rest of a short row is wall.
    const width = Math.max(...rows.map((row) => row.length));
    return rows.map((row) => row.padEnd(width, tileLetters.walls));
  }
  if (!isPoint(size) || size.some((side) => side <= 0 || side > longestSide)) return [];
  const [width = 0, height = 0] = size.map(Math.ceil);
  return Array<string>(height).fill(tileLetters.floor.repeat(width));
}

function filled(rows: string[], corners: number[][], letter: string): string[] {
  const isBetween = (index: number, axis: number) => {
    const ends = corners.map((corner) => Math.floor(corner[axis] ?? 0));
    return Math.min(...ends) <= index && index <= Math.max(...ends);
  };
  return rows.map((row, y) =>
    isBetween(y, 1) ? row.replace(/./g, (old, x: number) => (isBetween(x, 0) ? letter : old)) : row,
  );
}

/** One box after another, until the designer is done. */
export function pickTiles(level: Address, name: TileName): void {
  pickBox(`the ${name}`, (corners) => {
    const grid = `${filled(rowsOfLevel(level), corners, tileLetters[name]).join("\n")}\n`;
    edit(level.file, (draft) => setField(draft, level.path, tableOf("level"), "grid", grid));
    pickTiles(level, name);
  });
}

const tileColours: Record<string, string | undefined> = { "#": "#6b778c", ".": "#1e242e", "~": theme.ground };

/** As they are written, as the map itself shows the level that was last saved. */
export function drawTiles(ctx: Context2D, level: Address): void {
  if (valueAt(valueOf(level), ["grid"]) === undefined) return;
  const { scale } = camera.now;
  rowsOfLevel(level).forEach((row, y) => {
    for (const { 0: run, 1: letter = "", index: x } of row.matchAll(/([#.~])\1*/g)) {
      ctx.fillStyle = tileColours[letter] ?? theme.ground;
      ctx.fillRect(...toScreen(x, y), run.length * scale + 0.5, scale + 0.5);
    }
  });
}
