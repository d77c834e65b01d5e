import { expect, type Page } from "@playwright/test";
import { test } from "./site.js";

const build = ["npm", "run", "build"];

/** How many pixels of the canvas have green or red well above the other two colours. */
async function countPixels(page: Page, name: string): Promise<{ green: number; red: number }> {
  const picture = await page.screenshot({ path: `screenshots/${name}.png` });
  return page.evaluate(async (bytes) => {
    const bitmap = await createImageBitmap(await (await fetch(`data:image/png;base64,${bytes}`)).blob());
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    context?.drawImage(bitmap, 0, 0);
    const data = context?.getImageData(0, 0, bitmap.width, bitmap.height).data ?? [];
    const counts = { green: 0, red: 0 };
    for (let i = 0; i < data.length; i += 4) {
      if (data[i] > Math.max(data[i + 1], data[i + 2]) + 20) ++counts.red;
      if (data[i + 1] > Math.max(data[i], data[i + 2]) + 20) ++counts.green;
    }
    return counts;
  }, picture.toString("base64"));
}

test("Phaser: the thief takes a gem, whistles, and is caught", async ({ page, site }) => {
  await site.built("examples/phaser", build);
  const [gems, status] = [page.locator("#gems"), page.locator("#status")];
  await expect(gems).toHaveText("Gems: 0 of 6");
  await expect(status).toHaveText("All is quiet");
  await page.keyboard.down("ArrowRight");
  await expect(gems).toHaveText("Gems: 1 of 6");
  await page.keyboard.up("ArrowRight");

  // Walls halve how far it carries, and the guards come and go.
  await expect(async () => {
    await page.keyboard.press("Space");
    await expect(status).toHaveText("The guards are after you", { timeout: 1000 });
  }).toPass({ timeout: 100_000 });
  const { green, red } = await countPixels(page, "phaser");
  expect(green, "the thief").toBeGreaterThan(50);
  expect(red, "the carpet").toBeGreaterThan(50_000);
  await expect(status).toHaveText("Caught! Try again.");
  await expect(gems).toHaveText("Gems: 0 of 6");
});

test("three.js: the horde climbs to the hero, who fights, falls and begins again", async ({ page, site }) => {
  await site.built("examples/three", build);
  const [horde, status] = [page.locator("#horde"), page.locator("#status")];
  await expect(horde).toHaveText("Ghouls: 1000, slain: 0");
  await expect(status).toHaveText(/Health: \d\d$/);

  await page.mouse.move(800, 330);
  await page.mouse.down();
  await expect(horde).toHaveText(/Ghouls: 9\d\d, slain: [1-9]/);
  await page.keyboard.down("Space");
  await expect(horde).toHaveText(/slain: [3-9]\d/);
  expect((await countPixels(page, "three")).green, "the horde").toBeGreaterThan(10_000);
  await page.keyboard.up("Space");
  await page.mouse.up();

  await expect(status).toHaveText("Overrun! Press Enter.");
  await page.keyboard.down("Enter");
  await expect(horde).toHaveText("Ghouls: 1000, slain: 0");
});
