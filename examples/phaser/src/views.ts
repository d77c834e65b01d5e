import type * as Phaser from "phaser";
import type { ConeInfo, Pose, RayHit, World } from "skulk";

const rays = 24;
const end = { x: 0, y: 0 };
let hit: RayHit | undefined;

/** Fills what a guard can see: a fan of rays, each as long as the walls allow. `tile` is the pixels of a metre. */
export function drawView(
  graphics: Phaser.GameObjects.Graphics,
  world: World,
  { position, facing }: Pose,
  cone: ConeInfo,
  tile: number,
  color: number,
): void {
  graphics.fillStyle(color, 0.25).beginPath();
  graphics.moveTo(position.x * tile, position.y * tile);
  for (let ray = 0; ray <= rays; ++ray) {
    const angle = ((facing + (ray / rays - 0.5) * cone.fov) * Math.PI) / 180;
    end.x = position.x + cone.range * Math.cos(angle);
    end.y = position.y + cone.range * Math.sin(angle);
    hit = world.raycast(position, end, hit);
    graphics.lineTo(hit.position.x * tile, hit.position.y * tile);
  }
  graphics.closePath().fillPath();
}
