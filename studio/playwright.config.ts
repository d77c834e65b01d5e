import { defineConfig } from "@playwright/test";
import type { Options } from "./tests/studio";

const inChromium = {
  launchOptions: { executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args: ["--disable-gpu"] },
};

export default defineConfig<Options>({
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
    { name: "chromium", testIgnore: /tests[/\\](node|playground)[/\\]/, use: inChromium },
    {
      name: "playground",
      testIgnore: /tests[/\\](node[/\\]|attached|yaml)/,
      // These stop the server, hold a request back, or need a world that outlasts the page.
      grepInvert: /@server/,
      use: { ...inChromium, edition: "playground" },
    },
    {
      name: "node",
      testMatch: /tests[/\\](node[/\\].*|attached|play|reloading|testing)\.spec/,
      use: { ...inChromium, edition: "node" },
    },
    {
      // This channel drives a stock Firefox, by WebDriver BiDi.
      name: "firefox",
      testMatch:
        /tests[/\\](attached|edit|fighting|forms|keeping|obstacles|play|reading|renaming|reshape|testing)\.spec/,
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
