// Actors, marks and their names. All of it is drawn in pixels.
import type { FixtureState, LoggedEvent, Level, SquadInfo, WorldFrame } from "../api/types";
import type { Body } from "../session/bodies";
import { circle, fontOf, theme, coloursOf, type Context2D } from "../ui/canvas";
import { camera, toScreen } from "./camera";
import { floorOf } from "./floors";
import { obstacleActors } from "./obstacles";

/** With more actors than this, only the chosen one and the player are named. */
const mostNamed = 16;

export const sizeOf = (body: Body, count: number): number =>
  Math.max(body.radius * camera.now.scale, count > 200 ? 1.5 : 6);

export function writeLabel(ctx: Context2D, text: string, x: number, y: number, colour: string, size = 11): void {
  ctx.font = fontOf(size);
  ctx.textAlign = "center";
  ctx.lineJoin = "round";
  ctx.lineWidth = 3;
  ctx.strokeStyle = "#0e1116c0";
  ctx.strokeText(text, x, y);
  ctx.fillStyle = colour;
  ctx.fillText(text, x, y);
}

function drawBody(ctx: Context2D, body: Body, size: number, isObstacle: boolean): void {
  const [x, y] = toScreen(body.x, body.y);
  const { width, height } = camera.now;
  if (x < -size || y < -size || x > width + size || y > height + size) return;

  if (size < 3) {
    if (!isObstacle) ctx.fillRect(x - size, y - size, 2 * size, 2 * size);
    return;
  }
  // A teardrop shape, whose tip shows the facing.
  ctx.beginPath();
  ctx.arc(x, y, size, body.facing + 0.85, body.facing - 0.85);
  ctx.lineTo(x + 1.55 * size * Math.cos(body.facing), y + 1.55 * size * Math.sin(body.facing));
  if (!isObstacle) ctx.fill();
  if (body.health <= 0 || body.health >= 1 || size < 6) return;
  ctx.save();
  ctx.fillStyle = theme.ground;
  ctx.fillRect(x - 11, y - size - 10, 22, 4);
  ctx.fillStyle = body.health > 0.3 ? theme.live : theme.alert;
  ctx.fillRect(x - 10, y - size - 9, 20 * body.health, 2);
  ctx.restore();
}

/** The player is drawn last, and never too small to be found. An obstacle gets only its bar of health here. */
export function drawBodies(ctx: Context2D, bodies: Body[], world: WorldFrame, level: Level, floor: number): void {
  const { player } = world;
  const obstacles = obstacleActors(world);
  const kindColours = coloursOf(level.kinds);
  const isPlayer = ({ id }: Body) => id === player?.id;
  const asleep = new Set(world.asleep);
  const airborne = new Set(world.airborne);
  let current = "";
  for (const body of [...bodies.filter((one) => !isPlayer(one)), ...bodies.filter(isPlayer)]) {
    const colour = body.health > 0 ? (kindColours[body.kind] ?? theme.alert) : "#566072";
    const wanted = floorOf(level, body.h) !== floor ? `${colour}30` : asleep.has(body.id) ? `${colour}70` : colour;
    // Setting a colour costs as much as drawing with it.
    if (wanted !== current) ctx.fillStyle = current = wanted;
    const size = sizeOf(body, isPlayer(body) || obstacles.has(body.id) ? 1 : bodies.length);
    // One in the air is nearer to the eye.
    drawBody(ctx, body, airborne.has(body.id) ? 1.4 * size : size, obstacles.has(body.id));
  }
}

/** A dial around each actor that is aware of someone. It fills clockwise from the top. */
export function drawAwareness(ctx: Context2D, bodies: Body[]): void {
  ctx.lineWidth = 3;
  for (const body of bodies) {
    const size = sizeOf(body, bodies.length);
    if (body.awareness <= 0 || size < 3) continue;
    const [x, y] = toScreen(body.x, body.y);
    const drawDial = (share: number, colour: string) => {
      ctx.strokeStyle = colour;
      ctx.beginPath();
      ctx.arc(x, y, size * 1.55 + 7, -Math.PI / 2, 2 * Math.PI * (share - 0.25));
      ctx.stroke();
    };
    drawDial(1, `${theme.dim}50`);
    drawDial(body.awareness, body.awareness < 1 ? theme.accent : theme.alert);
  }
}

/** Dotted lines from the squad's leader to the other members. */
function drawSquad(ctx: Context2D, bodies: Body[], { members }: SquadInfo): void {
  const [leader, ...others] = members.flatMap(({ id }) => bodies.find((body) => body.id === id) ?? []);
  if (!leader) return;
  ctx.strokeStyle = `${theme.live}90`;
  ctx.lineWidth = 1;
  ctx.setLineDash([1, 4]);
  ctx.beginPath();
  for (const { x, y } of others) {
    ctx.moveTo(...toScreen(leader.x, leader.y));
    ctx.lineTo(...toScreen(x, y));
  }
  ctx.stroke();
  ctx.setLineDash([]);
}

