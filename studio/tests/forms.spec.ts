// The outline, the forms, the map's handles and completion.
import { expect } from "@playwright/test";
import {
  checked,
  editorOf,
  expectNoProblems,
  formOf,
  goToEndOf,
  openEdit,
  problemsOf,
  readFile,
  writeFile,
} from "./editing";
import { entry, test, type } from "./studio";

const yard = `skulk: 1
level: {size: [30, 10]}
marks: {well: [25, 8]}
kinds:
  guard:
    vars: {nerve: 3}
    brain:
      machine:
        states:
          rest:
            do: [{wait: 1}, {face: well}]
            next: watch
          watch: idle
actors:
  - {name: ann, kind: guard, at: [10, 5]}
  - {name: bob, kind: guard, at: [20, 5]}
`;

test("shows what a kind inherits, and a kind of two files once", async ({ page, studio }) => {
  writeFile("base.yaml", "kinds:\n  guard: {sight: 12, vars: {nerve: 3}, strikes: {club: {damage: 7}}}\n  dog: {}\n");
  studio.text = `skulk: 1
include: [base.yaml]
level: {size: [30, 10]}
kinds:
  guard: {health: 40}
  dog: {rate: 5}
  captain: {extends: guard}
`;
  await studio.start();
  await openEdit(page);
  await expect(page.getByRole("group", { name: "kinds" }).locator(".entry")).toHaveText(["guard", "dog", "captain"]);
  await entry(page, "kinds", "captain").click();
  const club = page.getByRole("group", { name: "strike club" });
  await expect(page.getByLabel("max", { exact: true })).toHaveAttribute("placeholder", "40");
  await expect(page.getByLabel("range", { exact: true }).first()).toHaveAttribute("placeholder", "12");
  await expect(page.getByLabel("nerve", { exact: true })).toHaveAttribute("placeholder", "3");
  await expect(club.getByLabel("damage", { exact: true })).toHaveAttribute("placeholder", "7");
  await type(club, "damage", "9");
  await type(page, "nerve", "5");
  await studio.button("Add to cones").click();
  await studio.button("New kind").click();
  await page.getByLabel("Choose extends").selectOption("captain");
  await entry(page, "kinds", "dog").click();
  await page.keyboard.press("Delete");
  await studio.save();
  expect(studio.scene).toHaveProperty("kinds", {
    guard: { health: 40 },
    guard_2: { extends: "captain" },
    captain: {
      extends: "guard",
      strikes: { club: { damage: 9 } },
      vars: { nerve: 5 },
      sight: { cones: [{ range: 12, fov: 120 }] },
    },
  });
  expect(readFile("base.yaml")).not.toContain("dog");
});

test("places an actor in an empty file before anything is saved", async ({ page, studio }) => {
  studio.text = "";
  await studio.start();
  await openEdit(page);
  await studio.button("New actor").click();
  await expect(page.getByText("Click the map to place the guard")).toBeVisible();
  await page.mouse.click(...(await studio.onMap(5, 5)));
  await expect.poll(async () => (await studio.world()).actors.id.length).toBe(1);
  expect(studio.text).toBe("");
  await expectNoProblems(page);
});

test("deletes what was clicked last, and nothing else", async ({ page, studio }) => {
  studio.text = yard;
  await studio.start();
  await openEdit(page);
  await page.keyboard.press("Delete");
  await entry(page, "kinds", "guard").click();
  await type(page, "nerve", "3");
  await page.keyboard.press("Backspace");
  await studio.card("wait").click();
  await page.mouse.click(...(await studio.onMap(3, 2)));
  await page.keyboard.press("Delete");
  await expect(studio.button("Saved")).toBeVisible();

  await studio.card("wait").click();
  for (const [x, y] of [
    [25, 8],
    [20, 5],
  ] as const) {
    await page.mouse.click(...(await studio.onMap(x, y)));
    await page.keyboard.press("Delete");
  }
  await page.keyboard.press("Delete");
  await studio.save();
  expect(studio.text).toBe(yard.replace("{well: [25, 8]}", "{}").replace(/.*bob.*\n/, ""));
});

test("ends picking a place on Esc and on undo", async ({ page, studio }) => {
  studio.text = yard;
  await studio.start();
  await openEdit(page);
  await studio.card("wait").click();
  await studio.button("move_to", page.getByRole("region", { name: "Palette" })).click();
  const prompt = page.getByText("Click the map to set to");
  for (const key of ["Escape", "Control+z"]) {
    await studio.button("Pick to on the map").click();
    await expect(prompt).toBeVisible();
    await page.keyboard.press(key);
    await expect(prompt).toBeHidden();
    await page.mouse.click(...(await studio.onMap(3, 2)));
  }
  await expect(studio.button("Saved")).toBeVisible();
});

