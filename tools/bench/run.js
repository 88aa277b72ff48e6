// Measures the shipped build in Chromium, each figure beside its baseline, and prints a table.

import "../build.js";
import { cpus } from "node:os";
import { join } from "node:path";
import { serve } from "../serve.js";
import { setUpChromium } from "../setup.js";
import { output, root, run } from "../shell.js";
import * as inPage from "./in-page.js";

const ROUNDS = 3;
const executablePath = await setUpChromium();
const { chromium } = await import("@playwright/test");
const browser = await chromium.launch({
  executablePath,
  args: ["--disable-background-networking"],
});
const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
const site = await serve(root);
const url = `${site.address}dist/index.js`;
const engineUrl = `${site.address}target/www/engine.js`;

/** @param {number[]} values */
const percentile = (values, share = 0.5) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
/** @param {number} time */
const ms = (time) => `${time.toFixed(time < 10 ? 1 : 0)} ms`;
/** @type {(work: string, measured: string, target: string, isMet: boolean) => void} */
const report = (work, measured, target, isMet) =>
  console.log(`| ${work} | ${measured} | ${target} | ${isMet ? "yes" : "**no**"} |`);

/**
 * The median of each figure over the rounds. A round measures the work and its baseline together.
 * @template {string} Name
 * @param {() => Promise<Record<Name, number>>} round
 */
async function medians(round) {
  /** @type {Record<Name, number>[]} */
  const rounds = [];
  for (let index = 0; index < ROUNDS; index++) rounds.push(await round());
  const names = /** @type {Name[]} */ (Object.keys(rounds[0]));
  const entries = names.map((name) => [name, percentile(rounds.map((figures) => figures[name]))]);
  return /** @type {Record<Name, number>} */ (Object.fromEntries(entries));
}

async function benchCounting() {
  const baseline = join(root, "target", "native-baseline");
  run("rustc", [
    "-Copt-level=3",
    "-Ctarget-cpu=native",
    "tools/bench/native_baseline.rs",
    "-o",
    baseline,
  ]);
  const { native, wasm, cold, p95 } = await medians(async () => {
    const [solutions, native] = String(output(baseline, ["16"]))
      .split(" ")
      .map(Number);
    const counted = await page.evaluate(inPage.timeCount, { url, n: 16, workers: 0 });
    if (counted.solutions !== solutions) throw new Error("The two counts differ.");
    const { cold, warm } = await page.evaluate(inPage.timeSeeks, url);
    return { native, wasm: counted.ms, cold, p95: percentile(warm, 0.95) };
  });
  report(
    "`count(16)` on one thread, against native scalar",
    `${ms(wasm)} against ${ms(native)}: ${(native / wasm).toFixed(1)}×`,
    "at least 4×",
    native / wasm >= 4,
  );
  report(
    "n = 16, first seek to the end",
    `${ms(cold)}: ${(cold / wasm).toFixed(2)}× the count`,
    "at most 1.5×",
    cold / wasm <= 1.5,
  );
  report("n = 16, 1,000 random seeks after that", `95% within ${ms(p95)}`, "16 ms", p95 <= 16);
}

async function benchWorkers() {
  const time = async (/** @type {number} */ workers) =>
    (await page.evaluate(inPage.timeCount, { url, n: 17, workers })).ms;
  const { one, two } = await medians(async () => ({ one: await time(1), two: await time(2) }));
  report(
    "`count(17)`, two workers against one",
    `${ms(two)} against ${ms(one)}: ${(one / two).toFixed(2)}×`,
    "at least 1.7×",
    one / two >= 1.7,
  );
}

async function benchEvents() {
  const { generator, wasm, events } = await medians(() =>
    page.evaluate(inPage.timeEvents, engineUrl),
  );
  const each = (/** @type {number} */ time) => `${((time * 1e6) / events).toFixed(1)} ns`;
  report(
    "n = 12 event by event, against a JavaScript generator",
    `${each(wasm)} an event against ${each(generator)}: ${(generator / wasm).toFixed(0)}×`,
    "at least 40×",
    generator / wasm >= 40,
  );
}

async function benchMemory() {
  const [half, full] = await page.evaluate(inPage.measureMemory, engineUrl);
  const megabytes = (/** @type {number} */ bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
  report(
    "wasm memory after 10⁹ steps and 10,000 seeks",
    `${megabytes(full)} (${megabytes(half)} after half the seeks)`,
    "under 32 MB, and level",
    full < 32e6 && full <= half * 1.1,
  );
}

/** @param {number} n */
async function benchPage(n) {
  await page.goto("about:blank");
  await page.goto(`${site.address}dist/#n=${n}&speed=max&pause-at=none`);
  const play = page.locator("button.primary");
  await play.waitFor();
  const longTasks = await page.evaluateHandle(inPage.watchLongTasks);
  await play.click();
  await page.waitForTimeout(5000);
  const click = await page.evaluateHandle(inPage.timeNextClick);
  await play.click();
  const pause = await click.evaluate(({ delay }) => delay);

  const track = await page.getByRole("slider", { name: "Timeline" }).boundingBox();
  if (!track) throw new Error("The timeline is not on the page.");
  await page.mouse.move(track.x + 10, track.y + 10);
  await page.mouse.down();
  for (const share of [0.95, 0.05])
    await page.mouse.move(track.x + share * track.width, track.y + 10, { steps: 150 });
  await page.mouse.up();
  const durations = await longTasks.jsonValue();
  report(
    `n = ${n}, top speed and dragging`,
    `tasks over 50 ms: ${durations.map(ms).join(", ") || "none"}`,
    "none",
    !durations.length,
  );
  report(`n = ${n}, Pause at top speed, from click to frame`, ms(pause), "100 ms", pause <= 100);
}

const benchmarks = {
  counting: benchCounting,
  workers: benchWorkers,
  events: benchEvents,
  memory: benchMemory,
  page: () => benchPage(16).then(() => benchPage(32)),
};
const wanted = process.argv.slice(2).filter((name) => name in benchmarks);

console.log(`\nChromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}\n`);
console.log("| work | measured | target | met |\n|---|---|---|---|");
await page.goto(`${site.address}dist/`);
for (const [name, benchmark] of Object.entries(benchmarks)) {
  if (!wanted.length || wanted.includes(name)) await benchmark();
}
await browser.close();
site.close();
