import type { enPage } from "../en/page.js";
import { list } from "./grammar.js";

export const zhPage: typeof enPage = {
  languageName: "中文",
  heading: "N 皇后",
  documentTitle: "N 皇后：看懂回溯",
  unknownInLink: (names) => `链接中有无法识别的部分，已忽略：${list(names)}。`,
  lesson: "教程",
  check: "你的代码",
  chooser: "选择搜索方式",
  more: "更多",
  intro: {
    heading: (n) => `放下 ${n} 个皇后，让她们互不攻击`,
    underWay: [
      "皇后沿行、列和斜线攻击。电脑一个接一个地放下皇后，走不通时就靠",
      "回溯",
      "来脱身。",
    ],
    invitation: ["皇后沿行、列和斜线攻击：你可以自己试试，也可以看电脑如何用", "回溯", "来搜索。"],
  },
  guide: { watch: "看电脑搜索", goOn: "继续", next: "看看它试过的每一条路" },
  inside: {
    title: "深入看看",
    close: "只看棋盘",
    everything: "全部",
    names: { tree: "搜索树", stack: "调用栈" },
  },
  learn: {
    title: "动手试试",
    practise: "练习",
    predict: { name: "预测", about: "搜索会停下来，问你它的下一步。" },
    experiments: "把算法改错",
    bruteForce: { name: "暴力枚举", about: "不做任何检查，遍历全部 nⁿ 个棋盘。" },
    columnsOnly: { name: "只检查列", about: "每列一个皇后，共 n! 个棋盘。" },
    oneDiagonal: { name: "漏掉一个方向的斜线", about: "不检查 down，于是接受了错误的棋盘。" },
    noUndo: { name: "忘记撤销", about: "皇后撤下了，标记却还留着。" },
    checks: "要检查的数组",
    undo: "要清除的数组",
    ownPuzzle: { name: "自己出题", about: "预置皇后或封锁格子，看搜索如何补全。" },
    nauck: { name: "Nauck 1850 年的谜题", about: "b4 和 d5 已有皇后，请补上其余六个。" },
  },
  present: "演示",
  stopPresenting: "退出演示",
  themes: { dark: "深色", light: "浅色" },
  keys: { paging: "翻页笔：前进、后退" },
  share: "分享",
  leafFailed: "这部分页面加载失败。请检查网络后重试。",
};
