// Opens the studio's page on a scene in a folder of its own.
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import type { Routes, WorldFrame } from "../src/api/types";
import { LocalServer, Playground, repository, type Server } from "./servers";

export const nativeProgram = process.env.SKULK ?? join(repository, "build/release/bin/skulk");

export interface Options {
  edition: "native" | "node" | "playground";
}

class Studio {
  constructor(
    private page: Page,
    private folder: string,
    private server: Server,
    readonly program: string,
  ) {}

  get text(): string {
    return readFileSync(join(this.folder, "scene.yaml"), "utf8");
  }

  set text(text: string) {
    mkdirSync(this.folder, { recursive: true });
    writeFileSync(join(this.folder, "scene.yaml"), text);
    this.server.noteWritten("scene.yaml");
  }

  get scene(): unknown {
    return parse(this.text) as unknown;
  }

  copySample(name: string): void {
    cpSync(join(repository, "samples", name), this.folder, { recursive: true });
  }

  /** Runs another command of `skulk` in the scene's folder, and returns the path of the file that it names last. */
  make(...args: string[]): string {
    execFileSync(this.program, args, { cwd: this.folder });
    return join(this.folder, args.at(-1) ?? "");
  }

  async start(file = "scene.yaml"): Promise<void> {
    await this.server.start(file);
    await expect(
      file === "scene.yaml" ? this.button("Edit") : this.page.getByText("Recording", { exact: true }),
    ).toBeVisible();
  }

  async stop(): Promise<void> {
    await this.server.stop();
  }

  button(name: string, within: Page | Locator = this.page): Locator {
    return within.getByRole("button", { name, exact: true });
  }

  card(name: string): Locator {
    return this.page.getByRole("treeitem", { name, exact: true });
  }

  async save(): Promise<void> {
    await this.button("Save").click();
    await expect(this.button("Saved")).toBeVisible();
  }

  /** Runs the world on by at least so many ticks, and pauses it. Returns where the timeline then ends. */
  async runOn(ticks: number): Promise<number> {
    await expect(this.page.getByRole("timer")).not.toHaveText(/tick 0$/);
    const { tick } = await this.world();
    await this.ask("frame", { time: { playing: true, speed: 16 } });
    await expect.poll(async () => (await this.world()).tick, { intervals: [20] }).toBeGreaterThanOrEqual(tick + ticks);
    await this.ask("frame", { time: { playing: false, speed: 1 } });
    const { last } = await this.world();
    await this.goTo(last);
    return last;
  }

  /** Pauses at a tick that has run, and waits until the page shows it. */
  async goTo(tick: number): Promise<void> {
    await this.ask("frame", { time: { playing: false, seek: tick } });
    await this.isAt(tick);
  }

  async isAt(tick: number): Promise<void> {
    await expect(this.page.getByRole("slider", { name: "Timeline" })).toHaveAttribute("aria-valuenow", String(tick));
  }

  async ask<Route extends keyof Routes>(
    route: Route,
    request?: Routes[Route]["request"],
  ): Promise<Routes[Route]["reply"]> {
    return JSON.parse(await this.server.ask(route, JSON.stringify(request ?? {}))) as Routes[Route]["reply"];
  }

  /** Waits for such a sentence among the events that those words find. The list on the map soon scrolls past it. */
  async hasLogged(words: string, sentence: RegExp): Promise<void> {
    const found = async () => (await this.ask("search_events", { words })).map((e) => `${e.who} ${e.verb} ${e.rest}`);
    await expect.poll(found).toContainEqual(expect.stringMatching(sentence));
  }

  /** What a person would see on the map. */
  async world(): Promise<WorldFrame> {
    const { world } = await this.ask("frame");
    if (!world) throw new Error("no world is running");
    return world;
  }

  /** Where a place is on the screen, while the map shows the whole level. */
  async onMap(x: number, y: number): Promise<[number, number]> {
    const { low, high } = await this.ask("level");
    const box = await this.page.getByLabel("Map", { exact: true }).boundingBox();
    if (!box) throw new Error("the map is not shown");
    const scale = Math.min(box.width / (high[0] - low[0] + 3), box.height / (high[1] - low[1] + 3));
    return [
      box.x + box.width / 2 + (x - (low[0] + high[0]) / 2) * scale,
      box.y + box.height / 2 + (y - (low[1] + high[1]) / 2) * scale,
    ];
  }

  async drag(from: [number, number], to: [number, number]): Promise<void> {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 5 });
    await this.page.mouse.up();
  }
}

/** Types into a field, and ends with Enter. */
export async function type(within: Page | Locator, label: string, text: string): Promise<void> {
  const field = within.getByLabel(label, { exact: true });
  await field.fill(text);
  await field.press("Enter");
}

/** An entry of the outline. */
export const entry = (page: Page, section: string, name: string) =>
  page.getByRole("group", { name: section, exact: true }).getByRole("button", { name, exact: true });

export const test = base.extend<Options & { playground: Playground; studio: Studio }>({
  edition: ["native", { option: true }],
  playground: async ({ page, edition }, run, info) => {
    const playground = new Playground(page, info.outputPath("scene"));
    if (edition === "playground") await playground.listen();
    await run(playground);
    await playground.stop();
    expect(playground.strayRequests).toEqual([]);
  },
  studio: async ({ page, edition, playground }, run, info) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("dialog", (dialog) => void dialog.accept());
    const folder = info.outputPath("scene");
    const program = edition === "native" ? nativeProgram : join(repository, "build/wasm-cli/skulk.js");
    const server = edition === "playground" ? playground : new LocalServer(page, folder, program);
    const studio = new Studio(page, folder, server, program);
    await run(studio);
    await studio.stop();
    expect(faults).toEqual([]);
  },
});
