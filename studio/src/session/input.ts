// The keys and the mouse, as they drive the player.
import type { PlayerInput } from "../api/types";
import { frames, session } from "./state";

const directions: Record<string, [number, number]> = {
  KeyW: [0, -1],
  KeyA: [-1, 0],
  KeyS: [0, 1],
  KeyD: [1, 0],
  ArrowUp: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
};
const actionKey = "KeyE";

const held = new Set<string>();
let actionPressed = false;
let isReleasing = false;
let findAim = (): [number, number] | null => null;

/** `find` says where on the ground the pointer is. */
export function aimWith(find: typeof findAim): void {
  findAim = find;
}

/** Returns whether the key controls the player. */
export function keyDown(code: string): boolean {
  const { world } = frames.now;
  if ((code !== actionKey && !(code in directions)) || !world?.can_drive || !world.player) return false;
  actionPressed ||= code === actionKey && !held.has(code);
  held.add(code);
  isReleasing = false;
  session.set({ driving: true });
  return true;
}

export function keyUp(code?: string): void {
  if (code) held.delete(code);
  else held.clear();
}

/** Gives the player back to its brain. */
export function release(): void {
  isReleasing = true;
  session.set({ driving: false });
}

/** Stops driving, so that the past plays again as it was. */
export function stopDriving(): void {
  isReleasing = false;
  session.set({ driving: false });
}

export function takeInput(): PlayerInput | undefined {
  const { world } = frames.now;
  isReleasing &&= world?.is_driven ?? false;
  if (isReleasing) return { actor: 0, x: 0, y: 0 };
  if (!session.now.driving || !world?.player) return undefined;
  let [x, y] = [0, 0];
  for (const code of held) {
    x += directions[code]?.[0] ?? 0;
    y += directions[code]?.[1] ?? 0;
  }
  const aim = findAim();
  const [dx, dy] = aim ? [aim[0] - world.player.at[0], aim[1] - world.player.at[1]] : [x, y];
  const facing = dx !== 0 || dy !== 0 ? Math.round((Math.atan2(dy, dx) * 1800) / Math.PI) / 10 : undefined;
  const action = actionPressed;
  actionPressed = false;
  return { actor: world.player.id, x, y, facing, action };
}
