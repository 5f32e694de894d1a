import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/chromium.js";

export default defineConfig({
  testDir: "tests",
  outputDir: "target/browser-tests",
  fullyParallel: true,
  forbidOnly: true,
  // Twice two cores, as many tests wait for the computer's pauses.
  workers: 4,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  // A service worker would answer before a test's own routes, so only the offline tests allow one.
  use: { locale: "en-US", launchOptions, actionTimeout: 20_000, serviceWorkers: "block" },
});
