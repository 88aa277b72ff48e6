export const enPlan = {
  title: "Lesson plan",
  choose: "Lesson plan: choose a stop",
  note: "Note",
  stops: {
    start: {
      title: "The empty board",
      note: "No two queens may share a row, a column or a diagonal. Before each of the next four steps, ask whether the next square is safe.",
    },
    goal: {
      title: "A solved board",
      note: "This is what we are looking for. Each row has exactly one queen, so a board is just a list of columns.",
    },
    deadEnd: {
      title: "The first dead end",
      note: "Every square of row 2 was rejected. Ask which queen goes back, and where she will stand next. Then step twice.",
    },
    return: {
      title: "Backtracking is a return",
      note: "Step slowly and watch the stack. Nothing jumps: a call returns, and its caller’s loop goes on where it stopped.",
    },
    tree: {
      title: "The tree",
      note: "Each queen is a node, and the tree grows until the first solution. Switch on Pruned to see the squares that never became nodes.",
    },
    grid: {
      title: "The first idea: a grid",
      note: "Each queen adds one to every square that she attacks below her. Compare the cells stored and written.",
    },
    up: {
      title: "row + col",
      note: "Ask what the squares of a rising diagonal have in common. One cell can stand for them all.",
    },
    difference: {
      title: "row − col",
      note: "This is constant on each falling diagonal, but negative above the longest one, so it cannot be an index.",
    },
    down: {
      title: "n + row − col",
      note: "Adding n makes it an index. Point at squares, and have the class name their three cells.",
    },
    undo: {
      title: "Without the undo",
      note: "Step on. The queen comes off but her marks stay, and this search will find nothing.",
    },
    growth: {
      title: "How it grows",
      note: "2,057 nodes, against 40,320 orders of the columns and 16,777,216 boards.",
    },
    huge: {
      title: "Twenty billion steps",
      note: "Drag the timeline. Pruning helps enormously, and the growth still wins.",
    },
  },
};
