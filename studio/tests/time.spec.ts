import { expect } from "@playwright/test";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "./studio";

const yard = `skulk: 1
level: {size: [30, 10]}
kinds:
  player: {team: players, vars: {demo: true}, brain: {priority: [{while: demo, roam: {radius: 4}}, idle]}}
  guard: {brain: {parallel: [{patrol: [[20, 2], [26, 8]]}, {wait: 0.5}]}}
actors:
  - {name: player, kind: player, at: [5, 5]}
  - {name: guard, kind: guard, at: [20, 5]}
`;

test("a step, Esc or an arrow on the timeline leaves the future alone", async ({ page, studio }) => {
  studio.text = yard;
  await studio.start();
  await studio.runOn(60);
  await page.keyboard.press("d");
  await expect(page.getByText("let go")).toBeVisible();
  await expect.poll(async () => (await studio.world()).is_driven).toBe(true);
  const saved = await studio.runOn(60);
  studio.text = yard.replace("0.5", "0.7");
  await expect(page.getByText("Reloaded.")).toBeVisible();
  const last = await studio.runOn(120);
  const { actors } = await studio.world();

  await studio.goTo(saved - 10);
  await expect(page.getByText("Before the last save")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.keyboard.press(".");
  await studio.isAt(saved - 9);
  const timeline = page.getByRole("slider", { name: "Timeline" });
  await timeline.press("ArrowRight");
  await studio.isAt(saved - 8);
  await timeline.press("End");
  await studio.isAt(last);
  expect(await studio.world()).toMatchObject({ actors, last, playing: false });
  await expect(page.getByText("Branched at")).toBeHidden();
});

test("taking over in the past is shown as a branch, and undone", async ({ page, studio }) => {
  studio.text = yard;
  await studio.start();
  const last = await studio.runOn(300);
  const { actors } = await studio.world();
  await studio.goTo(60);
  await page.keyboard.press("d");
  await expect(page.getByText("Branched at 1.00 s")).toBeVisible();
  await studio.button("Undo branch").click();
  await expect(studio.button("Redo branch")).toBeVisible();
  await expect(page.getByText("take over")).toBeVisible();
  await page.getByRole("button", { name: "Skip to" }).click();
  await studio.isAt(last);
  expect((await studio.world()).actors).toEqual(actors);

  await studio.button("Start again").click();
  await studio.button("Undo restart").click();
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuemax", String(last));
});

test("after a rewind or a reload of the page, the player's brain has it again", async ({ page, studio }) => {
  studio.text = yard;
  await studio.start();
  await studio.runOn(10);
  const isDriven = () => expect.poll(async () => (await studio.world()).is_driven);
  await page.keyboard.press("d");
  await isDriven().toBe(true);
  await page.keyboard.press(",");
  await expect(page.getByText("take over")).toBeVisible();
  await studio.button("Run").click();
  await isDriven().toBe(false);

  await page.keyboard.press("d");
  await isDriven().toBe(true);
  await page.reload();
  await isDriven().toBe(false);
  expect((await studio.world()).player?.vars).toEqual([{ name: "demo", value: "true" }]);
});

test("keys that are meant for a control stay with it", async ({ page, studio }) => {
  studio.text = yard;
  await studio.start();
  const last = await studio.runOn(10);
  await page.keyboard.press("Tab");
  const speed = page.getByLabel("Speed");
  await speed.focus();
  await page.keyboard.press("ArrowDown");
  await expect(speed).toHaveValue("2");
  await page.keyboard.press("ArrowDown");
  await expect(speed).toHaveValue("4");

  await studio.button("Overlays").press("Space");
  const marks = page.getByLabel("Marks", { exact: true });
  await marks.press("Space");
  await expect(marks).not.toBeChecked();
  await marks.press("ArrowDown");
  await marks.press("Escape");
  await expect(marks).toBeHidden();
  await studio.button("Edit").click();
  await page.keyboard.press("e");
  await page.keyboard.press(",");
  await expect(page.getByRole("timer")).toHaveText(new RegExp(`tick ${last - 1}$`));
  expect(await studio.world()).toMatchObject({ last, playing: false, has_driver: false });
});

test("a zoomed timeline keeps the playhead, and its lane an action that still runs", async ({ page, studio }) => {
  studio.text = yard;
  await studio.start();
  const last = await studio.runOn(900);
  const timeline = page.getByRole("slider", { name: "Timeline" });
  const { width = 0 } = (await timeline.boundingBox()) ?? {};
  await timeline.hover({ position: { x: 80, y: 50 } });
  for (let i = 0; i < 12; i++) await page.mouse.wheel(0, -100);
  await studio.goTo(last - 300);
  // The playhead is now in the middle, so a click there moves it but little.
  await expect(async () => {
    await studio.goTo(last - 300);
    await timeline.click({ position: { x: width / 2 + 100, y: 50 } });
    await expect(timeline).not.toHaveAttribute("aria-valuenow", String(last - 300));
    expect(Math.abs((await studio.world()).tick - (last - 300))).toBeLessThan(30);
  }).toPass();
  await expect(timeline).toHaveAttribute("title", /^Action: patrol$/m);
});

test("a recording that was cut off says so", async ({ page, studio }) => {
  studio.text = yard;
  const path = studio.make("run", "scene.yaml", "--seconds", "20", "--record", "bug.recording");
  writeFileSync(path, readFileSync(path).subarray(0, -20));
  await studio.start("bug.recording");
  await expect(page.getByRole("alert")).toContainText("bug.recording was cut off; it holds up to tick");
  await expect.poll(async () => (await studio.world()).logged).toBe((await studio.world()).last);
});
