import type { enPage } from "../en/page.js";
import { list } from "./grammar.js";

export const zhPage: typeof enPage = {
  languageName: "中文",
  heading: "N 皇后",
  documentTitle: "N 皇后：看懂回溯",
  unknownInLink: (names) => `链接中有无法识别的部分，已忽略：${list(names)}。`,
  learn: {
    title: "学习",
    practise: "练习",
    lesson: { name: "图文教程", about: "十分钟，从问题讲到三个数组，每幅图都能操作。" },
    predict: { name: "预测", about: "搜索会停下来，问你它的下一步。" },
    check: { name: "检查我的答案", about: "粘贴你的程序的输出，看看哪里有问题。" },
    experiments: "把算法改错",
    bruteForce: { name: "暴力枚举", about: "不做任何检查，遍历全部 nⁿ 个棋盘。" },
    columnsOnly: { name: "只检查列", about: "每列一个皇后，共 n! 个棋盘。" },
    oneDiagonal: { name: "漏掉一个方向的斜线", about: "不检查 down，于是接受了错误的棋盘。" },
    noUndo: { name: "忘记撤销", about: "皇后撤下了，标记却还留着。" },
    checks: "要检查的数组",
    undo: "要清除的数组",
    puzzles: "谜题",
    ownPuzzle: { name: "自己出题", about: "预置皇后或封锁格子，看搜索如何补全。" },
    nauck: { name: "Nauck 1850 年的谜题", about: "b4 和 d5 已有皇后，请补上其余六个。" },
  },
  present: "演示",
  stopPresenting: "退出演示",
  theme: "切换深色或浅色",
  share: "分享",
  leafFailed: "这部分页面加载失败。请检查网络后重试。",
};
