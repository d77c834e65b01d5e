// Which storey of a level a thing is on.
import type { Point, Level } from "../api/types";

export const cornersOf = (points: Point[]) => points.map(([x, y, h]) => ({ x, y, h }));

export type Corner = ReturnType<typeof cornersOf>[number];

export const floorOf = (level: Level, height: number): number =>
  Math.max(
    level.floors.findIndex(({ top }) => top === undefined || height < top),
    0,
  );

export const heightOf = (corners: Corner[]): number => corners.reduce((sum, { h }) => sum + h, 0) / corners.length;

function crossProducts(corners: Corner[], x: number, y: number): number[] {
  return corners.map((a, i) => {
    const b = corners[(i + 1) % corners.length] ?? a;
    return (a.x - x) * (b.y - y) - (a.y - y) * (b.x - x);
  });
}

/** Positive or negative, by the winding. */
export const areaOf = (corners: Corner[]): number =>
  crossProducts(corners, 0, 0).reduce((sum, cross) => sum + cross, 0) / 2;

export const polygonsOn = (level: Level, floor: number): Corner[][] =>
  level.mesh.map(cornersOf).filter((corners) => floorOf(level, heightOf(corners)) === floor);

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
export function scenePoint(level: Level, floor: number, x: number, y: number): number[] {
  const round = (value: number) => Math.round(value * 10) / 10 + 0;
  if (!level.is_3d) return [round(x), round(y)];
  const polygons = polygonsOn(level, floor);
  const holds = (corners: Corner[]) => new Set(crossProducts(corners, x, y).map((cross) => cross >= 0)).size === 1;
  const heights = polygons.filter(holds).map(heightOf);
  return [round(x), round(heights.length > 0 ? Math.min(...heights) : mainHeight(polygons)), round(y)];
}
