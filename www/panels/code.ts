import type { Settings } from "../element/settings.js";
import { LINES } from "../engine/rules.js";
import type { Line, Rules } from "../engine/types.js";
import { LANGUAGES, LINE_OF, program } from "../listings/index.js";
import { type Child, h } from "../view/dom.js";
import type { Panel, View } from "../view/view.js";
import { createCopyButton, revealCurrent, tabs } from "../view/widgets.js";

const TOKENS =
  /((?:self\.)?(?:column|up|down|grid\[row\])\[[^\]]+\])|\b(def|fn|function|void|int|usize|i32|bool|let|mut|if|for|in|or|return|continue)\b|\b(\d+|[Tt]rue|[Ff]alse)\b/;

/** `text` in colour. `endedBy` is the term that ended the test, if this line is that test. */
function highlight(text: string, endedBy: Line | "grid" | undefined, leftOut: Line[]): Child {
  // Splitting on three groups gives plain text, a term, a keyword and a literal in turn.
  return text.split(TOKENS).map((token, index) => {
    const group = index % 4;
    if (!token || group === 0) return token;
    if (group > 1) return h(group === 2 ? "b" : "i", {}, token);
    const array = /(\w+)\[/.exec(token)?.[1] as Line;
    if (leftOut.includes(array)) return h("s", {}, token);
    const isSkipped = endedBy && LINES.indexOf(array) > LINES.indexOf(endedBy as Line);
    return h(
      array === endedBy ? "mark" : "span",
      { "data-line": array, "data-skipped": !!isSkipped },
      token,
    );
  });
}

/** `highlight`, with whatever an experiment leaves out of this line struck through. */
function strikeOut(
  line: string,
  endedBy: Line | "grid" | undefined,
  { checks, undo }: Rules,
): Child {
  const isUndo = LINE_OF.unplace.test(line);
  const leftOut = LINES.filter(
    (array) => !checks.includes(array) || (isUndo && !undo.includes(array)),
  );
  const isAboutMarks = isUndo || LINE_OF.place.test(line) || LINE_OF.reject.test(line);
  const code = line.trimStart();
  if (isAboutMarks && leftOut.length === LINES.length)
    return [line.slice(0, -code.length), h("s", {}, code)];
  // A line that calls a helper does not name the arrays, so they are named after it.
  const unnamed = isAboutMarks && !line.includes("up[") ? leftOut : [];
  return [highlight(line, endedBy, leftOut), unnamed.flatMap((array) => [" ", h("s", {}, array)])];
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
    const { snapshot, player, settings, pace, t, send } = view;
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
          strikeOut(line || " ", index === current ? endedBy : undefined, player.run.rules),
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
