import type { Moment } from "../engine/types.js";
import { h, type Tag } from "../view/dom.js";
import { field } from "../view/field.js";
import { tidy } from "../view/text.js";
import type { View } from "../view/view.js";

/** Where the viewer is, and the totals. The step and the solution can be typed over. */
export function counters({ snapshot, player, t, send }: View): Tag {
  const { survey } = player;
  const { end, estimate } = survey;
  const goTo = (prefix: string) => (typed: string) => {
    const text = tidy(typed);
    // A number may be typed as it is shown, in groups of three. Other text is a moment in full.
    const isNumber = /^\d+$|^\d{1,3}([, ]\d{3})+$/.test(text);
    send.seek((isNumber ? prefix + text.replace(/\D/g, "") : text) as Moment);
  };
  // Room for the largest number to come, so that nothing beside a field moves as it counts.
  const roomForSteps = t.number(end?.step ?? Math.min(Math.round(estimate.steps), 1e10));
  const stepTotal = end ? t.timeline.of(end.step) : t.timeline.ofEstimate(estimate.steps);

  return h(
    "div.counters",
    { part: "counters", "data-long": snapshot.n > 8 },
    h(
      "label",
      {},
      t.timeline.step,
      field(t.number(snapshot.step), t.timeline.goToStep, goTo(""), roomForSteps),
      stepTotal,
    ),
    survey.canBeCounted &&
      h(
        "button.link",
        { "aria-disabled": !!survey.job, onclick: () => send.command("count") },
        t.commands.count,
      ),
    h(
      "label",
      {},
      t.timeline.solution,
      field(
        t.number(snapshot.solutions),
        t.timeline.goToSolution,
        goTo("solution:"),
        t.number(end?.solutions ?? 10),
      ),
      end && t.timeline.of(end.solutions),
    ),
  );
}

export function workDone({ snapshot, t }: View): Tag {
  return h("div.work", {}, t.timeline.work(snapshot.tests, snapshot.placements, snapshot.deadEnds));
}
