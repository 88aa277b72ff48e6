import { defineConfig } from "@playwright/test";
import shared from "../browser/playwright.config.js";

// A file's tests share what they build or launch, so they stay in one worker.
export default defineConfig(shared, {
  outputDir: "../../target/playwright-hosts",
  fullyParallel: false,
});
