import type { World } from "../api/types";

export interface Body {
  id: number;
  kind: number;
  x: number;
  y: number;
  h: number;
  /** In radians. */
  facing: number;
  radius: number;
  sees: boolean;
  health: number;
  label: [name: string, doing: string] | undefined;
}

const stride = 9;

export const countOf = (world: World): number => world.actors.length / stride;

export function bodiesOf(world: World): Body[] {
  return Array.from({ length: countOf(world) }, (_, index) => {
    const field = (offset: number) => world.actors[index * stride + offset] ?? 0;
    return {
      id: field(0),
      kind: field(1),
      x: field(2),
      y: field(3),
      h: field(4),
      facing: (field(5) * Math.PI) / 180,
      radius: field(6),
      sees: field(7) > 0,
      health: field(8),
      label: world.labels[index],
    };
  });
}
