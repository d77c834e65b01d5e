// Phaser draws the Tiled map, and skulk reads the same file. A tile is a metre, and both have y pointing down.
import * as Phaser from "phaser";
import { World, type ActorId } from "skulk";
import { init, loadScene } from "skulk/author";
import { drawView } from "./views";

const tile = 32;
const sneakSpeed = 4;

await init();
const { pack } = await loadScene("scene.yaml");
const world = World.create(pack);
const player = world.find("player");
const [cone] = pack.info().kinds.flatMap((kind) => kind.cones);

function say(id: string, text: string): void {
  const element = document.getElementById(id);
  if (element && element.textContent !== text) element.textContent = text;
}

class Museum extends Phaser.Scene {
  private readonly sprites = new Map<ActorId, Phaser.GameObjects.Image>();
  private readonly velocity = new Phaser.Math.Vector2();
  private readonly info = world.info(player);
  private gems: Phaser.GameObjects.Image[] = [];
  private views!: Phaser.GameObjects.Graphics;
  private keys?: Phaser.Types.Input.Keyboard.CursorKeys;
  private isCaught = false;

  preload(): void {
    this.load.tilemapTiledJSON("museum", "museum.tmj");
    for (const name of ["tiles", "thief", "guard", "gem"]) this.load.svg(name, `${name}.svg`);
  }

  create(): void {
    const map = this.make.tilemap({ key: "museum" });
    map.addTilesetImage("tiles");
    map.createLayer("Floor", "tiles");
    map.createLayer("Water", "tiles");
    this.views = this.add.graphics();
    map.createLayer("Walls", "tiles");
    const things = map.getObjectLayer("Things")?.objects ?? [];
    this.gems = things.filter(({ type }) => type === "gem").map(({ x = 0, y = 0 }) => this.add.image(x, y, "gem"));
    this.tweens.add({ targets: this.gems, scale: 1.2, duration: 700, yoyo: true, repeat: -1 });
    this.keys = this.input.keyboard?.createCursorKeys();
    this.keys?.space.on("down", () => this.whistle());
  }

  update(): void {
    if (this.keys) {
      const { left, right, up, down } = this.keys;
      this.velocity.set(Number(right.isDown) - Number(left.isDown), Number(down.isDown) - Number(up.isDown));
      world.steer(player, this.velocity.setLength(sneakSpeed));
    }
    world.advance(this.game.loop.rawDelta / 1000);
    for (const event of world.events()) {
      if (event.type === "spawned") this.sprites.set(event.actor, this.add.image(0, 0, event.name));
      if (event.type === "hit") this.beCaught();
    }
    this.show();
  }

  private show(): void {
    let status = this.isCaught ? "Caught! Try again." : "All is quiet";
    this.views.clear();
    const poses = world.poses();
    for (let i = 0; i < poses.count; ++i) {
      const sprite = this.sprites.get(poses.actor[i]);
      if (!sprite) continue;
      sprite.setPosition(poses.position[3 * i] * tile, poses.position[3 * i + 1] * tile).setAngle(poses.artRotation[i]);
      if (poses.actor[i] === player) {
        this.takeGems(sprite);
        continue;
      }
      const { state, pose } = world.info(poses.actor[i], this.info);
      drawView(
        this.views,
        world,
        pose,
        cone,
        tile,
        state === "chase" ? 0xff5a4f : state === "search" ? 0xffa53d : 0xfff0b0,
      );
      if (state !== "patrol" && !this.isCaught) status = "The guards are after you";
    }
    const taken = this.gems.filter((gem) => !gem.visible).length;
    say("gems", `Gems: ${taken} of ${this.gems.length}`);
    say("status", taken === this.gems.length ? "You have them all!" : status);
  }

  private takeGems(thief: Phaser.GameObjects.Image): void {
    for (const gem of this.gems) {
      if (!gem.visible || Phaser.Math.Distance.BetweenPoints(gem, thief) > 0.75 * tile) continue;
      gem.setVisible(false);
      this.isCaught = false;
    }
  }

  private whistle(): void {
    const { position } = world.info(player).pose;
    world.noise(position, 20, player);
    const ring = this.add.circle(position.x * tile, position.y * tile, 10 * tile).setStrokeStyle(3, 0x35d0a5);
    this.tweens.add({ targets: ring.setScale(0), scale: 1, alpha: 0, duration: 600, onComplete: () => ring.destroy() });
  }

  private beCaught(): void {
    this.isCaught = true;
    this.cameras.main.flash(300, 255, 90, 79);
    for (const gem of this.gems) gem.setVisible(true);
    world.teleport(player, world.mark("start"));
  }
}

new Phaser.Game({
  parent: document.querySelector("main"),
  width: 30 * tile,
  height: 17 * tile,
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  audio: { noAudio: true },
  scene: Museum,
});
