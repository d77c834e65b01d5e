// The Test view.
import { expect } from "@playwright/test";
import { formOf, openEdit, problemsOf, writeFile } from "./editing";
import { test, type } from "./studio";

const yard = `skulk: 1
include: [tests.yaml]
level: {size: [30, 10]}
kinds:
  guard: {health: 30}
  hero: {team: players}
actors: [{name: ann, kind: guard, at: [10, 5]}, {kind: hero, at: [20, 5]}]
playtest: {seconds: 1}
`;
const tests = `tests:
  it is hale:
    seconds: 1
    expect:
      - {always: health == 30, actor: ann}
`;

test("shows a mistake in a saved test as soon as the page opens", async ({ page, studio }) => {
  studio.text = yard;
  writeFile("tests.yaml", tests.replace("health", "helth"));
  await studio.start();
  await expect(studio.button("1 mistake")).toBeVisible();
  await page.reload();
  await studio.button("Test").click();
  await expect(problemsOf(page)).toContainText("tests.yaml:5");
});

test("marks results that edits have outdated, tests those edits, and links a failure", async ({ page, studio }) => {
  studio.text = yard;
  writeFile("tests.yaml", tests);
  await studio.start();
  await studio.button("Test").click();
  await studio.button("Run tests").click();
  await expect(page.getByText("1 of 1 test passed", { exact: true })).toBeVisible();
  await openEdit(page);
  await type(page, "max", "20");
  await studio.button("Test").click();
  await expect(page.getByText("Before the change: 1 of 1 test passed")).toBeVisible();
  await studio.button("Run tests").click();
  await expect(page.getByText("0 of 1 test passed", { exact: true })).toBeVisible();
  await studio.button("tests.yaml:5").click();
  await expect(page.locator(".cm-activeLine")).toContainText("health == 30");
  await expect(formOf(page).getByLabel("Name", { exact: true })).toHaveValue("it is hale");

  await studio.button("Test").click();
  await page.getByLabel("runs").fill("3");
  await studio.button("Playtest").click();
  await expect(page.getByText(/warnings? in 3 runs/)).toBeVisible();
});
