// Builds the released product, which is the baseline of every figure about the page.

import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { output, root, run } from "../shell.js";

const COMMIT = "1dbbedf837df956bc341baeb3b0098332daad29d";
export const RELEASE = COMMIT.slice(0, 7);

/** The folder of its dist/, from the root, or `undefined` if this clone lacks the commit. */
export function buildReleased() {
  const folder = `target/released-${RELEASE}/`;
  if (existsSync(join(root, folder))) return folder;
  if (output("git", ["cat-file", "-t", COMMIT]) !== "commit") return undefined;

  console.log(`Building the released commit ${RELEASE} as a baseline (once: a few minutes)`);
  const source = join(root, "target", "released-source");
  rmSync(source, { recursive: true, force: true });
  mkdirSync(source, { recursive: true });
  run("git", ["archive", "--output", join(source, "source.tar"), COMMIT]);
  run("tar", ["-xf", "source.tar"], { cwd: source });
  // It shares neither node_modules nor target/ with this build: its lock files may differ, and
  // cargo would take the one crate's output for the other's.
  run(process.execPath, ["tools/build.js"], { cwd: source });
  // Moved last, so that an interrupted build is not taken for a finished one.
  renameSync(join(source, "dist"), join(root, folder));
  rmSync(source, { recursive: true });
  return folder;
}
