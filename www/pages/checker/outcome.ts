import { Unreadable } from "../../sources/answers.js";
import { type Child, h } from "../../ui/dom.js";
import type { Context } from "./context.js";
import { headline } from "./headline.js";
import { list, others } from "./list.js";
import { oneBoard } from "./one-board.js";
import { question } from "./reading.js";

const EXAMPLES = {
  board: ". Q . . . .\n. . . Q . .\n. . . . . Q\n. . Q . . .\nQ . . . . .\n. . . . Q .",
  partial: "n = 8\nb4 d5",
  // What a search that forgets the falling diagonals prints.
  list: "[0, 1, 2, 3]\n[0, 2, 3, 1]\n[0, 3, 1, 2]\n[1, 2, 0, 3]\n[1, 3, 0, 2]\n[2, 0, 1, 3]\n[2, 0, 3, 1]",
};

/** Whatever there is to say about the text. Its first node is always the headline. */
export function outcome(context: Context): Child[] {
  const { draft, t, words } = context;
  const { report, error } = draft;
  if (draft.isChecking && (draft.text.length > 1e4 || (!report && !error)))
    return [headline("open", words.checking)];
  if (error instanceof Unreadable) {
    const { line, cause } = error;
    const excerpt = line && draft.text.split(/\r\n|[\r\n]/, line)[line - 1]?.slice(0, 120);
    const details = [
      h("p", {}, words.unreadable(cause, line ?? 1)),
      !!excerpt && h("pre", {}, excerpt),
    ];
    return [
      question(context)
        ? headline("open", words.question, details)
        : headline("bad", words.cannotRead, details),
    ];
  }
  if (error) return [headline("bad", words.cannotRead, h("p", {}, t.problems.noWasm))];
  if (!report) return invitation(context);
  if (question(context)) return [headline("open", words.question, h("p", {}, words.emptyList))];
  return report.first && report.boards === 1
    ? [...oneBoard(context, report.first, report.solutions), others(context, report)]
    : list(context, report);
}

function invitation({ draft, words }: Context): Child[] {
  const names = Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[];
  const example = (name: keyof typeof EXAMPLES) =>
    h(
      "button.card",
      { onclick: () => draft.setText(EXAMPLES[name]) },
      h("code", { "aria-hidden": true }, EXAMPLES[name].split("\n", 6).join("\n")),
      h("strong", {}, words.examples[name]),
    );
  return [
    headline("open", words.tryOne, h("p", {}, words.invitation)),
    h("div.examples", {}, names.map(example)),
  ];
}
