// The keys and the mouse, as they drive the player.
import type { PlayerInput, WorldFrame } from "../api/types";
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
let isTakingOver = false;
/** A page that has just opened lets go of whatever the one before it held. */
let isReleasing = true;
let findAim = (): [number, number] | null => null;

/** `find` says where on the ground the pointer is. */
export function aimWith(find: typeof findAim): void {
  findAim = find;
}

/** Returns whether the key controls the player. One that is only still down does not take over. */
export function keyDown(code: string, isRepeat: boolean): boolean {
  const { world } = frames.now;
  if ((code !== actionKey && !(code in directions)) || !world?.can_drive || !world.player || world.player.dead)
    return false;
  if (isRepeat) return true;
  actionPressed ||= code === actionKey;
  held.add(code);
  isTakingOver = true;
  isReleasing = false;
  session.set({ driving: true, follows: { who: "player" } });
  return true;
}

export function keyUp(code?: string): void {
  if (code) held.delete(code);
  else held.clear();
}

/** Gives the player back to its brain. In the past, that changes nothing. */
export function release(): void {
  isReleasing = true;
  isTakingOver = actionPressed = false;
  session.set({ driving: false });
}

/** The server lets go by itself when time is moved or the player dies. */
export function followDriver({ has_driver: hasDriver }: WorldFrame): void {
  if (!hasDriver && !isTakingOver) session.set({ driving: false });
}

export function takeInput(): PlayerInput | undefined {
  const { world } = frames.now;
  if (isReleasing) {
    isReleasing = false;
    return { actor: 0, x: 0, y: 0 };
  }
  if (!session.now.driving || !world?.player) return undefined;
  let [x, y] = [0, 0];
  for (const code of held) {
    x += directions[code]?.[0] ?? 0;
    y += directions[code]?.[1] ?? 0;
  }
  const aim = session.now.view === "play" ? findAim() : null;
  const [dx, dy] = aim ? [aim[0] - world.player.at[0], aim[1] - world.player.at[1]] : [x, y];
  const facing = dx !== 0 || dy !== 0 ? Math.round((Math.atan2(dy, dx) * 1800) / Math.PI) / 10 : undefined;
  const input = { actor: world.player.id, x, y, facing, action: actionPressed, takes_over: isTakingOver };
  actionPressed = isTakingOver = false;
  return input;
}
