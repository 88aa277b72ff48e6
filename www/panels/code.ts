import { PROGRAMMING_LANGUAGES } from "../listings/index.js";
import { MEMORIES, type Memory, memoryIn, type Names } from "../model/listing.js";
import type { Scene } from "../model/scene.js";
import { type Child, h, range } from "../ui/dom.js";
import { createCopyButton, menu, revealCurrent } from "../ui/widgets.js";
import type { Content, Panel, View } from "./panel.js";

const KEYWORDS =
  "def|fn|function|void|int|usize|i32|bool|let|const|mut|if|for|in|of|or|return|continue";

/** `text` in colour. `endedBy` is the term that ended the test, if this line is that test. */
function highlight(text: string, names: Names, endedBy: Memory | undefined): Child {
  const arrays = MEMORIES.map((memory) => names[memory]).join("|");
  const tokens = `((?:self\\.)?\\b(?:${arrays})(?:\\[[^\\]]+\\])+)|\\b(${KEYWORDS})\\b|\\b(\\d+|[Tt]rue|[Ff]alse)\\b`;
  // Splitting on three groups gives plain text, a term, a keyword and a literal in turn.
  return text.split(new RegExp(tokens)).map((token, index) => {
    const group = index % 4;
    if (!token || group === 0) return token;
    if (group > 1) return h(group === 2 ? "b" : "i", {}, token);
    const memory = memoryIn(token, names);
    const isSkipped = !!endedBy && MEMORIES.indexOf(memory) > MEMORIES.indexOf(endedBy);
    return h(
      memory === endedBy ? "mark" : "span",
      { "data-line": memory, "data-skipped": isSkipped },
      token,
    );
  });
}

function variables({ n, stack, queens, event }: Scene, names: Names): string {
  // A placement has started the next call, but the line on show is still its caller's.
  const frame = stack.at(event?.type === "place" ? -2 : -1);
  const col =
    frame?.col === null || event?.type === "exhausted" ? "" : `  ${names.col}=${frame?.col}`;
  const placed = range(Math.max(0, ...queens.map(({ row }) => row + 1))).map(
    (row) => queens.find((queen) => queen.row === row)?.col ?? "_",
  );
  return `${names.n}=${n}  ${names.row}=${frame?.row}${col}  ${names.queens}=[${placed}]`;
}

function create(): (view: View) => Content {
  const copyButton = createCopyButton();
  let revealed: unknown[] = [];

  return (view) => {
    const { scene, listing, settings, pace, t, send } = view;
    const { event } = scene;
    const { lines, names } = listing;
    const conflict = event?.type === "reject" ? event.conflicts[0]?.line : undefined;
    const endedBy = conflict && settings.version === "grid" ? "grid" : conflict;

    const texts = lines.map(({ pieces, comment = "" }) => pieces.join("") + comment);
    const code = h(
      "pre",
      {
        tabindex: 0,
        role: "group",
        "aria-label": t.panels.code,
        style: {
          "--lines": Math.min(lines.length, 17),
          "--columns": Math.max(...texts.map(({ length }) => length)),
        },
        after(list) {
          // Only when something changed, so that the reader can scroll away.
          const showing = [scene, listing, list.clientHeight];
          if (showing.some((part, index) => part !== revealed[index])) revealCurrent(list);
          revealed = showing;
        },
      },
      lines.map(({ role, pieces, comment }, line) => {
        const isCurrent = role === scene.role && pace !== "blur";
        return h(
          "div",
          {
            "aria-current": isCurrent ? "step" : undefined,
            style: { "--indent": texts[line]?.search(/\S|$/) ?? 0 },
          },
          pieces.map((piece, index) =>
            index % 2
              ? h("s", {}, piece)
              : highlight(piece, names, isCurrent ? endedBy : undefined),
          ),
          comment && h("span.comment", {}, comment),
        );
      }),
    );
    const languages = Object.entries(PROGRAMMING_LANGUAGES).map(
      ([key, { name }]): [string, string] => [key, name],
    );
    return {
      tools: [
        menu(t.controls.language, languages, settings.code, (code) => send.set("code", code)),
        copyButton(t.copy, send.redraw, () => listing.program),
      ],
      body: [h("div.listing", {}, code), h("code.variables", {}, variables(scene, names))],
    };
  };
}

export const panel: Panel = { givesAway: ["index"], create };
