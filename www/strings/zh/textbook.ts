import type { enTextbook } from "../en/textbook.js";

export const zhTextbook: typeof enTextbook = {
  title: "教科书式的树",
  queen: (count) => `皇后 ${count}`,
  legend: {
    node: "节点，按访问顺序编号",
    pruned: "剪枝：该格被排除",
    deadEnd: "死路",
    solution: "解",
    wrong: "错误答案",
  },
};
