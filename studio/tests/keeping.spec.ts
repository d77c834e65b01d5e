// No work is lost: to another editor, to another tab, to a click, or to saving too early.
import { expect, type Page } from "@playwright/test";
import { checked, editorOf, formOf, goToEndOf, openEdit, problemsOf, readFile, writeFile } from "./editing";
import { entry, test, type } from "./studio";

const yard = `skulk: 1
level: {size: [30, 10]}
kinds:
  guard:
    sight: {range: 4, fov: 90}
    rate: 10
    pool: 5
    body: {radius: 0.4}
    health: 30
actors:
  - {name: ann, kind: guard, at: [10, 5]}
  - {name: bob, kind: guard, at: [20, 5]}
`;

test("merges another editor's lines between mine, and undoes only mine", async ({ page, studio }) => {
  studio.text = yard;
  await studio.start();
  await openEdit(page);
  await type(page, "fov", "45");
  await type(page, "max", "70");
  const theirs = yard.replace("rate: 10", "rate: 20");
  studio.text = theirs;
  await expect(editorOf(page)).toContainText(/fov: 45.*rate: 20.*health: 70/);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await expect(editorOf(page)).toContainText(/fov: 90.*rate: 20.*health: 30/);
  await expect(studio.button("Undo")).toBeDisabled();
  await page.keyboard.press("Control+Shift+z");
  await studio.save();
  expect(studio.text).toBe(theirs.replace("fov: 90", "fov: 45"));
});

test("shows real conflicts in Play, and settles each by itself", async ({ page, studio }) => {
  studio.text = yard;
  await studio.start();
  await openEdit(page);
  await type(page, "fov", "45");
  await type(page, "pool", "6");
  await type(page, "max", "70");
  await studio.button("Play").click();
  studio.text = yard.replace("fov: 90", "fov: 180").replace("health: 30", "health: 1").replace("[20, 5]", "[25, 5]");
  const [sight, health] = [page.getByRole("group", { name: "Line 5" }), page.getByRole("group", { name: "Line 9" })];
  await expect(sight.getByLabel("Mine")).toContainText("fov: 45");
  await expect(sight.getByLabel("On disk")).toContainText("fov: 180");
  await studio.button("Keep mine", sight).click();
  await studio.button("Take the disk’s", health).click();
  await studio.button("Save").click();
  await expect.poll(() => studio.text).toMatch(/fov: 45[^]*pool: 6[^]*health: 1\n[^]*\[25, 5\]/);
});

test("keeps the chosen actor when another editor adds one before it", async ({ page, studio }) => {
  studio.text = yard;
  await studio.start();
  await openEdit(page);
  await entry(page, "actors", "bob").click();
  await page.getByLabel("facing", { exact: true }).fill("90");
  studio.text = yard.replace("actors:\n", "actors:\n  - {name: cat, kind: guard, at: [2, 2]}\n");
  await expect(entry(page, "actors", "cat")).toBeVisible();
  await page.keyboard.press("Control+s");
  await expect.poll(() => studio.text).toContain("{name: bob, kind: guard, at: [20, 5], facing: 90}");
});

test("keeps a typed value whatever is clicked next", async ({ page, studio }) => {
  studio.text = `${yard}brains: {rest: {do: {wait: 1}}}\n`;
  await studio.start();
  await openEdit(page);
  await page.getByLabel("pool", { exact: true }).fill("7");
  await page.mouse.click(...(await studio.onMap(20, 5)));
  await expect(formOf(page).locator("header")).toContainText("bob");
  await entry(page, "brains", "rest").click();
  await studio.card("wait").click();
  await page.getByLabel("seconds", { exact: true }).fill("4");
  await page.getByRole("tree", { name: "Brain" }).click({ position: { x: 5, y: 5 } });
  await studio.save();
  expect(studio.text).toMatch(/pool: 7[^]*wait: 4/);
});

test("gives each tab its own draft, and a closed tab's to the next", async ({ page, context, studio }) => {
  studio.text = yard;
  await studio.start();
  const newTab = async () => {
    const tab = await context.newPage();
    await tab.goto(page.url());
    await openEdit(tab);
    return tab;
  };
  const expectText = (tab: Page, text: RegExp) => expect(editorOf(tab)).toContainText(text);
  await openEdit(page);
  await type(page, "pool", "6");
  const second = await newTab();
  await type(second, "rate", "20");
  await expectText(second, /rate: 20\s*pool: 5/);

  await page.bringToFront();
  await page.reload();
  await openEdit(page);
  await expectText(page, /rate: 10\s*pool: 6/);
  await second.close();
  await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).held?.length)).toBe(1);
  await expectText(await newTab(), /rate: 20\s*pool: 5/);
});

test(
  "saves as I edit only what leaves the whole scene without a mistake",
  { tag: "@server" },
  async ({ page, studio }) => {
    const part = "marks:\n  well: [1, 1]\n";
    writeFile("part.yaml", part);
    writeFile("tests.yaml", "tests: {far: {expect: [{always: distance_to(well) > 1, actor: ann}]}}\n");
    studio.text = `${yard}include: [part.yaml, tests.yaml]\n`;
    await studio.start();
    await openEdit(page);
    await page.getByLabel("Save as I edit").check();
    await studio.button("part.yaml").click();

    // More is typed while the check of a sound text is on its way.
    let typeMore = true;
    await page.route("**/api/bake", async (route) => {
      if (typeMore && (await editorOf(page).innerText()).includes("pond")) {
        typeMore = false;
        await page.keyboard.insertText("\n  gate: [3,");
      }
      await route.continue();
    });
    await goToEndOf(page, "well:");
    await page.keyboard.insertText("\n  pond: [2, 2]");
    await expect(problemsOf(page).getByRole("button")).toHaveCount(1);
    expect(readFile("part.yaml")).toBe(part);
    await page.keyboard.insertText(" 3]");
    const whole = `${part}  pond: [2, 2]\n  gate: [3, 3]\n`;
    await expect.poll(() => readFile("part.yaml")).toBe(whole);
    await page.unrouteAll({ behavior: "wait" });

    await entry(page, "marks", "well").click();
    await page.keyboard.press("Delete");
    await expect(problemsOf(page)).toContainText("tests.yaml:1");
    await checked(page);
    await expect(studio.button("Save")).toBeEnabled();
    expect(readFile("part.yaml")).toBe(whole);
  },
);
