import "./build.js";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import {
  installListingCompilers,
  installRustLinters,
  setUpChromium,
  WASM_TARGET,
} from "./setup.js";
import { root, run } from "./shell.js";

installRustLinters();
if (process.env.CI) installListingCompilers();
await setUpChromium();

const nodeTests = readdirSync(join(root, "tests/node"))
  .filter((file) => file.endsWith(".test.js"))
  .map((file) => `tests/node/${file}`);
const denyWarnings = ["--", "--deny", "warnings"];
/** @type {[string, ...string[]]} */
const clippyWasm = ["cargo", "clippy", "--locked", "--lib", "--target", WASM_TARGET];
/** @type {[string, ...string[]]} */
const browserTests = ["playwright", "test", "--config", "tests/browser"];

/** @type {[string, ...string[]][]} The build has already checked the types of www. */
const checks = [
  ["cargo", "fmt", "--all", "--check"],
  ["cargo", "clippy", "--locked", "--workspace", "--all-targets", ...denyWarnings],
  [...clippyWasm, ...denyWarnings],
  [...clippyWasm, "--features", "checker", ...denyWarnings],
  [...clippyWasm, "--features", "trace", ...denyWarnings],
  ["biome", "ci", "--error-on-warnings"],
  [process.execPath, "tools/lint-python.js"],
  ["pyright", "--project", "www/pages/run/python"],
  ["tsc", "--project", "tools"],
  ["cargo", "test", "--locked"],
  [process.execPath, "--test", "--test-reporter=spec", ...nodeTests],
  [...browserTests, "--grep-invert", "@alone"],
  // A long search takes nearly twice the time beside another browser.
  [...browserTests, "--grep", "@alone", "--workers", "1"],
];
for (const [program, ...args] of checks) {
  console.log(`\n> ${program} ${args.join(" ")}`);
  run(program, args);
}
console.log("\nEvery check passed.");
