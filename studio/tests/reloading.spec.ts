// What a save does to the world that is running.
import { expect } from "@playwright/test";
import { test } from "./studio";

const pen = `skulk: 1
level: {size: [30, 16]}
kinds:
  goat: {vars: {pace: 3}}
  hen: {brain: roam}
actors:
  - {name: billy, kind: goat, at: [5, 5]}
  - {name: nanny, kind: goat, at: [9, 5]}
  - {name: clucky, kind: hen, at: [9, 9]}
  - {kind: hen, at: [20, 8], count: 4, scatter: 3}
`;

test("a save renames, moves and removes actors, and gives a new start value", async ({ studio }) => {
  studio.text = pen;
  await studio.start();
  const tick = await studio.runOn(120);
  const before = (await studio.world()).actors.id;
  const details = async (selected?: number) => (await studio.ask("frame", { selected })).world?.selected;

  studio.text = pen
    .replace("pace: 3", "pace: 8")
    .replace("billy", "gruff")
    .replace(/.*nanny.*\n/, "")
    .replace("[9, 9]", "[25, 2]")
    .replace("count: 4", "count: 1");
  await expect.poll(async () => (await studio.world()).actors.id.length).toBe(3);
  expect((await studio.world()).tick).toBe(tick);
  expect(await details(before[0])).toMatchObject({ name: "gruff", vars: [{ name: "pace", value: "8" }] });
  expect(await details(before[2])).toMatchObject({ name: "clucky", at: [25, 2, 0] });
});

test("an actor that a save has removed is listed under the name that it last had", async ({ page, studio }) => {
  studio.text = pen;
  await studio.start();
  await studio.runOn(10);
  const list = page.getByLabel("Actor", { exact: true });
  await list.selectOption({ label: "clucky" });
  studio.text = pen.replace("clucky", "henny");
  await expect(list.locator("option:checked")).toHaveText("henny");
  studio.text = pen.replace(/.*clucky.*\n/, "");
  await expect(page.getByText("Its last steps")).toBeVisible();
  await expect(list.locator("option:checked")).toHaveText("henny");
});

test("the chosen actor stays chosen when a restart gives it another id", async ({ page, studio }) => {
  studio.text = pen;
  await studio.start();
  await studio.runOn(10);
  const list = page.getByLabel("Actor", { exact: true });
  await list.selectOption({ label: "nanny" });
  await expect(list.locator("option:checked")).toHaveText("nanny");
  const id = await list.inputValue();
  studio.text = pen.replace(/.*billy.*\n/, "");
  await expect(list).not.toContainText("billy");
  await studio.button("Start again").click();
  await expect(list).not.toHaveValue(id);
  await expect(page.getByRole("region", { name: "Why" })).toContainText("nanny");
  await studio.button("Undo restart").click();
  await expect(list).toHaveValue(id);
  await expect(list.locator("option:checked")).toHaveText("nanny");
});
