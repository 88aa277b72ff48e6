// Writes dist/. With --web-only it reuses the wasm of the last build.

import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildWasm, generated, writeText } from "./build-wasm.js";
import { setUpBuild } from "./setup.js";
import { root, run } from "./shell.js";

setUpBuild();
if (!process.argv.includes("--web-only")) buildWasm();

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
  entryPoints: { "n-queens": "www/element/index.ts", page: "www/page/index.ts" },
  outdir: dist,
});
await build({
  ...common,
  entryPoints: { index: "www/index.ts" },
  outdir: dist,
  format: "esm",
  minify: false,
});
// The engine's insides, for tests and the benchmark.
await build({
  ...common,
  entryPoints: ["www/engine/index.ts"],
  outfile: "target/www/engine.js",
  format: "esm",
});
await build({ ...common, entryPoints: ["www/page/page.css"], outdir: dist });
cpSync(join(root, "www/page/icon.svg"), join(dist, "icon.svg"));
cpSync(join(root, "index.html"), join(dist, "index.html"));
run("tsc", ["--project", "www"]);
cpSync(join(generated, "data.d.ts"), join(dist, "types/engine/generated/data.d.ts"));

const gzipped = gzipSync(readFileSync(join(dist, "n-queens.js")), { level: 9 }).length;
console.log(`Built dist/. n-queens.js is ${(gzipped / 1000).toFixed(1)} kB gzipped.`);
