// Placing things on the map.
import { expect } from "@playwright/test";
import { checked, goToEndOf, openEdit } from "./editing";
import { test } from "./studio";

const field = "skulk: 1\nlevel: {size: [30, 20]}\nkinds:\n  guard: {}\nactors:\n  - {kind: guard, at: [5, 5]}\n";

test("the prompt for a place covers none of the map", async ({ page, studio }) => {
  studio.text = field;
  await studio.start();
  await openEdit(page);
  await studio.button("New gate").click();
  const [prompt, map] = [
    await page.locator(".prompt").boundingBox(),
    await page.getByLabel("Map", { exact: true }).boundingBox(),
  ];
  expect(prompt && map && prompt.y + prompt.height <= map.y).toBe(true);
  await page.mouse.click(...(await studio.onMap(13, 1)));
  await page.mouse.click(...(await studio.onMap(16, 4)));
  await studio.save();
  expect(studio.scene).toMatchObject({
    level: {
      gates: {
        door: {
          box: [
            [13, 1],
            [16, 4],
          ],
        },
      },
    },
  });
});

test("an actor of a kind that is not saved yet does not borrow another kind's colour", async ({ page, studio }) => {
  studio.text = field;
  await studio.start();
  await openEdit(page);
  await goToEndOf(page, "at: [5, 5]");
  await page.keyboard.insertText("\n  - {kind: dog, at: [25, 15]}");
  await goToEndOf(page, "guard: {}");
  await page.keyboard.insertText("\n  dog: {}");
  await checked(page);
  const coloursAt = async (x: number, y: number) =>
    page.getByLabel("Map", { exact: true }).evaluate(
      (canvas: HTMLCanvasElement, [across, down]) => {
        const { left, top } = canvas.getBoundingClientRect();
        const { data = [] } = canvas.getContext("2d")?.getImageData(across - left - 9, down - top - 9, 18, 18) ?? {};
        return Array.from({ length: data.length / 4 }, (_, at) => data.slice(4 * at, 4 * at + 3).join());
      },
      await studio.onMap(x, y),
    );
  const [red, grey] = ["240,112,95", "141,151,168"];
  await expect.poll(() => coloursAt(25, 15)).toContain(grey);
  expect(await coloursAt(25, 15)).not.toContain(red);
  expect(await coloursAt(5, 5)).toContain(red);
});
