import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "./site.js";

const viteBuild = ["npx", "--no", "vite", "build"];
const hashes = readFileSync("app/public/fixtures/hashes.txt", "utf8").match(/^\w.*/gm) ?? [];

test("the committed hashes hold in a page that Vite has built", async ({ page, site }) => {
  await site.built("app", viteBuild);
  expect(hashes.length).toBeGreaterThanOrEqual(15);
  await expect(page.locator("#report")).toHaveText([...hashes, "3D: true"].join("\n"), { timeout: 200_000 });
});

test("a worker runs both libraries", async ({ page, site }) => {
  await site.built("app", viteBuild, "?worker");
  await expect(page.locator("#report")).toHaveText([hashes[0], "3D: true"].join("\n"));
});

test("a page needs no bundler", async ({ page, site }) => {
  await site.plain("app/plain.html");
  await expect(page.locator("body")).toHaveText("tick 6");
});

test("the guide's game runs on Vite's own server", async ({ page, site }) => {
  await site.developed("guide");
  await expect(page).toHaveTitle("watch");
  await page.mouse.move(400, 200);
  await expect(page).toHaveTitle("Ouch!");
  await expect(page).toHaveTitle("You are dead");
});
