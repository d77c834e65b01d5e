import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "browser",
  outputDir: "results",
  reporter: "list",
  workers: 1,
  timeout: 400_000,
  expect: { timeout: 120_000 },
  use: {
    viewport: { width: 960, height: 600 },
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
      args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
    },
  },
});
