import type { enRun } from "../en/run.js";
import { list, number } from "./grammar.js";

const WAYS = { row: "行", column: "列", up: " ╱ 斜线", down: " ╲ 斜线" };
const promising = (square: string) => `${square} 可以放置，而且通向一个解`;

export const zhRun: typeof enRun = {
  space: "",
  title: "N 皇后：运行你的代码",
  label: "你的程序，或它的输出",
  placeholder: "粘贴 Python 或 JavaScript 程序，或任何程序的输出。",
  open: "打开文件",
  size: "棋盘大小",
  run: "运行",
  stop: "停止",
  copyLink: "复制链接",
  kinds: {
    python: "Python",
    javascript: "JavaScript",
    otherCode: "其他语言",
    log: "放置记录",
    output: "输出",
  },
  refusals: { tooLong: "文件超过了 20 MB 的上限。", fileFailed: "无法打开这个文件。" },
  tryOne: "或者试试",
  examples: { wrong: "有错的程序", right: "正确的程序", output: "一段输出" },
  otherLanguages: "C++、Java 或其他语言",
  printLines: "在接受皇后和撤下皇后的地方各打印一行，自己运行程序，再把输出粘贴到这里。",

  invitation: ["看看你自己的程序。", "无需修改，它就能在这个棋盘上运行，内容不会离开本页。"],
  ready: ["请点“运行”。", "结论会显示在这里。"],
  fromLink: ["这段内容来自链接。", "点“运行”之前，不会执行任何代码。"],
  otherCode: ["这里只能运行 Python 和 JavaScript。", "请加上输入框下方的两行，再粘贴程序的输出。"],
  loading: (language) => `正在加载 ${language}…`,
  phases: {
    running: ["运行中…", ""],
    stoppedEarly: ["已停止，", "程序还没有开始运行。"],
    fromFile: [
      "从本地文件打开时无法运行程序。",
      "请执行 npm start，或把这个文件夹放到任意网站上再打开。这里仍然可以检查输出。",
    ],
    cannotLoad: ["解释器加载失败。", "请检查网络，再点一次“运行”。"],
  },

  findings: {
    all: ({ n, expected }) =>
      expected
        ? `正确：找到了 n = ${n} 的全部 ${number(expected)} 个解。`
        : `正确：n = ${n} 无解。`,
    some: ({ n, found }) => `正确：找到了 n = ${n} 的 ${number(found)} 个解。`,
    count: ({ n, found }) => `正确：数出 n = ${n} 有 ${number(found)} 个解。`,
    reached: ({ n, found }) => `正确：搜索到达了 n = ${n} 的全部 ${number(found)} 个解。`,
    wrongReturn: () => "有误：函数没有返回值。它需要返回答案。",
    wrongBoards: ({ n, expected, found, others }) =>
      found === expected && !others
        ? "格式有误。"
        : `有误：n = ${n} 的 ${number(expected)} 个解找到了 ${number(found)} 个${others ? `，另有 ${number(others)} 个错误或重复的棋盘` : ""}。`,
    wrongCount: ({ n, expected, found }) =>
      `有误：数出 ${number(found)} 个，而 n = ${n} 有 ${number(expected)} 个解。`,
  },
  faults: {
    sharedRows: ({ line, variable }) =>
      `第 ${line} 行中，${variable} 的各行是同一个列表，在一行放皇后等于每行都放。请分别创建每一行。`,
    attacked: ({ line, square, attacker, way }) =>
      `第 ${line} 行接受了 ${square} 的皇后，但 ${attacker} 的皇后沿${WAYS[way]}攻击她。`,
    notUndone: ({ line, square, variable, change }) =>
      `尝试 ${square} 的皇后时，第 ${line} 行修改了 ${variable}，尝试结束后却没有撤销。${change ? `${change.place ? `${variable}${change.place} ` : "它"}原来是 ${change.before}，现在是 ${change.after}。` : ""}`,
    passedOver: ({ line, square }) => `${promising(square)}，但第 ${line} 行跳过了它。`,
    shortLoop: ({ line, square }) =>
      `${promising(square)}，但第 ${line} 行的循环没有试到它就结束了。`,
    shortBase: ({ line, square }) =>
      `${promising(square)}，但第 ${line} 行之后，搜索一格都没试就返回了。`,
    untried: ({ square }) => `${promising(square)}，但程序没有在那里放皇后。`,
    uncopied: ({ line, variable }) =>
      `第 ${line} 行把棋盘存入 ${variable} 时没有完整复制，搜索继续时存下的棋盘也跟着变了。`,
    lost: ({ line }) => `第 ${line} 行之后，这个解已在棋盘上，却不在答案里。`,
    repeated: ({ line }) => `第 ${line} 行之后，这个解第二次出现在棋盘上。`,
    numberRows: ({ line }) =>
      `棋盘是对的，但第 ${line} 行把每一行写成了数字，而 LeetCode 要的是 ".Q.." 这样的字符串。`,
    splitRows: ({ line }) =>
      `棋盘都对，但第 ${line} 行给出的每一行是字符列表，而 LeetCode 要的是 ".Q.." 这样的字符串。`,
  },
  noFault: "无法判断它是从哪里开始出错的。",
  alsoRight: (sizes, isRight) =>
    `n = ${list(sizes.map(String))} 时${isRight ? "也" : "是"}正确${isRight ? "" : "的"}。`,
  failed: (line) => (line ? `第 ${line} 行出错。` : "程序出错。"),
  stopped: "已停止。",
  unfinished: "没有运行完。",
  canBeWatched: "已记录的部分可以回看。",
  limits: {
    lines: (most) => `执行超过了 ${number(most)} 行：可能有死循环，或者 n 太大。`,
    depth: (most) => `调用深度超过了 ${most} 层：递归可能不会结束。`,
    output: (most) => `输出超过了 ${number(most)} 个字符。`,
    values: (most) => `变量的值累计超过了 ${number(most)} 个字符。`,
    memory: (most) => `所需内存超过了 ${most} MB。`,
    stall: (most) => `有一行执行了 ${most} 秒以上。`,
  },
  unknown: "无法判断。",
  noAnswer: "无法从它的返回值和输出中确切地认出棋盘或解的个数。",
  unread: "它的返回值和输出无法读懂，这部分没有检查。",
  disagrees: (found) =>
    `搜索到达了 ${number(found)} 个解，但输出与之不符。请检查计数或打印棋盘的代码。`,
  waits: "程序用了 await，而 await 之后的代码在这里不会运行。请去掉 async 和 await 再试。",
  nothingToCall:
    "程序没有调用任何函数，也没有只需要 n 的函数。请加一行，调用你的求解函数并打印结果。",
  partialLog: "这些记录可能只是一次搜索的一部分，或者来自有预置皇后、封锁格子的题目。",

  lineBack: "‹ 上一行",
  lineOn: "下一行 ›",
  toFault: "跳到出错处",
  toLast: "跳到最后一行",
  sides: { stack: "调用栈", tree: "搜索树" },
  variables: "变量",
  printed: "输出",
  noQueens: "没有在它的变量中找到皇后，但仍然可以逐行查看。",
  readFrom: "皇后读自",
  reading: ({ kind, variable, other, base }) =>
    ({
      grid: `${variable}（网格）`,
      list: `${variable}（从 ${base} 起的列表${other && `，取到 ${other} 为止`}）`,
      pairs: `${variable}（从 ${base} 起的坐标）`,
      calls: `${other} 各层等待中的调用里的 ${variable}`,
      bits: `${other} 各层等待中的调用里的位 ${variable}`,
    })[kind],
  order: "顺序",
  by: { rows: "按行", columns: "按列" },
};
