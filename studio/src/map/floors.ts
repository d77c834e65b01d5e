// Which storey of a level a thing is on.
import type { Stage } from "../api/types";

/** The corners of a flat list of points. */
export function cornersOf(numbers: number[]): { x: number; y: number; h: number }[] {
  return Array.from({ length: numbers.length / 3 }, (_, i) => ({
    x: numbers[3 * i] ?? 0,
    y: numbers[3 * i + 1] ?? 0,
    h: numbers[3 * i + 2] ?? 0,
  }));
}

export type Corner = ReturnType<typeof cornersOf>[number];

export const floorOf = (stage: Stage, height: number): number =>
  Math.max(
    stage.floors.findIndex(([, top]) => top === null || height < top),
    0,
  );

export const heightOf = (corners: Corner[]): number => corners.reduce((sum, { h }) => sum + h, 0) / corners.length;

function turns(corners: Corner[], x: number, y: number): number[] {
  return corners.map((a, i) => {
    const b = corners[(i + 1) % corners.length] ?? a;
    return (a.x - x) * (b.y - y) - (a.y - y) * (b.x - x);
  });
}

/** Positive or negative, by the winding. */
export const areaOf = (corners: Corner[]): number => turns(corners, 0, 0).reduce((sum, turn) => sum + turn, 0) / 2;

export const polygonsOn = (stage: Stage, floor: number): Corner[][] =>
  stage.mesh.map(cornersOf).filter((corners) => floorOf(stage, heightOf(corners)) === floor);

/** The height at which most of a floor's walkable area lies. */
export function mainHeight(polygons: Corner[][]): number {
  const areas = new Map<number, number>();
  for (const corners of polygons) {
    const height = Math.round(heightOf(corners) * 5) / 5;
    areas.set(height, (areas.get(height) ?? 0) + Math.abs(areaOf(corners)));
  }
  return [...areas].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

/** A place on the map as a scene writes it: `[x, y]`, or `[x, height, z]`. */
export function scenePoint(stage: Stage, floor: number, x: number, y: number): number[] {
  const round = (value: number) => Math.round(value * 10) / 10 + 0;
  if (!stage.is_3d) return [round(x), round(y)];
  const polygons = polygonsOn(stage, floor);
  const holds = (corners: Corner[]) => new Set(turns(corners, x, y).map((turn) => turn >= 0)).size === 1;
  const heights = polygons.filter(holds).map(heightOf);
  return [round(x), round(heights.length > 0 ? Math.min(...heights) : mainHeight(polygons)), round(y)];
}