test("completes states, and the names and words of expressions", async ({ page, studio }) => {
  studio.text = yard;
  await studio.start();
  await openEdit(page);
  await goToEndOf(page, "next: watch");
  const offered = page.locator(".cm-completionLabel");
  for (const [typed, word] of [
    ["on_fail: ", "rest"],
    ["go: [{to: wat", "watch"],
    ["enter: {set: {ner", "nerve"],
    ["go: [{if: 1 + ner", "nerve"],
    ["go: [{if: distance_t", "distance_to"],
    ["go: [{if: got(", "hurt"],
    ["go: [{if: bob.ner", "nerve"],
  ] as const) {
    const closing = (typed.match(/[{[]/g) ?? []).map((one) => (one === "{" ? "}" : "]")).toReversed();
    await page.keyboard.insertText(`\n            ${typed}${closing.join("")}`);
    for (const key of closing.map(() => "ArrowLeft")) await page.keyboard.press(key);
    await page.keyboard.press("Control+Space");
    await expect(offered.first()).toHaveText(word);
    await page.keyboard.press("Control+z");
    await expect(editorOf(page)).toContainText(/next: watch\s*watch: idle/);
  }
});

test("adds every part of a kind and every action without a mistake", async ({ page, studio }) => {
  studio.text = `skulk: 1
level: {size: [30, 10], gates: {door: {box: [[1, 1], [2, 2]]}}, areas: {mud: {box: [[4, 4], [6, 6]]}}}
kinds:
  guard: {brain: {random: [idle]}}
`;
  await studio.start();
  await openEdit(page);
  const parts = "sight,hearing,targeting,health,lod,to cones,to strikes,projectile,to vars,to costs,to passes";
  for (const part of parts.split(",")) await studio.button(`Add ${part}`).click();
  const palette = page.getByRole("region", { name: "Palette" });
  for (const word of ["strike", "pick", "find", "open", "spawn", "dash", "sweep", "follow", "heal", "plan"]) {
    await studio.card("random").click();
    await studio.button(word, palette).click();
  }
  await checked(page);
  await expect(problemsOf(page).locator(".error")).toHaveText([]);
  await studio.save();
  expect(studio.scene).toMatchObject({
    kinds: { guard: { strikes: { hit: { windup: 0.3, recover: 0.7 } }, costs: { mud: 10 }, passes: { door: 10 } } },
  });
});

test("edits the level, its gates, the scene's settings and a test", async ({ page, studio }) => {
  studio.text = yard;
  await studio.start();
  await openEdit(page);
  for (const part of ["gate", "area"]) {
    await studio.button(`New ${part}`).click();
    for (const x of [2, 5]) await page.mouse.click(...(await studio.onMap(x, part === "gate" ? x : x + 4)));
  }
  await entry(page, "scene", "level").click();
  await studio.button("Draw walls").click();
  for (const y of [6.5, 9.5]) await page.mouse.click(...(await studio.onMap(15.5, y)));
  const [open, walled] = [`${".".repeat(30)}\n`, `${".".repeat(15)}#${".".repeat(14)}\n`];
  await expect(page.getByLabel("grid", { exact: true })).toHaveValue(open.repeat(6) + walled.repeat(4));
  const grid = open + walled.repeat(4) + open.repeat(5);
  await page.getByLabel("grid", { exact: true }).fill(grid);
  await entry(page, "scene", "settings").click();
  await studio.button("Add to globals").click();
  await type(page, "Name of name", "alarm");
  await expect(page.getByLabel("alarm", { exact: true })).toBeVisible();
  await studio.button("Add playtest").click();
  for (const part of ["script", "rules", "accept"]) await studio.button(`Add to ${part}`).click();
  for (const part of ["team", "action", "test"]) await studio.button(`New ${part}`).click();
  await studio.button("Add to script").click();
  const step = formOf(page).getByRole("group", { name: "script 1" });
  await step.getByLabel("More keys").selectOption("close");
  await step.getByLabel("Choose close").selectOption("door");
  await type(formOf(page), "never", "alarm > 1");
  await studio.save();
  await checked(page);
  await expect(problemsOf(page).locator(".error")).toHaveText([]);
  expect(studio.text).toContain(`  grid: |\n    ${".".repeat(30)}\n`);
  expect(studio.scene).toMatchObject({
    level: { grid, gates: { door: { box: { length: 2 } } }, areas: { mud: { cost: 2 } } },
    globals: { alarm: 1 },
    tests: { test: { script: [{ time: 1, close: "door" }], expect: [{ never: "alarm > 1" }] } },
  });
});
