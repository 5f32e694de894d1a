import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/chromium.js";

export default defineConfig({
  testDir: "tests",
  outputDir: "target/browser-tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { locale: "en-US", launchOptions, actionTimeout: 20_000 },
});
