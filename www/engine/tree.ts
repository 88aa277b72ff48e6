import type { Rules } from "../model/search.js";
import type { TreeNode } from "../model/source.js";
import { asSearched } from "../model/transpose.js";

/** As `Tree::nodes` in src/tree.rs documents them. */
type Numbers = [
  depth: number,
  row: number,
  col: number,
  state: 0 | 1 | 2,
  ending: 0 | 1 | 2 | 3,
  nodes: number,
  solutions: number,
];
const NUMBERS_PER_NODE = 7;

export function readTree(numbers: Float64Array, rules: Rules): TreeNode {
  const { given, strategy } = asSearched(rules);
  const ancestors: TreeNode[] = [];
  for (let at = 0; at < numbers.length; at += NUMBERS_PER_NODE) {
    const [depth, row, col, state, ending, nodes, solutions] = [
      ...numbers.subarray(at, at + NUMBERS_PER_NODE),
    ] as Numbers;
    const parent = ancestors[depth - 1];
    const path = parent ? [...parent.path] : [];
    if (parent && strategy === "fewest") path.push(col);
    else if (parent) {
      for (const [givenRow, givenCol] of given) if (givenRow < row) path[givenRow] = givenCol;
      path[row] = col;
    }
    const node: TreeNode = {
      depth,
      row,
      col,
      path,
      state: (["coming", "current", "finished"] as const)[state],
      ending: ([undefined, "deadEnd", "solution", "wrong"] as const)[ending],
      folded: nodes === 0 ? undefined : { nodes, solutions },
      parent,
      children: [],
    };
    parent?.children.push(node);
    ancestors[depth] = node;
  }
  return ancestors[0] as TreeNode;
}
