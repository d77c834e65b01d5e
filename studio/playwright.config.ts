import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  outputDir: "../build/studio-tests",
  reporter: "list",
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    screenshot: "only-on-failure",
    actionTimeout: 20_000,
  },
  projects: [
    {
      name: "chromium",
      use: { launchOptions: { executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args: ["--disable-gpu"] } },
    },
    {
      // This channel drives a stock Firefox, by WebDriver BiDi.
      name: "firefox",
      testMatch: /(attached|edit|fighting|forms|keeping|obstacles|play|reading|renaming|reshape|testing)\.spec/,
      // A drag that BiDi makes begins, but never drops.
      grepInvert: /@drop/,
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: { executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr" },
      },
    },
  ],
});
