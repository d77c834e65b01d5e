// Which actor the inspector shows, and which one the map follows.
import type { WorldFrame } from "../api/types";
import { floorOf } from "../map/floors";
import { obstacleActors } from "../map/obstacles";
import { bodiesOf, type Body } from "./bodies";
import { session } from "./state";

/** Until the designer chooses an actor, the page does, so that there is always a brain to see. */
let choosesAutomatically = true;
let shownHit = 0;
/** The chosen actor as it was last seen, and the result that was open then. */
let lastSeen: { name: string; result?: string } | undefined;

/** 0 leaves the choice to the page. */
export function choose(actor: number): void {
  choosesAutomatically = actor === 0;
  lastSeen = undefined;
  session.set({ selected: actor, follows: { who: actor === 0 ? "player" : "selected" } });
}

/** The nearest to the player: on its floor if there is one, and rather one with sight than a door or the like. */
function chooseNearest(world: WorldFrame): void {
  const { level } = session.now;
  const { at = [0, 0, 0], id } = world.player ?? {};
  const isElsewhere = (body: Body) => Number(level !== null && floorOf(level, body.h) !== floorOf(level, at[2]));
  const isBlind = (body: Body) => Number(!(body.id in world.view_cones));
  const far = (body: Body) => Math.hypot(body.x - at[0], body.y - at[1]);
  const obstacles = obstacleActors(world);
  const others = bodiesOf(world).filter((body) => body.id !== id && !obstacles.has(body.id));
  const [nearest] = others.sort(
    (a, b) => isElsewhere(a) - isElsewhere(b) || isBlind(a) - isBlind(b) || far(a) - far(b),
  );
  session.set({ selected: nearest?.id ?? id ?? world.directors[0]?.id ?? 0 });
}

/** A restart or another branch may give the same actors other ids, if saves have added or removed some. */
function followName({ selected, labels, actors, directors }: WorldFrame): void {
  const result = session.now.status?.open_result;
  if (lastSeen && lastSeen.result === result && lastSeen.name !== selected?.name) {
    const isNamed = ({ name }: { name: string }) => name === lastSeen?.name;
    const id = actors.id[labels.findIndex(isNamed)] ?? directors.find(isNamed)?.id;
    if (id !== undefined) {
      session.set({ selected: id });
      return;
    }
  }
  if (selected) lastSeen = { name: selected.name, result };
}

/** `asked` is the actor that was chosen when the frame was asked for. */
export function updateChoice(world: WorldFrame, asked: number): void {
  if (asked === session.now.selected) followName(world);
  if (choosesAutomatically && !world.selected && asked === session.now.selected) chooseNearest(world);
  const { number = 0, actors = [] } = world.hit ?? {};
  const stopped = actors.find(({ id }) => id === asked) ?? actors[0];
  if (stopped && number !== shownHit) choose(stopped.id);
  shownHit = number;
}
