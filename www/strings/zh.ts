import { coordinates as at } from "../view/lines.js";
import type { enChecker, enPage } from "./en.js";
import { type Attack, formats } from "./format.js";
import type { Strings } from "./index.js";

const { number, roughly, short, duration } = formats("zh-CN");
const list = (items: readonly string[]) => items.join("、");
const LINE_NAMES = { column: "列", up: "条 ╱ 斜线", down: "条 ╲ 斜线" };
const along = (attacks: Attack[]) => list(attacks.map(({ queen, cell }) => `${queen}（${cell}）`));

export const zh: Strings = {
  tag: "zh-Hans",
  title: "N 皇后回溯演示",
  close: "关闭",
  done: "完成",
  number,
  roughly,
  spaceKey: "空格",

  events: {
    start: (n) => `放置 ${n} 个皇后`,
    place: "放置",
    reject: "排除",
    solution: (count) => `第 ${number(count)} 个解`,
    complete: "这个棋盘",
    wrong: "错误答案",
    deadEnd: "死路",
    exhausted: "本行结束",
    unplace: "回溯",
    searching: "搜索中",
    end: "搜索结束",
  },
  captions: {
    start: "使任意两个都不同行、不同列、不同对角线：点“播放”，或点“单步”逐格检查。",
    searching: "速度太快，无法逐步解说：暂停或减速即可查看每一步。",
    place: (square, cells) =>
      `皇后于 ${square}：${cells.length ? `${list(cells)} 此前未被占用` : "不做任何检查"}。`,
    attacked: (square, queen, line, lookup) =>
      `${square}：它与 ${queen} 的皇后在同一${LINE_NAMES[line]}上，${lookup} 已被占用。`,
    attackedByMany: (square, attacks) => `${square}：与 ${along(attacks)}的皇后冲突。`,
    counted: (square, queens, cell) =>
      `${square}：与 ${list(queens)} 的皇后冲突，${cell} 为 ${queens.length}。`,
    blocked: (square) => `${square}：此格已被封锁。`,
    solution: (queens) =>
      `每行一个皇后且互不攻击${queens.length > 10 ? "" : `：列号依次为 ${queens.join(", ")}`}。`,
    wrong: (pair) => `被程序接受了：${pair.join(" 与 ")} 的皇后互相攻击。`,
    stale: (square, { queen, cell }) => `${square}：${queen} 的皇后已撤下，但 ${cell} 仍被占用。`,
    forgot: (square, cells) => `撤下 ${square} 的皇后，却忘了清除 ${list(cells)}。`,
    brokenEnd: (_n, boards, tests) =>
      `共检查 ${number(tests)} 格：这个程序接受了 ${number(boards)} 个棋盘。`,
    exhausted: (row, deadEnd, caller) =>
      `第 ${row} 行${deadEnd ? "的每一格都被排除" : "的每一列都已试过"}，搜索返回第 ${caller} 行。`,
    unplace: (square, row, next) =>
      `撤下 ${square} 的皇后：第 ${row} 行${next === undefined ? "已无列可试" : `从第 ${next} 列继续`}。`,
    end: (n, solutions, tests) =>
      `共检查 ${number(tests)} 格：这个 ${n}×${n} 棋盘${solutions ? `上找到 ${number(solutions)} 个解` : "无解"}。`,
  },
  predict: {
    title: "预测：",
    intro: "请在棋盘或数组上作答，点“单步”可跳过。",
    questions: {
      next: (row) => `第 ${row} 行的下一个皇后放在哪里？还是无格可放？`,
      back: "这次调用返回后，撤下的是哪个皇后？",
      resume: (row, square) => `${square} 的皇后已撤下，第 ${row} 行从哪一格继续？`,
      index: (line, square) => `${square} 对应 ${line} 的哪个元素？`,
    },
    hints: {
      otherRow: (row) => `搜索正在第 ${row} 行。`,
      tried: (square) => `循环已经试过 ${square} 了。`,
      notFirst: (square) => `${square} 可以放置，但列是从左往右尝试的。`,
      stillFree: "这一行还有可以放置的格子。",
      back: "调用返回到调用者，撤下的是最后放置的皇后。",
      resume: "循环从下一列继续（如果还有的话）。",
      index: (lookup) => `应为 ${lookup}。`,
    },
    right: "正确。",
    wrong: "不对。",
    score: (right, asked) => `${right} / ${asked}`,
    veiled: "预测时隐藏。",
  },
  puzzle: {
    intro: "在棋盘上选择格子，然后播放。",
    given: "预置皇后",
    blocked: "封锁格子",
    clear: "清空",
  },
  experiment: {
    mend: "修复",
    compare: (broken, correct) => `这个程序：${broken}。正确的搜索：${correct}。`,
    totals: (steps, boards) => `${number(steps)} 步，${number(boards)} 个棋盘`,
    estimate: (steps) => `约 ${roughly(steps)} 步`,
  },
  commands: {
    playOrPause: "播放或暂停",
    cancel: "取消",
    step: "单步",
    back: "后退",
    restart: "重新开始",
    end: "跳到结尾",
    nextSolution: "下一个解",
    previousSolution: "上一个解",
    nextDeadEnd: "下一条死路",
    previousDeadEnd: "上一条死路",
    skip: "跳过分支",
    count: "精确计数",
    faster: "加快",
    slower: "减慢",
    larger: "增大棋盘",
    smaller: "缩小棋盘",
    stride: "只看放置",
    pauseAt: "遇解暂停",
    none: "没有格子",
    help: "键盘快捷键",
  },
  controls: {
    play: "播放",
    pause: "暂停",
    back: "后退",
    step: "单步",
    solution: "解",
    size: "棋盘大小 n",
    speed: "速度",
    perSecond: (speed) => (speed === Infinity ? "最快" : `${short(speed)}/秒`),
  },
  timeline: {
    label: "时间轴",
    keys: "时间轴：1%，按住 Shift 为 10%",
    step: "步",
    solution: "解",
    board: "棋盘",
    goToStep: "跳到第几步",
    goToSolution: "跳到第几个解",
    of: (total) => `/ ${number(total)}`,
    ofEstimate: (total, isLogarithmic) =>
      `/ 约 ${roughly(total)}（估计${isLogarithmic ? "，对数刻度" : ""}）`,
    work: (tests, placements, deadEnds) =>
      `检查 ${number(tests)} · 放置 ${number(placements)} · 死路 ${number(deadEnds)}`,
  },
  progress: {
    label: "进度",
    jumping: (step) => `正在跳转，已过 ${roughly(step)} 步`,

    timeLeft: (seconds) => `约剩 ${duration(seconds)}`,
  },
  panels: {
    board: "棋盘",
    arrays: "数组",
    code: "代码",
    stack: "调用栈",
    tree: "搜索树",
    solutions: "解",
    growth: "复杂度",
  },
  copy: { label: "复制", done: "已复制", failed: "此处不允许复制" },
  probes: {
    cell: (line, queen) =>
      queen
        ? `为 true：${queen} 的皇后占用了这一${LINE_NAMES[line]}。`
        : `为 false：没有皇后占用这一${LINE_NAMES[line]}。`,
    stale: ({ queen, cell }) => `不能放置：${queen} 的皇后已撤下，但 ${cell} 仍被占用。`,
    unused: "用不到：每个方向只有 2n − 1 条对角线。",
    attacked: (attacks) => `与 ${along(attacks)}的皇后冲突。`,
    free: (cells) => `可以放置${cells.length ? `：${list(cells)} 未被占用` : ""}。`,
    queen: (cells) => `上有皇后${cells.length ? `，它占用了 ${list(cells)}` : ""}。`,
    blocked: "已被封锁。",
  },
  arrays: {
    three: "三个数组",
    grid: "二维网格",
    labels: "在每格上标注",
    noLabels: "不显示下标",
    explore: (array) => `数组 ${array} 的元素`,
    describeGrid: (rows) => `各行的受攻击次数：${rows.join("；")}`,
    stored: "存储单元",
    written: "写入次数",
  },
  stack: {
    called: "刚被调用",
    testing: "正在检查",
    resumed: "继续循环",
    returns: "返回",
    resumesAt: (col) => `从第 ${col} 列继续`,
    lastColumn: "最后一列",
  },
  tree: {
    explore: "浏览搜索树：方向键选择节点，回车跳转",
    pruned: "剪枝",
    legend: "已折叠：节点数 ✓ 解数",
    follow: "跟随搜索",
    zoomIn: "放大",
    zoomOut: "缩小",
    row: (row) => `行 ${row}`,
    root: "空棋盘",
    states: { coming: "尚未访问", current: "在当前路径上", finished: "已完成" },
    folded: (nodes, solutions) => `${number(nodes)} 个节点，${number(solutions)} 个解`,
    short,
  },
  solutions: {
    found: (count) => `已找到 ${number(count)} 个`,
    none: "搜索找到的解会出现在这里。",
    first: "旋转、翻转等价类中的第一个",
    legend: "★ 对称等价类中的第一个",
    describe: (count, queens) => `第 ${number(count)} 个解：列号 ${queens.join(", ")}`,
    copyFirst: (count) => `复制前 ${number(count)} 个`,
  },
  growth: {
    visited: "实际访问",
    byRow: (n) => `各层节点数，n = ${n}`,
    byNWhenStandard: "空棋盘上的正确搜索（对数刻度）",
    byN: "节点数随 n 的增长（对数刻度）",
    estimate: "估计",
    time: "时间复杂度 O(n!)：每个皇后占去一列，下一行可选的列至少少一个。",
    space: "空间复杂度 O(n)：三个数组共 5n 个单元，每行一层调用。",
  },
  board: {
    explore: "浏览棋盘：方向键选择格子",
    describe: (n, queens) =>
      `${n}×${n} 棋盘。${queens.length ? `皇后位置（行，列）：${list(queens)}。` : "没有皇后。"}`,
  },

  problems: {
    badValue: (name, value, allowed) => `${name} 应为${allowed}，不能是 ${value}。`,
    whole: (least, most) => ` ${least} 到 ${most} 之间的整数`,
    after: (moment) => `晚于 ${moment} 的时刻`,
    atLeast: (least) => `不小于 ${least} 的数`,
    speed: '大于 0 的每秒步数或 "max"',
    oneOf: (choices) => ` ${list(choices)} 之一`,
    listOf: (choices) => `由 ${list(choices)} 组成的数组`,
    listOrNone: (choices) => ` "none" 或由 ${list(choices)} 组成的列表`,
    squares: (n) => ` [行, 列] 的列表，每个数在 0 到 ${n - 1} 之间`,
    squaresAsText: '“行,列”的列表，如 "4,1 3,3"',
    object: (keys) => `含有 ${list(keys)} 的对象`,
    ofType: (type) => ` ${type} 类型`,
    unknownOption: (name, value, known) =>
      `未知选项 ${name}（值为 ${value}）。可用选项：${list(known)}。`,
    refused(subject, refusal) {
      const missing = `本次搜索中没有时刻 ${subject}：`;
      switch (refusal.kind) {
        case "size":
          return `n 不能是 ${refusal.n}。`;
        case "notAMoment":
          return `${subject} 不是有效的时刻。请使用步数、start、end、solution:K、dead-end:K（K 从 1 开始）或 path:1,3,0。`;
        case "noSuchStep":
          return `${missing}步数范围是 0 到 ${number(refusal.last)}。`;
        case "noSuchSolution":
          return `${missing}共有 ${number(refusal.last)} 个解。`;
        case "noSuchDeadEnd":
          return `${missing}共有 ${number(refusal.last)} 条死路。`;
        case "noSuchPath":
          return `${missing}在这条路径上，搜索不会在 ${at(refusal.square)} 放置皇后。`;
        case "offBoard":
          return `${missing}${at(refusal.square)} 不在棋盘上，行号和列号的范围是 0 到 ${refusal.n - 1}。`;
        case "givenTwice":
          return `预置的皇后 ${at(refusal.square)} 重复了。`;
        case "givenInOneRow":
          return `预置的皇后 ${at(refusal.first)} 与 ${at(refusal.second)} 在同一行。`;
        case "givenAttack":
          return `预置的皇后 ${at(refusal.first)} 与 ${at(refusal.second)} 互相攻击。`;
        case "givenBlocked":
          return `预置的皇后 ${at(refusal.square)} 位于被封锁的格子上。`;
      }
    },
    tooFar: (moment, limit) =>
      `到达 ${moment} 所需的工作量超过了上限（${number(limit)} 个节点）。可调高 workLimit。`,
    tooManyToList: (n, most) =>
      `solveNQueens 只能列出 n 为 1 到 ${most} 的解，不能是 ${n}。请改为遍历 Search。`,
    notReady: (promise) => `求解器尚未就绪：请先 await ${promise}。`,
    detached: "元素不在页面上时没有搜索。",
    freed: "此搜索已被释放，请新建一个。",
    noWasm:
      "求解器无法启动。浏览器需支持 WebAssembly SIMD；若启用了内容安全策略，script-src 需包含 'wasm-unsafe-eval'。",
  },
};

