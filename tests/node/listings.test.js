import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { init, Search } from "nqueens-visualizer";
import { en, listingFor, PROGRAMMING_LANGUAGES } from "../../target/www/insides.js";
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
    compile: ["rustc", "--edition=2021", "--deny=warnings", "--allow=dead-code", "main.rs"],
    run: ["./main"],
  },
};

const ALL = ["column", "up", "down"];
// A test with its first term gone, one with all gone, and an undo that is partly and wholly gone.
const PROGRAMS = {
  correct: { checks: ALL, undo: ALL, largest: 8 },
  "columns unchecked": { checks: ["up", "down"], undo: ALL, largest: 5 },
  "nothing checked": { checks: [], undo: ALL, largest: 3 },
  "one mark left": { checks: ["up", "down"], undo: ["up"], largest: 6 },
  "every mark left": { checks: ["up"], undo: [], largest: 6 },
};

function printedBy(options) {
  const row = (col) => `${`${".".repeat(col)}Q`.padEnd(options.n, ".")}\n`;
  const solutions = [...new Search(options)].filter(({ type }) => type === "solution");
  return solutions.map(({ queens }) => `${queens.map(row).join("")}\n`).join("");
}

await init();
for (const code of Object.keys(PROGRAMMING_LANGUAGES)) {
  const { file, compile, run } = TOOLS[code];
  const [tool] = compile ?? run;
  const skip =
    !process.env.CI && output(tool, ["--version"]) === undefined && `${tool} is not installed`;

  for (const version of ["arrays", "grid"]) {
    for (const [name, { largest, ...slips }] of Object.entries(PROGRAMS)) {
      test(`${code}, ${version}, ${name}: prints the engine's boards`, { skip }, () => {
        const cwd = join(root, "target", "listings", `${code}-${version}`);
        const execute = ([command, ...args]) =>
          execFileSync(command, args, { cwd, encoding: "utf8" }).replaceAll("\r", "");
        mkdirSync(cwd, { recursive: true });
        writeFileSync(
          join(cwd, file),
          listingFor({ code, version, ...slips }, en.comments).program,
        );
        if (compile) execute(compile);
        for (let n = name === "correct" ? 1 : largest; n <= largest; n++)
          assert.equal(execute([...run, `${n}`]), printedBy({ n, ...slips }), `n = ${n}`);
      });
    }

    test(`${code}, ${version}: each role has its lines, in the order of the search`, () => {
      const { lines } = listingFor({ code, version, checks: ALL, undo: ALL }, en.comments);
      const roles = new Set(lines.flatMap(({ role }) => role ?? []));
      assert.equal([...roles].join(" "), "start solution loop test place call unplace");
      assert.match(lines.find(({ role }) => role === "call").pieces[0], /search\(row \+ 1\)/);
    });
  }
}
