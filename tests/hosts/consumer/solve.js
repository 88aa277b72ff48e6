import { count, init, solveNQueens } from "nqueens-visualizer";
import { NQueensElement } from "nqueens-visualizer/element";

await init();
console.log([solveNQueens(8).length, (await count(8)).solutions, typeof NQueensElement].join(" "));