/** What only the page says, which the embed leaves out. */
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
  share: {
    title: "分享",
    tabs: { embed: "链接与嵌入", picture: "图片", animation: "GIF 动图", events: "事件" },
    preview: "预览",
    local:
      "本页是从你自己的电脑打开的，别人无法访问下面的地址。请先把所在文件夹放到网站上，再从那里分享。",
    link: "此刻的链接",
    copyLink: "复制链接",
    panels: "要嵌入的面板",
    element: "用于你自己的网站",
    copyElement: "复制元素",
    playing: "播放",
    autoplay: "自动开始",
    narrower: "在手机上，这个 iframe 需要在内部滚动；选 360 px 则处处适用。",
    width: "iframe 的宽度",
    iframe: "用于不允许脚本的网站",
    copyIframe: "复制 iframe",
  },
  export: {
    subject: "图片内容",
    at: "时刻",
    from: "起点",
    to: "终点",
    format: "格式",
    moments: "时刻可以是步数、start、end、solution:1、dead-end:1 或 path:1,3。",
    download: (format) => `下载 ${format}`,
    board: "与页面上的棋盘一致，使用当前主题。SVG 放大后依然清晰。",
    treeWhole: (nodes) => `整棵树，共 ${number(nodes)} 个节点。`,
    treeInBands: (nodes) =>
      `整棵树，共 ${number(nodes)} 个节点。树太宽，为了看得清，PNG 把根的各个分支上下排列；SVG 则是完整的一幅。`,
    treeOnlyInSvg: (nodes) =>
      `SVG 包含整棵树，共 ${number(nodes)} 个节点。PNG 无法清晰地容纳它，只包含当前路径及两旁的分支。`,
    treeWindow: (most) =>
      `这棵树超过 ${number(most)} 个节点，图片只包含当前路径及两旁的分支。已完成的分支标有“节点数 ✓ 解数”。`,
    animation: (most) => `每步一帧，最多 ${number(most)} 步，循环播放。预览为最后一帧。`,
    animationTooLong: (most) =>
      `这一段超过了 GIF 的上限（${number(most)} 步）。请选短一些的一段，或改用嵌入。`,
    lastFrame: "最后一帧",
    opening: "使任意两个都不同行、不同列、不同对角线。",
    events: (most) => `每个事件一行，最多 ${number(most)} 个。`,
    eventsTooMany: (most) =>
      `这一段超过了单个文件的上限（${number(most)} 个事件）。请选短一些的一段。`,
    more: (count) => `……还有 ${number(count)} 个`,
    counting: "正在统计分支",
    drawing: "正在绘制各帧",
    writing: "正在写入事件",
    saved: (name, kilobytes) => `已生成 ${name}（${number(kilobytes)} kB）。`,
    cancelled: "已取消。",
    failed: (reason) => `导出失败：${reason}`,
  },
};

