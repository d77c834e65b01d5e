import { execFileSync } from "node:child_process";
import { test as base, expect } from "@playwright/test";
import { createServer, preview } from "vite";

/** `built` runs a command in the folder and serves its `dist`; `developed` is Vite's own server; `plain` has no Vite. */
interface Site {
  built(folder: string, command: string[], path?: string): Promise<void>;
  developed(folder: string): Promise<void>;
  plain(path: string): Promise<void>;
}

const local = { host: "127.0.0.1", port: 0 };

/** A test fails on any error of its page, and on any request that leaves its server. */
export const test = base.extend<{ site: Site }>({
  site: async ({ page }, use) => {
    const faults: string[] = [];
    const servers: { close(): Promise<void> }[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on(
      "request",
      (request) => /^(http:\/\/127\.0\.0\.1|blob|data):/.test(request.url()) || faults.push(request.url()),
    );
    const serve = async (root: string, outDir: string, path: string) => {
      const server = await preview({ root, build: { outDir }, preview: local, logLevel: "error" });
      servers.push(server);
      await page.goto(`${server.resolvedUrls?.local[0] ?? ""}${path}`);
    };
    await use({
      async built(folder, [program, ...words], path = "") {
        execFileSync(program, words, { cwd: folder, stdio: "pipe" });
        await serve(folder, "dist", path);
      },
      async developed(root) {
        const server = await (await createServer({ root, server: local, logLevel: "error" })).listen();
        servers.push(server);
        await page.goto(server.resolvedUrls?.local[0] ?? "");
      },
      plain: (path) => serve("app", "..", path),
    });
    await page.close();
    await Promise.all(servers.map((server) => server.close()));
    expect(faults).toEqual([]);
  },
});
