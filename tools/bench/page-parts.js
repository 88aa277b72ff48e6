// The parts that measure the page and the element, against the released build.

import { gzipSync } from "node:zlib";
import { medians, ms, report } from "./figures.js";
import * as probes from "./probes.js";

/** @typedef {import("@playwright/test").Page} Page */
/**
 * @typedef {object} Builds
 * @property {string} current The address of dist/.
 * @property {string | undefined} released That of the released dist/, if there is one.
 * @property {<Result>(use: (page: Page) => Promise<Result>) => Promise<Result>} withPage
 */

const ELEMENTS = 100;
const CPU_SLOWDOWN = 6;
const PLAYING_MS = 5000;

/**
 * Measures each build in a fresh page, with nothing cached or compiled.
 * @template Result
 * @param {Builds} builds
 * @param {(page: Page, dist: string) => Promise<Result>} measure
 */
async function measureEach({ current, released, withPage }, measure) {
  const results = [];
  for (const dist of released ? [current, released] : [current])
    results.push(await withPage((page) => measure(page, dist)));
  return results;
}

/**
 * The builds take turns, so that a busy spell of the machine slows both.
 * @param {Builds} builds
 * @param {(page: Page, dist: string) => Promise<number>} measure
 */
async function medianOfEach(builds, measure) {
  const round = async () => Object.fromEntries((await measureEach(builds, measure)).entries());
  return Object.values(await medians(round));
}

/** @type {(work: string, figures: string[]) => void} */
const reportEach = (work, figures) => report(work, figures.join("; released: "));

/** @param {number} longest */
const longestTask = (longest) => (longest ? ms(longest) : "none over 50 ms");

/** @type {(page: Page, url: string) => Promise<void>} */
async function open(page, url) {
  await page.addInitScript(probes.markFirstFrame);
  await page.goto(url);
  await page.waitForFunction(probes.hasFirstFrame);
}

/** @param {string[]} urls */
async function gzippedSize(urls) {
  let bytes = 0;
  for (const url of urls) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} is missing.`);
    bytes += gzipSync(await response.arrayBuffer(), { level: 9 }).length;
  }
  return `${(bytes / 1000).toFixed(1)} kB`;
}

/** @param {Builds} builds */
async function benchScript(builds) {
  const sizes = await measureEach(builds, async (page, dist) => {
    await open(page, `${dist}index.html`);
    // The browser lists a request only once it has ended.
    await page.waitForLoadState("networkidle");
    const requests = await page.evaluate(probes.requestsBeforeFirstFrame);
    const scripts = requests.filter((url) => /\.(m?js|wasm)$/.test(new URL(url).pathname));
    const embed = await gzippedSize([`${dist}n-queens.js`]);
    return `${await gzippedSize(scripts)} (\`n-queens.js\` is ${embed})`;
  });
  reportEach("script that `index.html` requests before its first frame, gzipped", sizes);
}

/** @param {Builds} builds */
async function benchElements(builds) {
  const longest = await medianOfEach(builds, async (page, dist) => {
    await page.goto(new URL("/tools/bench/host.html", dist).href);
    await page.addScriptTag({ url: `${dist}n-queens.js` });
    const watch = await page.evaluateHandle(probes.watchLongTasks);
    await page.evaluate(probes.insertElements, ELEMENTS);
    const durations = await watch.evaluate((tasks) => tasks.finish());
    const working = await page.evaluate(probes.countWorkingElements);
    if (working !== ELEMENTS) throw new Error(`Only ${working} elements work off screen.`);
    return Math.max(0, ...durations);
  });
  reportEach(`${ELEMENTS} elements inserted off screen, longest task`, longest.map(longestTask));
}

/** @param {Builds} builds */
async function benchFrames(builds) {
  const rates = await medianOfEach(builds, async (page, dist) => {
    // The page shows every panel unless its address says otherwise.
    await open(page, `${dist}#n=8&speed=60&pause-at=none`);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
    await page.locator("[part=play]").click();
    return page.evaluate(probes.measureFrameRate, PLAYING_MS);
  });
  reportEach(
    `n = 8 at 60 steps a second, all panels, CPU slowed ${CPU_SLOWDOWN}×`,
    rates.map((rate) => `${rate.toFixed(0)} frames a second`),
  );
}

/** @param {Page} page */
async function dragTimeline(page) {
  const track = await page.getByRole("slider", { name: "Timeline" }).boundingBox();
  if (!track) throw new Error("The timeline is not on the page.");
  await page.mouse.move(track.x + 10, track.y + 10);
  await page.mouse.down();
  for (const share of [0.95, 0.05])
    await page.mouse.move(track.x + share * track.width, track.y + 10, { steps: 150 });
  await page.mouse.up();
}

/** @param {Builds} builds */
async function benchCancel({ current, withPage }) {
  await withPage(async (page) => {
    await open(page, `${current}#n=20&strategy=fewest`);
    const watch = await page.evaluateHandle(probes.watchLongTasks);
    await page.keyboard.press("End");
    await page.waitForTimeout(PLAYING_MS);
    const click = await page.evaluateHandle(probes.timeNextClick);
    await page.getByRole("button", { name: "Cancel" }).click();
    const delay = await click.evaluate(({ delay }) => delay);
    const longest = Math.max(0, ...(await watch.evaluate((tasks) => tasks.finish())));
    report(
      "n = 20 `fewest`, a jump to the end",
      `longest task ${longestTask(longest)}; Cancel, from click to frame, ${ms(delay)}`,
    );
  });
}

/** @param {Builds} builds */
async function benchTopSpeed(builds) {
  for (const n of [16, 32]) {
    const runs = await measureEach(builds, async (page, dist) => {
      await open(page, `${dist}#n=${n}&speed=max&pause-at=none`);
      const play = page.locator("[part=play]");
      const watch = await page.evaluateHandle(probes.watchLongTasks);
      await play.click();
      await page.waitForTimeout(PLAYING_MS);
      const click = await page.evaluateHandle(probes.timeNextClick);
      await play.click();
      const pause = await click.evaluate(({ delay }) => delay);
      await dragTimeline(page);
      return { pause, longest: Math.max(0, ...(await watch.evaluate((tasks) => tasks.finish()))) };
    });
    reportEach(
      `n = ${n}, top speed and dragging, longest task`,
      runs.map(({ longest }) => longestTask(longest)),
    );
    reportEach(
      `n = ${n}, Pause at top speed, from click to frame`,
      runs.map(({ pause }) => ms(pause)),
    );
  }
}

export const pageParts = {
  script: benchScript,
  elements: benchElements,
  frames: benchFrames,
  page: benchTopSpeed,
  cancel: benchCancel,
};
