// Editing while the studio is attached to a game: the program of tests/studio_host.
import { expect } from "@playwright/test";
import { execFileSync, spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { openEdit, pathInScene } from "./editing";
import { nativeProgram, test, type } from "./studio";

const started: ChildProcessWithoutNullStreams[] = [];

/** Returns the lines of its output. */
function run(program: string, ...args: string[]) {
  const child = spawn(program, args, { cwd: pathInScene(".") });
  started.push(child);
  return createInterface(child.stdout);
}

test.afterEach(() => {
  for (const child of started.splice(0)) child.kill();
});

test("a saved edit reaches a running game, and a mistake does not", async ({ page, studio }) => {
  studio.text = `skulk: 1
level: {size: [30, 10]}
kinds:
  bird:
    brain: [{cue: chirp}, {wait: 0.1}]
actors: [{name: tweety, kind: bird, at: [10, 5]}]
`;
  execFileSync(studio.program, ["cook", "scene.yaml", "-o", "scene.pack"], { cwd: pathInScene(".") });
  const cues: string[] = [];
  run(join(dirname(nativeProgram), "studio_host"), "scene.pack", "live").on("line", (cue) => cues.push(cue));
  const server = run(studio.program, "studio", "scene.yaml", "--attach", "live", "--port", "0", "--no-open");
  const [address] = (await once(server, "line")) as [string];
  await page.goto(address);
  await expect(page.getByText("The game is running")).toBeVisible();
  await expect.poll(() => cues.at(-1)).toBe("chirp");

  await openEdit(page);
  await studio.card("cue").click();
  await type(page.getByRole("region", { name: "Form" }).locator(".field").first(), "name", "caw");
  await studio.save();
  await expect.poll(() => cues.at(-1)).toBe("caw");

  await type(page.getByRole("region", { name: "Form" }).locator(".field").first(), "name", "hoot");
  await type(page, "if", "nonsense");
  await studio.save();
  await expect(studio.button("1 mistake")).toBeVisible();
  const heard = cues.length;
  await expect.poll(() => cues.length).toBeGreaterThan(heard + 3);
  expect(cues).not.toContain("hoot");

  await studio.button("Undo").click();
  await studio.save();
  await expect.poll(() => cues.at(-1)).toBe("hoot");
  await studio.button("Play").click();
  await expect(page.getByRole("log")).toContainText("hoot");
});
