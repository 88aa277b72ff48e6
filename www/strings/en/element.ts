import { coordinates as at } from "../../model/lines.js";
import type { Attack } from "../../model/scene.js";
import type { Line, Refusal, Square } from "../../model/search.js";
import type { Culprit } from "../format.js";
import { duration, LINE_NAMES, list, number, roughly, short, some } from "./grammar.js";

const along = (attacks: Culprit[]) =>
  list(attacks.map(({ queen, cell }) => `${queen} along ${cell}`));

type Direction = Attack["line"];
const WAYS = { row: "row", column: "column", up: "diagonal", down: "diagonal" };
/** As in "the column and both diagonals". */
const ways = (lines: Direction[]) => {
  const named = lines.map((line) => `the ${WAYS[line]}`);
  const both = lines.includes("up") && lines.includes("down") ? "both diagonals" : "the diagonal";
  return list([...new Set(named)].map((way) => way.replace("the diagonal", both)));
};
const kinds = (lines: Line[]) =>
  lines.length > 2 ? "anything" : lines.map((line) => `${LINE_NAMES[line]}s`).join(" or ");

export const en = {
  tag: "en",
  title: "N-Queens backtracking",
  close: "Close",
  done: "Done",
  number,
  roughly,
  spaceKey: "Space",
  lines: { row: "the row", column: "the column", up: "the diagonal", down: "the diagonal" },

  events: {
    start: (n: number) => `Place ${some(n, "queen")}`,
    place: "Place",
    reject: "Reject",
    solution: (count: number) => `Solution ${number(count)}`,
    complete: "This board",
    wrong: "Wrong answer",
    deadEnd: "Dead end",
    exhausted: "Row finished",
    unplace: "Backtrack",
    searching: "Searching",
    end: "Finished",
  },
  captions: {
    start:
      "so that no two share a row, column or diagonal: press Play, or Step to go one test at a time.",
    searching: "too fast to narrate: pause or slow down to read each step.",
    place: (square: string, cells: string[]) =>
      `a queen on ${square}: ${cells.length ? `${list(cells)} ${cells.length > 1 ? "were" : "was"} free` : "nothing is checked"}.`,
    attacked: (square: string, queen: string, line: Line, lookup: string) =>
      `${square}: the queen on ${queen} is ${line === "column" ? "in" : "on"} the same ${LINE_NAMES[line]}, so ${lookup} is taken.`,
    attackedByMany: (square: string, attacks: Culprit[]) =>
      `${square}: it is attacked from ${along(attacks)}.`,
    counted: (square: string, attacks: Culprit[]) =>
      `${square}: it is attacked from ${list(attacks.map(({ queen }) => queen))}, so ${attacks[0]?.cell} is ${attacks.length}.`,
    blocked: (square: string) => `${square}: this square is blocked.`,
    solution: (queens: number[]) =>
      `has a queen in every row and no two attack${queens.length > 10 ? "" : `: columns ${queens.join(", ")}`}.`,
    wrong: (pair: string[]) => `accepted: the queens on ${list(pair)} attack each other.`,
    stale: (square: string, { queen, cell }: Culprit) =>
      `${square}: ${cell} is still marked by the queen that left ${queen}.`,
    forgot: (square: string, cells: string[]) =>
      `by lifting the queen off ${square}, but forget to clear ${list(cells) || "what she marked"}.`,
    brokenEnd: (boards: number, tests: number) =>
      `after ${some(tests, "test")}: this program accepted ${some(boards, "board")}.`,
    exhausted: (row: number, deadEnd: boolean, caller: number | undefined) =>
      deadEnd
        ? `in row ${row}: every square was rejected, so the search returns to row ${caller}.`
        : `with every column of row ${row} tried, so the search returns to row ${caller}.`,
    unplace: (square: string, row: number, next: number | undefined) =>
      `by lifting the queen off ${square}: row ${row} ${next === undefined ? "has no column left" : `goes on at column ${next}`}.`,
    puzzleEnd: (solutions: number, tests: number) =>
      `after ${some(tests, "test")}: these queens ${solutions ? `can be completed in ${some(solutions, "way")}` : "cannot be completed"}.`,
    end: (n: number, solutions: number, tests: number, hasBlocked: boolean) =>
      `after ${some(tests, "test")}: ${solutions ? `found ${some(solutions, "solution")}` : "there is no solution"} ${hasBlocked ? "with these squares blocked" : `on this ${n}×${n} board`}.`,
  },
  plain: {
    place: (isAttacked: boolean): string =>
      isAttacked
        ? "a queen here. She is attacked, but this program does not notice."
        : "a queen here: no other queen attacks this square.",
    attacked: (lines: Line[]) =>
      `this square: ${lines.length > 1 ? "these queens attack" : "this queen attacks"} it along ${ways(lines)}.`,
    blocked: "this square: it is closed.",
    stale: "this square: the program still fears a queen that has left.",
    stuck: "Dead end.",
    deadEnd: (isAllAttacks: boolean) =>
      `Every square in this row ${isAllAttacks ? "is attacked" : "was rejected"}. So we take back the last queen and try to move her on. That is backtracking.`,
    exhausted: "with every square tried, so we go back to the queen before.",
    unplace: (hasNext: boolean) =>
      `by taking this queen back. ${hasNext ? "Now she tries her next square." : "Her row has no square left to try."}`,
    forgot: "by taking this queen back, but forget to free all that she attacked.",
    solution: "has a queen in every row, and no two attack each other.",
    wrong: "accepted: these two queens attack each other.",
    square: "This square",
    isAttacked: (lines: Direction[]) => `is attacked along ${ways(lines)}.`,
    isStale: "is safe, but the program still fears a queen that has left.",
  },
  game: {
    start: ["Your turn.", "Pick a square to put a queen on it. Pick her again to take her off."],
    safe: (queens: number, n: number) => [
      `${queens} of ${n}.`,
      "All safe so far. A dot marks a square that is under attack.",
    ],
    clash: (line: Direction, pairs: number) => [
      "Attack!",
      pairs > 1
        ? `${pairs} pairs of queens attack each other. Take a queen off.`
        : `These two queens share a ${WAYS[line]}. Take one off.`,
    ],
    stuck: ["Stuck.", "Every empty square is attacked. Take a queen back and try another square."],
    solved: (n: number) => ["You did it!", `${some(n, "queen")}, and none attacks another.`],
  },
  comments: {
    full: "every row has a queen",
    reject: "attacked: reject it",
    place: "place a queen",
    deeper: "on to the next row",
    undo: "backtrack: take her off again",
  },
  predict: {
    title: "Predict:",
    intro: (isIndex: boolean) =>
      `Answer ${isIndex ? "with a cell" : "on the board"}. Step passes over a question.`,
    nothing: "There is nothing to predict at this step.",
    questions: {
      next: (row: number) => `where does the next queen go in row ${row}, or is there no square?`,
      back: "the search goes back, so which queen comes off?",
      resume: (row: number, square: string) =>
        `the queen is off ${square}. At which square does row ${row} resume?`,
      index: (line: string, square: string) => `which cell of ${line} does ${square} use?`,
    },
    hints: {
      otherRow: (row: number) => `The search is in row ${row}.`,
      tried: (square: string) => `The loop is already past ${square}.`,
      notFirst: (square: string) => `${square} is free, but columns are tried from the left.`,
      stillFree: "This row still has a free square.",
      back: "The queen that went down last comes off first.",
      resume: "A loop goes on at its next column, if it has one.",
      index: (lookup: string) => `It is ${lookup}.`,
    },
    right: "Right.",
    wrong: "Not quite.",
    score: (right: number, asked: number) => `${right} of ${asked}`,
    veiled: "Hidden while you predict.",
  },
  puzzle: {
    intro: "Choose squares on the board, then play.",
    given: "Fix queens",
    blocked: "Close squares",
    clear: "Clear",
  },
  experiment: {
    mend: "Repair",
    slips: (unchecked: Line[], uncleared: Line[]) =>
      `Broken on purpose: it never ${[unchecked.length && `checks ${kinds(unchecked)}`, uncleared.length && `frees ${kinds(uncleared)}`].filter(Boolean).join(", and never ")}.`,
    compare: (broken: string, correct: string) =>
      `This program: ${broken}. The correct search: ${correct}.`,
    totals: (steps: number, boards: number) => `${some(steps, "step")}, ${some(boards, "board")}`,
    estimate: (steps: number) => `about ${roughly(steps)} steps`,
  },
  commands: {
    playOrPause: "Play or pause",
    cancel: "Cancel",
    step: "Step",
    back: "Step back",
    restart: "Restart",
    end: "Go to the end",
    nextSolution: "Next solution",
    previousSolution: "Previous solution",
    nextDeadEnd: "Next dead end",
    previousDeadEnd: "Previous dead end",
    skip: "Skip branch",
    count: "Count exactly",
    faster: "Faster",
    slower: "Slower",
    larger: "Larger board",
    smaller: "Smaller board",
    stride: "Placements only",
    pauseAt: "Pause at solutions",
    none: "No square",
    help: "Keyboard shortcuts",
  },
  controls: {
    play: "Play",
    pause: "Pause",
    back: "Back",
    step: "Step",
    solution: "Solution",
    size: "Board size, n",
    speed: "Speed",
    paced: "auto",
    language: "Programming language",
    perSecond: (speed: number) =>
      speed === Infinity
        ? "max"
        : `${speed < 1e3 ? speed : speed < 1e6 ? `${speed / 1e3}k` : `${speed / 1e6}M`}/s`,
  },
  timeline: {
    label: "Timeline",
    keys: "Timeline: 1%, with Shift 10%",
    step: "step",
    solution: "solution",
    board: "board",
    goToStep: "Go to step",
    goToSolution: "Go to solution",
    of: (total: number) => `of ${number(total)}`,
    ofEstimate: (total: number, isLogarithmic: boolean) =>
      `of ≈ ${roughly(total)} (estimate${isLogarithmic ? ", log scale" : ""})`,
    work: (tests: number, placements: number, deadEnds: number) =>
      `${number(tests)} tested · ${number(placements)} placed · ${some(deadEnds, "dead end")}`,
  },
  progress: {
    label: "Progress",
    jumping: (step: number) => `Jumping, past step ${roughly(step)}`,

    timeLeft: (seconds: number) => `about ${duration(seconds)} left`,
  },
  panels: {
    board: "Board",
    arrays: "Arrays",
    code: "Code",
    stack: "Call stack",
    tree: "Search tree",
    solutions: "Solutions",
    growth: "Growth",
  },
  copy: { label: "Copy", done: "Copied", failed: "Not allowed here" },
  probes: {
    cell: (line: Line, queen: string | undefined, isStanding: boolean) =>
      queen
        ? `is true: the queen ${isStanding ? "on" : "that left"} ${queen} marked this ${LINE_NAMES[line]}.`
        : `is false: no queen has marked this ${LINE_NAMES[line]}.`,
    stale: ({ queen, cell }: Culprit) =>
      `is taken: ${cell} is still marked by the queen that left ${queen}.`,
    unused: "is spare: a board has only 2n − 1 diagonals each way.",
    attacked: (attacks: Culprit[]) => `is attacked from ${along(attacks)}.`,
    unnoticed: (attacks: Culprit[]) =>
      `is attacked from ${along(attacks)}, which this program does not check.`,
    free: (cells: string[], isCount: boolean) =>
      `is free${cells.length ? `: ${list(cells)} ${cells.length > 1 ? "are" : "is"} ${isCount ? 0 : false}` : ""}.`,
    queen: (cells: string[]) =>
      `has a queen${cells.length ? `, which marked ${list(cells)}` : ""}.`,
    blocked: "is blocked.",
  },
  arrays: {
    three: "Three arrays",
    grid: "2-D grid",
    labels: "Write on each square",
    noLabels: "No indexes",
    explore: (array: string) => `Cells of ${array}`,
    describeGrid: (rows: string[]) => `Attack counts, row by row: ${rows.join("; ")}`,
    stored: "cells stored",
    written: "cells written",
  },
  stack: {
    called: "just called",
    testing: "testing",
    resumed: "resumed",
    returns: "returns",
    resumesAt: (col: number) => `resumes at ${col}`,
    lastColumn: "last column",
  },
  tree: {
    explore: "Explore the tree: arrow keys choose a node, Enter goes there",
    pruned: "Pruned",
    future: "To come",
    legend: {
      boards: "A node is the board so far",
      queens: "A node is a queen, and its number her column",
      endings: "red node: dead end · green: solution",
      pruned: "loose ✕: rejected square",
      folds: "a long node counts the nodes folded into it",
    },
    follow: "Follow the search",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    row: (row: number) => `row ${row}`,
    root: "empty board",
    states: { coming: "still to come", current: "on the current path", finished: "finished" },
    folded: (nodes: number, solutions: number) =>
      `${some(nodes, "node")}, ${some(solutions, "solution")}`,
    short,
  },
  solutions: {
    found: (count: number) => `${number(count)} found so far`,
    none: "Solutions collect here as the search finds them.",
    first: "first of its class under rotation and reflection",
    legend: "★ first of its symmetry class",
    describe: (count: number, queens: number[]) =>
      `Solution ${number(count)}: columns ${queens.join(", ")}`,
    copyFirst: (count: number) => `Copy first ${number(count)}`,
  },
  growth: {
    visited: "visited",
    byRow: (n: number) => `Nodes at each depth, n = ${n}`,
    byNWhenStandard: "Correct search, empty board (log)",
    byN: "Nodes against n, log scale",
    estimate: "estimate",
    time: "Time is O(n!): a queen takes its column, so each row has at least one choice fewer.",
    space: "Space is O(n): three arrays of 5n cells in all, and one call for each row.",
  },
  board: {
    explore: "Explore the board: arrow keys go to a square, Enter picks it",
    square: ({ row, col }: Square) => `Row ${row}, column ${col}.`,
    legend: {
      column: "attacked along a column",
      diagonal: "along a diagonal",
      counts: "a number counts the marks on its square",
    },
    describe: (n: number, queens: string[]) =>
      `${n} by ${n} board. ${queens.length ? `Queens, as row and column: ${list(queens)}.` : "No queens."}`,
  },

  problems: {
    badValue: (name: string, value: string, allowed: string) =>
      `${name} must be ${allowed}, not ${value}.`,
    whole: (least: number, most: number) => `a whole number from ${least} to ${most}`,
    after: (moment: string) => `a moment after ${moment}`,
    atLeast: (least: number) => `a number of at least ${least}`,
    speed: 'a number of steps a second above 0, or "max"',
    oneOf: (choices: readonly string[]) => `one of ${choices.join(", ")}`,
    listOf: (choices: readonly string[]) => `an array with any of ${choices.join(", ")}`,
    listOrNone: (choices: readonly string[]) =>
      `"none" or a list with any of ${choices.join(", ")}`,
    squares: (n: number) => `a list of [row, col] squares, each number from 0 to ${n - 1}`,
    squaresAsText: 'a list of row,column squares such as "4,1 3,3"',
    object: (keys: readonly string[]) => `an object with any of ${keys.join(", ")}`,
    ofType: (type: string) => `of type ${type}`,
    unknownOption: (name: string, value: string, known: readonly string[]) =>
      `Unknown option ${name} (set to ${value}). The options are ${list(known)}.`,
    refused(subject: string, refusal: Refusal): string {
      const missing = `This run has no moment ${subject}:`;
      switch (refusal.kind) {
        case "size":
          return `n cannot be ${refusal.n}.`;
        case "notAMoment":
          return `${subject} is not a moment. Use a step number, start, end, solution:K, dead-end:K (K from 1) or path:1,3,0.`;
        case "noSuchStep":
          return `${missing} its steps go from 0 to ${number(refusal.last)}.`;
        case "noSuchSolution":
          return `${missing} it has ${some(refusal.last, "solution")}.`;
        case "noSuchDeadEnd":
          return `${missing} it has ${some(refusal.last, "dead end")}.`;
        case "noSuchPath":
          return `${missing} on that path the search never places a queen on ${at(refusal.square)}.`;
        case "offBoard":
          return `${missing} ${at(refusal.square)} is off the board, whose rows and columns go from 0 to ${refusal.n - 1}.`;
        case "givenTwice":
          return `The given queen on ${at(refusal.square)} is listed twice.`;
        case "givenInOneRow":
          return `The given queens on ${at(refusal.first)} and ${at(refusal.second)} share a row.`;
        case "givenAttack":
          return `The given queens on ${at(refusal.first)} and ${at(refusal.second)} attack each other.`;
        case "givenBlocked":
          return `The given queen on ${at(refusal.square)} stands on a blocked square.`;
      }
    },
    tooFar: (moment: string, limit: number) =>
      `Reaching ${moment} takes more than the work limit of ${number(limit)} nodes. The workLimit option raises it; a billion nodes block for a few seconds.`,
    tooManyToList: (n: number, most: number) =>
      `solveNQueens lists boards for n from 1 to ${most}, not ${n}. For more, iterate: for (const event of new Search({ n })).`,
    notReady: (promise: string) => `The solver is not ready: await ${promise} first.`,
    detached: "The element has no search while it is not on a page.",
    freed: "This search has been freed. Make a new one.",
    noWasm:
      "The solver could not start. It needs a browser with WebAssembly SIMD and, under a Content Security Policy, 'wasm-unsafe-eval' in script-src.",
  },
};
