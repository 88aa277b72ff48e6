import { isExperiment } from "../engine/rules.js";
import type { Moment } from "../engine/types.js";
import { h, type Tag } from "../view/dom.js";
import { field } from "../view/field.js";
import { tidy } from "../view/text.js";
import type { Chrome, View } from "../view/view.js";
import { progress } from "./progress.js";

/** Where the viewer is, and the totals. The step and the solution can be typed over. */
export function counters(view: View): Tag {
  const { snapshot, player, t, send } = view;
  const { survey } = player;
  const { end, estimate, job } = survey;
  const goTo = (prefix: string) => (typed: string) => {
    const text = tidy(typed);
    // A number may be typed as it is shown, in groups of three. Other text is a moment in full.
    const isNumber = /^\d+$|^\d{1,3}([, ]\d{3})+$/.test(text);
    const digits = text.replace(/\D/g, "");
    send.seek((isNumber ? (+digits ? prefix + digits : "start") : text) as Moment);
  };
  // Room for the largest numbers to come, so that the timeline beside them keeps its length.
  const mostSteps = t.number(end?.step ?? Math.min(Math.round(estimate.steps), 1e10));
  const room = !survey.isHuge && estimate.steps > 1e7 ? `${4 * mostSteps.length + 15}ch` : "";

  const counting =
    survey.canBeCounted &&
    (job
      ? progress(view, job)
      : h("button.link", { onclick: () => send.command("count") }, t.commands.count));
  return h(
    "div.counters",
    { part: "counters", style: { "--room": room } },
    h(
      "label.typed",
      {},
      t.timeline.step,
      field(t.number(snapshot.step), t.timeline.goToStep, goTo(""), mostSteps),
      end ? t.timeline.of(end.step) : t.timeline.ofEstimate(estimate.steps, survey.isHuge),
    ),
    counting,
    h(
      "label.typed",
      {},
      isExperiment(player.run.rules) ? t.timeline.board : t.timeline.solution,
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

export function workDone({ view, t }: Chrome): Tag {
  const { tests = 0, placements = 0, deadEnds = 0 } = view?.snapshot ?? {};
  return h("div.work", {}, t.timeline.work(tests, placements, deadEnds));
}
