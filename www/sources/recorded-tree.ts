import { attacksOn } from "../model/scene.js";
import type { Square } from "../model/search.js";
import type { TreeNode } from "../model/source.js";
import { transposed } from "../model/transpose.js";

/** A program that jumps from board to board can give one node thousands of children. */
const MOST_CHILDREN_SHOWN = 40;

/** One stay of one queen, or the empty board. */
export interface Visit extends Square {
  parent: Visit | undefined;
  children: Visit[];
  depth: number;
  step: number;
  /** The visits and the full boards below it, with itself. */
  nodes: number;
  solutions: number;
}

export interface Move {
  step: number;
  type: "place" | "unplace" | "solution";
  queen: Square;
  /** The last queen that stands after it. */
  visit: Visit;
  placements: number;
  solutions: number;
}

/** `numbers` are those of `Analysis::moves` in src/trace. The first visit is the empty board. */
export function readMoves(
  numbers: Uint32Array,
  isByColumns: boolean,
): { root: Visit; moves: Move[] } {
  const visitOf = (queen: Square, parent: Visit | undefined, step: number): Visit => ({
    ...{ ...queen, parent, step, children: [], nodes: 1, solutions: 0 },
    depth: parent ? parent.depth + 1 : 0,
  });
  const root = visitOf({ row: 0, col: 0 }, undefined, 0);
  const moves: Move[] = [];
  let [visit, placements, solutions] = [root, 0, 0];
  for (let at = 0; at < numbers.length; at += 4) {
    const [step = 0, kind, row = 0, col = 0] = numbers.subarray(at, at + 4);
    const queen = isByColumns ? transposed({ row, col }) : { row, col };
    const type = kind ? (kind === 1 ? "unplace" : "solution") : "place";
    if (type === "place") {
      const child = visitOf(queen, visit, step);
      visit.children.push(child);
      visit = child;
      placements++;
    } else if (type === "solution") {
      visit.solutions = 1;
      solutions++;
    } else if (visit.parent) {
      visit.parent.nodes += visit.nodes;
      visit.parent.solutions += visit.solutions;
      visit = visit.parent;
    }
    moves.push({ step, type, queen, visit, placements, solutions });
  }
  return { root, moves };
}

export function queensOf(visit: Visit): Square[] {
  return visit.parent ? [...queensOf(visit.parent), { row: visit.row, col: visit.col }] : [];
}

/** The first queen that is attacked, after her attacker. */
export function firstClash(n: number, queens: Square[]): [Square, Square] | null {
  for (const [place, queen] of queens.entries()) {
    const attacker = queens
      .slice(0, place)
      .find((other) => attacksOn({ n, queens: [other] }, queen).length);
    if (attacker) return [attacker, queen];
  }
  return null;
}

/** The tree at `step`, where `current` is the last queen: whole, or only around the path to her. */
export function treeAt(
  root: Visit,
  current: Visit,
  step: number,
  n: number,
  isWhole: boolean,
): TreeNode {
  const path = new Set<Visit>();
  for (let visit: Visit | undefined = current; visit; visit = visit.parent) path.add(visit);
  const nodeOf = (visit: Visit, parent: TreeNode | undefined): TreeNode => {
    const { row, col, depth, children, nodes, solutions } = visit;
    const state = path.has(visit) ? "current" : visit.step > step ? "coming" : "finished";
    const isOpen = isWhole || state === "current";
    const full = () => (firstClash(n, queensOf(visit)) ? "wrong" : "solution");
    const node: TreeNode = {
      ...{ row, col, depth, parent, state, children: [] },
      path: parent ? [...parent.path, col] : [],
      ending: children.length ? undefined : depth >= n ? full() : "deadEnd",
      folded: !isOpen && state === "finished" && children.length ? { nodes, solutions } : undefined,
    };
    const first = Math.max(
      0,
      children.findLastIndex((child) => child.step <= step) - MOST_CHILDREN_SHOWN / 2,
    );
    const shown = isWhole ? children : children.slice(first, first + MOST_CHILDREN_SHOWN);
    if (isOpen) node.children = shown.map((child) => nodeOf(child, node));
    return node;
  };
  return nodeOf(root, undefined);
}
