import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { init, solveNQueens } from "nqueens-visualizer";
import { LANGUAGES, LINE_OF, program } from "../../target/www/listings.js";
import { output, root } from "../../tools/shell.js";

const TOOLS = {
  python: { file: "main.py", run: ["python3", "main.py"] },
  cpp: {
    file: "main.cpp",
    compile: ["g++", "-D_GLIBCXX_DEBUG", "-Wall", "-Werror", "main.cpp", "-o", "main"],
    run: ["./main"],
  },
  java: { file: "Main.java", compile: ["javac", "Main.java"], run: ["java", "-cp", ".", "Main"] },
  javascript: { file: "main.js", run: [process.execPath, "main.js"] },
  rust: {
    file: "main.rs",
    compile: ["rustc", "--edition=2021", "--deny=warnings", "main.rs"],
    run: ["./main"],
  },
};

await init();
for (const [key, language] of Object.entries(LANGUAGES)) {
  const { file, compile, run } = TOOLS[key];
  const [tool] = compile ?? run;
  const skip =
    !process.env.CI && output(tool, ["--version"]) === undefined && `${tool} is not installed`;

  for (const version of ["arrays", "grid"]) {
    const listing = language.listing(version === "grid");

    test(`${language.name}, ${version}: prints what solveNQueens gives for n = 1 to 8`, {
      skip,
    }, () => {
      const cwd = join(root, "target", "listings", `${key}-${version}`);
      const execute = ([command, ...args]) =>
        execFileSync(command, args, { cwd, encoding: "utf8" });
      mkdirSync(cwd, { recursive: true });
      writeFileSync(join(cwd, file), program(listing));
      if (compile) execute(compile);
      for (let n = 1; n <= 8; n++) {
        const expected = solveNQueens(n).map((board) => `${board.join("\n")}\n\n`);
        assert.equal(execute([...run, `${n}`]).replaceAll("\r", ""), expected.join(""), `n = ${n}`);
      }
    });

    test(`${language.name}, ${version}: each event has its own line, in the order of the search`, () => {
      const lines = listing.shown.split("\n");
      const found = ["start", "solution", "exhausted", "reject", "place", "unplace"].map((event) =>
        lines.findIndex((line) => LINE_OF[event].test(line)),
      );
      assert.ok(
        found.every((line, index) => line > (found[index - 1] ?? -1)),
        `${found}`,
      );
      assert.match(lines[found[4] + 1], /search\(row \+ 1\)/);
      assert.equal(found[5], found[4] + 2);
    });
  }
}
