// What stands under the editor: the run at this step, or help for someone who has no run yet.

import type { Strings } from "../../strings/index.js";
import type { RunStrings } from "../../strings/run.js";
import { type Child, h } from "../../ui/dom.js";
import { createCopyButton, menu } from "../../ui/widgets.js";
import type { Workbench } from "./workbench.js";

const MOST_VARIABLES = 16;
const LONGEST_OUTPUT = 4000;

const PRINT_LINES = {
  "C++": [
    'std::cout << "place " << row << " " << col << "\\n";',
    'std::cout << "unplace " << row << " " << col << "\\n";',
  ],
  Java: [
    'System.out.println("place " + row + " " + col);',
    'System.out.println("unplace " + row + " " + col);',
  ],
};
const copyButtons = Object.keys(PRINT_LINES).map(() => createCopyButton());

export function otherLanguages(
  isOpen: boolean,
  words: RunStrings,
  t: Strings,
  redraw: () => void,
): Child {
  const examples = Object.entries(PRINT_LINES).map(([language, lines], place) =>
    h(
      "div.lines",
      {},
      h("b", {}, language),
      h("pre", {}, lines.join("\n")),
      copyButtons[place]?.(t.copy, redraw, () => lines.join("\n")),
    ),
  );
  return h(
    "details",
    { open: isOpen },
    h("summary", {}, words.otherLanguages),
    h("p", {}, words.printLines),
    examples,
  );
}

function reading(bench: Workbench, words: RunStrings): Child {
  const { trial } = bench;
  if (!trial || trial.isLog || !trial.trace.steps()) return false;
  if (!trial.readings.length) return h("p.reading", {}, words.noQueens);
  const isByColumns = trial.trace.isByColumns();
  const readings = trial.readings.map((reading, place): [string, string] => [
    `${place}`,
    words.reading(reading),
  ]);
  const ways = Object.entries(words.by);
  return h(
    "p.reading",
    {},
    words.readFrom,
    menu(words.readFrom, readings, `${trial.reading}`, (place) => bench.readAs(+place, false)),
    menu(words.order, ways, isByColumns ? "columns" : "rows", () =>
      bench.readAs(trial.reading, !trial.isTurned),
    ),
  );
}

export function runDetails(bench: Workbench, words: RunStrings): Child {
  const { trial, glimpse } = bench;
  if (!trial || !glimpse || trial.isLog) return false;
  const blamed = trial.judgement.fault?.variable;
  const variables = glimpse.variables
    .slice(0, MOST_VARIABLES)
    .map(([name, value]) =>
      h(
        "div",
        { "data-blamed": name === blamed },
        h("dt", {}, name),
        h("dd", {}, value.slice(0, 400)),
      ),
    );
  const printed = trial.prints
    .slice(Math.max(0, glimpse.prints - LONGEST_OUTPUT), glimpse.prints)
    .join("")
    .slice(-LONGEST_OUTPUT);
  const { entry, returned } = trial.start;
  const result =
    bench.step === trial.trace.steps() &&
    entry &&
    returned &&
    `${entry} → ${returned.slice(0, LONGEST_OUTPUT)}`;
  const box = (title: string, content: Child, after?: (box: HTMLElement) => void) =>
    h(
      "section",
      {},
      h("h2", {}, title),
      h("div.box", { tabindex: 0, role: "group", "aria-label": title, after }, content),
    );
  return [
    reading(bench, words),
    h(
      "div.state",
      {},
      box(words.variables, h("dl", {}, variables)),
      box(words.printed, h("pre", {}, printed, result), (box) => box.scrollTo(0, box.scrollHeight)),
    ),
  ];
}
