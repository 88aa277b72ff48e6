import { type Count, type Report, Unreadable } from "../../../sources/answers.js";
import { type Child, h } from "../../../ui/dom.js";
import type { Context } from "./context.js";
import { LONGEST_QUICK } from "./draft.js";
import { headline } from "./headline.js";
import { list, others, uncopied } from "./list.js";
import { oneBoard } from "./one-board.js";
import { mayBeBigger, question } from "./reading.js";

/** Whatever there is to say about the text. Its first node is always the headline. */
export function outcome(context: Context): Child[] {
  const { draft, t, words } = context;
  const { report, error } = draft;
  // A bar with no `value` attribute shows that the share is unknown.
  const showProgress = (bar: HTMLElement) =>
    draft.progress === undefined
      ? bar.removeAttribute("value")
      : bar.setAttribute("value", `${draft.progress}`);
  if (draft.isChecking && (draft.text.length > LONGEST_QUICK || (!report && !error)))
    return [
      headline("open", words.checking),
      h("progress", { "aria-label": words.checking, after: showProgress }),
    ];
  if (error instanceof Unreadable) {
    const { line, cause } = error;
    if (cause.kind === "emptyBoards")
      return [headline("bad", words.emptyBoards(cause.count)), uncopied(context)];
    const excerpt = line && draft.text.split(/\r\n|[\r\n]/, line)[line - 1]?.slice(0, 120);
    const details = [
      h("p", {}, words.unreadable(cause, line ?? 1)),
      !!excerpt && h("pre", {}, excerpt),
      mayBeBigger(draft) && h("p", {}, words.bigger),
    ];
    return [
      question(context)
        ? headline("open", words.question, details)
        : headline("bad", words.cannotRead, details),
    ];
  }
  if (error) return [headline("bad", words.cannotRead, h("p", {}, t.problems.noWasm))];
  if (!report) return [];
  if (question(context)) {
    const asked = report.count ? words.countForWhich(report.count.given) : words.emptyList;
    return [headline("open", words.question, h("p", {}, asked))];
  }
  if (report.count) return [counted(context, report.n, report.count)];
  const [title, ...details] =
    report.first && report.lone
      ? [...oneBoard(context, report.first, report.solutions), others(context, report)]
      : list(context, report);
  return [
    title,
    report.split && h("p.remark", {}, words.splitRows),
    ...details,
    skipped(context, report),
  ];
}

function counted({ words }: Context, n: number, { given, expected, inferred }: Count): Child {
  if (expected === null) return headline("open", words.countUnknown(n));
  return given === expected
    ? headline("good", words.countRight(given, n), inferred && h("p", {}, words.countInferred))
    : headline("bad", words.countWrong(given, expected, n), h("p", {}, words.pasteProgram));
}

function skipped({ words }: Context, { skipped: { count, first } }: Report): Child {
  return (
    count > 0 &&
    h(
      "details.skipped",
      {},
      h(
        "summary",
        {},
        words.skipped(
          count,
          first.some(({ remark }) => remark),
        ),
      ),
      h(
        "ul",
        { tabindex: 0 },
        first.map(({ line, text, remark }) =>
          h(
            "li",
            {},
            h("small", {}, (remark ? words.remarkOn : words.onLine)(line)),
            h("code", {}, text),
          ),
        ),
      ),
      count > first.length && h("p.note", {}, words.capped(first.length)),
    )
  );
}
