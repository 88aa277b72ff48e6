import type { Settings } from "../element/settings.js";
import { LINES } from "../engine/rules.js";
import type { Line } from "../engine/types.js";
import { LANGUAGES, LINE_OF, program } from "../listings/index.js";
import { type Child, h } from "../view/dom.js";
import type { Panel, View } from "../view/view.js";
import { createCopyButton, revealCurrent, tabs } from "../view/widgets.js";

const TOKENS =
  /((?:self\.)?(?:column|up|down|grid\[row\])\[[^\]]+\])|\b(def|fn|function|void|int|usize|i32|bool|let|mut|if|for|in|or|return|continue)\b|\b(\d+|[Tt]rue|[Ff]alse)\b/;

/** `text` in colour. `endedBy` is the term that ended the test, if this line is that test. */
function highlight(text: string, endedBy: Line | "grid" | undefined): Child {
  // Splitting on three groups gives plain text, a term, a keyword and a literal in turn.
  return text.split(TOKENS).map((token, index) => {
    const group = index % 4;
    if (!token || group === 0) return token;
    if (group > 1) return h(group === 2 ? "b" : "i", {}, token);
    const array = /(\w+)\[/.exec(token)?.[1] as Line;
    const isSkipped = endedBy && LINES.indexOf(array) > LINES.indexOf(endedBy as Line);
    return h(
      array === endedBy ? "mark" : "span",
      { "data-line": array, "data-skipped": !!isSkipped },
      token,
    );
  });
}

function variables({ snapshot: { n, stack, queens, event } }: View): string {
  // A placement has started the next call, but the line on show is still its caller's.
  const frame = stack.at(event?.type === "place" ? -2 : -1);
  const col = frame?.col === null || event?.type === "exhausted" ? "" : `  col=${frame?.col}`;
  const placed = queens
    .map((col) => col ?? "_")
    .join(",")
    .replace(/(^|,)_(,_)*$/, "");
  return `n=${n}  row=${frame?.row}${col}  queens=[${placed}]`;
}

export function createCode(): Panel {
  const copyButton = createCopyButton();
  let revealed: unknown[] = [];

  return (view) => {
    const { snapshot, settings, pace, t, send } = view;
    const { event } = snapshot;
    const usesGrid = settings.version === "grid";
    const listing = LANGUAGES[settings.code].listing(usesGrid);
    const lines = listing.shown.split("\n");
    const current =
      pace === "blur" ? -1 : lines.findIndex((line) => LINE_OF[event?.type ?? "start"].test(line));
    const conflict = event?.type === "reject" ? event.conflicts[0]?.line : undefined;
    const endedBy = conflict && usesGrid ? "grid" : conflict;

    const code = h(
      "pre",
      {
        tabindex: 0,
        role: "group",
        "aria-label": t.panels.code,
        style: { "--lines": Math.min(lines.length, 16) },
        after(list) {
          // Only when something changed, so that the reader can scroll away.
          const showing = [snapshot, listing.shown];
          if (showing.some((part, index) => part !== revealed[index])) revealCurrent(list);
          revealed = showing;
        },
      },
      lines.map((line, index) =>
        h(
          "div",
          { "aria-current": index === current ? "step" : undefined },
          highlight(line || " ", index === current ? endedBy : undefined),
        ),
      ),
    );
    const names = Object.entries(LANGUAGES).map(
      ([key, { name }]) => [key, name] as [Settings["code"], string],
    );
    return {
      tabs: tabs(names, settings.code, (code) => send.set("code", code)),
      tools: copyButton(view, () => program(listing)),
      body: [h("div.listing", {}, code), h("code.variables", {}, variables(view))],
    };
  };
}
