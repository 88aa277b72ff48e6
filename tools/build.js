// Writes dist/. With --web-only it reuses the wasm of the last build.

import { cpSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildWasm, generated, writeText } from "./build-wasm.js";
import { writeManifest } from "./manifest.js";
import { setUpBuild } from "./setup.js";
import { fail, root, run } from "./shell.js";

setUpBuild();
if (!process.argv.includes("--web-only")) buildWasm();

const EMBED_BUDGET = 80_000;

const { build } = await import("esbuild");
const dist = join(root, "dist");

/** @type {import("esbuild").BuildOptions} */
const common = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  target: ["es2022", "chrome111", "firefox113", "safari16.4"],
  logLevel: "warning",
};

/** @param {string} entry */
async function bundleToText(entry) {
  const { outputFiles } = await build({ ...common, entryPoints: [entry], write: false });
  return outputFiles[0]?.text.trim() ?? "";
}

writeText("worker-source", await bundleToText("www/engine/worker.ts"));
writeText("style-sheet", await bundleToText("www/styles/index.css"));

rmSync(dist, { recursive: true, force: true });
// Classic scripts, because a page that is opened from a file cannot load modules.
await build({
  ...common,
  entryPoints: {
    "n-queens": "www/element/index.ts",
    page: "www/page/index.ts",
    embed: "www/page/embed.ts",
    lesson: "www/lesson/lesson.ts",
  },
  outdir: dist,
});
await build({
  ...common,
  entryPoints: { index: "www/index.ts", element: "www/element/index.ts" },
  // One shared chunk, so that a program which imports both has one wasm instance.
  splitting: true,
  outdir: dist,
  format: "esm",
  minify: false,
});
// Insides, for tests and the benchmark.
await build({
  ...common,
  entryPoints: { engine: "www/engine/index.ts", listings: "www/listings/index.ts" },
  outdir: "target/www",
  format: "esm",
});
await build({
  ...common,
  entryPoints: {
    page: "www/page/page.css",
    embed: "www/page/embed.css",
    lesson: "www/lesson/lesson.css",
  },
  outdir: dist,
});
for (const file of [
  "index.html",
  "www/page/icon.svg",
  "www/page/embed.html",
  "www/lesson/lesson.html",
]) {
  cpSync(join(root, file), join(dist, basename(file)));
}
run("tsc", ["--project", "www"]);
for (const file of ["data.d.ts", "checker/data.d.ts"])
  cpSync(join(generated, file), join(dist, "types/engine/generated", file));
await writeManifest(dist);

const gzipped = gzipSync(readFileSync(join(dist, "n-queens.js")), { level: 9 }).length;
console.log(`Built dist/. n-queens.js is ${(gzipped / 1000).toFixed(1)} kB gzipped.`);
if (gzipped > EMBED_BUDGET) fail(`That is ${gzipped - EMBED_BUDGET} bytes over its budget.`);
