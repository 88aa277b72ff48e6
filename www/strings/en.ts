import type { Cause, Form } from "../engine/generated/checker/data.js";
import type { Line, Refusal } from "../engine/types.js";
import { coordinates as at } from "../view/lines.js";
import { type Attack, formats } from "./format.js";

const { number, list, roughly, short, duration } = formats("en");
const some = (count: number, thing: string) => `${number(count)} ${thing}${count === 1 ? "" : "s"}`;
const LINE_NAMES = { column: "column", up: "rising diagonal", down: "falling diagonal" };

const along = (attacks: Attack[]) =>
  list(attacks.map(({ queen, cell }) => `${queen} along ${cell}`));

export const en = {
  tag: "en",
  title: "N-Queens backtracking",
  close: "Close",
  done: "Done",
  number,
  roughly,
  spaceKey: "Space",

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
    attackedByMany: (square: string, attacks: Attack[]) =>
      `${square}: it is attacked from ${along(attacks)}.`,
    counted: (square: string, queens: string[], cell: string) =>
      `${square}: it is attacked from ${list(queens)}, so ${cell} is ${queens.length}.`,
    blocked: (square: string) => `${square}: this square is blocked.`,
    solution: (queens: number[]) =>
      `has a queen in every row and no two attack${queens.length > 10 ? "" : `: columns ${queens.join(", ")}`}.`,
    wrong: (pair: string[]) => `accepted: the queens on ${list(pair)} attack each other.`,
    stale: (square: string, { queen, cell }: Attack) =>
      `${square}: ${cell} is still marked by the queen that left ${queen}.`,
    forgot: (square: string, cells: string[]) =>
      `by lifting the queen off ${square}, but forget to clear ${list(cells)}.`,
    brokenEnd: (_n: number, boards: number, tests: number) =>
      `after ${some(tests, "test")}: this program accepted ${some(boards, "board")}.`,
    exhausted: (row: number, deadEnd: boolean, caller: number | undefined) =>
      deadEnd
        ? `in row ${row}: every square was rejected, so the search returns to row ${caller}.`
        : `with every column of row ${row} tried, so the search returns to row ${caller}.`,
    unplace: (square: string, row: number, next: number | undefined) =>
      `by lifting the queen off ${square}: row ${row} ${next === undefined ? "has no column left" : `goes on at column ${next}`}.`,
    end: (n: number, solutions: number, tests: number) =>
      `after ${some(tests, "test")}: ${solutions ? `found ${some(solutions, "solution")}` : "there is no solution"} on this ${n}×${n} board.`,
  },
  predict: {
    title: "Predict:",
    intro: "Answer on the board or in the arrays. Step passes over a question.",
    questions: {
      next: (row: number) => `where does the next queen go in row ${row}, or is there no square?`,
      back: "this call returns, so which queen comes off?",
      resume: (row: number, square: string) =>
        `the queen is off ${square}. At which square does row ${row} resume?`,
      index: (line: Line, square: string) => `which cell of ${line} does ${square} use?`,
    },
    hints: {
      otherRow: (row: number) => `The search is in row ${row}.`,
      tried: (square: string) => `The loop is already past ${square}.`,
      notFirst: (square: string) => `${square} is free, but columns are tried from the left.`,
      stillFree: "This row still has a free square.",
      back: "A call returns to its caller, which lifts the last queen placed.",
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
    cell: (line: Line, queen: string | undefined) =>
      queen
        ? `is true: the queen on ${queen} marked this ${LINE_NAMES[line]}.`
        : `is false: no queen has marked this ${LINE_NAMES[line]}.`,
    stale: ({ queen, cell }: Attack) =>
      `is taken: ${cell} is still marked by the queen that left ${queen}.`,
    unused: "is spare: a board has only 2n − 1 diagonals each way.",
    attacked: (attacks: Attack[]) => `is attacked from ${along(attacks)}.`,
    free: (cells: string[]) =>
      `is free${cells.length ? `: ${list(cells)} ${cells.length > 1 ? "are" : "is"} false` : ""}.`,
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
    legend: "Folded: nodes ✓ solutions",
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
    explore: "Explore the board: arrow keys choose a square",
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

/** What only the page says, which the embed leaves out. */
export const enPage = {
  languageName: "English",
  heading: "N-Queens",
  documentTitle: "N-Queens: watch backtracking",
  unknownInLink: (names: string[]) =>
    `This link has parts that mean nothing here, and were left out: ${list(names)}.`,
  learn: {
    title: "Learn",
    practise: "Practise",
    lesson: {
      name: "Guided lesson",
      about: "From the puzzle to the three arrays in ten minutes, with live figures.",
    },
    predict: { name: "Predict", about: "The search stops and asks you what it does next." },
    check: {
      name: "Check my answer",
      about: "Paste what your own program printed, and see what is wrong with it.",
    },
    experiments: "Break the algorithm",
    bruteForce: { name: "Brute force", about: "Check nothing, and go through all nⁿ boards." },
    columnsOnly: { name: "Columns only", about: "One queen in each column: n! boards." },
    oneDiagonal: { name: "Forget a diagonal", about: "Leave out down, and accept wrong boards." },
    noUndo: { name: "Forget to undo", about: "Queens come off, but their marks stay." },
    checks: "Arrays that are checked",
    undo: "Arrays that are cleared",
    puzzles: "Puzzles",
    ownPuzzle: {
      name: "Set your own",
      about: "Fix queens or close squares, and watch the search do the rest.",
    },
    nauck: {
      name: "Nauck’s puzzle of 1850",
      about: "Two queens are given, on b4 and d5. Add the other six.",
    },
  },
  present: "Present",
  stopPresenting: "Stop presenting",
  theme: "Switch between dark and light",
  share: {
    title: "Share",
    tabs: { embed: "Link & embed", picture: "Picture", animation: "GIF", events: "Events" },
    preview: "Preview",
    local:
      "This page is open from your own computer, so these addresses will not work for anyone else. Put its folder on a web host and share from there.",
    link: "Link to this moment",
    copyLink: "Copy link",
    panels: "Panels to embed",
    element: "For your own site",
    copyElement: "Copy element",
    playing: "Playing",
    autoplay: "Starts on its own",
    width: "Width of the iframe",
    narrower: "On a phone this iframe scrolls inside. At 360 px it fits everywhere.",
    iframe: "For sites that strip scripts",
    copyIframe: "Copy iframe",
  },
  export: {
    subject: "Picture of",
    at: "Moment",
    from: "From",
    to: "To",
    format: "Format",
    moments: "A moment is a step number, start, end, solution:1, dead-end:1 or path:1,3.",
    download: (format: string) => `Download ${format}`,
    board: "The board as the page draws it, in this theme. An SVG stays sharp at any size.",
    treeWhole: (nodes: number) => `The whole tree: ${some(nodes, "node")}.`,
    treeInBands: (nodes: number) =>
      `The whole tree: ${some(nodes, "node")}. It is too wide for a legible PNG, so the PNG has a band for each branch of the root. The SVG is in one piece.`,
    treeOnlyInSvg: (nodes: number) =>
      `The SVG has the whole tree: ${some(nodes, "node")}. No PNG can hold it legibly, so the PNG has the current path and the branches beside it.`,
    treeWindow: (most: number) =>
      `This tree has over ${some(most, "node")}, so the picture has the current path and the branches beside it. A finished branch shows its nodes ✓ solutions.`,
    animation: (most: number) =>
      `One frame for each step, up to ${some(most, "step")}, in a loop. The preview is the last frame.`,
    animationTooLong: (most: number) =>
      `That stretch has over ${some(most, "step")}, the most that a GIF takes here. Choose a shorter one, or embed the figure.`,
    lastFrame: "The last frame",
    opening: "so that no two share a row, column or diagonal.",
    events: (most: number) => `One line for each event, up to ${some(most, "event")}.`,
    eventsTooMany: (most: number) =>
      `That stretch has over ${some(most, "event")}, the most that a file takes here. Choose a shorter one.`,
    more: (count: number) => `… and ${number(count)} more`,
    counting: "Counting branches",
    drawing: "Drawing frames",
    writing: "Writing events",
    saved: (name: string, kilobytes: number) => `Made ${name} (${number(kilobytes)} kB).`,
    cancelled: "Cancelled.",
    failed: (reason: string) => `The export failed: ${reason}`,
  },
};

/** The checker's words, which the embed leaves out too. */
export const enChecker = {
  title: "Check my answer",
  label: "What your program printed",
  placeholder: "Paste it here, or drop a file.",
  openFile: "Open a file",
  clear: "Clear",
  abridged: (characters: number) =>
    `Showing the start of ${number(characters)} characters. All of them are checked.`,
  fileFailed: "That file could not be opened.",
  invitation:
    "One board or a whole list, as grids, column numbers or chess squares. Nothing leaves this page.",
  tryOne: "Paste your answer, or try an example",
  examples: { board: "A wrong board", partial: "An unfinished board", list: "A buggy program" },
  checking: "Checking…",

  readAs: "Read as",
  forms: {
    grid: "Grid",
    list: "List",
    pairs: "Pairs",
    digits: "Digits",
    chess: "Chess squares",
    fen: "FEN",
    csplib: "CSPLib instance",
  } satisfies Record<Form, string>,
  counted: "Counted",
  from: (base: number) => `From ${base}`,
  order: "Order",
  by: { rows: "By rows", columns: "By columns" },
  size: "Size",
  choose: "Choose…",
  question: "One question first",
  cannotRead: "This could not be read",
  emptyList: "The list is empty. Which board size is it for?",

  valid: (n: number) => `A valid solution for n = ${n}`,
  validDetail: "Every row has a queen, and no two attack.",
  oneOf: (solutions: number, n: number) =>
    `It is 1 of ${number(solutions)} solutions for n = ${n}.`,
  showMissing: "Show what is missing",
  attacking: (pairs: number) =>
    `${some(pairs, "pair")} of queens ${pairs === 1 ? "attacks" : "attack"}`,
  partial: (queens: number, n: number) => `${queens} of ${some(n, "queen")} placed`,
  partialDetail: "No two attack so far. Can the search finish it?",
  attack: (first: string, second: string, line: Line | null) =>
    `${first} and ${second} share a ${line ? LINE_NAMES[line] : "row"}`,
  more: (count: number) => `and ${number(count)} more`,
  squaresNote: "Squares are (row, column), from 0.",
  showInSearch: "Show it in the search",
  showLastLegal: "Show where the search turns away",
  makePuzzle: "Make it a puzzle",

  allRight: (count: number, n: number) =>
    count ? `All ${number(count)} solutions for n = ${n}` : `Right: n = ${n} has no solution`,
  allRightDetail: "Nothing is wrong, repeated or missing.",
  faults: (counts: [kind: "wrong" | "repeated" | "missing", count: number][]) =>
    list(counts.map(([kind, count]) => `${number(count)} ${kind}`)),
  uncompared: (right: number, n: number) => `${some(right, "solution")} for n = ${n}`,
  uncomparedDetail: "A board this big has too many solutions to look for the missing ones.",
  listed: (boards: number, right: number, solutions: number, n: number) =>
    `Your list has ${some(boards, "board")}, with ${number(right)} of ${some(solutions, "solution")} for n = ${n}.`,
  attacks: (pairs: number) => some(pairs, "attack"),
  kinds: { wrong: "Wrong", repeated: "Repeated", missing: "Missing" },
  pickOne: "Choose a board to see its moment in the search.",
  board: (place: number) => `Board ${number(place)}`,
  onLine: (line: number) => `line ${number(line)}`,
  sameAs: (place: number) => `same as board ${number(place)}`,
  range: (first: number, last: number, count: number) => `${first}–${last} of ${number(count)}`,
  capped: (kept: number) => `Only the first ${kept} are shown.`,
  previous: "Previous page",
  next: "Next page",
  slip: (count: number): string =>
    count > 1
      ? "Likely slips: each of these gives exactly your list"
      : "Likely slip: this gives exactly your list",
  unchecked: (lines: Line[]) =>
    lines.length === 3
      ? "Nothing is checked before a queen goes down."
      : `The ${list(lines.map((line) => LINE_NAMES[line]))} ${lines.length > 1 ? "are" : "is"} never checked.`,
  uncleared: (lines: Line[]) =>
    lines.length === 3
      ? "No array is cleared when a queen comes off."
      : `The ${list(lines)} array is not cleared when a queen comes off.`,
  openExperiment: "Watch this mistake",

  unreadable(cause: Cause, line: number): string {
    const where = `line ${number(line)}`;
    switch (cause.kind) {
      case "tooLong":
        return "The text is over the limit of 20 MB.";
      case "tooMany":
        return `At ${where}, the text passes the limit of two million rows or lists.`;
      case "noBoard":
        return "There is no board in this text. Write one as rows such as .Q.., or as columns such as [1, 3, 0, 2].";
      case "unexpected":
        return `On ${where}, “${cause.text}” does not fit the rest of the board.`;
      case "amongWords":
        return `On ${where}, “${cause.text}” looks like a board or a part of one, but stands among other words. Give it a line of its own.`;
      case "rowNumber":
        return `On ${where}, the row's number is missing, repeated or out of turn. Number the rows of one board in order, from 0 or from 1.`;
      case "size":
        return `The board on ${where} has size ${number(cause.n)}, and sizes go from 1 to 32.`;
      case "ragged":
        return `The row on ${where} has ${some(cause.found, "square")} where ${cause.expected} ${cause.expected === 1 ? "is" : "are"} expected.`;
      case "notSquare":
        return `The board on ${where} has ${some(cause.found, "row")} of ${some(cause.expected, "square")}, so it is not square.`;
      case "otherSize":
        return `The board on ${where} has size ${cause.found} where ${cause.expected} is expected.`;
      case "offBoard":
        return `On ${where}, ${cause.value} is not a ${cause.row ? "row" : "column"} of a ${cause.n}×${cause.n} board counted from ${cause.base}.`;
      case "twice":
        return `On ${where}, the square ${at(cause)}, counted from 0, is named twice.`;
      case "unknownQueen":
        return `In the grid on ${where}, it is unclear which of ${list([...cause.signs])} is the queen. Write queens as Q.`;
      case "unknownBase":
        return `The board on ${where} has neither a 0 nor a ${cause.n}, so it may count from 0 or from 1.`;
      case "unknownSize":
        return `The squares on ${where} do not show how big the board is.`;
      case "unknownForm":
        return `At ${where}, the text can be read in more than one way.`;
    }
  },
  /** For programs: the page asks with buttons. */
  optionFor(cause: Cause): string {
    if (cause.kind === "unknownBase") return "Say which with the option base: 0 or 1.";
    if (cause.kind === "unknownSize") return "Say it with the option n.";
    return cause.kind === "unknownForm"
      ? `Say which with the option form: ${cause.forms.join(" or ")}.`
      : "";
  },
};
