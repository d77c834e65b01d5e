// What the world and the tests say of the text still points to the right place once that has been edited.
import { expect, type Page } from "@playwright/test";
import { followLine } from "../src/yaml/following";
import { checked, editorOf, goToEndOf, openEdit } from "./editing";
import { test } from "./studio";

const post = `skulk: 1
level: {size: [30, 10]}
kinds:
  guard:
    health: 30
    brain:
      - cue: ready
      - wait: 900
      - roam
actors: [{name: ann, kind: guard, at: [10, 5]}]
tests:
  it is frail:
    seconds: 1
    expect:
      - {always: health == 1, actor: ann}
`;

const whyOf = (page: Page) => page.getByRole("region", { name: "Why" });
const activeLine = (page: Page) => page.locator(".cm-activeLine");
const litOf = (page: Page) => page.locator(".workbench [role=treeitem][aria-current=true]");

async function addComments(page: Page): Promise<void> {
  await editorOf(page).click();
  await page.keyboard.press("Control+Home");
  await page.keyboard.insertText("# one\n# two\n");
  await checked(page);
}

const lineCases: [name: string, after: string, line: number | undefined][] = [
  ["stays above an edit", "a: 1\nb: 2\nc: 3\nd: 4\n", 2],
  ["moves up", "b: 2\nc: 3\n", 1],
  ["is rewritten", "a: 1\nx: 9\nc: 3\n", 2],
  ["is changed under a new one", "a: 1\nx: 9\nb: 7\nc: 3\n", 3],
  ["is indented elsewhere", "a: 1\nc: 3\nd:\n  b: 2\n", 4],
  ["is deleted", "a: 1\nc: 3\n", undefined],
];
for (const [name, after, line] of lineCases) {
  test(`follows a line that ${name}`, () => expect(followLine("a: 1\nb: 2\nc: 3\n", after, 2)).toBe(line));
}

test("a reason's link follows its line through unsaved edits, a save and a deletion", async ({ page, studio }) => {
  studio.text = post;
  await studio.start();
  await studio.runOn(10);
  await openEdit(page);
  await addComments(page);
  await studio.button("Play").click();
  await studio.button("line 10", whyOf(page)).click();
  await expect(activeLine(page)).toHaveText("- wait: 900");

  await studio.save();
  await expect(page.getByText("Reloaded.")).toBeVisible();
  await studio.button("Play").click();
  await studio.button("line 10", whyOf(page)).click();
  await expect(activeLine(page)).toHaveText("- wait: 900");

  await goToEndOf(page, "wait: 900");
  await page.keyboard.press("Control+Shift+K");
  await studio.button("Play").click();
  await expect(studio.button("line 10", whyOf(page))).toBeDisabled();
});

test("a link and the lit node allow for a saved text that the world has refused", async ({ page, studio }) => {
  studio.text = post;
  await studio.start();
  await studio.runOn(10);
  await openEdit(page);
  studio.text = post.replace("    health: 30\n", "    health: 30\n    helth: 1\n");
  await expect(studio.button("1 mistake")).toBeVisible();
  await expect(litOf(page)).toHaveText([/sequence/, /wait/]);
  await studio.button("Play").click();
  await studio.button("line 9", whyOf(page)).click();
  await expect(activeLine(page)).toHaveText("- wait: 900");
});

test("a failure's link follows its line, after a run on unsaved text too", async ({ page, studio }) => {
  studio.text = post;
  await studio.start();
  await openEdit(page);
  await addComments(page);
  await studio.button("Test").click();
  await studio.button("Run tests").click();
  await studio.button("scene.yaml:17").click();
  await addComments(page);
  await studio.button("Test").click();
  await studio.button("it is frail").click();
  await expect(studio.button("Back to the scene")).toBeVisible();
  await expect(studio.button("line 12", whyOf(page))).toBeEnabled();
  await studio.button("scene.yaml:19").click();
  await expect(activeLine(page)).toContainText("health == 1");
});

test("a scene that was never saved has links and a lit node", async ({ page, studio }) => {
  studio.text = "";
  await studio.start();
  await checked(page);
  await editorOf(page).click();
  await page.keyboard.press("Control+A");
  await page.keyboard.insertText(post);
  await studio.button("guard").click();
  await expect(litOf(page)).toHaveText([/sequence/, /wait/]);
  await studio.button("Play").click();
  await studio.button("line 8", whyOf(page)).click();
  await expect(activeLine(page)).toHaveText("- wait: 900");
});

test("Edit lights the node that runs after one is put before it, and none before a save", async ({ page, studio }) => {
  studio.text = post;
  await studio.start();
  await studio.runOn(10);
  await openEdit(page);
  await goToEndOf(page, "cue: ready");
  await page.keyboard.insertText("\n      - emit: hello");
  await expect(studio.card("emit")).toBeVisible();
  await expect(litOf(page)).toHaveText([/sequence/, /wait/]);

  await studio.save();
  await expect(page.getByText("Reloaded.")).toBeVisible();
  await studio.ask("frame", { time: { seek: 5 } });
  await expect(page.getByText("Before the last save")).toBeVisible();
  await expect(litOf(page)).toHaveCount(0);
});
