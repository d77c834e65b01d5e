// Actors, marks and their names. All of it is drawn in pixels.
import type { Happening, Stage, World } from "../api/types";
import type { Body } from "../session/bodies";
import { circle, fontOf, ink, inksOf, type Pen } from "../ui/canvas";
import { camera, toScreen } from "./camera";
import { floorOf } from "./floors";

/** With more actors than this, only the chosen one and the player are named. */
const mostNamed = 16;

export const sizeOf = (body: Body, count: number): number =>
  Math.max(body.radius * camera.now.scale, count > 200 ? 1.5 : 6);

export function writeLabel(pen: Pen, text: string, x: number, y: number, colour: string, size = 11): void {
  pen.font = fontOf(size);
  pen.textAlign = "center";
  pen.lineJoin = "round";
  pen.lineWidth = 3;
  pen.strokeStyle = "#0e1116c0";
  pen.strokeText(text, x, y);
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}

function drawBody(pen: Pen, body: Body, size: number): void {
  const [x, y] = toScreen(body.x, body.y);
  const { width, height } = camera.now;
  if (x < -size || y < -size || x > width + size || y > height + size) return;

  if (size < 3) {
    pen.fillRect(x - size, y - size, 2 * size, 2 * size);
    return;
  }
  // A drop, whose point shows the facing.
  pen.beginPath();
  pen.arc(x, y, size, body.facing + 0.85, body.facing - 0.85);
  pen.lineTo(x + 1.55 * size * Math.cos(body.facing), y + 1.55 * size * Math.sin(body.facing));
  pen.fill();
  if (body.health <= 0 || body.health >= 1 || size < 6) return;
  pen.save();
  pen.fillStyle = ink.ground;
  pen.fillRect(x - 11, y - size - 10, 22, 4);
  pen.fillStyle = body.health > 0.3 ? ink.live : ink.alert;
  pen.fillRect(x - 10, y - size - 9, 20 * body.health, 2);
  pen.restore();
}

/** The player is drawn last, and never too small to be found. */
export function drawBodies(pen: Pen, bodies: Body[], { player }: World, stage: Stage, floor: number): void {
  const inks = inksOf(stage.kinds);
  const isPlayer = ({ id }: Body) => id === player?.id;
  let current = "";
  for (const body of [...bodies.filter((one) => !isPlayer(one)), ...bodies.filter(isPlayer)]) {
    const colour = body.health > 0 ? (inks[body.kind] ?? ink.alert) : "#566072";
    const wanted = floorOf(stage, body.h) === floor ? colour : `${colour}30`;
    // Setting a colour costs as much as drawing with it.
    if (wanted !== current) pen.fillStyle = current = wanted;
    drawBody(pen, body, sizeOf(body, isPlayer(body) ? 1 : bodies.length));
  }
}

/** A ring round the chosen actor, and a line to whom it is after. */
export function drawChosen(pen: Pen, bodies: Body[], { selected }: World): void {
  const body = bodies.find(({ id }) => id === selected?.id);
  if (!body || !selected) return;
  const [x, y] = toScreen(body.x, body.y);
  pen.lineWidth = 1.5;
  pen.strokeStyle = ink.text;
  pen.beginPath();
  circle(pen, x, y, sizeOf(body, bodies.length) * 1.55 + 3);
  pen.stroke();
  if (!selected.last_known || !selected.contacts.some((contact) => contact.is_target)) return;
  pen.strokeStyle = `${ink.alert}b0`;
  pen.lineWidth = 1;
  pen.setLineDash([3, 4]);
  pen.beginPath();
  pen.moveTo(x, y);
  pen.lineTo(...toScreen(selected.last_known[0], selected.last_known[1]));
  pen.stroke();
  pen.setLineDash([]);
}

export function drawNames(pen: Pen, bodies: Body[], world: World): void {
  const main = [world.selected, world.player];
  const taken: [number, number][] = [];
  const actorOf = (body: Body) => main.find((actor) => actor?.id === body.id);
  const others = bodies.length > mostNamed ? [] : bodies.filter((body) => !actorOf(body));
  for (const body of [...bodies.filter(actorOf), ...others]) {
    const actor = actorOf(body);
    const [name, doing] = body.label ?? [actor?.name ?? "", actor?.state ?? ""];
    const [x, y] = toScreen(body.x, body.y);
    if (taken.some(([across, down]) => Math.abs(across - x) < 52 && Math.abs(down - y) < 26)) continue;
    taken.push([x, y]);
    const below = y + sizeOf(body, bodies.length) * 1.55 + 15;
    writeLabel(pen, name, x, below, actor ? ink.text : "#b4bcca");
    writeLabel(pen, doing, x, below + 12, body.id === world.selected?.id ? ink.live : ink.dim, 10);
  }
}

export function drawMarks(pen: Pen, stage: Stage, floor: number): void {
  for (const { name, at } of stage.marks.slice(0, 200)) {
    if (floorOf(stage, at[2]) !== floor) continue;
    const [x, y] = toScreen(at[0], at[1]);
    pen.fillStyle = "#66738a";
    pen.fillRect(x - 1.5, y - 1.5, 3, 3);
    writeLabel(pen, name, x, y - 6, "#76839a", 10);
  }
}

/** The game's events, and the cues of the player and the chosen actor, float up for a second. */
export function drawCallouts(pen: Pen, bodies: Body[], news: Happening[], world: World, stage: Stage): void {
  const done = new Set<number>();
  for (const { type, name, actor, tick } of news.toReversed()) {
    const age = (world.tick - tick) / stage.tick_rate;
    const isShown = type === "emit" || (type === "cue" && (actor === world.player?.id || actor === world.selected?.id));
    if (!isShown || age < 0 || age > 1.2 || done.has(actor)) continue;
    const body = bodies.find(({ id }) => id === actor);
    if (!body) continue;
    done.add(actor);
    const [x, y] = toScreen(body.x, body.y);
    pen.globalAlpha = Math.min(1, 3 * (1.2 - age));
    writeLabel(pen, name, x, y - sizeOf(body, bodies.length) - 14 - 10 * age, ink.accent, type === "emit" ? 13 : 11);
  }
  pen.globalAlpha = 1;
}
