// Obstacles, with their real outlines. All of it is drawn in pixels.
import type { Level, ObstacleShape, WorldFrame } from "../api/types";
import type { Body } from "../session/bodies";
import { coloursOf, theme, type Context2D } from "../ui/canvas";
import { toScreen } from "./camera";
import { floorOf } from "./floors";

/** Of an obstacle that no actor owns. */
const plainColour = "#a08c6e";

const cornersOnScreen = ({ corners }: ObstacleShape): [number, number][] =>
  Array.from({ length: corners.length / 2 }, (_, i) => toScreen(corners[2 * i] ?? 0, corners[2 * i + 1] ?? 0));

const obstaclesOn = (world: WorldFrame, level: Level, floor: number): ObstacleShape[] =>
  world.obstacles.filter(({ bottom, top }) => floorOf(level, bottom) <= floor && floor <= floorOf(level, top));

/** The actors that are drawn as their outlines. */
export const obstacleActors = ({ obstacles }: WorldFrame): Set<number> =>
  new Set(obstacles.filter(({ is_body }) => is_body).map(({ owner }) => owner));

/** One that stops eyes is filled more heavily. */
export function drawObstacles(ctx: Context2D, bodies: Body[], world: WorldFrame, level: Level, floor: number): void {
  if (world.obstacles.length === 0) return;
  const kindColours = coloursOf(level.kinds);
  const kinds = new Map(bodies.map(({ id, kind }) => [id, kind]));
  ctx.lineJoin = "round";
  for (const obstacle of obstaclesOn(world, level, floor)) {
    const colour = kindColours[kinds.get(obstacle.owner) ?? -1] ?? plainColour;
    const isChosen = obstacle.owner === world.selected?.id;
    ctx.beginPath();
    for (const corner of cornersOnScreen(obstacle)) ctx.lineTo(...corner);
    ctx.closePath();
    ctx.fillStyle = colour + (obstacle.stops_eyes ? "c0" : "50");
    ctx.strokeStyle = isChosen ? theme.text : colour;
    ctx.lineWidth = 2;
    ctx.fill();
    ctx.stroke();
  }
}

/** The owner of the obstacle at a place on the screen. */
export function ownerAt(world: WorldFrame, level: Level, floor: number, x: number, y: number): number | undefined {
  const holds = (obstacle: ObstacleShape) =>
    cornersOnScreen(obstacle).every(([fromX, fromY], i, all) => {
      const [toX, toY] = all[(i + 1) % all.length] ?? [fromX, fromY];
      return (toX - fromX) * (y - fromY) >= (toY - fromY) * (x - fromX);
    });
  return obstaclesOn(world, level, floor).findLast((obstacle) => obstacle.owner !== 0 && holds(obstacle))?.owner;
}
