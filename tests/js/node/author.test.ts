import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { test } from "node:test";
import { World, type Pack } from "skulk";
import * as author from "skulk/author";
import { failure, near, refused, run } from "./support.js";

const files = {
  "game/scene.yaml":
    "skulk: 1\ninclude: [../kinds/ant é.yaml]\nlevel: maps/cave.map\nactors: [{kind: ant, at: [1, 1]}]",
  "./kinds/ant é.yaml": "kinds: {ant: {brain: roam}}",
  "game/maps/cave.map": new TextEncoder().encode("type octile\nheight 3\nwidth 5\nmap\n.....\n...@.\n.....\n"),
};

/** How far a line gets along the second row. */
function reach(pack: Pack): number {
  using world = World.create(pack);
  pack.dispose();
  return world.raycast({ x: 0.5, y: 1.5 }, { x: 4.5, y: 1.5 }).distance;
}

test("every sample loads from the disk, and runs in the runtime", async () => {
  const scenes = readdirSync("data/samples")
    .map((name) => `data/samples/${name}/scene.yaml`)
    .filter(existsSync);
  assert.ok(scenes.length >= 9);
  for (const path of scenes) {
    assert.deepEqual(await author.checkScene(path), { ok: true, diagnostics: [] });
    using pack = (await author.loadScene(path)).pack;
    using world = World.create(pack, { standIns: true });
    assert.ok(run(world, 60).some((event) => event.type === "start"));
  }
});

test("a scene loads from a map of files", () => {
  near(reach(author.loadSceneFrom(files, "game/scene.yaml").pack), 2.5);
  const otherCase = new Map(Object.entries(files).map(([path, bytes]) => [path.replace("cave", "Cave"), bytes]));
  near(reach(author.loadSceneFrom(otherCase, "game/scene.yaml").pack), 2.5);
});

test("a scene loads from a URL, and each file is fetched once", async (context) => {
  const served = new Map(Object.entries(files).map(([path, bytes]) => [path.replace(/^(\.\/)?/, "/"), bytes]));
  const asked: string[] = [];
  const server = createServer((request, response) => {
    const path = decodeURIComponent(request.url ?? "").replace(/\?.*/, "");
    const bytes = served.get(path);
    asked.push(path);
    if (path === "/broken.yaml") response.writeHead(500).end();
    else if (bytes) response.end(bytes);
    else response.writeHead(200, { "content-type": "text/html" }).end("<!doctype html>");
  }).listen(0, "127.0.0.1");
  context.after(() => {
    server.close();
    server.closeAllConnections();
  });
  await once(server, "listening");
  const root = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const { pack } = await author.loadScene(`${root}/game/scene.yaml?v=2`);
  assert.deepEqual(asked.sort(), [...served.keys()].sort());
  near(reach(await author.withFileLevel(pack, { path: new URL("/game/maps/cave.map", root) })), 2.5);
  near(reach(pack), 2.5);
  served.delete("/game/maps/cave.map");
  await assert.rejects(author.loadScene(`${root}/game/scene.yaml`), failure("bad_data", /scene.yaml:3:.*cave.map/));
  await assert.rejects(author.loadScene(`${root}/broken.yaml`), failure("io", /broken.yaml: the server answered 500/));
});

test("a mistake has its file and line", () => {
  const wrong = { ...files, "./kinds/ant é.yaml": "kinds:\n  ant: {brain: raom}" };
  const { ok, diagnostics } = author.checkSceneFrom(wrong, "game/scene.yaml");
  const [{ message, ...place }] = diagnostics;
  assert.deepEqual([ok, place], [false, { severity: "error", file: "kinds/ant é.yaml", line: 2, column: 16 }]);
  assert.match(message, /roam/);
  refused(() => author.loadSceneFrom(wrong, "game/scene.yaml"), "bad_data", /ant é.yaml:2:16/);
  refused(() => author.loadSceneText("skulk: 1\nlevel: cave.map", "mine.yaml"), "bad_data", /mine.yaml:2:.*cave.map/);
});

test("nesting too deep for a stack is a mistake like any other", () => {
  refused(() => author.loadSceneText(`skulk: 1\nkinds: ${"[".repeat(100_000)}`), "bad_data", /scene.yaml/);
  const deep = `skulk: 1\nkinds: {ant: {brain: {do: idle, if: "${"(".repeat(3000)}"}}}`;
  refused(() => author.loadSceneText(deep), "bad_data", /scene.yaml:2/);
});

test("a provider that throws fails the call, and no later one", () => {
  const provider: author.FileProvider = {
    typeOf: () => "file",
    read: (path) => readFileSync(path),
  };
  refused(() => author.loadSceneFrom(provider, "absent.yaml"), "callback", /ENOENT/);
  refused(() => author.checkSceneFrom(provider, "absent.yaml"), "callback", /ENOENT/);
  assert.ok(author.loadSceneFrom(provider, "data/samples/arena/scene.yaml").pack.is3d);
});

test("tiles, polygons and triangles are baked", () => {
  using bare = author.loadSceneText("skulk: 1\nkinds: {ant: {}}").pack;
  const tiles = new Uint8Array(15);
  tiles[7] = 1;
  near(reach(author.withTileLevel(bare, { width: 5, height: 3, tiles })), 1.5);
  const words = Array.from(tiles, (tile) => (tile ? "wall" : "floor"));
  near(reach(author.withTileLevel(bare, { width: 5, height: 3, tiles: words })), 1.5);
  refused(
    () => author.withTileLevel(bare, { width: 65536, height: 65536, tiles: [] }),
    "invalid_argument",
    /width times/,
  );

  const box = (x0: number, x1: number) => new Float32Array([x0, 0, 0, x1, 0, 0, x1, 3, 0, x0, 3, 0]);
  const polygons = [
    { corners: box(0, 5), tile: "floor" },
    { corners: box(4, 5), tile: "wall" },
  ] as const;
  near(reach(author.withPolygonLevel(bare, { polygons })), 3.5);

  const vertices = new Float32Array([0, 1, 0, 0, 1, 9, 9, 1, 9, 9, 1, 0]);
  using floor = author.withTriangleLevel(bare, { vertices, triangles: [0, 1, 2, 0, 2, 3] });
  using world = World.create(floor);
  near(world.nearest("ant", { x: 4, y: 2, z: 4 }).y, 1, 0.15);
});
