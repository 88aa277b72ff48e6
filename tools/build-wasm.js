// Compiles the Rust to wasm, and writes it with its bindings to www/engine/generated.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { WASM_TARGET } from "./setup.js";
import { root, run } from "./shell.js";

/** Where the build writes source for one folder of www. @param {string} folder */
export function generatedIn(folder) {
  const directory = join(root, "www", folder, "generated");
  mkdirSync(directory, { recursive: true });
  return directory;
}
const target = join(root, "target");

export function buildWasm() {
  console.log("Compiling the solver (the first time, also the binding generator: a minute or two)");
  // A panic formats a message that nothing can print, and then traps: trapping at once keeps every
  // check. The solver formats nothing else, since its errors leave it as data.
  compile("search", generatedIn("engine"), [], ["panicking", "fmt"]);
  compile(
    "checker",
    join(generatedIn("engine"), "checker"),
    ["--features", "checker"],
    ["panicking"],
  );
  compile("trace", join(generatedIn("engine"), "trace"), ["--features", "trace"], ["panicking"]);
}

/**
 * @param {string} name
 * @param {string} directory
 * @param {string[]} features
 * @param {string[]} trappedModules
 */
function compile(name, directory, features, trappedModules) {
  // The source paths of dependencies end up in the file, and would name the builder's home folder.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const flags = JSON.stringify([`--remap-path-prefix=${cargoHome}=`]);
  const common = ["--locked", "--target-dir", target];
  run("cargo", [
    ...["build", ...common, ...features, "--lib", "--profile", "wasm", "--target", WASM_TARGET],
    ...["--config", `target.${WASM_TARGET}.rustflags=${flags}`],
  ]);
  mkdirSync(directory, { recursive: true });
  const compiled = join(target, WASM_TARGET, "wasm", "nqueens.wasm");
  run("cargo", [
    "run",
    ...common,
    "--package",
    "bindgen",
    "--",
    compiled,
    directory,
    ...trappedModules,
  ]);

  const wasm = join(directory, "nqueens_bg.wasm");
  // Inlining makes the file shorter but less repetitive, and so longer once compressed.
  const shrink = [
    "-Oz",
    "--converge",
    "--one-caller-inline-max-function-size=10",
    "--strip-debug",
    "--strip-producers",
  ];
  run("wasm-opt", [...shrink, wasm, "-o", wasm]);
  run("cargo", ["run", "--quiet", ...common, "--package", "deflate", "--", wasm, `${wasm}.zlib`]);
  writeText("deflated-wasm", readFileSync(`${wasm}.zlib`, "base64"), directory);

  // The plain data types alone, so that the model and the package's types need no bindings.
  const declarations = readFileSync(join(directory, "nqueens.d.ts"), "utf8");
  const data = declarations.slice(
    0,
    declarations.search(/(\/\*\*((?!\*\/)[\s\S])*\*\/\n)?export class/),
  );
  writeFileSync(join(generatedIn("model"), `${name}.d.ts`), data);
}

/**
 * Writes a module whose default export is `text`.
 * @param {string} name
 * @param {string} text
 * @param {string} directory
 */
export function writeText(name, text, directory) {
  writeFileSync(join(directory, `${name}.js`), `export default ${JSON.stringify(text)};\n`);
  writeFileSync(
    join(directory, `${name}.d.ts`),
    "declare const text: string;\nexport default text;\n",
  );
}
