// Changes to the shape of a brain, and the text that each leaves.
import { expect } from "@playwright/test";
import { test } from "./studio";

const sceneWith = (brain: string) => `skulk: 1
level: {size: [30, 10]}
kinds:
  guard:
    sight: 5
    brain:${brain}actors: [{kind: guard, at: [10, 5]}]
`;

test("renames, reconnects and deletes states", async ({ page, studio }) => {
  studio.text = sceneWith(`
      machine:
        go: [{to: hunt, if: sees, from: [rest, walk]}]
        states:
          rest: {do: {wait: 1}, next: walk}
          walk: {do: {roam: 3}, next: rest}  # slowly
          hunt: chase
`);
  await studio.start();
  await studio.button("Edit").click();
  await studio.card("state rest").getByText("rest").click();
  await page.getByLabel("name", { exact: true }).fill("nap");
  await page.keyboard.press("Enter");
  await page.getByTitle("nap to walk: done").click();
  await studio.button("On failure").click();
  await studio.card("chase").click();
  await page.getByLabel("speed", { exact: true }).fill("6");
  await page.keyboard.press("Control+s");
  await expect
    .poll(() => studio.text)
    .toBe(
      sceneWith(`
      machine:
        go: [{to: hunt, if: sees, from: [nap, walk]}]
        states:
          nap: {do: {wait: 1}, on_fail: walk}
          walk: {do: {roam: 3}, next: nap}  # slowly
          hunt: {do: {chase: {speed: 6}}}
`),
    );

  await studio.card("state walk").getByText("walk").click();
  await page.keyboard.press("Delete");
  await studio.save();
  expect(studio.text).toBe(
    sceneWith(`
      machine:
        go: [{to: hunt, if: sees, from: [nap]}]
        states:
          nap: {do: {wait: 1}}
          hunt: {do: {chase: {speed: 6}}}
`),
  );
});

test("moves, wraps and adds nodes of a tree", { tag: "@drop" }, async ({ page, studio }) => {
  studio.text = sceneWith(`
      priority:
        - name: hunt
          while: sees
          do:
            - chase
            # He needs the rest.
            - wait: 2  # at least
        - roam: 3
`);
  await studio.start();
  await studio.button("Edit").click();
  await studio.card("wait").dragTo(studio.card("hunt"), { targetPosition: { x: 20, y: 3 } });
  await page.getByLabel("Choose if").selectOption("hears");
  await studio.card("roam").click();
  await page.getByLabel("Put inside").selectOption("random");
  await page.getByPlaceholder("Find a node").fill("wand");
  await page.keyboard.press("Enter");
  await studio.card("hunt").click();
  await page.getByLabel("Change to").selectOption("parallel");
  await studio.save();
  expect(studio.text).toBe(
    sceneWith(`
      priority:
        # He needs the rest.
        - wait: 2  # at least
          if: hears
        - name: hunt
          while: sees
          do:
            parallel:
              - chase
        - random:
            - roam: 3
            - wander
`),
  );
});
