import { expect } from "@playwright/test";
import { editorOf, expectNoProblems, formOf, goToEndOf, openEdit, readFile, writeFile } from "./editing";
import { entry, test, type } from "./studio";

test("renames a kind of a sample in all its files, as one undo", async ({ page, studio }) => {
  studio.copySample("aliens");
  const before = [studio.text, readFile("tests.yaml")];
  await studio.start();
  await openEdit(page);
  await entry(page, "kinds", "alien").click();
  await type(page, "Name", "visitor");
  await expect(entry(page, "kinds", "visitor")).toHaveAttribute("aria-pressed", "true");
  await expectNoProblems(page);
  await studio.save();
  expect(readFile("tests.yaml")).toContain("actor: visitor");

  await page.keyboard.press("Control+z");
  await expect(entry(page, "kinds", "alien")).toHaveAttribute("aria-pressed", "true");
  await studio.save();
  expect([studio.text, readFile("tests.yaml")]).toEqual(before);
});

const camp = `skulk: 1
include: [tests.yaml]
level: {size: [30, 10]}
marks: {well: [3, 3]}
brains: {nap: {params: {hours: 1}, do: {wait: hours * lives}}}
kinds:
  cat:
    health: 5
    vars: {lives: 9}
    strikes: {claw: {signal: ouch, recover: 1}}
    brain:
      machine:
        states:
          rest: {do: {use: nap, with: {hours: 2}}, next: hunt}
          hunt: {do: [{move_to: well}, {strike: claw}], go: [{to: rest, if: got(ouch) or health < lives}]}
actors: [{name: tom, kind: cat, at: [10, 5]}]
`;
const tests = `tests:
  it lives:
    change: {kinds.cat.vars.lives: 3, actors.tom.at: well}
    expect:
      - {always: lives > 0 and state != 'hunt' and distance_to(well) < 99, actor: tom}
      - {never: {hit: claw}}
`;

test("renames every sort of name, with its uses in expressions and tests", async ({ page, studio }) => {
  studio.text = camp;
  writeFile("tests.yaml", tests);
  await studio.start();
  await openEdit(page);
  const rename = async (label: string, name: string) => {
    await type(formOf(page), label, name);
    await expect(editorOf(page)).toContainText(name);
  };
  await rename("Name of lives", "souls");
  await rename("Name of claw", "swipe");
  await studio.card("state hunt").getByText("hunt").click();
  await rename("name", "prowl");
  await expect(formOf(page).locator("header")).toContainText("prowl");
  await entry(page, "marks", "well").click();
  await rename("Name", "pond");
  await entry(page, "actors", "tom").click();
  await rename("name", "felix");
  await entry(page, "brains", "nap").click();
  await rename("Name of hours", "span");
  await goToEndOf(page, "signal: ouch");
  for (const key of Array<string>(", recover: 1}}".length).fill("ArrowLeft")) await page.keyboard.press(key);
  await page.keyboard.press("F2");
  await page.getByLabel("New name").fill("hiss");
  await page.keyboard.press("Enter");
  await expect(editorOf(page)).toContainText("got(hiss)");
  await studio.save();

  const names = {
    lives: "souls",
    claw: "swipe",
    hunt: "prowl",
    well: "pond",
    tom: "felix",
    hours: "span",
    ouch: "hiss",
  };
  const renamed = (text: string) =>
    Object.entries(names).reduce((so, [old, name]) => so.replace(new RegExp(`(?<!it )\\b${old}\\b`, "g"), name), text);
  expect([studio.text, readFile("tests.yaml")]).toEqual([renamed(camp), renamed(tests)]);

  await entry(page, "kinds", "cat").click();
  await type(page, "Name of souls", "health");
  await expect(page.getByRole("alert")).toContainText("'souls' cannot be renamed to 'health'");
  await expect(studio.button("Saved")).toBeVisible();
});
