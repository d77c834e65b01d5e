import { expect, type Page } from "@playwright/test";
import { test, type } from "./studio";

const stage = `skulk: 1
level: {size: [20, 10]}
kinds:
  mime:
    brain:
      machine:
        states:
          play:
            do: [{wait: 0.3}, {emit: bow}, {name: pose, wait: 0.4}]
            next: rest
          rest: {do: {wait: 0.3}, next: play, go: [{to: gone, if: time > 1000}]}
          gone: {do: despawn}
actors: [{name: marcel, kind: mime, at: [5, 5]}]
`;

const whyOf = (page: Page) => page.getByRole("region", { name: "Why" });

async function addBreakpoint(page: Page, event: string, name: string): Promise<void> {
  await page.getByLabel("Event", { exact: true }).selectOption(event);
  await type(page, "Name", name);
}

test("each stop explains an actor that has hit the breakpoint", async ({ page, studio }) => {
  studio.copySample("aliens");
  await studio.start();
  await studio.runOn(1);
  await studio.card("state walk").getByText("walk", { exact: true }).click();
  await studio.button("Break here").click();
  await expect(studio.button("Break here")).toHaveAttribute("aria-pressed", "true");
  await page.getByLabel("Speed").selectOption("16");
  const stopped = new Set<string>();
  for (let number = 1; stopped.size < 2; number++) {
    await studio.button("Run").click();
    await expect.poll(async () => (await studio.world()).hit?.number).toBe(number);
    const { tick, hit } = await studio.world();
    await studio.isAt(tick);
    const names = hit?.actors.map(({ name }) => name) ?? [];
    await expect(whyOf(page)).toContainText(new RegExp(`(${names.join("|")}) is in state walk`));
    await expect(studio.card("state walk")).toHaveAttribute("aria-current", "true");
    stopped.add(await page.getByLabel("Actor", { exact: true }).inputValue());
  }
});

test(
  "breakpoints are checked, kept, shared, and follow their nodes",
  { tag: "@server" },
  async ({ page, context, studio }) => {
    studio.text = stage;
    await studio.start();
    await studio.runOn(1);
    await studio.card("pose").click();
    await studio.button("Break here").click();
    await studio.button("Breakpoints 1").click();
    await addBreakpoint(page, "state", "rset");
    await expect(page.getByRole("alert")).toContainText("no state 'rset'; did you mean 'rest'?");
    for (const name of ["gone", "gone", "rest"]) await addBreakpoint(page, "state", name);
    const list = page.getByRole("list", { name: "Breakpoints" }).getByRole("listitem");
    await expect(list).toHaveText([/node pose in mime/, /state gone/, /state rest/]);
    await studio.button("Remove state rest").click();
    await expect(list).toHaveCount(2);

    studio.text = stage.replace("[{wait: 0.3},", "[{cue: ready}, {wait: 0.3},");
    await expect(studio.card("cue")).toBeVisible();
    await page.reload();
    await expect(studio.card("pose")).toHaveClass(/stop/);
    const second = await context.newPage();
    await second.goto(page.url());
    await studio.button("Run", second).click();
    await expect(page.getByText("Paused on node pose in mime: marcel")).toBeVisible();
    await expect(studio.card("pose")).toHaveAttribute("aria-current", "true");

    await studio.button("Breakpoints 2").click();
    await studio.button("Remove node pose in mime").click();
    await expect(studio.button("Breakpoints 1", second)).toBeVisible();
    await expect(second.getByText("Paused on node pose")).toBeVisible();
  },
);

test("a break on a state that despawns shows the actor's last steps", async ({ page, studio }) => {
  studio.text = stage;
  await studio.start();
  await studio.runOn(1);
  await studio.card("state gone").getByText("gone").click();
  await studio.button("Break here").click();
  await expect(studio.button("Breakpoints 1")).toBeVisible();
  studio.text = stage.replace("time > 1000", "time > 0");
  await studio.button("Run").click();
  await expect(page.getByText("Paused on state gone in mime: marcel")).toBeVisible();
  await expect(whyOf(page)).toContainText(/marcel is gone.*state gone.*because time > 0/);
  await expect(studio.card("state gone")).toHaveAttribute("aria-current", "true");
});
