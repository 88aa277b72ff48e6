import { COMMANDS, keyOf } from "../element/commands.js";
import { isExperiment } from "../engine/rules.js";
import type { Quiz } from "../player/quiz.js";
import type { Survey } from "../player/survey.js";
import { type Child, h, range, type Tag } from "../view/dom.js";
import { icon } from "../view/icons.js";
import { coordinates, lookup } from "../view/lines.js";
import type { Chrome, View } from "../view/view.js";
import { tabs } from "../view/widgets.js";
import { describeProbe } from "./narration.js";

/** Why the last answer was wrong, without giving the right one away where it can be worked out. */
function explain(
  { question, answer, snapshot }: NonNullable<Quiz["verdict"]>,
  { player, t }: View,
): string {
  const { hints } = t.predict;
  if (question.kind === "index")
    return hints.index(lookup(question.line, snapshot.n, question.square));
  if (question.kind !== "next") return hints[question.kind];
  if (!answer || !("row" in answer)) return hints.stillFree;
  if (answer.row !== question.row) return hints.otherRow(question.row);
  if (answer.col < question.firstCol) return hints.tried(coordinates(answer));
  const { title, text, isFree } = describeProbe(answer, snapshot, player.run.rules, t);
  return isFree ? hints.notFirst(title) : `${title} ${text}`;
}

function predicting({ view, t, send }: Chrome): Child {
  const { question, quiz } = view ?? {};
  const verdict = quiz?.verdict;
  const tone = verdict?.isRight ? "solution" : "reject";
  return [
    h(
      "p",
      { role: "status" },
      view && verdict
        ? [
            h(
              "strong",
              { "data-tone": tone },
              icon(verdict.isRight ? "check" : "close"),
              verdict.isRight ? t.predict.right : t.predict.wrong,
            ),
            !verdict.isRight && ` ${explain(verdict, view)}`,
          ]
        : t.predict.intro,
    ),
    // On a phone the arrays are out of sight, and their cells too small for a finger.
    question?.kind === "index" &&
      view &&
      view.width < 600 &&
      h(
        "div.indexes",
        { "data-line": question.line },
        range(2 * view.snapshot.n).map((index) =>
          h("button", { onclick: () => send.pick({ line: question.line, index }) }, index),
        ),
      ),
    h("span.score", {}, t.predict.score(quiz?.right ?? 0, quiz?.asked ?? 0)),
    h(
      "button",
      {
        "aria-disabled": !view || !COMMANDS.none.isPossible?.(view),
        title: keyOf("none", t),
        onclick: () => send.command("none"),
      },
      t.commands.none,
    ),
  ];
}

function editing({ settings, t, send }: Chrome, alert: Tag): Child {
  const clear = () => {
    send.set("given", null);
    send.set("blocked", null);
  };
  return [
    alert,
    h("p.intro", {}, t.puzzle.intro),
    h(
      "div.tabs",
      {},
      tabs(
        [
          ["given", t.puzzle.given],
          ["blocked", t.puzzle.blocked],
        ],
        settings.edit,
        (kind) => send.set("edit", kind),
      ),
    ),
    h("button", { onclick: clear }, t.puzzle.clear),
  ];
}

function comparing({ view, t }: Chrome): Child {
  const totals = ({ end, estimate }: Survey) =>
    end ? t.experiment.totals(end.step, end.solutions) : t.experiment.estimate(estimate.steps);
  const correct = view?.player.correct;
  return h(
    "p.comparison",
    {},
    correct && t.experiment.compare(totals(view.player.survey), totals(correct)),
  );
}

/** A strip for each activity that is on. The puzzle's holds the element's `alert`. */
export function activities(chrome: Chrome, alert: Tag): Child[] {
  const { settings, t, send } = chrome;
  const strip = (content: Child, leave: () => void, label = t.done): Tag =>
    h(
      "div.activity",
      { part: "activity" },
      content,
      // A figure whose size is fixed is its author's, and so is what it is about.
      settings.controls.includes("size") && h("button", { onclick: leave }, label),
    );
  const mend = () => {
    send.set("checks", null);
    send.set("undo", null);
  };
  const isEditing = settings.edit !== "none";
  return [
    isEditing
      ? strip(editing(chrome, alert), () => send.set("edit", null))
      : settings.predict && strip(predicting(chrome), () => send.set("predict", null)),
    isExperiment(settings) && strip(comparing(chrome), mend, t.experiment.mend),
  ];
}
