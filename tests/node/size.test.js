import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

// Not a check of the build, which must still work where another compiler adds a few bytes.
test("the embed is under 100 kB gzipped", () => {
  const script = readFileSync(new URL("../../dist/n-queens.js", import.meta.url));
  const { length } = gzipSync(script, { level: 9 });
  assert.ok(length <= 100_000, `It is ${length - 100_000} bytes over.`);
});
