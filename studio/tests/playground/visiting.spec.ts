// What a visitor can do in the playground, and cannot in the local studio.
import { expect, type Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { editorOf, expectNoProblems, goToEndOf, openEdit, problemsOf } from "../editing";
import { repository } from "../servers";
import { test } from "../studio";

const sampleFile = (name: string) => readFileSync(join(repository, "samples", name));
const isRunning = (page: Page) => expect(page.getByRole("timer")).toHaveText(/tick [1-9]\d+$/);
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

/** Adds a comment to a line at the top of the guard recipe. */
async function annotate(page: Page, line: string, comment: string): Promise<void> {
  await openEdit(page);
  await goToEndOf(page, line);
  await page.keyboard.insertText(` # ${comment}`);
  await expect(page).toHaveURL(/project=/);
}

async function expectText(page: Page, text: string, isThere = true): Promise<void> {
  await openEdit(page);
  await expect(editorOf(page)).toContainText("skulk: 1");
  await (isThere ? expect(editorOf(page)) : expect(editorOf(page)).not).toContainText(text);
}

async function drop(page: Page, files: Record<string, Uint8Array>): Promise<void> {
  const listed = Object.entries(files).map(([name, bytes]) => ({ name, bytes: [...bytes] }));
  const dataTransfer = await page.evaluateHandle((all) => {
    const transfer = new DataTransfer();
    for (const { name, bytes } of all) transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  }, listed);
  await page.getByLabel("Map", { exact: true }).dispatchEvent("drop", { dataTransfer });
}

test("a first visit offers every sample, and each plays", async ({ page, studio, playground }) => {
  test.slow();
  await page.goto(playground.address);
  const offered = page.getByRole("dialog").getByRole("link");
  await expect(offered).toHaveCount(
    sampleFile("README.md")
      .toString()
      .match(/^\| \[/gm)?.length ?? 0,
  );
  for (let index = (await offered.count()) - 1; index >= 0; index--) {
    await offered.nth(index).click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await isRunning(page);
    expect((await studio.ask("status")).diagnostics).toEqual([]);
    await press(page, "Open…");
  }
  await expect(page.getByText("Your scenes")).toBeHidden();
});

test("saved and unsaved work outlasts a reload, and the same sample again", async ({ page, studio, playground }) => {
  await page.goto(`${playground.address}?sample=guard`);
  await annotate(page, "skulk: 1", "unsaved");
  await page.reload();
  await expectText(page, "# unsaved");
  await studio.save();
  await annotate(page, "grid: |", "later");

  await page.goto(`${playground.address}?sample=guard`);
  await expectText(page, "# unsaved", false);
  await annotate(page, "skulk: 1", "second");
  await studio.save();
  await press(page, "Open…");
  const kept = page.getByRole("region", { name: "Your scenes" }).getByRole("link");
  await expect(kept).toHaveCount(2);
  await kept.last().click();
  await expectText(page, "# unsaved");
  await expect(editorOf(page)).toContainText("# later");

  await press(page, "Open…");
  await press(page, "Delete guard");
  await expect(kept).toHaveCount(1);
});

test("two tabs on one scene lose none of each other's saves", async ({ page, context, studio, playground }) => {
  await page.goto(`${playground.address}?sample=guard`);
  await annotate(page, "skulk: 1", "first");
  const other = await context.newPage();
  await other.goto(page.url());
  await annotate(other, "grid: |", "second");
  await press(other, "Save");
  await expect(editorOf(page)).toContainText("# second");
  await studio.save();
  await other.reload();
  await expectText(other, "# first");
  await expect(editorOf(other)).toContainText("# second");
});

test("says so if the browser cannot keep the work", async ({ page, studio, playground }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.goto(`${playground.address}?sample=guard`);
  await openEdit(page);
  await goToEndOf(page, "skulk: 1");
  await page.keyboard.insertText(" # mine");
  await studio.save();
  await expect(page.getByRole("alert")).toHaveText("This browser cannot keep your work. Download it.");
});

test("a link gives a copy with the unsaved text, and overwrites nothing", async ({ page, studio, playground }) => {
  await page.goto(`${playground.address}?sample=guard`);
  await annotate(page, "skulk: 1", "shared");
  const own = page.url();
  await press(page, "Share");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.keyboard.press("Escape");
  await annotate(page, "grid: |", "afterwards");
  await studio.save();

  await page.goto(link);
  await expectText(page, "# shared");
  await annotate(page, "grid: |", "in the copy");
  await studio.save();
  expect(page.url()).not.toBe(own);
  await page.goto(own);
  await expectText(page, "# afterwards");
  await expect(editorOf(page)).not.toContainText("in the copy");
});

test("a download holds all of the scene's files, and opens again", async ({ page, studio, playground }) => {
  await page.goto(`${playground.address}?sample=overworld`);
  await annotate(page, "skulk: 1", "mine");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  expect(download.suggestedFilename()).toBe("overworld.zip");
  const archive = readFileSync(await download.path());
  const files = unzipSync(archive);
  expect(strFromU8(files["scene.yaml"] ?? new Uint8Array())).toContain("skulk: 1 # mine");
  for (const name of ["overworld.tmx", "tiles.png", "tests.yaml"])
    expect(Buffer.from(files[name] ?? [])).toEqual(sampleFile(`overworld/${name}`));

  const own = page.url();
  await drop(page, { "overworld.zip": archive });
  await press(page, "Open it");
  await expect(page).not.toHaveURL(own);
  await expectText(page, "# mine");
  await expect(studio.button("Saved")).toBeVisible();
});

for (const level of ["mansion/mansion.gltf", "overworld/overworld.tmx"]) {
  test(`a dropped ${level} gets a scene that plays`, async ({ page, studio, playground }) => {
    await page.goto(`${playground.address}?sample=guard`);
    await isRunning(page);
    await drop(page, { [`my ${level.replace("/", " ")}`]: sampleFile(level) });
    await press(page, "Start a new scene on it");
    await expect(page).toHaveURL(/project=/);
    await isRunning(page);
    expect((await studio.world()).actors.id).toHaveLength(4);
    await page.reload();
    await expectText(page, "file: ");
    await expectNoProblems(page);
  });
}

test("a level that lacks a file says which, and plays once that is dropped too", async ({
  page,
  studio,
  playground,
}) => {
  const gltf = JSON.parse(sampleFile("mansion/mansion.gltf").toString()) as { buffers: [{ uri: string }] };
  const buffer = Buffer.from(gltf.buffers[0].uri.replace(/.*,/, ""), "base64");
  gltf.buffers[0].uri = "house.bin";
  await page.goto(`${playground.address}?sample=guard`);
  await drop(page, { "house.gltf": Buffer.from(JSON.stringify(gltf)) });
  await press(page, "Start a new scene on it");
  await expect(problemsOf(page)).toContainText("house.bin");
  await drop(page, { "house.bin": buffer });
  await press(page, "Start a new scene on house.gltf with these");
  await isRunning(page);
  expect((await studio.world()).actors.id).toHaveLength(4);
});

test("a level goes into the open scene as an edit, and its mistake is shown", async ({ page, studio, playground }) => {
  await page.goto(`${playground.address}?sample=guard`);
  await openEdit(page);
  await drop(page, { "field.map": Buffer.from("type octile\nheight 9\nwidth 40\nmap\n...\n") });
  await press(page, "Use it in the open scene");
  await expect(problemsOf(page)).toContainText("field.map:");

  const field = `type octile\nheight 9\nwidth 40\nmap\n${`${".".repeat(40)}\n`.repeat(9)}`;
  await drop(page, { "field.map": Buffer.from(field) });
  await expect(page.getByRole("dialog")).toContainText("replace field.map");
  await press(page, "Use it in the open scene");
  await expectNoProblems(page);
  await studio.save();
  await expect.poll(async () => (await studio.ask("level")).high[0]).toBeGreaterThan(38);
});

test("runs a sample's tests and a playtest, and plays on through one that is then stopped", async ({
  page,
  studio,
  playground,
}) => {
  await page.goto(`${playground.address}?sample=guard`);
  await press(page, "Test");
  await press(page, "Run tests");
  await expect(page.getByText("3 of 3 tests passed")).toBeVisible();
  await page.getByLabel("runs").fill("2");
  await press(page, "Playtest");
  await expect(page.getByText(/errors? and .* in 2 runs/)).toBeVisible();

  await page.getByLabel("runs").fill("100000");
  await press(page, "Playtest");
  await expect(studio.button("Stop")).toBeVisible();
  const { tick } = await studio.world();
  await expect.poll(async () => (await studio.world()).tick).toBeGreaterThan(tick + 30);
  await press(page, "Stop");
  await expect(page.getByText("Stopped.")).toBeVisible();
});

test("the work can still be downloaded once the worker has failed", async ({ page, playground }) => {
  const [worker] = await Promise.all([page.waitForEvent("worker"), page.goto(`${playground.address}?sample=guard`)]);
  await annotate(page, "skulk: 1", "mine");
  await worker.evaluate(() => void setTimeout(() => reportError(new RangeError("out of memory"))));
  await expect(page.getByRole("alert")).toContainText("The world has stopped");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  const files = unzipSync(readFileSync(await download.path()));
  expect(strFromU8(files["scene.yaml"] ?? new Uint8Array())).toContain("# mine");
});
