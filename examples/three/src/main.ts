// three.js draws the glTF level from which the pack was cooked. Both have y up, so their points are the same.
import { init, Pack, Snapshot, World } from "skulk";
import { Plane, Raycaster, Vector2, Vector3 } from "three";
import { View } from "./view";

const runSpeed = 6;

await init();
const world = World.create(await Pack.loadFile("scene.pack"));
const view = await View.load("keep.gltf");
const player = world.find("player");
const hero = world.info(player);
const beginning = Snapshot.create();
world.snapshot(beginning);

const held = new Set<string>();
const pointer = new Vector2(0.5, 0);
addEventListener("keydown", (event) => held.add(event.code));
addEventListener("keyup", (event) => held.delete(event.code));
addEventListener("pointerdown", () => held.add("Pointer"));
addEventListener("pointerup", () => held.delete("Pointer"));
addEventListener("blur", () => held.clear());
view.canvas.addEventListener("pointermove", ({ offsetX, offsetY }) => {
  pointer.set((2 * offsetX) / view.canvas.clientWidth - 1, 1 - (2 * offsetY) / view.canvas.clientHeight);
});

function say(id: string, text: string): void {
  const element = document.getElementById(id);
  if (element && element.textContent !== text) element.textContent = text;
}

const velocity = new Vector3();
const aim = new Vector3();
const floor = new Plane();
const raycaster = new Raycaster();
/** The ticks at which each strike is ready. */
const ready = { bolt: 0, nova: 0 };

function axis(less: string, more: string): number {
  return Number(held.has(more)) - Number(held.has(less));
}

function control(): void {
  world.steer(player, velocity.set(axis("KeyA", "KeyD"), 0, axis("KeyW", "KeyS")).setLength(runSpeed));
  if (held.has("Space") && world.tick >= ready.nova) {
    ready.nova = world.tick + 90;
    world.strike(player, "nova");
    view.burst();
  }
  raycaster.setFromCamera(pointer, view.camera);
  floor.setComponents(0, 1, 0, -hero.pose.position.y);
  if (held.has("Pointer") && world.tick >= ready.bolt && raycaster.ray.intersectPlane(floor, aim)) {
    ready.bolt = world.tick + 8;
    world.strike(player, "bolt", null, aim);
  }
}

let last = performance.now();
let kills = 0;
function frame(): void {
  const seconds = (performance.now() - last) / 1000;
  last += seconds * 1000;
  control();
  world.advance(seconds);
  for (const event of world.events()) if (event.type === "died" && event.actor !== player) ++kills;
  if (world.info(player, hero).pose.dead && held.has("Enter")) {
    world.restore(beginning);
    kills = ready.bolt = ready.nova = 0;
  }
  const left = view.draw(world, player, seconds);
  say("horde", `Ghouls: ${left}, slain: ${kills}`);
  if (hero.pose.dead) say("status", "Overrun! Press Enter.");
  else say("status", left === 0 ? "The keep is yours!" : `Health: ${hero.health}`);
  requestAnimationFrame(frame);
}
frame();
