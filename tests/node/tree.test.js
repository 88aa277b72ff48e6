import assert from "node:assert/strict";
import { test } from "node:test";
import { init as initPackage, Search, solveNQueens } from "nqueens-visualizer";
import { checkRules, init, isFirstOfClass, Run } from "../../target/www/engine.js";
import { seeded } from "../random.js";

await Promise.all([init(), initPackage()]);
const flatten = (node) => [node, ...node.children.flatMap(flatten)];

/** Every node of a run by its path, with the steps at which it is placed and unplaced. */
function nodesFromEvents(options) {
  const search = new Search(options);
  const open = [{ path: "", placed: 0, unplaced: Infinity, nodes: 1, solutions: 0 }];
  const all = new Map([["", open[0]]]);
  let step = 0;
  for (const event of search) {
    step++;
    if (event.type === "place") {
      for (const ancestor of open) ancestor.nodes++;
      const path = search
        .snapshot()
        .queens.slice(0, event.row + 1)
        .join();
      open.push({ path, placed: step, nodes: 1, solutions: 0 });
      all.set(path, open.at(-1));
    } else if (event.type === "unplace") open.pop().unplaced = step;
    else if (event.type === "solution") {
      for (const ancestor of open) ancestor.solutions++;
      open.at(-1).ending = event.valid ? "solution" : "wrong";
    } else if (event.deadEnd) open.at(-1).ending = "deadEnd";
  }
  return { all, steps: step };
}

const RUNS = [
  { n: 1 },
  { n: 5 },
  { n: 8 },
  {
    n: 9,
    given: [
      [0, 2],
      [4, 1],
    ],
    blocked: [[2, 3]],
  },
  { n: 6, checks: ["column", "up"] },
  { n: 8, undo: ["column", "up"] },
];
for (const options of RUNS) {
  test(`the tree of ${JSON.stringify(options)} agrees with the events, whole and as a window`, () => {
    const { all, steps } = nodesFromEvents(options);
    const run = new Run(checkRules(options));
    const random = seeded(4);
    for (const step of [0, steps, ...Array.from({ length: 25 }, () => random(steps))]) {
      run.seekNow(step, Infinity);
      const whole = flatten(run.tree(1e4, 1e9));
      assert.deepEqual(
        whole.map(({ path }) => path.join()),
        [...all.keys()],
      );
      for (const node of [...whole, ...flatten(run.tree(0, 1e9))]) {
        const { placed, unplaced, ending, nodes, solutions } = all.get(node.path.join());
        const state = step < placed ? "coming" : step < unplaced ? "current" : "finished";
        const isFolded = state === "finished" && nodes > 1 && !node.children.length;
        assert.deepEqual(
          [node.state, node.ending, node.folded],
          [state, ending, isFolded ? { nodes, solutions } : undefined],
        );
      }
    }
  });
}

test("a window on a huge tree is small, and its sizes fill in over several calls", () => {
  const run = new Run(checkRules({ n: 32 }));
  run.play(5e7, { byPlacements: false, pauseAtSolutions: false, lastStep: Infinity }, Infinity);
  const isCounting = (nodes) => nodes.some(({ folded }) => Number.isNaN(folded?.nodes));
  let nodes = flatten(run.tree(160, 1e4));
  assert.ok(isCounting(nodes));
  for (let call = 0; call < 1000 && isCounting(nodes); call++) nodes = flatten(run.tree(160, 1e4));
  assert.ok(nodes.length < 32 * 32);
  const visited = nodes
    .filter(({ state }) => state !== "coming")
    .reduce((sum, { folded }) => sum + (folded?.nodes ?? 1), 0);
  assert.equal(visited, run.snapshot().placements + 1);
});

test("solutions up to symmetry are OEIS A002562", () => {
  const classes = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787];
  for (const [index, expected] of classes.entries()) {
    const firsts = solveNQueens(index + 1).filter((board) =>
      isFirstOfClass(board.map((row) => row.indexOf("Q"))),
    );
    assert.equal(firsts.length, expected);
  }
});
