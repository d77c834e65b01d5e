import { expect } from "@playwright/test";
import { checked } from "./editing";
import { entry, test, type } from "./studio";

const yard = `skulk: 1
level: {size: [30, 16]}
kinds:
  hero:
    team: players
    brain: {priority: [{if: got(action), spawn: {kind: barricade, at: [15, 8]}}, idle]}
  barricade: {health: 20, obstacle: [1, 10]}
  zombie: {brain: idle}
actors:
  - {name: player, kind: hero, at: [25, 8]}
  - {name: zed, kind: zombie, at: [5, 8]}
`;

test("a barricade is built with the action key, drawn as its outline and chosen by it", async ({ page, studio }) => {
  studio.text = yard;
  await studio.start();
  await expect(page.getByLabel("Actor", { exact: true })).toContainText("player");
  const [x, y] = await studio.onMap(15, 12.5);
  const look = () => page.screenshot({ clip: { x: x - 2, y: y - 2, width: 4, height: 4 } });
  const before = await look();
  await page.keyboard.press("e");
  await expect.poll(async () => (await studio.world()).obstacles.length).toBe(1);
  await expect.poll(async () => before.equals(await look())).toBe(false);
  await page.mouse.click(x, y);
  await expect(page.getByRole("region", { name: "Why" })).toContainText("It is an obstacle");
});

test("the action key builds a barricade in siege", async ({ page, studio }) => {
  studio.copySample("siege");
  await studio.start();
  await expect(async () => {
    await page.keyboard.press("e");
    await expect.poll(async () => (await studio.world()).obstacles.length, { timeout: 1000 }).toBeGreaterThan(0);
  }).toPass({ timeout: 30_000 });
  await studio.hasLogged("barricade", /appeared/);
});

test("edits an obstacle, what passes it, a body's ways and whom a link is for", async ({ page, studio }) => {
  studio.text = yard;
  await studio.start();
  await studio.button("Edit").click();
  await entry(page, "kinds", "barricade").click();
  await type(page, "corners", "[[0, 0], [2, 0], [0, 2]]");
  await page.getByLabel("Choose stops_eyes").selectOption("true");
  await entry(page, "kinds", "zombie").click();
  await checked(page);
  await studio.button("Add to passes").click();
  await type(page, "barricade", "12");
  await type(page, "jump", "2");
  await page.getByLabel("Choose jump_by").selectOption("host");
  await studio.button("New link").click();
  await page.mouse.click(...(await studio.onMap(10, 3)));
  await page.mouse.click(...(await studio.onMap(20, 3)));
  await page.getByLabel("Choose for").selectOption("zombie");
  for (const [kind, name] of [
    ["barricade", "fence"],
    ["zombie", "ghoul"],
  ] as const) {
    await entry(page, "kinds", kind).click();
    await type(page.getByRole("region", { name: "Form" }).locator("header"), "Name", name);
  }
  await studio.save();
  expect(studio.scene).toMatchObject({
    level: { links: [{ from: [expect.closeTo(10, 0), expect.closeTo(3, 0)], for: "ghoul" }] },
    kinds: {
      fence: { obstacle: { corners: { length: 3 }, stops_eyes: true } },
      ghoul: { passes: { fence: 12 }, body: { jump: 2, jump_by: "host" } },
    },
  });
  await expect.poll(async () => (await studio.world()).level_version).toBeGreaterThan(1);
});

test("draws a changed tile from the moment of its change", async ({ page, studio }) => {
  studio.text = `skulk: 1
level: {size: [30, 16]}
kinds: {zombie: {}}
actors: [{name: zed, kind: zombie, at: [5, 8]}]
tests:
  a wall rises:
    seconds: 2
    script: [{time: 1, tiles: "##/##", at: [20, 8]}]
    expect: [{always: time < 1.5, actor: zed}]
`;
  await studio.start();
  await studio.button("Test").click();
  await studio.button("Run tests").click();
  await page.getByRole("button", { name: /a wall rises/ }).click();
  await expect.poll(async () => (await studio.world()).last).toBeGreaterThan(80);
  const look = async (column: number) => {
    const [x, y] = await studio.onMap(column, 9.5);
    return page.screenshot({ clip: { x: Math.round(x), y: Math.round(y), width: 1, height: 1 } });
  };
  const isWall = async () => !(await look(20.5)).equals(await look(15.5));
  await studio.goTo(80);
  await expect.poll(isWall).toBe(true);
  await studio.goTo(30);
  await expect.poll(isWall).toBe(false);
});
