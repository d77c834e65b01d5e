import { expect } from "@playwright/test";
import { test } from "./studio";

const gallery = `skulk: 1
level: {size: [30, 16]}
globals: {alarm: 0}
kinds:
  thief: {team: players}
  guard:
    sight: {range: 20, fov: 60, notice: 20}
    vars: {grudge: {type: per_actor}}
    brain:
      - add: {alarm: 2, "grudge[player]": 3}
      - patrol: [[6, 8], [12, 8]]
actors:
  - {name: player, kind: thief, at: [20, 8]}
  - {name: guard, kind: guard, at: [5, 8]}
`;

test("shows awareness, globals and per_actor values", async ({ page, studio }) => {
  studio.text = gallery;
  await studio.start();
  await page.getByLabel("Actor", { exact: true }).selectOption({ label: "guard" });
  await expect(page.getByLabel("Globals")).toHaveText("alarm2");
  await expect(page.getByLabel("Variables")).toContainText("grudge[player]3");
  await expect(page.getByRole("button", { name: /suspects player .*% aware/ })).toBeVisible();
});

test("adds a cone, and a pause to a patrol", async ({ page, studio }) => {
  studio.text = gallery;
  await studio.start();
  await studio.button("Edit").click();
  await studio.button("guard", page.getByRole("group", { name: "kinds" })).click();
  await studio.button("Add to cones").click();
  await page.getByRole("treeitem", { name: /^patrol/ }).click();
  await studio.button("Add at_each").click();
  await expect(page.getByRole("treeitem", { name: /wait/ })).toBeVisible();
  await studio.save();
  expect(studio.text).toContain("sight: {notice: 20, cones: [{range: 20, fov: 60}]}");
  expect(studio.text).toContain("patrol: {points: [[6, 8], [12, 8]], at_each: {wait: 1}}");
});
