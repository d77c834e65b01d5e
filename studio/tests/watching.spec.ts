import { expect, type Locator } from "@playwright/test";
import { test } from "./studio";

const duel = `skulk: 1
level: {size: [30, 10]}
kinds:
  hero: {team: players, health: 10}
  fighter:
    sight: 30
    vars: {keen: true}
    strikes: {club: {damage: 10, range: 2}}
    brain:
      priority:
        - name: fight
          do: [{chase: {stop_at: 1}}, {strike: club}]
          while: sees
        - {use: rest}
brains:
  rest: {do: idle}
actors:
  - {name: player, kind: hero, at: [8, 5]}
  - {kind: fighter, at: [5, 5]}
spawners: [{name: camp, kind: fighter, at: [28, 5], waves: [2], trigger_radius: 1}]
tests:
  nobody dies:
    expect: [{never: died}]
`;

test("the player's death is told, with ways to go on", async ({ page, studio }) => {
  studio.text = duel;
  await studio.start();
  const notice = page.getByRole("status", { name: "The player is gone" });
  await expect(notice).toContainText("player was killed by fighter#1");
  await expect(page.getByRole("log")).toContainText("player was killed by fighter#1");
  await expect(page.getByText("camp wave 1 of 1: 0 alive, 2 to come")).toBeVisible();
  await studio.button("Events").click();
  await page.getByLabel("Find events").fill("fighter hit");
  await expect(page.getByRole("group", { name: "Events found" })).toHaveText(
    /^[\d.]+ fighter#1 hit player with club for 10$/,
  );
  await studio.button("Back to 5 s before").click();
  await expect(notice).toBeHidden();
  await expect(page.getByText("take over")).toBeVisible();
});

test("a running use is lit, and a link opens its own line in the scene", async ({ page, studio }) => {
  studio.text = duel;
  await studio.start();
  await expect(studio.card("use")).toHaveAttribute("aria-current", "true");
  await studio.runOn(1);
  const why = page.getByRole("region", { name: "Why" });
  await studio.card("use").click();
  await expect(why).toContainText(/Why use rest\?.*is running/);
  await studio.card("fight").click();
  await studio.button("line 13", why).click();
  await expect(page.locator(".cm-activeLine")).toHaveText("while: sees");

  await studio.button("Test").click();
  await studio.button("Run tests").click();
  await page.getByRole("button", { name: "nobody dies" }).click();
  await expect(studio.button("Back to the scene")).toBeVisible();
  await page.getByLabel("Actor", { exact: true }).selectOption({ label: "fighter#1" });
  await why.getByRole("button", { name: /^line/ }).first().click();
  await expect(page.getByLabel("Scene text")).toBeVisible();
  await expect(studio.button("Back to the scene")).toBeHidden();
});

test("the map opens on the player's floor, and goes to a chosen actor's", async ({ page, studio }) => {
  studio.copySample("mansion");
  await studio.start();
  await studio.runOn(1);
  await studio.goTo(1);
  await page.reload();
  const actor = page.getByLabel("Actor", { exact: true });
  const isOn = (floor: number) => expect(studio.button(`Floor ${floor}`)).toHaveAttribute("aria-pressed", "true");
  await expect(actor).not.toHaveValue("0");
  await isOn(1);
  await page.keyboard.press("w");
  await expect(page.getByText("let go")).toBeVisible();
  await actor.selectOption({ label: "mannequin#3" });
  await isOn(2);
  await page.keyboard.press("w");
  await isOn(1);
});

test("the graph of a large brain can follow what runs", async ({ page, studio }) => {
  studio.copySample("manor");
  await studio.start();
  await page.getByLabel("Actor", { exact: true }).selectOption({ label: "rooms" });
  await studio.runOn(1);
  await studio.goTo(1);
  await studio.button("Follow what runs").click();
  const patrol = studio.card("patrol");
  await expect.poll(async () => (await patrol.boundingBox())?.height).toBeGreaterThan(25);
  await expect(patrol).toBeInViewport({ ratio: 1 });
});

test("the profile gives each part and each kind", async ({ page, studio }) => {
  studio.copySample("aliens");
  await studio.start();
  await studio.button("Profile").click();
  await expect(page.getByRole("table", { name: "By part" }).getByRole("row")).toHaveText(
    ["Sense", "Think", "Arbitrate", "Plan", "Move", "Report"].map((part) => new RegExp(`^${part}[\\d.,]+ µs$`)),
  );
  const kinds = page.getByRole("table", { name: "By kind" });
  await expect(kinds.getByRole("row", { name: /^farmer 1( [\d.,]+){4}$/ })).toBeVisible();
  await expect(kinds.getByRole("row", { name: /^alien / })).toBeVisible();
});

/** Those of the boxes that overlap another or leave the window, and the bars whose contents do not fit. */
const misfitsOf = (boxes: Locator) =>
  boxes.evaluateAll((all) =>
    all.flatMap((one) => {
      const a = one.getBoundingClientRect();
      const overlaps = all.some((other) => {
        const b = other.getBoundingClientRect();
        if (one.contains(other) || other.contains(one)) return false;
        return (
          Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
          Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1
        );
      });
      const overflows = one.matches("header, fieldset") && one.scrollWidth > one.clientWidth + 1;
      return overlaps || overflows || a.right > innerWidth + 1 || a.bottom > innerHeight + 1
        ? [one.classList.value]
        : [];
    }),
  );

test("no panel overlaps another in a narrow window", async ({ page, studio }) => {
  studio.copySample("mansion");
  await studio.start();
  await studio.runOn(600);
  await studio.goTo(300);
  await page.keyboard.press("w");
  await expect(page.getByText("Branched at")).toBeVisible();
  await studio.runOn(1);
  for (const width of [1024, 800]) {
    await page.setViewportSize({ width, height: 700 });
    for (const view of ["Test", "Edit", "Play"]) {
      await studio.button(view).click();
      const boxes = page.locator(".app > :not(.toast), .hud > *, .bar, .transport, .transport > *, .graph, .reasons");
      await expect.poll(() => misfitsOf(boxes), { message: `${view} at ${width}` }).toEqual([]);
    }
  }
});
