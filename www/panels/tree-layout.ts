import type { Scene } from "../model/scene.js";
import { looksAhead, openRows } from "../model/search.js";
import type { Settings } from "../model/settings.js";
import type { TreeNode } from "../model/source.js";
import { range } from "../ui/dom.js";

/** A node, or a rejected square where a node would have been. */
export interface Spot {
  node: TreeNode | undefined;
  parent: Spot | undefined;
  depth: number;
  /** The centre and the room taken, in slots. A plain node takes one. */
  x: number;
  width: number;
}

export interface TreeLayout {
  /** In the order of the search. */
  spots: Spot[];
  left: number;
  right: number;
  /** The row of the board at each depth below the root. */
  rows: number[];
  /** Whether the tree is all there, or only a window on it. */
  isWhole: boolean;
}

const PRUNED_WIDTH = 0.45;
const FOLDED_WIDTH = 3.6;

/**
 * A whole tree is spread out evenly, with or without the nodes to come. A window keeps the current path as a
 * straight spine, with what is finished to its left and what is to come to its right.
 */
export function layOutTree(
  root: TreeNode,
  { n, stack, rules, done }: Scene,
  { pruned: showsPruned, future }: Pick<Settings, "pruned" | "future">,
): TreeLayout {
  const isCutOff = (node: TreeNode): boolean =>
    node.children.length ? node.children.some(isCutOff) : !node.ending;
  const isWhole = !isCutOff(root);
  const spots: Spot[] = [];
  let edge = 0;

  /** What hangs below `node`: its children, and between them the squares rejected so far. */
  const below = (node: TreeNode): (TreeNode | undefined)[] => {
    const isOpen =
      node.children.length > 0 ||
      (node.ending === "deadEnd" && (isWhole || node.state === "current"));
    const children = node.children.filter(({ state }) => (future && !done) || state !== "coming");
    return showsPruned && isOpen && !looksAhead(rules)
      ? range(n).map((col) => children.find((child) => child.col === col))
      : children;
  };
  const hasTested = (node: TreeNode, col: number) =>
    node.state === "finished" ||
    (node.state === "current" && col <= (stack[node.depth]?.col ?? -1));

  const place = (spot: Spot): void => {
    const { node } = spot;
    const family = (node ? below(node) : []).map(
      (child): Spot => ({
        node: child,
        parent: spot,
        depth: spot.depth + 1,
        x: 0,
        width: child ? (child.folded ? FOLDED_WIDTH : 1) : PRUNED_WIDTH,
      }),
    );
    if (!isWhole) lineUp(family);
    family.forEach((child, col) => {
      if (child.node || (node && hasTested(node, col))) spots.push(child);
      place(child);
    });
    if (!isWhole) return;
    const [first, last] = [family[0], family.at(-1)];
    spot.x = first && last ? (first.x + last.x) / 2 : edge + spot.width / 2;
    if (!first) edge += spot.width;
  };

  const top: Spot = { node: root, parent: undefined, depth: 0, x: 0, width: 1 };
  spots.push(top);
  place(top);
  const left = isWhole ? 0 : Math.min(...spots.map(({ x, width }) => x - width / 2));
  const right = isWhole ? edge : Math.max(...spots.map(({ x, width }) => x + width / 2));
  return { spots, left, right, rows: openRows(rules), isWhole };
}

/** Sets siblings side by side, with the current one, or else the next to come, at 0. */
function lineUp(family: Spot[]): void {
  let edge = 0;
  for (const spot of family) {
    spot.x = edge + spot.width / 2;
    edge += spot.width;
  }
  const anchor = family.find(({ node }) => node && node.state !== "finished")?.x ?? edge / 2;
  for (const spot of family) spot.x -= anchor;
}
