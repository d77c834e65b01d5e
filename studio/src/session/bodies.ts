import type { ActorBody, ActorLabel, WorldFrame } from "../api/types";

export interface Body extends ActorBody {
  /** In radians. */
  facing: number;
  label: ActorLabel | undefined;
}

export const countOf = (world: WorldFrame): number => world.actors.id.length;

/** Written out, and not with `rowsOf`, because it runs for thousands of actors in every frame. */
export function bodiesOf({ actors, labels }: WorldFrame): Body[] {
  return actors.id.map((id, i) => ({
    id,
    kind: actors.kind[i] ?? 0,
    x: actors.x[i] ?? 0,
    y: actors.y[i] ?? 0,
    h: actors.h[i] ?? 0,
    facing: ((actors.facing[i] ?? 0) * Math.PI) / 180,
    radius: actors.radius[i] ?? 0,
    sees: actors.sees[i] ?? false,
    health: actors.health[i] ?? 0,
    awareness: actors.awareness[i] ?? 0,
    label: labels[i],
  }));
}