/** The checker's words, which the embed leaves out too. */
export const zhChecker: Omit<typeof enChecker, "optionFor"> = {
  title: "检查我的答案",
  label: "你的程序的输出",
  placeholder: "粘贴到这里，或拖入文件。",
  openFile: "打开文件",
  clear: "清空",
  abridged: (characters) => `共 ${number(characters)} 个字符，这里只显示开头，但会全部检查。`,
  fileFailed: "无法打开这个文件。",
  invitation: "一个棋盘或全部解都可以，写成网格、列号或国际象棋坐标均可。内容不会离开本页。",
  tryOne: "粘贴你的答案，或试试示例",
  examples: { board: "错误的棋盘", partial: "未完成的棋盘", list: "有错的程序" },
  checking: "正在检查…",

  readAs: "识别为",
  forms: {
    grid: "网格",
    list: "数字列表",
    pairs: "坐标对",
    digits: "数字串",
    chess: "国际象棋坐标",
    fen: "FEN",
    csplib: "CSPLib 实例",
  },
  counted: "编号",
  from: (base) => `从 ${base} 开始`,
  order: "顺序",
  by: { rows: "按行", columns: "按列" },
  size: "棋盘大小",
  choose: "请选择…",
  question: "请先确认一下",
  cannotRead: "无法读取",
  emptyList: "列表是空的。它对应多大的棋盘？",

  valid: (n) => `这是 n = ${n} 的一个解`,
  validDetail: "每行都有皇后，且互不攻击。",
  oneOf: (solutions, n) => `n = ${n} 共有 ${number(solutions)} 个解，这是其中 1 个。`,
  showMissing: "查看遗漏的解",
  attacking: (pairs) => `有 ${number(pairs)} 对皇后互相攻击`,
  partial: (queens, n) => `已放置 ${queens} 个皇后，共需 ${n} 个`,
  partialDetail: "目前互不攻击。搜索能把它补全吗？",
  attack: (first, second, line) => `${first} 与 ${second} 在同一${line ? LINE_NAMES[line] : "行"}`,
  more: (count) => `另有 ${number(count)} 对`,
  squaresNote: "格子写作（行，列），从 0 开始。",
  showInSearch: "在搜索中查看",
  showLastLegal: "查看搜索在哪里与它分开",
  makePuzzle: "设为谜题",

  allRight: (count, n) =>
    count ? `n = ${n} 的 ${number(count)} 个解全部正确` : `正确：n = ${n} 无解`,
  allRightDetail: "没有错误、重复或遗漏。",
  faults: (counts) =>
    list(counts.map(([kind, count]) => `${zhChecker.kinds[kind]} ${number(count)} 个`)),
  uncompared: (right, n) => `找到了 n = ${n} 的 ${number(right)} 个解`,
  uncomparedDetail: "这么大的棋盘解太多，不查找遗漏的解。",
  listed: (boards, right, solutions, n) =>
    `你的列表中有 ${number(boards)} 个棋盘。n = ${n} 共有 ${number(solutions)} 个解，你找到了 ${number(right)} 个。`,
  attacks: (pairs) => `${number(pairs)} 对冲突`,
  kinds: { wrong: "错误", repeated: "重复", missing: "遗漏" },
  pickOne: "选择一个棋盘，查看它在搜索中的时刻。",
  board: (place) => `棋盘 ${number(place)}`,
  onLine: (line) => `文本第 ${number(line)} 行`,
  sameAs: (place) => `与棋盘 ${number(place)} 相同`,
  range: (first, last, count) => `${first}–${last}，共 ${number(count)} 个`,
  capped: (kept) => `只显示前 ${kept} 个。`,
  previous: "上一页",
  next: "下一页",
  slip: (count) =>
    count > 1
      ? "可能的原因：以下每种错误都恰好得到你的列表"
      : "可能的原因：这种错误恰好得到你的列表",
  unchecked: (lines) =>
    lines.length === 3
      ? "放置皇后之前没有做任何检查。"
      : `没有检查${list(lines.map((line) => ({ column: "列", up: " ╱ 斜线", down: " ╲ 斜线" })[line])).replaceAll("、 ", "、")}。`,
  uncleared: (lines) =>
    lines.length === 3
      ? "拿走皇后时没有清除任何数组。"
      : `拿走皇后时没有清除 ${list(lines)} 数组。`,
  openExperiment: "观看这个错误",

  unreadable(cause, line) {
    const where = `文本第 ${number(line)} 行`;
    switch (cause.kind) {
      case "tooLong":
        return "文本超过了 20 MB 的上限。";
      case "tooMany":
        return `到${where}，已超过两百万行或列表的上限。`;
      case "noBoard":
        return "文本中没有棋盘。可以逐行写成 .Q.. 的形式，或写成 [1, 3, 0, 2] 这样的列号。";
      case "unexpected":
        return `${where}的“${cause.text}”与棋盘的其余部分不符。`;
      case "amongWords":
        return `${where}的“${cause.text}”像是棋盘或棋盘的一部分，却夹在其他文字中。请把它单独写成一行。`;
      case "rowNumber":
        return `${where}的行号缺失、重复或顺序不对。请从 0 或 1 开始，依次给一个棋盘的各行编号。`;
      case "size":
        return `${where}的棋盘大小为 ${number(cause.n)}，应在 1 到 32 之间。`;
      case "ragged":
        return `${where}有 ${number(cause.found)} 个格子，应为 ${cause.expected} 个。`;
      case "notSquare":
        return `${where}的棋盘有 ${cause.found} 行、${cause.expected} 列，不是正方形。`;
      case "otherSize":
        return `${where}的棋盘大小为 ${cause.found}，应为 ${cause.expected}。`;
      case "offBoard":
        return `${where}：从 ${cause.base} 开始编号时，${cause.value} 不是 ${cause.n}×${cause.n} 棋盘的${cause.row ? "行" : "列"}号。`;
      case "twice":
        return `${where}：格子 ${at(cause)}（从 0 开始）出现了两次。`;
      case "unknownQueen":
        return `${where}的网格中，无法确定 ${list([...cause.signs])} 哪个是皇后。请用 Q 表示皇后。`;
      case "unknownBase":
        return `${where}的棋盘中既没有 0 也没有 ${cause.n}，编号可能从 0 开始，也可能从 1 开始。`;
      case "unknownSize":
        return `从${where}的坐标看不出棋盘有多大。`;
      case "unknownForm":
        return `${where}有不止一种读法。`;
    }
  },
};
