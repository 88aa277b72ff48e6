// Builds the product, runs the named parts of the benchmark (or all) in Chromium, and prints a table.

import { cpus } from "node:os";
import { serve } from "../serve.js";
import { setUpChromium } from "../setup.js";
import { fail, root } from "../shell.js";
import { pageParts } from "./page-parts.js";
import { buildReleased, RELEASE } from "./released.js";
import { solverParts } from "./solver-parts.js";

const names = Object.keys({ ...solverParts, ...pageParts });
// Flags are the build's.
const named = process.argv.slice(2).filter((argument) => !argument.startsWith("--"));
const unknown = named.find((name) => !names.includes(name));
if (unknown) fail(`There is no part called ${unknown}. The parts are: ${names.join(", ")}.`);

/** @type {<Part>(parts: Record<string, Part>) => Part[]} */
const wanted = (parts) =>
  names
    .filter((name) => name in parts && (!named.length || named.includes(name)))
    .map((name) => parts[name]);

await import("../build.js");
const needsReleased = wanted(pageParts).length > 0;
const released = needsReleased ? buildReleased() : undefined;

const executablePath = await setUpChromium();
const { chromium } = await import("@playwright/test");
const browser = await chromium.launch({
  executablePath,
  args: ["--disable-background-networking"],
});
const { address, close } = await serve(root);
const current = `${address}dist/`;

/** @type {import("./page-parts.js").Builds["withPage"]} */
async function withPage(use) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  try {
    return await use(page);
  } finally {
    await page.close();
  }
}

console.log(`\nChromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}`);
if (released) console.log(`The released build is commit ${RELEASE}.`);
else if (needsReleased)
  console.log(`This clone lacks the released commit ${RELEASE}, so its figures are left out.`);
console.log("\n| work | measured |\n|---|---|");

for (const part of wanted(solverParts)) {
  await withPage(async (page) => {
    await page.goto(current);
    await part({ page, url: `${current}index.js`, engineUrl: `${address}target/www/engine.js` });
  });
}
for (const part of wanted(pageParts))
  await part({ current, released: released && address + released, withPage });
await browser.close();
close();
