import { list } from "./grammar.js";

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
  share: "Share",
  leafFailed: "That part of the page could not be loaded. Check your connection, and try again.",
};
