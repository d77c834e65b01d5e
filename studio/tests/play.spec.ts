import { expect } from "@playwright/test";
import { bodiesOf } from "../src/session/bodies";
import { test } from "./studio";

const ambush = `skulk: 1
level: {size: [30, 10]}
kinds:
  player: {team: players, brain: [{move_to: [16, 5]}, idle]}
  guard:
    sight: {range: 6}
    brain:
      machine:
        states:
          watch: {do: idle, go: [{to: hunt, if: sees}]}
          hunt: {do: [{chase: {stop_at: 1}}, {emit: "<img src=x>"}, idle]}
actors:
  - {name: player, kind: player, at: [4, 5]}
  - {name: guard, kind: guard, at: [20, 5]}
tests:
  the guard keeps watch:
    expect: [{never: {state: hunt}}]
`;

test("plays the aliens sample and photographs one", async ({ page, studio }) => {
  studio.copySample("aliens");
  await studio.start();
  await studio.button("Pause").click();
  await expect(studio.button("Run")).toBeVisible();
  await studio.button("Start again").click();
  await expect(page.getByRole("timer")).toHaveText(/tick 0$/);
  await page.keyboard.press("d");
  await expect(page.getByText("let go")).toBeVisible();

  // Walks at the nearest alien, aims at it, and shoots once it is in view.
  await expect(async () => {
    const world = await studio.world();
    const [x = 0, y = 0] = world.player?.at ?? [];
    const aliens = bodiesOf(world).filter(({ id }) => id !== world.player?.id);
    const [alien = { x, y }] = aliens.sort((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y));
    await page.mouse.move(...(await studio.onMap(alien.x, alien.y)));
    const wanted = { d: alien.x > x + 1, a: alien.x < x - 1, s: alien.y > y + 1, w: alien.y < y - 1 };
    for (const [key, isDown] of Object.entries(wanted)) await page.keyboard[isDown ? "down" : "up"](key);
    if (world.player?.contacts.length) await page.keyboard.press("e");
    await expect(page.getByLabel("The player")).toContainText(/photos [1-9]/, { timeout: 100 });
  }).toPass({ intervals: [50], timeout: 60_000 });
  await studio.hasLogged("spooked", /cue spooked/);
});

test("rewinds, and reads why and why not", async ({ page, studio }) => {
  studio.text = ambush;
  await studio.start();
  await expect(page.getByRole("log")).toContainText("guard emitted <img src=x>");
  await studio.button("Pause").click();
  await expect(studio.card("state hunt")).toHaveAttribute("aria-current", "true");
  const why = page.getByRole("region", { name: "Why" });
  await expect(why).toContainText(/state hunt.*sees/);

  const { x = 0, y = 0 } = (await page.getByRole("slider").boundingBox()) ?? {};
  await studio.drag([x + 600, y + 30], [x + 80, y + 30]);
  await expect(studio.card("state watch")).toHaveAttribute("aria-current", "true");
  await studio.goTo(30);
  await studio.card("state hunt").getByText("hunt").click();
  await expect(why).toContainText(/Why not hunt\?.*sees/);

  await studio.button("Break here").click();
  await studio.button("Run").click();
  await expect(page.getByText("Paused on state hunt")).toBeVisible();
  await page.keyboard.press(",");
  await expect(studio.card("state watch")).toHaveAttribute("aria-current", "true");
});

test("opens a failed test at its moment", async ({ page, studio }) => {
  studio.text = ambush;
  await studio.start();
  await studio.button("Test").click();
  await studio.button("Run tests").click();
  await page.getByRole("button", { name: "the guard keeps watch" }).click();
  await expect(studio.button("Back to the scene")).toBeVisible();
  await expect(page.getByLabel("Doing")).toHaveText("hunt › chase");
  await page.keyboard.press(",");
  await expect(page.getByLabel("Doing")).toHaveText("watch › idle");
});
