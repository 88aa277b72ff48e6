import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../target/playwright",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    viewport: { width: 1366, height: 768 },
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: ["--disable-background-networking"],
    },
  },
});
