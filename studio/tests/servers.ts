// The two things that a page of the studio can run on: `skulk studio`, and the playground's worker.
import { expect, type Page } from "@playwright/test";
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import type { Call, Numbered, Outcome } from "../playground/calls";

export const repository = resolve(import.meta.dirname, "../..");

export interface Server {
  /** Opens the page on a file of the test's folder. */
  start(file: string): Promise<void>;
  stop(): Promise<void>;
  /** Returns the body of the reply. */
  ask(route: string, body: string): Promise<string>;
  /** The test has written that file, as another editor would. */
  noteWritten(file: string): void;
}

export class LocalServer implements Server {
  private child?: ChildProcess;
  private address = "";

  constructor(
    private page: Page,
    private folder: string,
    private program: string,
  ) {}

  /** Started again, it takes the port that it had. */
  async start(file: string): Promise<void> {
    const port = this.address ? new URL(this.address).port : "0";
    const child = spawn(this.program, ["studio", file, "--port", port, "--no-open"], { cwd: this.folder });
    this.child = child;
    [this.address] = (await once(createInterface(child.stdout), "line")) as [string];
    await this.page.goto(this.address);
  }

  async stop(): Promise<void> {
    if (this.child?.kill()) await once(this.child, "exit");
  }

  async ask(route: string, body: string): Promise<string> {
    return (await this.page.request.post(`${this.address}api/${route}`, { data: body })).text();
  }

  noteWritten(): void {
    // It watches the folder itself.
  }
}

interface Spies {
  callWorker: (call: Call) => Promise<Outcome>;
  copyToFolder: (file: string, text: string) => Promise<void>;
}

/** Runs in the page before its own script. The page's calls have positive ids. */
function spyOnWorker(): void {
  const spies = window as unknown as Spies;
  const waiting = new Map<number, (outcome: Outcome) => void>();
  window.Worker = class extends Worker {
    constructor(address: string | URL) {
      super(address);
      this.addEventListener("message", ({ data }: MessageEvent<Numbered<Outcome>>) => {
        for (const [file, bytes] of data.written ?? []) void spies.copyToFolder(file, new TextDecoder().decode(bytes));
        waiting.get(data.id)?.(data);
      });
      // Its first message says that the project is open.
      const opened = new Promise((resolve) => this.addEventListener("message", resolve, { once: true }));
      spies.callWorker = async (call) => {
        await opened;
        return new Promise((resolve) => {
          const id = -1 - waiting.size;
          waiting.set(id, resolve);
          this.postMessage({ ...call, id });
        });
      };
    }
  };
}

const types: Record<string, string> = { html: "text/html", js: "text/javascript", css: "text/css" };
const subFolder = "/a/sub%20folder/";

/** build/playground in a sub-folder of a plain file server. What the page saves is copied to the test's folder. */
export class Playground implements Server {
  address = "";
  /** Every request for something that is not a file of the playground. */
  readonly strayRequests: string[] = [];
  private isOpen = false;
  private writing = Promise.resolve();
  private files = createServer(({ url = "" }, response) => {
    const name = url.replace(/\?.*/, "").replace(subFolder, "") || "index.html";
    try {
      const bytes = readFileSync(join(repository, "build/playground", name));
      response.setHeader("Content-Type", types[name.split(".").at(-1) ?? ""] ?? "application/octet-stream").end(bytes);
    } catch {
      this.strayRequests.push(url);
      response.writeHead(404).end();
    }
  });

  constructor(
    private page: Page,
    private folder: string,
  ) {}

  async listen(): Promise<void> {
    await once(this.files.listen(0, "127.0.0.1"), "listening");
    this.address = `http://127.0.0.1:${(this.files.address() as AddressInfo).port}${subFolder}`;
    const context = this.page.context();
    context.on("request", (request) => {
      if (!request.url().startsWith(this.address) && !/^(blob|data):/.test(request.url()))
        this.strayRequests.push(request.url());
    });
    await context.addInitScript(spyOnWorker);
    await context.exposeFunction("copyToFolder", (file: string, text: string) => {
      if (this.isOpen) writeFileSync(join(this.folder, file), text);
    });
  }

  async start(file: string): Promise<void> {
    // This offers the choice of files with no sample running behind it.
    await this.page.goto(`${this.address}?sample=none`);
    const names = file === "scene.yaml" ? readdirSync(this.folder) : [file];
    await this.page.locator("input[type=file]").setInputFiles(names.map((name) => join(this.folder, name)));
    await this.page.getByRole("button", { name: "Open it" }).click();
    await expect(this.page).toHaveURL(/project=/);
    this.isOpen = true;
  }

  async stop(): Promise<void> {
    await this.writing;
    this.files.close().closeAllConnections();
  }

  async ask(route: string, body: string): Promise<string> {
    await this.writing;
    const call = { type: "ask", route, body } as const;
    return this.page.evaluate(async (sent) => (await (window as unknown as Spies).callWorker(sent)).body, call);
  }

  noteWritten(file: string): void {
    if (!this.isOpen) return;
    const write = async ([name, text]: readonly [string, string]) => {
      const files = new Map([[name, new TextEncoder().encode(text)]]);
      await (window as unknown as Spies).callWorker({ type: "write", files });
    };
    this.writing = this.page.evaluate(write, [file, readFileSync(join(this.folder, file), "utf8")] as const);
  }
}
