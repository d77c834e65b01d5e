// The keys and the mouse, as they drive the player.
import type { Params } from "../api/client";
import { frames, session } from "./state";

const ways: Record<string, [number, number]> = {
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
let acts = false;
let releases = false;
let findAim = (): [number, number] | null => null;

/** `find` says where on the ground the pointer is. */
export function aimWith(find: typeof findAim): void {
  findAim = find;
}

/** Whether the key took the player's part. */
export function press(code: string): boolean {
  const { world } = frames.now;
  if ((code !== actionKey && !(code in ways)) || !world?.can_drive || !world.player) return false;
  acts ||= code === actionKey && !held.has(code);
  held.add(code);
  releases = false;
  session.set({ driving: true });
  return true;
}

export function lift(code?: string): void {
  if (code) held.delete(code);
  else held.clear();
}

/** Gives the player back to its brain. */
export function release(): void {
  releases = true;
  session.set({ driving: false });
}

/** Stops driving, so that the past plays again as it was. */
export function letGo(): void {
  releases = false;
  session.set({ driving: false });
}

export function takeHands(): Params {
  const { world } = frames.now;
  releases &&= world?.is_driven ?? false;
  if (releases) return { drive: 0 };
  if (!session.now.driving || !world?.player) return {};
  let [x, y] = [0, 0];
  for (const code of held) {
    x += ways[code]?.[0] ?? 0;
    y += ways[code]?.[1] ?? 0;
  }
  const aim = findAim();
  const [dx, dy] = aim ? [aim[0] - world.player.at[0], aim[1] - world.player.at[1]] : [x, y];
  const facing = dx !== 0 || dy !== 0 ? ((Math.atan2(dy, dx) * 180) / Math.PI).toFixed(1) : undefined;
  const action = acts || undefined;
  acts = false;
  return { drive: world.player.id, x, y, facing, action };
}
