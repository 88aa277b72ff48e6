import type { enShare } from "../en/share.js";
import { number } from "./grammar.js";

export const zhShare: typeof enShare = {
  share: {
    title: "分享",
    tabs: {
      embed: "链接与嵌入",
      code: "配上代码",
      picture: "图片",
      animation: "GIF 动图",
      events: "事件",
    },
    preview: "预览",
    local:
      "本页是从你自己的电脑打开的，别人无法访问下面的地址。请先把所在文件夹放到网站上，再从那里分享。",
    stoppedSeek: "跳转尚未到达就已停止，这里分享的是屏幕上的时刻。",
    link: "此刻的链接",
    copyLink: "复制链接",
    panels: "要嵌入的面板",
    element: "用于你自己的网站",
    copyElement: "复制元素",
    playing: "播放",
    autoplay: "自动开始",
    narrower: "在手机上，棋盘和按钮保持可见，其他面板在框内滚动。",
    width: "iframe 的宽度",
    iframe: "用于不允许脚本的网站",
    copyIframe: "复制 iframe",
    markdown: "Markdown",
    copyMarkdown: "复制 Markdown",
    markdownHint:
      "请把图片保存在文章旁边。不能运行脚本的地方会显示图片和链接；加载了 n-queens.js 的网站则显示可操作的图。",
    describePicture: (n, step) => `N 皇后搜索第 ${number(step)} 步的 ${n}×${n} 棋盘`,
  },
  code: {
    paste: "粘贴你的程序，任何语言都可以",
    roles: "先选一种作用，再点对应的行",
    roleNames: {
      solution: "得到解",
      loop: "循环",
      test: "检查",
      place: "放置",
      call: "递归",
      unplace: "撤销",
    },
    lines: "程序的各行",
    names: "你的命名",
    indexes: "你的斜线下标",
    hint: "两项都可不填，写法如“up:stateUp col:i”和“down: row - col + n - 1”。如果程序是逐个检查、使用集合或按列搜索，请先在“选择搜索方式”中设置。",
    snippet: "你的代码和配图",
    copy: "复制代码片段",
    empty: "搜索运行时，你的代码会在这里逐行亮起。它只用于显示，不会被执行。",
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
    treeSoFar: "到这一时刻为止的搜索树。时刻填 end 可得到完整的树。",
    treeWhole: (nodes) => `整棵树，共 ${number(nodes)} 个节点。`,
    treeInBands: (nodes) =>
      `整棵树，共 ${number(nodes)} 个节点。树太宽，为了看得清，PNG 把根的各个分支上下排列；SVG 则是完整的一幅。`,
    treeOnlyInSvg: (nodes) =>
      `SVG 包含整棵树，共 ${number(nodes)} 个节点。PNG 无法清晰地容纳它，只包含当前路径及两旁的分支。`,
    treeWindow: (most) =>
      `这棵树超过 ${number(most)} 个节点，图片只包含当前路径及两旁的分支。已完成的分支标有“节点数 ✓ 解数”。`,
    textbookTooBig: (most) =>
      `到那一时刻，搜索访问的节点已超过这种树的上限（${number(most)} 个）。请选早一些的时刻。`,
    onlySvg: "这棵树太宽，PNG 无法看清。请下载 SVG，或选早一些的时刻。",
    animation: (most) =>
      `每步一帧，最多 ${number(most)} 步，循环播放。只看放置时会跳过被排除的格子。预览为最后一帧。`,
    animationTooLong: (most) =>
      `这一段超过了 GIF 的上限（${number(most)} 步）。请选短一些的一段，或改用嵌入。`,
    lastFrame: "最后一帧",
    onPaper: "要打印：",
    frames: "帧",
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
