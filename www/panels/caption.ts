import { type Child, h } from "../view/dom.js";
import { icon } from "../view/icons.js";
import { coordinates } from "../view/lines.js";
import type { Part, View } from "../view/view.js";
import { ask, describeProbe, type Narration, narrate } from "./narration.js";
import { progress } from "./progress.js";

/** A screen reader needs about this long for a caption. */
const QUIETEST_GAP_MS = 2500;

/** A lookup such as `up[5]` or `up[3 + 2] = up[5]`. */
const LOOKUP = /((?:column|up|down)\[[^\]]+\](?: = \w+\[\d+\])?)/;

/** `text`, with each lookup in the colour of its line. */
function withLookups(text: string): Child {
  return text
    .split(LOOKUP)
    .map((part, index) =>
      index % 2 ? h("code", { "data-line": part.split("[")[0] }, part) : part,
    );
}

function sentenceFor({ snapshot, player, settings, probe, question, t }: View): Narration {
  const { rules } = player.run;
  if (player.playing && player.pacing.speed > 8)
    return { title: t.events.searching, text: t.captions.searching };
  if (question) return ask(question, t);
  return probe
    ? describeProbe(probe, snapshot, rules, t)
    : narrate(snapshot, rules, t, settings.version === "grid");
}

/** The sentence under the board, or the progress of a long jump in its place. */
export function createCaption(): Part {
  let announcement = "";
  let announcedAt = -Infinity;

  return (view) => {
    const { player, probe, question, t } = view;
    const { trip, playing } = player;
    const said = sentenceFor(view);

    const now = performance.now();
    if (!playing || now - announcedAt > QUIETEST_GAP_MS) {
      // While a question is open, the cursor is named but not explained.
      const cursor =
        question &&
        probe &&
        ("row" in probe ? coordinates(probe) : `${probe.line}[${probe.index}]`);
      announcement = `${cursor ? `${cursor} ` : ""}${said.title} ${said.text}`;
      announcedAt = now;
    }
    const sentence = h(
      "p",
      { "aria-hidden": true },
      h("strong", { "data-tone": said.tone }, said.icon && icon(said.icon), said.title),
      " ",
      withLookups(said.text),
    );
    const job = trip?.job.isNoticeable && progress(view, trip.job, t.progress.jumping(trip.step));
    return h(
      "div.caption",
      { part: "caption" },
      job || sentence,
      h("span.unseen", { role: "status" }, announcement),
    );
  };
}