/** A ring around the chosen actor, and lines to its target and through its squad. */
export function drawChosen(ctx: Context2D, bodies: Body[], world: WorldFrame): void {
  const { selected } = world;
  const body = bodies.find(({ id }) => id === selected?.id);
  if (!body || !selected) return;
  if (selected.squad) drawSquad(ctx, bodies, selected.squad);
  const [x, y] = toScreen(body.x, body.y);
  ctx.lineWidth = 1.5;
  ctx.strokeStyle = theme.text;
  ctx.beginPath();
  if (!obstacleActors(world).has(body.id)) circle(ctx, x, y, sizeOf(body, bodies.length) * 1.55 + 3);
  ctx.stroke();
  if (!selected.last_known || !selected.contacts.some((contact) => contact.is_target)) return;
  ctx.strokeStyle = `${theme.alert}b0`;
  ctx.lineWidth = 1;
  ctx.setLineDash([3, 4]);
  ctx.beginPath();
  ctx.moveTo(x, y);
  ctx.lineTo(...toScreen(selected.last_known[0], selected.last_known[1]));
  ctx.stroke();
  ctx.setLineDash([]);
}

export function drawNames(ctx: Context2D, bodies: Body[], world: WorldFrame): void {
  const main = [world.selected, world.player];
  const taken: [number, number][] = [];
  const actorOf = (body: Body) => main.find((actor) => actor?.id === body.id);
  const obstacles = obstacleActors(world);
  const nameable = bodies.filter(({ id }) => !obstacles.has(id));
  const others = nameable.length > mostNamed ? [] : nameable.filter((body) => !actorOf(body));
  for (const body of [...bodies.filter(actorOf), ...others]) {
    const actor = actorOf(body);
    const { name, activity } = body.label ?? { name: actor?.name ?? "", activity: actor?.state ?? "" };
    const [x, y] = toScreen(body.x, body.y);
    if (taken.some(([across, down]) => Math.abs(across - x) < 52 && Math.abs(down - y) < 26)) continue;
    taken.push([x, y]);
    const below = y + sizeOf(body, bodies.length) * 1.55 + 15;
    writeLabel(ctx, name, x, below, actor ? theme.text : "#b4bcca");
    writeLabel(ctx, activity, x, below + 12, body.id === world.selected?.id ? theme.live : theme.dim, 10);
  }
}

export function drawMarks(ctx: Context2D, level: Level, floor: number): void {
  for (const { name, at } of level.marks.slice(0, 200)) {
    if (floorOf(level, at[2]) !== floor) continue;
    const [x, y] = toScreen(at[0], at[1]);
    ctx.fillStyle = "#66738a";
    ctx.fillRect(x - 1.5, y - 1.5, 3, 3);
    writeLabel(ctx, name, x, y - 6, "#76839a", 10);
  }
}

/** The names and states of spawners or gates, unless there are so many that they would cover the map. */
export function drawFixtures(ctx: Context2D, fixtures: FixtureState[], level: Level, floor: number): void {
  const here = fixtures.filter(({ at }) => floorOf(level, at[2]) === floor);
  for (const { name, state, at } of here.length > mostNamed ? [] : here) {
    const [x, y] = toScreen(at[0], at[1]);
    writeLabel(ctx, name, x, y - 29, "#b4bcca", 10);
    writeLabel(ctx, state, x, y - 18, theme.dim, 10);
  }
}

/** The game's events, and the cues of the player and the chosen actor, float up for a second. */
export function drawCallouts(
  ctx: Context2D,
  bodies: Body[],
  recent: LoggedEvent[],
  world: WorldFrame,
  level: Level,
): void {
  const done = new Set<number>();
  for (const { type, name, actor, tick } of recent.toReversed()) {
    const age = (world.tick - tick) / level.tick_rate;
    const isShown = type === "emit" || (type === "cue" && (actor === world.player?.id || actor === world.selected?.id));
    if (!isShown || age < 0 || age > 1.2 || done.has(actor)) continue;
    const body = bodies.find(({ id }) => id === actor);
    if (!body) continue;
    done.add(actor);
    const [x, y] = toScreen(body.x, body.y);
    ctx.globalAlpha = Math.min(1, 3 * (1.2 - age));
    writeLabel(ctx, name, x, y - sizeOf(body, bodies.length) - 14 - 10 * age, theme.accent, type === "emit" ? 13 : 11);
  }
  ctx.globalAlpha = 1;
}
