// What a link may hold, and what the page may ask for.
import { expect } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { projectOfLink } from "../../playground/archive";
import { openEdit, problemsOf } from "../editing";
import { test } from "../studio";

const field = "skulk: 1\nlevel: {size: [20, 10]}\n";

const zipOf = (texts: Record<string, string>) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, strToU8(text)]))));

const linkOf = (archive: Buffer, title = "sent") =>
  `#${new URLSearchParams({ title, scene: archive.toString("base64url") }).toString()}`;

test("a link cannot name a file outside its own folder", () => {
  for (const name of ["../a.yaml", "/a.yaml", "b/../../a.yaml", "b\\..\\a.yaml", "C:a.yaml", "a\0.yaml", "b//a"])
    expect(() => projectOfLink(linkOf(zipOf({ "scene.yaml": field, [name]: field })))).toThrow("own folder");
  expect(() => projectOfLink(linkOf(zipOf({ "a.yaml": field, "a.yaml/b": "" })))).toThrow("is also a file");
});

test("a link is only ever a scene", () => {
  expect(() => projectOfLink(linkOf(zipOf({ "a.recording": "", "b.html": "" })))).toThrow("holds no scene");
  expect(projectOfLink(linkOf(zipOf({ "a.recording": "", "b.yaml": field }))).main).toBe("b.yaml");
});

test("a link does not expand past the limits, even if it lies about its size", () => {
  const large = zipOf({ "scene.yaml": " ".repeat(17 << 20) });
  expect(() => projectOfLink(linkOf(large))).toThrow("limit of 16 MiB");
  const statedSize = large.lastIndexOf("PK\x01\x02", undefined, "latin1") + 24;
  large.writeUInt32LE(100, statedSize);
  expect(projectOfLink(linkOf(large)).files.get("scene.yaml")).toHaveLength(100);
  const many = Object.fromEntries(Array.from({ length: 1001 }, (_, index) => [`${index}.yaml`, ""]));
  expect(() => projectOfLink(linkOf(zipOf(many)))).toThrow("limit of 1000");
});

test("a link that is cut off anywhere is refused", async ({ page, playground }) => {
  const link = linkOf(zipOf({ "scene.yaml": field, "tests.yaml": "tests: {}\n" }));
  // The last letters are only the length of the archive's comment.
  for (let length = 2; length < link.length - 4; length++)
    expect(() => projectOfLink(link.slice(0, length))).toThrow("cut off");
  await page.goto(playground.address + link.slice(0, -40));
  await expect(page.getByRole("alert")).toHaveText("The link cannot be opened: it is cut off or damaged.");
  await page.getByRole("link", { name: "aliens" }).click();
  await expect(page.getByRole("timer")).toHaveText(/tick [1-9]/);
});

test("text from a link stays text", async ({ page, studio, playground }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const scene = `${field}include: ["${markup}.yaml"]
kinds: {guard: {brain: [{emit: "${markup}"}, idle]}}
actors: [{kind: guard, at: [5, 5]}]
`;
  const tests = `tests: {"${markup}": {expect: [{never: {emit: "${markup}"}}]}}\n`;
  await page.goto(playground.address + linkOf(zipOf({ "scene.yaml": scene, [`${markup}.yaml`]: tests }), markup));
  await expect(page.getByRole("banner")).toContainText(markup);
  await expect(page.getByRole("log")).toContainText(markup);
  await studio.button("Test").click();
  await studio.button("Run tests").click();
  await expect(page.getByRole("button", { name: markup }).first()).toBeVisible();
  await openEdit(page);
  await expect(studio.button(`${markup}.yaml`)).toBeVisible();
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test("a scene from a link finds no file but its own, and keeps the usual limits", async ({ page, playground }) => {
  const scenes = {
    "/dev/urandom": `${field}include: [/dev/urandom]\n`,
    "../samples/aliens.zip": "skulk: 1\nlevel: {file: ../samples/aliens.zip}\n",
    limit: `${field}kinds: {guard: {brain: ${"[".repeat(5000)}${"]".repeat(5000)}}}\n`,
  };
  for (const [problem, scene] of Object.entries(scenes)) {
    await page.goto(playground.address + linkOf(zipOf({ "scene.yaml": scene })));
    await expect(problemsOf(page)).toContainText(problem);
  }
});

test("neither the page nor its worker may ask another server", async ({ page, playground }) => {
  let requests = 0;
  const other = createServer((_, response) => response.end(String(++requests)));
  await once(other.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${(other.address() as AddressInfo).port}/`;
  const [worker] = await Promise.all([page.waitForEvent("worker"), page.goto(`${playground.address}?sample=guard`)]);
  const tryFetch = (url: string) =>
    fetch(url, { mode: "no-cors" }).then(
      () => "answered",
      () => "refused",
    );
  const outcomes = [await page.evaluate(tryFetch, address), await worker.evaluate(tryFetch, address)];
  other.close();
  expect(outcomes).toEqual(["refused", "refused"]);
  expect(requests).toBe(0);
});
