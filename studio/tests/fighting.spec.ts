import { expect } from "@playwright/test";
import { checked, openEdit } from "./editing";
import { entry, test, type } from "./studio";

const camp = `skulk: 1
level: {size: [30, 16]}
squads: {alpha: {vars: {losses: 2}}}
kinds:
  hero: {team: players, health: 9999}
  goblin:
    vars: {level: 2, axe: false, wood: false}
    health: 50 * level
    brain:
      plan:
        goal: wood
        steps:
          - {name: buy, wait: 99, gives: {wood: true}, cost: 10}
          - {name: chop, if: axe, wait: 99, gives: {wood: true}, cost: 2}
          - {name: fetch, wait: 0.2, gives: {axe: true}}
  boss:
    body: none
    brain: [{spawn: {kind: goblin, at: [8, 4], squad: alpha}}, idle]
actors:
  - {name: player, kind: hero, at: [25, 8]}
  - {name: gob, kind: goblin, at: [5, 8], squad: alpha}
  - {name: boss, kind: boss}
`;

const yard = `skulk: 1
level: {size: [30, 16]}
kinds:
  hero: {team: players}
  imp: {vars: {level: 1}}
  guard:
    sight: 20
    strikes: {bolt: {damage: 1}}
    brain: idle
actors:
  - {name: player, kind: hero, at: [25, 8]}
  - {name: guard, kind: guard, at: [5, 8]}
spawners:
  - {kind: guard, at: [5, 3], waves: [2], trigger_radius: 1}
`;

test("shows a plan, a squad, stats and a director", async ({ page, studio }) => {
  studio.text = camp;
  await studio.start();
  const actor = page.getByLabel("Actor", { exact: true });
  await actor.selectOption({ label: "gob" });
  await expect(studio.card("chop")).toHaveAttribute("aria-current", "true");
  await expect(studio.card("plan")).toContainText("goal wood");
  await expect(studio.card("chop")).toContainText("if axe · cost 2gives wood");
  await expect(studio.card("fetch").getByTitle("Its place in the plan")).toHaveText("1");
  await expect(studio.card("chop").getByTitle("Its place in the plan")).toHaveText("2");
  await expect(studio.card("buy").getByTitle("Its place in the plan")).toHaveCount(0);
  await expect(page.getByRole("group", { name: "Squad" })).toContainText("gob leadergoblin#1 squad.losses2");
  await expect(page.getByText("health.max 50 * level = 100")).toBeVisible();
  await studio.card("buy").click();
  await expect(page.getByRole("region", { name: "Why" })).toContainText("the cheapest plan does without it");

  await actor.selectOption({ label: "boss" });
  await expect(page.getByRole("region", { name: "Why" })).toContainText("spawn spawned 1 goblin at [8, 4]");
});

test("builds a plan with the forms", async ({ page, studio }) => {
  studio.text = yard;
  await studio.start();
  const palette = page.getByRole("region", { name: "Palette" });
  await studio.button("Edit").click();
  await entry(page, "kinds", "guard").click();
  await studio.button("plan", palette).click();
  await studio.button("spawn", palette).click();
  await type(page, "kind", "{imp: 3, guard: 1}");
  await checked(page);
  await studio.button("Add to vars").click();
  await studio.button("Add to gives").click();
  await type(page, "cost", "2 + 1");
  await page.getByLabel("Put inside").selectOption("sequence");
  await studio.card("wait").click();
  await studio.button("Delete").click();
  await studio.card("plan").click();
  await type(page, "goal", "ready and sees");
  await entry(page, "kinds", "imp").click();
  await type(page.getByRole("region", { name: "Form" }).locator("header"), "Name", "bat");
  await studio.save();
  expect(studio.scene).toMatchObject({
    kinds: {
      guard: {
        vars: { ready: false },
        brain: {
          plan: {
            goal: "ready and sees",
            steps: [
              {
                sequence: [{ spawn: { kind: { bat: 3, guard: 1 }, vars: { level: 1 } } }],
                gives: { ready: true },
                cost: "2 + 1",
              },
            ],
          },
        },
      },
    },
  });
  await expect.poll(async () => (await studio.world()).level_version).toBeGreaterThan(1);
});

test("edits a projectile, a director, a squad and waves", async ({ page, studio }) => {
  studio.text = yard;
  await studio.start();
  await studio.button("Edit").click();
  await entry(page, "kinds", "guard").click();
  await studio.button("Add projectile").click();
  await type(page, "blast", "1 + time / 60");
  await page.getByLabel("Choose hits").selectOption("target");
  await entry(page, "kinds", "hero").click();
  await studio.button("New kind").click();
  await studio.button("Remove sight").click();
  await page.getByLabel("none: it is a director").check();
  await studio.button("New actor").click();
  await studio.button("New squad").click();
  await studio.button("Add to vars").click();
  await entry(page, "spawners", "guard").click();
  await page.getByLabel("Choose squad").selectOption("alpha");
  await studio.button("Add to waves").click();
  const wave = page.getByRole("group", { name: "wave 2" });
  await type(wave, "at", "30");
  await studio.button("Add to kinds", wave).click();
  await wave.getByLabel("Replace guard_2").selectOption("hero");
  await type(wave, "hero", "2");
  await studio.save();
  expect(studio.scene).toMatchObject({
    squads: { alpha: { vars: { name: 1 } } },
    kinds: {
      guard: { strikes: { bolt: { range: 20, hits: "target", projectile: { speed: 15, blast: "1 + time / 60" } } } },
      guard_2: { body: "none" },
    },
    actors: [{}, {}, { kind: "guard_2" }],
    spawners: [{ squad: "alpha", waves: [2, { at: 30, kinds: { guard: 3, hero: 2 } }] }],
  });
  await studio.button("Play").click();
  await studio.button("Start again").click();
  await expect.poll(async () => (await studio.world()).directors.length).toBe(1);
});

test("completes the words of fighting", async ({ page, studio }) => {
  studio.text = camp;
  await studio.start();
  await openEdit(page);
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+End");
  const offered = page.locator(".cm-tooltip-autocomplete");
  for (const [typed, word] of [
    ["squad: al", "alpha"],
    ["brain: {if: squad.lo", "losses"],
    ["brain: {if: threa", "threatened"],
    ["brain: {spawn: {kind: {gob", "goblin"],
    ["brain: {plan: {steps: [{gives: {wo", "wood"],
    ["brain: {follow: {formation: we", "wedge"],
  ] as const) {
    const closing = (typed.match(/[{[]/g) ?? []).map((one) => (one === "{" ? "}" : "]")).toReversed();
    await page.keyboard.insertText(`  - {kind: goblin, ${typed}${closing.join("")}}\n`);
    for (let left = closing.length + 2; left > 0; left--) await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Control+Space");
    await expect(offered).toContainText(word);
    await page.keyboard.press("Escape");
    await page.keyboard.press("Control+End");
  }
});

for (const [sample, strike] of [
  ["fireteam", /carbine|grenade/],
  ["dungeon", /sword/],
] as const) {
  test(`the action key attacks in ${sample}`, async ({ page, studio }) => {
    studio.copySample(sample);
    await studio.start();
    await page.getByLabel("Actor", { exact: true }).selectOption({ label: "player" });
    await page.keyboard.press("w");
    await expect.poll(async () => (await studio.world()).is_driven).toBe(true);
    await expect(async () => {
      await page.keyboard.press("e");
      await expect.poll(async () => (await studio.world()).player?.action, { timeout: 400 }).toBe("strike");
    }).toPass({ timeout: 60_000 });
    await studio.hasLogged("strike player", strike);
  });
}
