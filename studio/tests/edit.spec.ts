import { expect } from "@playwright/test";
import { test } from "./studio";

const commented = `# The yard, by night.
skulk: 1
level: {size: [30, 10]}

kinds:
  guard:   # he is short-sighted
    sight: {range: 4,   fov: 90}
    brain:
      # Rest first, then walk.
      - wait: 2     # seconds
      - roam: {radius: 3}

actors:
  - {name: guard, kind: guard, at: [10, 5]}  # by the gate
`;

test("builds a patrolling, chasing guard with the mouse alone", { tag: "@drop" }, async ({ page, studio }) => {
  studio.text = `skulk: 1
level: {size: [30, 12]}
kinds:
  player: {team: players}
actors:
  - {name: player, kind: player, at: [26, 6]}
`;
  await studio.start();
  const palette = page.getByRole("region", { name: "Palette" });
  await studio.button("Edit").click();
  await studio.button("New kind").click();
  await studio.button("machine", palette).click();
  await studio.button("patrol", palette).dragTo(studio.card("idle"));
  await studio.button("Pick points on the map").click();
  await page.mouse.click(...(await studio.onMap(4, 9)));
  await page.mouse.click(...(await studio.onMap(21, 6)));
  await studio.button("Done").click();

  await studio.card("machine").getByText("machine").click();
  await studio.button("chase", palette).click();
  await studio
    .card("state start")
    .getByTitle("Drag to another state")
    .dragTo(studio.card("state chase"), { force: true, steps: 5 });
  await page.getByLabel("Choose if").selectOption("knows");
  await studio.button("New actor").click();
  await page.mouse.click(...(await studio.onMap(4, 3)));
  await studio.save();
  expect(studio.text.replace(/\[[\d.]+, [\d.]+\]/g, "POINT")).toContain(`
  guard:
    sight: {range: 8, fov: 120}
    brain:
      machine:
        states:
          start:
            do: {patrol: {points: [POINT, POINT]}}
            go: [{to: chase, if: knows}]
          chase:
            do: chase
actors:
  - {name: player, kind: player, at: POINT}
  - {kind: guard, at: POINT}
`);

  await studio.button("Play").click();
  await page.getByLabel("Actor").selectOption({ index: 2 });
  await expect(studio.card("state chase")).toHaveAttribute("aria-current", "true");
  await studio.hasLogged("seen", /guard#\d+ saw player/);
  await studio.button("Start again").click();
  await page.getByLabel("Actor").selectOption({ index: 2 });
  await expect(studio.card("patrol")).toHaveAttribute("aria-current", "true");
});

test("changes only the edited line of a commented file", { tag: "@drop" }, async ({ page, studio }) => {
  studio.text = commented;
  await studio.start();
  await studio.button("Edit").click();
  await studio.card("wait").click();
  await page.getByLabel("seconds", { exact: true }).fill("3.5");
  await page.keyboard.press("Enter");
  await studio.save();
  const slower = commented.replace("wait: 2", "wait: 3.5");
  expect(studio.text).toBe(slower);

  await studio.drag(await studio.onMap(14, 5), await studio.onMap(17, 5));
  await studio.card("roam").dragTo(studio.card("wait"), { targetPosition: { x: 20, y: 3 } });
  await studio.save();
  expect(studio.text).toMatch(/\{range: (6\.9|7|7\.1), {3}fov: 90\}\n {4}brain:\n {6}- roam.*\n {6}# Rest first/);

  await studio.button("Undo").click();
  await studio.button("Undo").click();
  await studio.save();
  expect(studio.text).toBe(slower);
});

test("begins a scene below the comments of a file that has nothing else", async ({ page, studio }) => {
  studio.text = "# The yard.\n";
  await studio.start();
  await studio.button("Edit").click();
  await expect(page.getByLabel("Scene text")).toContainText("The yard");
  await studio.button("New kind").click();
  await studio.save();
  expect(studio.text).toMatch(/^# The yard\.\nskulk: 1\n[^]*guard:/);
});

test("completes words, and shows a mistake in place", async ({ page, studio }) => {
  studio.text = commented;
  await studio.start();
  await studio.button("Edit").click();
  await page.getByLabel("Scene text").getByText("{radius: 3}").click();
  await page.keyboard.press("End");
  await page.keyboard.type("\n- despa");
  await expect(page.getByRole("option", { name: "despawn" })).toBeVisible();
  await expect(page.getByRole("group", { name: "Problems" })).toContainText("line 12 unknown action 'despa'");
  await expect(studio.card("despa")).toHaveAttribute("title", /unknown action/);
});

test("shows a mistake that only a bake finds, before it is saved", async ({ page, studio }) => {
  studio.text = "skulk: 1\nlevel: {size: [10, 10]}\nkinds: {guard: {}}\nactors:\n  - {kind: guard, at: [2, 2]}";
  await studio.start();
  await studio.button("Edit").click();
  await page.getByLabel("Scene text").getByText("at: [2, 2]").click();
  await page.keyboard.press("End");
  await page.keyboard.insertText("\n  - {kind: guard, at: [2, 50]}");
  await expect(page.getByRole("group", { name: "Problems" })).toContainText("is outside the level");
});

test("loses no text to another editor or a stopped server", { tag: "@server" }, async ({ page, studio }) => {
  studio.text = commented;
  await studio.start();
  await studio.button("Edit").click();
  const text = page.getByLabel("Scene text");
  await page.getByLabel("fov", { exact: true }).fill("45");
  await page.keyboard.press("Enter");
  studio.text = commented.replace("by night", "by day");
  await expect(text).toContainText(/by day.*fov: 45/);

  const theirs = studio.text.replace("fov: 90", "fov: 180");
  studio.text = theirs;
  await expect(studio.button("Keep mine")).toBeVisible();
  await studio.button("Save").click();
  await expect(page.getByText("was not overwritten")).toBeVisible();
  expect(studio.text).toBe(theirs);

  await studio.stop();
  await expect(page.getByText("The studio does not answer")).toBeVisible();
  await studio.start();
  await studio.button("Edit").click();
  await studio.button("Keep mine").click();
  await studio.save();
  expect(studio.text).toBe(theirs.replace("fov: 180", "fov: 45"));
});
